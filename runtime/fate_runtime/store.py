"""The SQLite database: opening it safely, and transactions."""

import json
import sqlite3
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypeVar

from fate_engine.codec import decode, encode
from fate_generator.problems import Failure

T = TypeVar("T")
DATABASE = "fatewright.db"
DATABASE_FORMAT = 1
_APPLICATION_ID = 0x46415445  # "FATE"
_BUSY_SECONDS = 10


class StoreError(Failure):
    """The database cannot be used. Whatever was under way has been rolled back."""


class DamagedRecord(Failure):
    """One stored value cannot be read. The rest of the database can still be used."""


def private_folder(folder: Path) -> Path:
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise StoreError(f"Cannot use {folder} as the data folder: {error.strerror}.") from None
    return folder


def dump(value: object) -> str:
    return json.dumps(encode(value), separators=(",", ":"))


class Store:
    def __init__(self, folder: Path, create: bool = True) -> None:
        self.path = folder / DATABASE
        if not create and not self.path.exists():
            raise StoreError(f"There are no games in {folder}. Name the data folder with --data.")
        private_folder(folder)
        with self.translating_errors():
            if not self.path.exists():
                self.path.touch(mode=0o600)
            self.db = sqlite3.connect(self.path, timeout=_BUSY_SECONDS, isolation_level=None)
            try:
                self._prepare()
            except BaseException:
                self.db.close()
                raise

    def _prepare(self) -> None:
        version = self._format()  # before anything is written: a newer file must stay untouched
        deadline = time.monotonic() + _BUSY_SECONDS
        while True:
            try:
                self.db.execute("PRAGMA journal_mode = WAL")
                break
            except sqlite3.OperationalError as error:  # this pragma ignores the busy timeout
                if error.sqlite_errorcode != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                    raise
                time.sleep(0.02)
        for pragma in ("synchronous = FULL", "foreign_keys = ON", "secure_delete = ON"):
            self.db.execute(f"PRAGMA {pragma}")
        if not version:
            with self.transaction():
                if not self._format():
                    for statement in Path(__file__).with_name("schema.sql").read_text().split(";"):
                        self.db.execute(statement)
                    self.db.execute(f"PRAGMA application_id = {_APPLICATION_ID}")
                    self.db.execute(f"PRAGMA user_version = {DATABASE_FORMAT}")

    def _format(self) -> int:
        version, owner, tables = self.db.execute(
            "SELECT * FROM pragma_user_version, pragma_application_id, (SELECT count(*) FROM sqlite_master)"
        ).fetchone()
        if version > DATABASE_FORMAT:
            raise StoreError(
                f"{self.path} is from a newer Fatewright (format {version}; this one reads {DATABASE_FORMAT}). "
                "Upgrade Fatewright. The file was not changed."
            )
        if tables and owner != _APPLICATION_ID:
            raise StoreError(f"{self.path} is not a Fatewright database. Choose another folder with --data.")
        return int(version)

    @contextmanager
    def translating_errors(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            raise StoreError(f"Cannot use {error.filename or self.path}: {error.strerror}.") from None
        except sqlite3.Error as error:
            code = getattr(error, "sqlite_errorcode", 0) & 0xFF
            if code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
                raise self.damaged(error) from None
            cause = {
                sqlite3.SQLITE_FULL: "the disk is full",
                sqlite3.SQLITE_IOERR: "the disk is full or failing",
                sqlite3.SQLITE_BUSY: f"another program has held it for {_BUSY_SECONDS} seconds",
            }.get(code, str(error))
            raise StoreError(f"Cannot save to {self.path}: {cause}. That step was not carried out.") from None

    def damaged(self, why: object) -> StoreError:
        return StoreError(f"{self.path} is damaged ({why}). Restore it from a backup.")

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """All or nothing. Inside another, an exception undoes only the inner part."""
        outermost = not self.db.in_transaction
        with self.translating_errors():
            self.db.execute("BEGIN IMMEDIATE" if outermost else "SAVEPOINT step")
            try:
                yield
                self.db.execute("COMMIT" if outermost else "RELEASE step")
            except BaseException:
                if self.db.in_transaction:  # after some faults SQLite has already rolled back
                    for statement in ("ROLLBACK",) if outermost else ("ROLLBACK TO step", "RELEASE step"):
                        self.db.execute(statement)
                raise

    def query(self, sql: str, *values: object) -> list[Any]:
        with self.translating_errors():
            return self.db.execute(sql, values).fetchall()

    def load(self, kind: type[T], text: str) -> T:
        try:
            return decode(kind, json.loads(text))
        except (ValueError, TypeError) as error:
            raise DamagedRecord(str(self.damaged(error))) from None

    def close(self) -> None:
        self.db.close()
