"""One room's rows in the database, as the engine's `Host`."""

from collections.abc import Iterable, Sequence

from fate_engine.command import Upload
from fate_engine.record.journal import UNDO_STEPS
from fate_engine.reply import Refusal, Text, line, quiet
from fate_engine.rules import Rules
from fate_engine.table import Entry, HouseFile, Person, Settings, Table
from fate_engine.words import counted
from fate_generator.problems import Failure, RulesError
from fate_generator.reading.decoding import decode_text
from fate_generator.sources import MAX_FILE_BYTES
from fate_runtime.rulebook import Rulebook
from fate_runtime.store import Store, dump

_FIRST_ADVENTURE = "Adventure 1"
_PROBLEMS_IN_CHAT = 20


class Room:
    """Reading one costs a single query. It has no rows until `ensure_saved`."""

    def __init__(self, store: Store, rulebook: Rulebook, room_id: str, narrator: str) -> None:
        self.store, self.rulebook, self.id, self.narrator = store, rulebook, room_id, narrator
        rows = store.query(
            "SELECT settings, adventure, adventures.name, state FROM rooms "
            "JOIN adventures ON adventures.id = adventure WHERE rooms.id = ?",
            room_id,
        )
        self._settings: str
        self.adventure_id: int
        self.adventure: str
        self.state: str | None
        self._settings, self.adventure_id, self.adventure, self.state = (
            rows[0] if rows else ("{}", 0, _FIRST_ADVENTURE, None)
        )
        self.settings = store.load(Settings, self._settings)
        self.broken_house = ""
        try:
            self.rules = rulebook.with_house(self.settings.house)[0]
        except Failure as failure:
            self.rules, self.broken_house = rulebook.rules, str(failure).splitlines()[0]

    def table(self) -> Table:
        return self.store.load(Table, self.state) if self.state else Table(self.rules.chaos.start)

    def ensure_saved(self) -> None:
        if not self.adventure_id:
            self.store.query("INSERT INTO rooms (id) VALUES (?)", self.id)
            self._point_at(self._insert_adventure(_FIRST_ADVENTURE, None))

    def save_table(self, table: Table) -> None:
        if (state := dump(table)) != self.state:
            self.store.query("UPDATE adventures SET state = ? WHERE id = ?", state, self.adventure_id)
            self.state = state

    def save_settings(self, settings: Settings) -> None:
        if (text := dump(settings)) != self._settings:
            self.store.query("UPDATE rooms SET settings = ? WHERE id = ?", text, self.id)

    def write(self, at: str, who: Person, kind: str, subject: str, lines: Iterable[str], before: str | None) -> int:
        """Adds a journal entry, which can be undone if the state `before` it is given."""
        query, adventure = self.store.query, self.adventure_id
        number: int = (query("SELECT max(number) FROM journal WHERE adventure = ?", adventure)[0][0] or 0) + 1
        entry = Entry(number, at, who, kind, subject, tuple(lines))
        query("INSERT INTO journal VALUES (?, ?, ?)", adventure, number, dump(entry))
        if before:
            settings = self._settings if kind == "house" else None
            if settings:  # undoing an older change, in another adventure, would silently drop this one too
                query(
                    "DELETE FROM undo WHERE settings IS NOT NULL AND adventure IN "
                    "(SELECT id FROM adventures WHERE room = ? AND id != ?)",
                    self.id,
                    adventure,
                )
            query("INSERT INTO undo VALUES (?, ?, ?, ?)", adventure, number, before, settings)
            query(
                "DELETE FROM undo WHERE adventure = ? AND number <= "
                "(SELECT number FROM undo WHERE adventure = ? ORDER BY number DESC LIMIT 1 OFFSET ?)",
                adventure,
                adventure,
                UNDO_STEPS,
            )
        return number

    def entry(self, number: int) -> Entry:
        rows = self.store.query(
            "SELECT entry FROM journal WHERE adventure = ? AND number = ?", self.adventure_id, number
        )
        return self.store.load(Entry, rows[0][0] if rows else "a journal entry is missing")

    def entries(self, last: int | None = None) -> list[Entry]:
        sql = "SELECT entry FROM journal WHERE adventure = ? ORDER BY number DESC LIMIT ?"
        rows = self.store.query(sql, self.adventure_id, last or -1)
        return [self.store.load(Entry, text) for (text,) in reversed(rows)]

    def last_change(self) -> tuple[Entry, Table, Settings] | None:
        sql = "SELECT number, state, settings FROM undo WHERE adventure = ? ORDER BY number DESC LIMIT 1"
        for number, state, settings in self.store.query(sql, self.adventure_id):
            return self.entry(number), self.store.load(Table, state), self.store.load(Settings, settings or "{}")
        return None

    def strike(self, entry: Entry) -> None:
        where = (self.adventure_id, entry.number)
        struck = dump(entry._replace(undone=True))
        self.store.query("UPDATE journal SET entry = ? WHERE adventure = ? AND number = ?", struck, *where)
        self.store.query("DELETE FROM undo WHERE adventure = ? AND number = ?", *where)

    def adventures(self) -> list[str]:
        return [name for (name,) in self.store.query("SELECT name FROM adventures WHERE room = ? ORDER BY id", self.id)]

    def switch_adventure(self, name: str, leaving: Table) -> Table:
        self.save_table(leaving)
        sql = "SELECT id, name, state FROM adventures WHERE room = ? AND name = ?"
        adventure, self.adventure, self.state = self.store.query(sql, self.id, name)[0]
        self._point_at(adventure)
        return self.table()

    def add_adventure(self, name: str, table: Table, entries: Iterable[Entry]) -> None:
        adventure = self._insert_adventure(name, dump(table))
        rows = ((adventure, entry.number, dump(entry)) for entry in entries)
        self.store.db.executemany("INSERT INTO journal VALUES (?, ?, ?)", rows)

    def _insert_adventure(self, name: str, state: str | None) -> int:
        self.store.query("INSERT INTO adventures (room, name, state) VALUES (?, ?, ?)", self.id, name, state)
        return int(self.store.query("SELECT last_insert_rowid()")[0][0])

    def _point_at(self, adventure: int) -> None:
        self.adventure_id = adventure
        self.store.query("UPDATE rooms SET adventure = ? WHERE id = ?", adventure, self.id)

    def variants(self) -> list[str]:
        return list(self.rulebook.sources.variants())

    def read_text(self, upload: Upload) -> str:
        if len(upload.content) > MAX_FILE_BYTES:
            raise Refusal(f"{upload.name} is over the limit of {MAX_FILE_BYTES:,} bytes.")
        try:
            return decode_text(upload.content)
        except UnicodeDecodeError:
            raise Refusal(f"{upload.name} is not a text file. Save it as plain UTF-8 text.") from None

    def house_rules(self, files: Sequence[HouseFile]) -> tuple[Rules, list[str], list[str]]:
        try:
            outcome = self.rulebook.with_house(files)
        except RulesError as error:
            details = []
            for problem in error.problems[:_PROBLEMS_IN_CHAT]:
                details.append(line(f"{problem.place}: {problem.message}"))
                shown = (line(Text(problem.excerpt[0].strip(), "code")), line(quiet(problem.fix)))
                details += [parts for parts in shown if parts[0].text]
            summary = f"Those house rules have {counted(len(error.problems), 'problem')}. Nothing was changed."
            raise Refusal(summary, details=details) from None
        except Failure as failure:
            raise Refusal(str(failure)) from None
        self.broken_house = ""
        return outcome
