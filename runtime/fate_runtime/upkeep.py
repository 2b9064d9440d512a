"""The host's chores: backing up, listing rooms and erasing one."""

import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from fate_engine.table import Entry
from fate_engine.words import did_you_mean
from fate_generator.problems import Failure
from fate_runtime.store import Store


class RoomSummary(NamedTuple):
    id: str
    name: str
    adventures: int
    entries: int
    last_played: str


def back_up(store: Store, target: Path) -> None:
    if target.exists():
        raise Failure(f"{target} already exists. Choose a new file name.")
    try:
        with tempfile.TemporaryDirectory(dir=target.parent, prefix=".fate-") as scratch:
            copy = Path(scratch, "copy.db")
            copy.touch(mode=0o600)
            with closing(sqlite3.connect(copy, isolation_level=None)) as db:
                store.db.backup(db)
                db.execute("PRAGMA journal_mode = DELETE")
                if (verdict := db.execute("PRAGMA quick_check").fetchone()[0]) != "ok":
                    raise store.damaged(verdict.splitlines()[-1])
                # A restored bot must start from the present, or it would roll old questions again.
                for table in ("marks", "inbox", "outbox", "cues"):
                    db.execute(f"DELETE FROM {table}")
            copy.rename(target)
    except (OSError, sqlite3.Error) as error:
        raise Failure(f"Cannot back up to {target}: {getattr(error, 'strerror', error)}.") from None


def list_rooms(store: Store) -> list[RoomSummary]:
    summaries = []
    for room, name in store.query("SELECT id, name FROM rooms ORDER BY id"):
        latest = store.query(
            "SELECT (SELECT entry FROM journal WHERE adventure = id ORDER BY number DESC LIMIT 1) "
            "FROM adventures WHERE room = ?",
            room,
        )
        entries = [store.load(Entry, text) for (text,) in latest if text]
        last_played = max((entry.at[:10] for entry in entries), default="never")
        summaries.append(RoomSummary(room, name, len(latest), sum(entry.number for entry in entries), last_played))
    return summaries


def erase_room(store: Store, room: str) -> None:
    with store.transaction():
        known = [each for (each,) in store.query("SELECT id FROM rooms")]
        if room not in known:
            raise Failure(f"There is no room {room}. {did_you_mean(room, known)}")
        store.query("DELETE FROM rooms WHERE id = ?", room)
        store.query("DELETE FROM inbox WHERE room = ?", room)
        store.query("DELETE FROM outbox WHERE room = ?", room)
    store.query("PRAGMA wal_checkpoint(TRUNCATE)")  # the log still holds the old pages
