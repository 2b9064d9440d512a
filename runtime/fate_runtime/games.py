"""Plays one command in one transaction: load, run, save."""

import time
from collections.abc import Callable
from random import Random, SystemRandom
from typing import NamedTuple

from fate_engine import dispatch
from fate_engine.cards.hands import hands_in_play, secret_hands
from fate_engine.command import Message, Turn
from fate_engine.reconcile import reconcile
from fate_engine.reply import Cue, Refusal, Reply, Secret, line
from fate_engine.table import Person, Settings
from fate_runtime.room import Room
from fate_runtime.rulebook import Rulebook
from fate_runtime.store import Store, dump

_NOT_UNDOABLE = ("undo", "rules")
_RULES = Person("", "House rules")


class Job(NamedTuple):
    """A cue for the narrator, with what is needed to answer it after a restart."""

    cue: Cue
    speaker: Person
    at: str
    adventure: int
    entry: int
    origin: str  # the front end's note of where the answer goes


def timestamp(seconds: float | None = None) -> str:
    return time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime(seconds))


class Games:
    def __init__(self, store: Store, rulebook: Rulebook, dice: Random | None = None, narrator: str = "") -> None:
        self.store, self.rulebook, self.narrator = store, rulebook, narrator
        self.dice = dice or SystemRandom()

    def room(self, room_id: str) -> Room:
        return Room(self.store, self.rulebook, room_id, self.narrator)

    def play(
        self, room_id: str, message: Message, origin: str = "", step: Callable[[Turn], Reply] = dispatch.run
    ) -> Reply:
        with self.store.transaction():
            room = self.room(room_id)
            room.ensure_saved()
            turn = Turn(room.rules, room.table(), room.settings, message, self.dice, room)
            hands = hands_in_play(turn.table)
            notices = self._reconcile(room, turn)
            before = room.state or dump(turn.table)
            try:
                with self.store.transaction():
                    reply = step(turn)
                    notices += self._save(room, turn, reply, before, origin)
            except Refusal as refusal:
                room, reply = self.room(room_id), refusal.reply
                turn = Turn(room.rules, room.table(), room.settings, message, self.dice, room)
            reply.notices = [line(notice) for notice in notices]
            reply.secrets += [each for each in secret_hands(turn.rules, turn.table, hands) if each not in reply.secrets]
            return reply

    def _reconcile(self, room: Room, turn: Turn) -> list[str]:
        """Saved even if the command is then refused: the rules changed, whatever the player typed."""
        if room.state is None:
            turn.table.chaos = turn.rules.chaos.start
        told = turn.table.told
        notices = reconcile(turn, room.broken_house)
        if notices:
            room.write(turn.message.at, _RULES, "rules", "", notices, None)
        if notices or told != turn.table.told:
            room.save_table(turn.table)
        return notices

    def _save(self, room: Room, turn: Turn, reply: Reply, before: str, origin: str) -> list[str]:
        message, entry = turn.message, 0
        if reply.kind:
            lines = reply.transcript.split("\n")
            undo_to = None if reply.kind in _NOT_UNDOABLE else before
            entry = room.write(message.at, message.speaker, reply.kind, reply.subject, lines, undo_to)
        if reply.cue:
            self.add_job(room.id, Job(reply.cue, message.speaker, message.at, room.adventure_id, entry, origin))
        room.save_settings(turn.settings)
        if room.state or reply.kind not in ("", "rules", "house") or dump(turn.table) != before:
            room.save_table(turn.table)
        # Only a command that swaps the rules or the table can leave the two at odds.
        swapped = reply.kind in ("house", "undo") or "adventure" in reply.data
        return self._reconcile(room, turn) if swapped else []

    def prefix(self, room_id: str) -> str:
        sql = "SELECT json_extract(settings, '$.prefix') FROM rooms WHERE id = ? AND json_valid(settings)"
        rows = self.store.query(sql, room_id)
        return (rows and rows[0][0]) or Settings.prefix

    def name_room(self, room_id: str, name: str) -> None:
        self.store.query("UPDATE rooms SET name = ? WHERE id = ? AND name != ?", name, room_id, name)

    def add_job(self, room_id: str, job: Job) -> None:
        self.store.query("INSERT INTO cues (room, task, job) VALUES (?, ?, ?)", room_id, job.cue.task, dump(job))

    def hands(self, room_id: str, owner: str) -> list[Secret]:
        room = self.room(room_id)
        return [each for each in secret_hands(room.rules, room.table()) if each.owner == owner]

    def move(self, old_room: str, new_room: str) -> bool:
        """Carries a game over, unless the new room has one."""
        with self.store.transaction():
            self.store.query("UPDATE OR IGNORE rooms SET id = ? WHERE id = ?", new_room, old_room)
            return bool(self.store.query("SELECT changes()")[0][0])
