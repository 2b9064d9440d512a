"""Sends the outbox: one task for each queue, taking turns when the server throttles."""

import asyncio
import json
import logging
import time
from functools import partial

from fate_engine.reply import File, cmd, line
from fate_generator.problems import Failure
from fate_matrix import media
from fate_matrix.api import Api, MatrixError, path, with_retries
from fate_matrix.dms import DirectRooms
from fate_matrix.keys import Keys
from fate_matrix.letters import MERGED, Attachment, Block, Letter, Origin
from fate_matrix.outbox import Item, Outbox
from fate_matrix.rooms import RoomState
from fate_matrix.tasks import Tasks
from fate_runtime.games import Games
from fate_runtime.store import StoreError

log = logging.getLogger(__name__)
_CALM_SECONDS = 30  # without a 429, after which replies go out singly again
_TRIES_A_TURN = 3  # the first may only learn how long to wait; a limit on one room must not starve the rest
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
                self._outbox.remove(item)
                if queue != item.room:
                    self._tell_room(item.room, f"I cannot reach {queue} by DM ({error}), so their hand was not sent.")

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
                for _ in range(_TRIES_A_TURN):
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
        if room is None:  # the bot has left the room, or the hand will follow when its owner joins the DM
            self._outbox.remove(item)
            return True
        kind, content, replies = "m.room.message", item.letter.content(), len(item.letter.blocks)
        if room.encrypted:
            kind, content = "m.room.encrypted", await self._keys.encrypt(room.id, content)
        if replies > 1:
            content[MERGED] = replies
        if queue != item.room and not room.only_ever_held(self._keys.client.user_id, queue):
            raise MatrixError(0, {"error": "someone else has just entered the DM"})
        try:
            sent = await self._api.call("PUT", path("rooms", room.id, "send", kind, item.txn), content)
        except MatrixError as error:
            if error.retry_after is None:
                raise
            if time.monotonic() > self._not_before + _CALM_SECONDS:
                log.info("The server is limiting the bot's rate, so waiting replies will be merged.")
            self._not_before = time.monotonic() + error.retry_after
            return False
        self._outbox.settle(item, await self._replies_in(room.id, sent["event_id"], replies))
        return True

    async def _replies_in(self, room_id: str, event_id: str, expected: int) -> int:
        """The server keeps the first body that it got under a transaction id. That may be from before a merge,
        even after a 429: aiohttp and proxies repeat a request by themselves."""
        if expected == 1:
            return 1
        try:
            event = await self._api.call("GET", path("rooms", room_id, "event", event_id))
        except MatrixError as error:
            if not error.permanent:
                raise
            return expected
        return int(event["content"].get(MERGED, 1)) if event["content"] else expected  # empty if redacted

    async def _private_room(self, user: str, item: Item) -> RoomState | None:
        seemed_ready = self._dms.is_ready(user)
        room = await self._dms.open(user)
        if room is None and seemed_ready:
            self._tell_room(item.room, f"A new DM invite is waiting for {user}: the old DM is no longer theirs alone.")
        return room

    async def _upload(self, item: Item, attachment: Attachment) -> Item:
        encrypted = self._rooms[item.room].encrypted
        try:
            file = File(attachment.name, attachment.media_type, self._outbox.file(item))
            if attachment.handout:
                from fate_generator.handouts.render import chat_handout

                rules = self._games.room(item.room).rules
                async with self._rendering:
                    file = await asyncio.to_thread(chat_handout, rules, attachment.handout, attachment.chaos)
            fields = await with_retries(partial(media.upload, self._api, file, encrypted))
        except (MatrixError, Failure) as error:
            if isinstance(error, StoreError):
                raise
            apology = item.letter.blocks[0]._replace(lines=[line(f"I could not send the file: {error}")])
            return self._outbox.rewrite(item, Letter([apology]))
        return self._outbox.rewrite(
            item, item.letter._replace(attachment=attachment._replace(uploaded=json.dumps(fields)))
        )
