"""An adventure as versioned JSON. It carries no cards, and nothing in it is trusted on the way in."""

import json
import re
from typing import Any, NamedTuple

from fate_engine.chips.sheets import TRACKS
from fate_engine.codec import ShapeError, decode, encode
from fate_engine.reply import Refusal, cmd
from fate_engine.seats.who import MAX_CHARACTERS, check_name, key_of
from fate_engine.table import GM, Entry, Table
from fate_engine.words import printable

EXPORT_KIND = "fatewright-adventure"
EXPORT_FORMAT = 1
MAX_IMPORT_BYTES = 100_000_000
_MAX_TEXT, _MAX_NUMBER, _MAX_LIST_ENTRIES = 20_000, 10**9, 100
_TIME = r"\d{4}-\d\d-\d\dT\d\d:\d\d:\d\dZ"
_NOT_EXPORTED = ("hand", "discard", "dealt", "redraws", "flip", "claimable")


class Adventure(NamedTuple):
    name: str
    table: Table
    journal: list[Entry]


def _without_cards(table: Table) -> dict[str, Any]:
    document: dict[str, Any] = encode(table)
    del document["in_session"], document["told"]
    for character in document["characters"].values():
        for field in _NOT_EXPORTED:
            del character[field]
    return document


def to_json(adventure: Adventure) -> str:
    head = {
        "kind": EXPORT_KIND,
        "format": EXPORT_FORMAT,
        "name": adventure.name,
        "table": _without_cards(adventure.table),
    }
    entries = ",\n".join(json.dumps(encode(entry), ensure_ascii=False) for entry in adventure.journal)
    return f'{json.dumps(head, ensure_ascii=False, indent=1)[:-2]},\n "journal": [\n{entries}\n]}}\n'


def from_json(content: bytes) -> Adventure:
    if len(content) > MAX_IMPORT_BYTES:
        raise Refusal(f"That file is over the limit of {MAX_IMPORT_BYTES // 10**6} MB.")
    try:
        document = json.loads(content)
    except (ValueError, RecursionError):
        if EXPORT_KIND.encode() in content[:200]:
            raise _damaged("it is cut short, or is no longer JSON") from None
        document = None
    if not isinstance(document, dict) or document.pop("kind", None) != EXPORT_KIND:
        raise Refusal("That is not a Fatewright adventure. I can import a file made by ", cmd("export json"), ".")
    version = document.pop("format", None)
    if type(version) is not int or version < 1:
        raise _damaged("it has no format number")
    if version > EXPORT_FORMAT:
        raise Refusal(
            f"That file is from a newer Fatewright (format {version}; I read {EXPORT_FORMAT}). Upgrade first."
        )
    try:
        _check_values(document)
        adventure = decode(Adventure, document)
        _check_adventure(adventure)
    except (ShapeError, Refusal, RecursionError) as error:
        raise _damaged(str(error).rstrip(".")) from None
    table = decode(Table, _without_cards(adventure.table))
    for character in table.characters.values():
        character.claimable = character.kind == "pc"
    return adventure._replace(table=table)


def _damaged(why: str) -> Refusal:
    return Refusal(f"That file is damaged ({why}). Nothing was imported.")


def _check_values(value: Any) -> None:
    if isinstance(value, str):
        if len(value) > _MAX_TEXT or printable(value) != value:
            raise ShapeError("a text is too long, or holds control characters")
    elif isinstance(value, (dict, list)):
        for item in (*value, *value.values()) if isinstance(value, dict) else value:
            _check_values(item)
    elif isinstance(value, int) and not 0 <= value <= _MAX_NUMBER:
        raise ShapeError("a number is out of range")


def _check_adventure(adventure: Adventure) -> None:
    table = adventure.table
    if [entry.number for entry in adventure.journal] != list(range(1, len(adventure.journal) + 1)):
        raise ShapeError("journal entries are missing or out of order")
    if not all(entry.lines and re.fullmatch(_TIME, entry.at) for entry in adventure.journal):
        raise ShapeError("a journal entry lacks its text or its time")
    for entries in (table.threads, table.npcs):
        if len(entries) > _MAX_LIST_ENTRIES or not all(1 <= weight <= _MAX_LIST_ENTRIES for weight in entries.values()):
            raise ShapeError("a list's weights are out of range")
    if GM not in table.characters or len(table.characters) > MAX_CHARACTERS + 1:
        raise ShapeError("the seats are wrong")
    for key, each in table.characters.items():
        check_name(each.name)
        owned = each.kind == "gm" or (each.kind == "pc") == (each.owner is not None)
        tracks = all(name in TRACKS and track.current <= track.maximum for name, track in each.tracks.items())
        if key != key_of(each) or (key == GM) != (each.kind == "gm") or not owned or not tracks:
            raise ShapeError(f"the character {each.name} does not add up")
