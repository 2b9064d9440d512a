"""A matrix-nio bot of your own, with Fatewright mounted on it.

fate build
PASSWORD=... PYTHONPATH=build python plugins/matrix/example_bot.py HOMESERVER USER_ID FOLDER
"""

import asyncio
import os
import sys
from pathlib import Path

import fate_plugin
from nio import AsyncClient, InviteMemberEvent, MatrixRoom, RoomMessageText


async def main(homeserver: str, user: str, folder: str) -> None:
    Path(folder).mkdir(mode=0o700, exist_ok=True)
    client = AsyncClient(homeserver, user, device_id="EXAMPLE", store_path=folder)
    await client.login(os.environ["PASSWORD"])

    async def join(room: MatrixRoom, _event: object) -> None:
        await client.join(room.room_id)

    async def ping(room: MatrixRoom, event: object) -> None:
        if getattr(event, "body", "") == "!ping":
            pong = {"msgtype": "m.notice", "body": "pong"}
            await client.room_send(room.room_id, "m.room.message", pong, ignore_unverified_devices=True)

    plugin = fate_plugin.mount(client, folder)
    try:
        client.add_event_callback(join, InviteMemberEvent)  # type: ignore[arg-type]
        await client.run_response_callbacks([await client.sync(full_state=True)])
        client.add_event_callback(ping, RoomMessageText)
        print("The bot is running.", flush=True)
        await client.sync_forever(30_000)
    finally:
        await plugin.close()
        await client.close()


if __name__ == "__main__":
    asyncio.run(main(*sys.argv[1:]))
