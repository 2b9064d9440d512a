"""What waits to be sent, kept in the games' database so that it commits with them."""

from typing import NamedTuple
from uuid import uuid4

from fate_matrix.letters import Block, Letter, letters_for
from fate_runtime.store import Store, dump

_MERGE_WINDOW = 200


class Item(NamedTuple):
    id: int
    room: str
    txn: str
    letter: Letter


class Outbox:
    def __init__(self, store: Store) -> None:
        self.store = store

    def add(self, room: str, block: Block, private_to: str = "") -> None:
        for letter in letters_for(block):
            self.add_letter(room, letter, private_to=private_to)

    def add_letter(self, room: str, letter: Letter, file: bytes | None = None, private_to: str = "") -> None:
        sql = "INSERT INTO outbox (queue, room, txn, letter, file) VALUES (?, ?, ?, ?, ?)"
        self.store.query(sql, private_to or room, room, uuid4().hex, dump(letter), file)

    def queues(self) -> list[str]:
        return [queue for (queue,) in self.store.query("SELECT queue FROM outbox GROUP BY queue ORDER BY min(id)")]

    def items(self, queue: str, limit: int = 1) -> list[Item]:
        rows = self.store.query(
            "SELECT id, room, txn, letter FROM outbox WHERE queue = ? ORDER BY id LIMIT ?", queue, limit
        )
        return [Item(number, room, txn, self.store.load(Letter, letter)) for number, room, txn, letter in rows]

    def file(self, item: Item) -> bytes:
        return b"".join(file or b"" for (file,) in self.store.query("SELECT file FROM outbox WHERE id = ?", item.id))

    def rewrite(self, item: Item, letter: Letter) -> Item:
        self.store.query("UPDATE outbox SET letter = ?, file = NULL WHERE id = ?", dump(letter), item.id)
        return item._replace(letter=letter)

    def remove(self, item: Item) -> None:
        self.store.query("DELETE FROM outbox WHERE id = ?", item.id)

    def settle(self, item: Item, delivered: int) -> None:
        """Keeps, as a new letter in the same place, whatever the server's copy of this one lacks."""
        if rest := item.letter.blocks[delivered:]:
            sql = "UPDATE outbox SET letter = ?, txn = ? WHERE id = ?"
            self.store.query(sql, dump(Letter(rest)), uuid4().hex, item.id)
        else:
            self.remove(item)

    def merge(self, queue: str, first: Item) -> Item:
        """Adds the replies that wait in the same thread to the end of the first."""
        if first.letter.attachment:
            return first
        letter = first.letter
        with self.store.transaction():
            for item in self.items(queue, _MERGE_WINDOW):
                if item.id <= first.id or item.letter.thread != letter.thread:
                    continue
                longer = Letter(letter.blocks + item.letter.blocks)
                if item.letter.attachment or item.room != first.room or not longer.fits:
                    break
                letter = longer
                self.remove(item)
            return first if letter is first.letter else self.rewrite(first, letter)
