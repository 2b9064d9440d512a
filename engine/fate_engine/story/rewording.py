"""Changing the words of an earlier journal entry. The change is an entry too, and holds the old words."""

from collections.abc import Sequence

from fate_engine.core.entry import Entry, Fact, Kind, Record
from fate_engine.core.turn import Turn


def _rewrite(turn: Turn, entry: Entry, paragraphs: Sequence[str], lines: Sequence[str]) -> None:
    kept = entry.lines[entry.subject.count("\n") + 1 :]
    turn.room.rewrite(entry._replace(subject="\n".join(paragraphs), lines=(*lines, *kept)))


def reword(turn: Turn, entry: Entry, paragraphs: Sequence[str], lines: Sequence[str]) -> Record:
    """An entry starts with one line for each paragraph of its subject."""
    _rewrite(turn, entry, paragraphs, lines)
    old = zip(entry.subject.split("\n"), entry.lines, strict=False)
    return Record(Kind.REWORDING, facts=[Fact("wording", str(entry.number), words, note=shown) for words, shown in old])


def restore(turn: Turn, rewording: Entry) -> None:
    if entry := turn.room.entry(int(rewording.facts[0].source)):
        _rewrite(turn, entry, [each.result for each in rewording.facts], [each.note for each in rewording.facts])
