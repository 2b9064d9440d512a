"""Sends the outbox: one task for each queue, taking turns when the server throttles."""

import asyncio
import json
import logging
import time
from functools import partial

from fate_engine.reply import File, cmd, line
from fate_generator.problems import Failure
from fate_matrix import media
from fate_matrix.api import Api, MatrixError, path
from fate_matrix.dms import DirectRooms
from fate_matrix.keys import Keys
from fate_matrix.letters import Attachment, Block, Letter, Origin
from fate_matrix.outbox import Item, Outbox
from fate_matrix.rooms import RoomState
from fate_matrix.tasks import Tasks
from fate_runtime.games import Games
from fate_runtime.store import StoreError

log = logging.getLogger(__name__)
_CALM_SECONDS = 30  # without a 429, after which replies go out singly again
_TURN_SECONDS = 5  # after which a request that hangs no longer holds up the next room


class Sender:
    def __init__(
        self,
        games: Games,
        outbox: Outbox,
        keys: Keys,
        rooms: dict[str, RoomState],
        dms: DirectRooms,
        tasks: Tasks,
    ) -> None:
        self._games, self._outbox, self._keys, self._rooms, self._dms, self._tasks = (
            games,
            outbox,
            keys,
            rooms,
            dms,
            tasks,
        )
        self._api = Api(keys.client)
        self._turn = asyncio.Lock()  # first come, first served
        self._rendering = asyncio.Lock()  # one at a time suits a small server
        self._not_before = float("-inf")

    def wake(self) -> None:
        for queue in self._outbox.queues():
            self._tasks.ensure(f"sending to {queue}", partial(self._drain, queue))

    async def _drain(self, queue: str) -> None:
        while items := self._outbox.items(queue):
            item = items[0]
            try:
                await self._deliver(queue, item)
            except MatrixError as error:
                if not error.permanent:
                    raise
                log.warning("Gave up on a message to %s: %s", queue, error)
                if queue != item.room:
                    self._tell_room(
                        item.room, f"I cannot open a DM with {queue} ({error}), so their hand was not sent."
                    )
            self._outbox.remove(item)

    def _tell_room(self, room_id: str, text: str) -> None:
        prefix = self._games.room(room_id).settings.prefix
        self._outbox.add(room_id, Block(Origin(), [line(text, " They can ask again with ", cmd("hand"), ".")], prefix))
        self.wake()

    async def _deliver(self, queue: str, item: Item) -> None:
        if item.letter.attachment and not item.letter.attachment.uploaded and queue in self._rooms:
            item = await self._upload(item, item.letter.attachment)
        while True:
            if time.monotonic() > self._not_before + _CALM_SECONDS:
                if await self._try(queue, item):
                    return
                continue
            async with self._turn:
                while True:
                    await asyncio.sleep(self._not_before - time.monotonic())
                    item = self._outbox.merge(queue, item)
                    attempt = asyncio.create_task(self._try(queue, item))
                    try:
                        await asyncio.wait([attempt], timeout=_TURN_SECONDS)
                    except asyncio.CancelledError:
                        attempt.cancel()
                        raise
                    if not attempt.done() or attempt.result():
                        break
            if await attempt:
                return

    async def _try(self, queue: str, item: Item) -> bool:
        """False if the server asks us to wait."""
        room = self._rooms.get(queue) if queue == item.room else await self._private_room(queue, item)
        if room is None:
            return True  # the bot has left the room, or the hand will follow when its owner joins the DM
        kind, content = "m.room.message", item.letter.content()
        if room.encrypted:
            kind, content = "m.room.encrypted", await self._keys.encrypt(room.id, content)
        if queue != item.room and not room.only_ever_held(self._keys.client.user_id, queue):
            raise MatrixError(0, {"error": "someone else has just entered the DM"})
        first_try = self._outbox.begin_try(item)
        try:
            await self._api.call("PUT", path("rooms", room.id, "send", kind, item.txn), content)
        except MatrixError as error:
            if error.retry_after is None:
                raise
            if time.monotonic() > self._not_before + _CALM_SECONDS:
                log.info("The server is limiting the bot's rate, so waiting replies will be merged.")
            self._not_before = time.monotonic() + error.retry_after
            if first_try:
                self._outbox.never_arrived(item)
            return False
        return True

    async def _private_room(self, user: str, item: Item) -> RoomState | None:
        seemed_ready = self._dms.is_ready(user)
        room = await self._dms.open(user)
        if room is None and seemed_ready:
            self._tell_room(item.room, f"A new DM invite is waiting for {user}: the old DM is no longer theirs alone.")
        return room

    async def _upload(self, item: Item, attachment: Attachment) -> Item:
        try:
            file = File(attachment.name, attachment.media_type, self._outbox.file(item))
            if attachment.handout:
                from fate_generator.handouts.render import chat_handout

                rules = self._games.room(item.room).rules
                async with self._rendering:
                    file = await asyncio.to_thread(chat_handout, rules, attachment.handout, attachment.chaos)
            fields = await media.upload(self._api, file, self._rooms[item.room].encrypted)
        except (MatrixError, Failure) as error:
            if isinstance(error, StoreError) or (isinstance(error, MatrixError) and not error.permanent):
                raise
            apology = item.letter.blocks[0]._replace(lines=[line(f"I could not send the file: {error}")])
            return self._outbox.rewrite(item, Letter([apology]))
        return self._outbox.rewrite(
            item, item.letter._replace(attachment=attachment._replace(uploaded=json.dumps(fields)))
        )
