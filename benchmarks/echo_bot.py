"""The baseline: the least that a matrix-nio bot can do, written the usual way."""

import asyncio
import os
import sys
from pathlib import Path

from nio import AsyncClient, MatrixRoom, RoomMessageText


async def main(homeserver: str, user: str, folder: str) -> None:
    Path(folder).mkdir(exist_ok=True)
    client = AsyncClient(homeserver, user, store_path=folder)
    await client.login(os.environ["FATE_MATRIX_PASSWORD"])

    async def echo(room: MatrixRoom, event: RoomMessageText) -> None:
        if event.sender != client.user_id:
            related = {"m.in_reply_to": {"event_id": event.event_id}}
            content = {"msgtype": "m.notice", "body": event.body, "m.relates_to": related}
            await client.room_send(room.room_id, "m.room.message", content, ignore_unverified_devices=True)

    await client.sync(full_state=True)
    await client.keys_upload()
    client.add_event_callback(echo, RoomMessageText)
    print("Ready.", flush=True)
    await client.sync_forever(30_000)


if __name__ == "__main__":
    asyncio.run(main(*sys.argv[2::2]))
