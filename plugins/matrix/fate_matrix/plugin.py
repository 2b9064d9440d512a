"""The plugin: takes in one sync at a time, in one transaction, and sets the sending going."""

import json
import logging
from collections.abc import Sequence
from functools import partial
from os import PathLike
from pathlib import Path
from typing import Any, Self, cast

from aiohttp import ClientResponse
from filelock import FileLock, Timeout
from nio import AsyncClient, SyncResponse

from fate_engine.reply import Reply, line
from fate_engine.rules import Rules
from fate_generator.problems import Failure
from fate_matrix import timeline
from fate_matrix.answers import Answers
from fate_matrix.api import Api, Json, MatrixError, as_dict, path
from fate_matrix.dms import DirectRooms
from fate_matrix.inbox import Inbox
from fate_matrix.invites import Invites
from fate_matrix.keys import Keys
from fate_matrix.outbox import Outbox
from fate_matrix.rooms import RoomState
from fate_matrix.sender import Sender
from fate_matrix.tasks import Tasks
from fate_runtime.faults import contained
from fate_runtime.games import Games, Job
from fate_runtime.narrator.desk import Desk
from fate_runtime.narrator.model import Model
from fate_runtime.rulebook import Rulebook
from fate_runtime.store import Store, private_folder

log = logging.getLogger(__name__)


def claim_folder(data: Path) -> FileLock:
    lock = FileLock(private_folder(data) / "bot.lock", mode=0o600, thread_local=False)
    try:
        lock.acquire(timeout=0.5)  # a health check holds it for an instant
    except Timeout:
        raise Failure(f"Another bot is already running on {data}. Stop it, or give this one its own --data.") from None
    return lock


class Plugin:
    """Only `close` is public."""

    def __init__(self, client: AsyncClient, games: Games, model: Model | None, allow: Sequence[str] | None) -> None:
        """With `allow` as None, invites are left to the bot that the plugin is mounted on."""
        self._games, self._store, self._client, self._api = games, games.store, client, Api(client)
        self._rooms: dict[str, RoomState] = {}
        self._heirs: set[str] = set()  # rooms that name a predecessor
        self._lock: FileLock | None = None
        self._takes_invites = allow is not None
        self.tasks, self.keys = Tasks(), Keys(client, mounted=allow is None)
        outbox, dms = Outbox(games.store), DirectRooms(self._api, self._rooms)
        self.answers = Answers(games, outbox, self._rooms, dms, client.user_id)
        self.inbox = Inbox(games.store, self.keys, self.answers, self.tasks, self._resume)
        self._timeline = timeline.Timeline(self._api, self.inbox.is_handled)
        self._sender = Sender(games, outbox, self.keys, self._rooms, dms, self.tasks)
        self._invites = Invites(games.store, self._api, self.tasks, allow or ())
        self._desk = Desk(games, model)

    @classmethod
    def mount(cls, client: AsyncClient, rules: Rules, data: str | PathLike[str]) -> Self:
        if not client.logged_in:
            raise ValueError("Log the client in before mounting the plugin.")
        lock = claim_folder(Path(data))
        plugin = cls(client, Games(Store(Path(data)), Rulebook(rules)), None, None)
        plugin._lock = lock
        client.add_response_callback(cast(Any, plugin._on_sync), SyncResponse)
        return plugin

    async def close(self) -> None:
        """Stops sending and frees the data folder. Unsent replies go out after the next start."""
        self._client.response_callbacks[:] = [
            each for each in self._client.response_callbacks if each.func != self._on_sync
        ]
        await self.tasks.stop()
        self._store.close()
        if self._lock:
            self._lock.release()

    async def _on_sync(self, response: SyncResponse) -> None:
        """The host's loop has its own position, so anything between ours and this sync is fetched as a gap."""
        raw = cast(ClientResponse, response.transport_response)
        sync = await raw.json()
        try:
            if raw.url.query.get("since") != self.position or not self._rooms:
                joined = sync.setdefault("rooms", {}).setdefault("join", {})
                for room_id in (await self._api.call("GET", path("joined_rooms")))["joined_rooms"]:
                    joined[room_id] = {"timeline": {"limited": True, "prev_batch": sync["next_batch"]}, "stale": True}
            await self.take(sync)
        except Exception as error:  # it would end the host's loop; the next sync makes up for this one
            log.warning("Could not take in a sync: %s", error, exc_info=not isinstance(error, (MatrixError, Failure)))

    @property
    def position(self) -> str | None:
        """None before the first sync; empty if the server no longer knows it."""
        rows = self._store.query("SELECT value FROM marks WHERE key = ?", f"since {self._client.user_id}")
        return rows[0][0] if rows else None

    def set_position(self, token: str) -> None:
        self._store.query("INSERT OR REPLACE INTO marks VALUES (?, ?)", f"since {self._client.user_id}", token)

    async def take(self, sync: Json) -> None:
        since, rooms = self.position, as_dict(sync.get("rooms"))
        for room_id in as_dict(rooms.get("leave")).keys() | as_dict(rooms.get("invite")).keys():
            if self._rooms.pop(room_id, None):
                log.info("No longer in %s. Its game is kept.", room_id)
                self._client.rooms.pop(room_id, None)
        joined = as_dict(rooms.get("join"))
        arrivals = [room_id for room_id, news in joined.items() if await self._update_state(room_id, news)]

        with self._store.transaction():
            for room_id in arrivals:
                self._take_timeline(self._rooms[room_id], as_dict(joined[room_id].get("timeline")), since)
            self._heirs |= {room_id for room_id in arrivals if self._rooms[room_id].predecessor}
            for room_id, invite in as_dict(rooms.get("invite")).items() if self._takes_invites else ():
                self._invites.note(room_id, invite, any(room.successor == room_id for room in self._rooms.values()))
            self._drain(synced=True)
            self.set_position(sync["next_batch"])
        self._wake()

    async def _update_state(self, room_id: str, news: Json) -> bool:
        room = self._rooms.get(room_id) or RoomState(room_id)
        for section in ("state", "timeline"):
            for event in as_dict(news.get(section)).get("events", []):
                room.apply(event)
        if not room.creator or news.get("stale"):  # mounted on a client whose syncs we did not all see
            try:
                for event in json.loads(await self._api.fetch("GET", path("rooms", room_id, "state"))):
                    room.apply(event)
            except MatrixError as error:
                if not error.permanent:
                    raise
        if self._client.user_id in room.members:
            self._rooms[room_id] = room
        return room_id in self._rooms

    def _take_timeline(self, room: RoomState, recent: Json, since: str | None) -> None:
        if since is None:  # all history; its last event marks where the bot came in
            for event in recent.get("events", [])[-1:]:
                self.inbox.first_time(event["event_id"])
            return
        gap, events = self._timeline.split(recent, since)
        if gap:
            self.inbox.add_gap(room.id, gap)
        self._take_events(room, events)

    async def _fill_gaps(self, room_id: str) -> None:
        while gaps := [(row, gap) for row, where, gap in self.inbox.gaps() if where == room_id]:
            events = await self._timeline.fetch(room_id, gaps[0][1])
            with self._store.transaction():
                room = self._rooms.get(room_id, RoomState(room_id))
                self.inbox.fill_gap(gaps[0][0], room_id, partial(self._take_events, room, events))
                self._resume()

    def _take_events(self, room: RoomState, events: list[Json]) -> None:
        for event in events:
            if event.get("sender") != self._client.user_id or "state_key" in event:
                contained(self._store, f"an event in {room.id}", partial(self._take_event, room, event), None)

    def _take_event(self, room: RoomState, event: Json) -> None:
        bot = self._client.user_id
        if timeline.is_join_of(event, bot):
            if self.inbox.first_time(event["event_id"]) and not self._awaited_game(room.id):
                self.answers.greet(room)
        elif (owner := room.hands_of(bot)) and timeline.is_join_of(event, owner):
            if self.inbox.first_time(event["event_id"]):
                self.answers.send_all_hands(owner)
        elif event.get("type") == "m.room.tombstone" and room.successor:
            if self._takes_invites and room.successor not in self._rooms and not room.hands_of(bot):
                self._invites.add(room.successor, event["sender"], accept=True)
        else:
            self.inbox.accept(room, event)

    def _awaited_game(self, room_id: str) -> str | None:
        """The room whose game is still to move here. Both must name each other: anyone can claim a predecessor."""
        old = self._rooms.get(self._rooms[room_id].predecessor) if room_id in self._rooms else None
        if old and old.successor == room_id and not self.inbox.is_handled({"event_id": f"upgrade to {room_id}"}):
            return old.id
        return None

    def _drain(self, synced: bool) -> None:
        for room_id in self.inbox.rooms():
            if room_id not in self._rooms:
                self._store.query("DELETE FROM inbox WHERE room = ?", room_id)
            elif not self._awaited_game(room_id):
                self.inbox.drain(self._rooms[room_id], synced)
        for heir in self._heirs:
            if (old := self._awaited_game(heir)) and old not in self.inbox.rooms():  # its last commands come first
                self.inbox.first_time(f"upgrade to {heir}")
                moved = self._games.move(old, heir)
                self.answers.say(
                    heir, [line("The room was upgraded", ", and your game has come along." if moved else ".")]
                )
                self.inbox.drain(self._rooms[heir], synced)

    def _resume(self) -> None:
        with self._store.transaction():
            self._drain(synced=False)
        self._wake()

    def _wake(self) -> None:
        self._sender.wake()
        self._invites.wake()
        for _, room_id, _ in self.inbox.gaps():
            self.tasks.ensure(f"catching up on {room_id}", partial(self._fill_gaps, room_id))
        for room_id, on_odds in self._desk.waiting():
            work = partial(self._desk.work, room_id, on_odds, self._narrated)
            self.tasks.ensure(f"the narrator's {'odds' if on_odds else 'words'} for {room_id}", work)

    def _narrated(self, room_id: str, job: Job, reply: Reply) -> None:
        self.answers.narration(room_id, job, reply)
        self._resume()  # the tasks that this starts run only after the transaction has committed
