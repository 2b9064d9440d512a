"""Commands wait here, in order, for what they need: earlier events, a key, a file or the narrator's odds."""

import json
import time
from collections.abc import Callable
from functools import partial

from fate_engine import dispatch
from fate_engine.command import Upload
from fate_engine.record.interchange import MAX_IMPORT_BYTES
from fate_engine.reply import line
from fate_generator.sources import MAX_FILE_BYTES
from fate_matrix import incoming, media
from fate_matrix.answers import Answers
from fate_matrix.api import Api, Json, as_text
from fate_matrix.keys import Keys
from fate_matrix.letters import Origin
from fate_matrix.rooms import RoomState
from fate_matrix.tasks import Tasks
from fate_matrix.timeline import Gap
from fate_runtime.faults import contained
from fate_runtime.store import Store

HOLD_SECONDS = 15  # that later commands wait behind a message whose key is late
GIVE_UP_SECONDS = 60
GAP = "gap"
_EVENT_FIELDS = ("type", "content", "event_id", "sender", "origin_server_ts")


class Inbox:
    def __init__(self, store: Store, keys: Keys, answers: Answers, tasks: Tasks, resume: Callable[[], None]) -> None:
        self._store, self._keys, self._answers, self._tasks, self._resume = (
            store,
            keys,
            answers,
            tasks,
            resume,
        )
        self._bot = keys.client.user_id
        self._files: dict[str, Upload | None] = {}
        self._locked_since: dict[int, float] = {}  # in memory, so that downtime is not counted as waiting

    @property
    def awaits_keys(self) -> bool:
        return bool(self._locked_since)

    def is_handled(self, event: Json) -> bool:
        return bool(self._store.query("SELECT 1 FROM handled WHERE event = ?", event.get("event_id")))

    def first_time(self, key: str) -> bool:
        self._store.query("INSERT OR IGNORE INTO handled VALUES (?)", key)
        return bool(self._store.query("SELECT changes()")[0][0])

    def accept(self, room: RoomState, event: Json) -> None:
        if "state_key" in event or incoming.is_edit(event):
            return
        clear = self._keys.decrypt(room.id, event)
        if (clear is None or incoming.could_be_command(clear, room, self._bot)) and self.first_time(event["event_id"]):
            kept = {key: (clear or event)[key] for key in _EVENT_FIELDS}
            self._append(room.id, json.dumps(kept))

    def _append(self, room_id: str, text: str) -> None:
        self._store.query("INSERT INTO inbox (room, event) VALUES (?, ?)", room_id, text)

    def add_gap(self, room_id: str, gap: Gap) -> None:
        self._append(room_id, json.dumps({GAP: gap}))

    def gaps(self) -> list[tuple[int, str, Gap]]:
        rows = self._store.query("SELECT id, room, event FROM inbox WHERE event LIKE ? ORDER BY id", f'{{"{GAP}"%')
        return [(row, room_id, Gap(*json.loads(text)[GAP])) for row, room_id, text in rows]

    def fill_gap(self, row: int, room_id: str, accept_events: Callable[[], None]) -> None:
        """Puts what `accept_events` adds in the gap's place in the queue."""
        rows = self._store.query("SELECT id, event FROM inbox WHERE room = ? AND id >= ? ORDER BY id", room_id, row)
        if rows and rows[0][0] == row:
            self._store.query("DELETE FROM inbox WHERE room = ? AND id >= ?", room_id, row)
            accept_events()
            for _, text in rows[1:]:
                self._append(room_id, text)

    def rooms(self) -> list[str]:
        rows = self._store.query("SELECT id, room FROM inbox ORDER BY id")
        self._locked_since = {row: self._locked_since[row] for row, _ in rows if row in self._locked_since}
        return list(dict.fromkeys(room for _, room in rows))

    def drain(self, room: RoomState, synced: bool) -> None:
        """Runs what can run. Only a sync, which brings keys, can end the wait for one."""
        rows = self._store.query("SELECT id, event FROM inbox WHERE room = ? ORDER BY id", room.id)
        holding = False
        for row, text in rows:
            sealed = json.loads(text)
            if GAP in sealed:
                return
            event = contained(
                self._store, f"an event in {room.id}", partial(self._keys.decrypt, room.id, sealed), Json()
            )
            if event is None:
                waited = time.monotonic() - self._locked_since.setdefault(row, time.monotonic())
                if not synced or waited < GIVE_UP_SECONDS:
                    holding = holding or (not self._was_told(sealed) and (not synced or waited < HOLD_SECONDS))
                    continue
                self._apologise(room, sealed)
            elif holding:
                continue
            elif not contained(self._store, f"an event in {room.id}", partial(self._run, room, event), True):
                return
            self._store.query("DELETE FROM inbox WHERE id = ?", row)

    def _run(self, room: RoomState, event: Json) -> bool:
        """False if the command has to wait."""
        text = incoming.command_text(event, room, self._bot, self._answers.prefix(room.id))
        if text is None:
            return True
        if self._store.query("SELECT 1 FROM cues WHERE room = ? AND task = 'odds'", room.id):
            return False
        if _points_to_a_file(event, text) and event["event_id"] not in self._files:
            self._tasks.ensure(f"fetching a file for {event['event_id']}", partial(self._fetch, room.id, event, text))
            return False
        self._answers.command(room, event, text, self._files.pop(event["event_id"], None))
        return True

    async def _fetch(self, room_id: str, event: Json, text: str) -> None:
        limit = MAX_IMPORT_BYTES if text[:6].casefold() == "import" else MAX_FILE_BYTES
        api = Api(self._keys.client)
        self._files[event["event_id"]] = await media.attached_file(api, self._keys, room_id, event, limit)
        self._resume()

    def _was_told(self, event: Json) -> bool:
        return self.is_handled({"event_id": _key_name(event)})

    def _apologise(self, room: RoomState, event: Json) -> None:
        if self.first_time(_key_name(event)):
            name = room.person(event["sender"]).name
            text = (
                f"{name}, I cannot decrypt your message, so if it was a command it has not been run. "
                "Send it again; if that fails too, let your app send to unverified devices."
            )
            self._answers.say(room.id, [line(text)], Origin(event["event_id"], incoming.thread_of(event)))


def _key_name(event: Json) -> str:
    """All the messages under one missing key earn one apology."""
    return json.dumps([event["sender"], as_text(event["content"].get("session_id"))])


def _points_to_a_file(event: Json, text: str) -> bool:
    pasted = len(text.split(maxsplit=2)) > 2 and text[:6].casefold() != "import"
    has_file = event["content"].get("msgtype") == "m.file" or incoming.replied_to(event)
    return bool(has_file) and dispatch.reads_a_file(text) and not pasted
