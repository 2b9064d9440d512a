"""Writing in the journal, and reading it."""

from collections.abc import Iterator
from itertools import groupby, pairwise

from fate_engine.core.args import Args, number_between
from fate_engine.core.codec import encode
from fate_engine.core.command import Command
from fate_engine.core.entry import Entry, Kind, Record
from fate_engine.core.lines import Line, line, quiet, strong, styled
from fate_engine.core.reply import Reply
from fate_engine.core.text import visible_words
from fate_engine.core.turn import Turn
from fate_engine.core.wording import later, say, text

MAX_SHOWN = 200


def when(entry: Entry) -> str:
    return entry.at[:16].replace("T", " ")


def note(turn: Turn, args: Args) -> Reply:
    if not args:
        raise args.misuse(say("Say what to note."))
    first, *more = paragraphs = list(filter(None, map(visible_words, args.raw.splitlines())))
    reply = Reply(Record(Kind.NOTE, "\n".join(paragraphs)), restates=True).add(say("Noted: {note}", note=first))
    reply.lines += map(line, more)
    return reply


def _shown(entry: Entry, before: Entry | None) -> Iterator[Line]:
    """The speaker is named only when it is someone else."""
    first, *more = entry.subject.split("\n") if entry.kind == Kind.NOTE and entry.subject else entry.lines or [""]
    byline = line(
        strong(entry.number, "."), " ", quiet(entry.who.name, ": ") if not before or before.who != entry.who else ""
    )
    if entry.undone:
        yield line(byline, say("{entry} (undone)", entry=styled("struck", " — ".join((first, *more)))))
    elif entry.kind == Kind.NOTE:
        yield from (line(byline, first), *map(line, more))
    else:
        yield line(byline, first, quiet(*(f" — {each}" for each in more)))


def journal(turn: Turn, args: Args) -> Reply:
    last = number_between(args.rest(), 1, MAX_SHOWN, say("The number of entries")) if args else 10
    entries = turn.room.entries(last)
    reply = Reply(data={"entries": encode(entries)})
    if not entries:
        return reply.add(say("The journal is empty. Questions, rolls and `note TEXT` all go into it."))
    for day, that_day in groupby(entries, lambda entry: entry.at[:10]):
        reply.add(say("*Journal, {day}*", day=day))
        reply.lines += [
            parts for before, entry in pairwise([None, *that_day]) if entry for parts in _shown(entry, before)
        ]
    return reply


COMMANDS = (
    Command(
        "note",
        "TEXT",
        later("Writes in the journal."),
        lambda _: text("note The ferryman knew my name"),
        note,
        takes_line=lambda *_: True,
        is_prose=True,
    ),
    Command("journal", "[N]", later("Shows the latest entries, up to {most}.", most=MAX_SHOWN), "journal 5", journal),
)
