"""A chat bot's bookmarks: its place in the stream, and the invites that it has yet to answer."""

from typing import NamedTuple

from fate_runtime.storage.database import Database


class Invite(NamedTuple):
    room: str
    sender: str
    accept: bool


class Marks:
    def __init__(self, db: Database) -> None:
        self._db = db

    def get(self, key: str) -> str | None:
        value: str | None = self._db.value("SELECT value FROM marks WHERE key = ?", key)
        return value

    def set(self, key: str, value: str) -> None:
        self._db.query("INSERT OR REPLACE INTO marks VALUES (?, ?)", key, value)

    def invites(self) -> dict[str, Invite]:
        return {row[0]: Invite(*row) for row in self._db.query("SELECT * FROM invites")}

    def add_invite(self, invite: Invite) -> None:
        self._db.query("INSERT OR REPLACE INTO invites VALUES (?, ?, ?)", *invite)

    def remove_invite(self, room: str) -> None:
        self._db.query("DELETE FROM invites WHERE room = ?", room)
