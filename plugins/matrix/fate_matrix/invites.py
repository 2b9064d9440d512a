"""Who may bring the bot into a room, and joining or declining."""

import asyncio
import logging
from collections.abc import Sequence
from fnmatch import fnmatchcase
from functools import partial
from itertools import islice

from fate_matrix.api import Api, Json, MatrixError, as_dict, backoff, path
from fate_matrix.tasks import Tasks
from fate_runtime.store import Store

log = logging.getLogger(__name__)


def server_of(user: str) -> str:
    return user.partition(":")[2]


def is_allowed(user: str, patterns: Sequence[str]) -> bool:
    """A pattern is a user id or a server name, and `*` stands for any text."""
    for pattern in patterns:
        subject = user if pattern.startswith(("@", "*:")) else server_of(user)
        if fnmatchcase(subject.lower(), pattern.lower().replace("[", "[[]")):
            return True
    return False


async def join(api: Api, room_id: str, via: str | None = None) -> None:
    """A refusal is doubted for some seconds: another server sends its invite before it has stored it."""
    url = path("join", room_id, via=via, server_name=via)
    for delay in (*islice(backoff(), 5), None):
        try:
            await api.call("POST", url, {})
            return
        except MatrixError as error:
            if delay is None or not error.permanent:
                raise
            await asyncio.sleep(delay)


class Invites:
    """They are stored, because a sync shows each only once."""

    def __init__(self, store: Store, api: Api, tasks: Tasks, allow: Sequence[str]) -> None:
        self._store, self._api, self._tasks, self._allow = store, api, tasks, allow
        self._renewed: set[str] = set()  # an invite that comes while a join is failing must not be lost with it

    def note(self, room_id: str, invite: Json, is_upgrade: bool) -> None:
        sender = ""
        for event in as_dict(invite.get("invite_state")).get("events", []):
            for_us = event.get("type") == "m.room.member" and event.get("state_key") == self._api.client.user_id
            if for_us and as_dict(event.get("content")).get("membership") == "invite":
                sender = event["sender"]  # the server puts the real invite last, after any that the inviter made up
        self.add(room_id, sender, is_upgrade or is_allowed(sender, self._allow))

    def add(self, room_id: str, sender: str, accept: bool) -> None:
        self._store.query("INSERT OR REPLACE INTO invites VALUES (?, ?, ?)", room_id, sender, accept)
        self._renewed.add(room_id)

    def wake(self) -> None:
        for (room_id,) in self._store.query("SELECT room FROM invites"):
            self._tasks.ensure(f"answering the invite to {room_id}", partial(self._answer, room_id))

    async def _answer(self, room_id: str) -> None:
        while rows := self._store.query("SELECT sender, accept FROM invites WHERE room = ?", room_id):
            sender, accept = rows[0]
            self._renewed.discard(room_id)
            try:
                if accept:
                    await join(self._api, room_id, via=server_of(sender))
                    log.info("Joined %s for %s.", room_id, sender)
                else:
                    reason = "This bot's host has not allowed invites from you."
                    await self._api.call("POST", path("rooms", room_id, "leave"), {"reason": reason})
                    log.info("Declined an invite to %s from %s, whom --allow does not cover.", room_id, sender)
            except MatrixError as error:
                if not error.permanent:
                    raise
                log.info("Could not enter %s (%s). It needs a new invite.", room_id, error)
            if room_id not in self._renewed:
                self._store.query("DELETE FROM invites WHERE room = ?", room_id)
