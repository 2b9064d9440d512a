"""Writing in the journal, and reading it."""

from fate_engine.core.args import Args, number_between
from fate_engine.core.codec import encode
from fate_engine.core.command import Command
from fate_engine.core.entry import Entry, Kind, Record
from fate_engine.core.lines import aside, line, quiet, styled
from fate_engine.core.reply import Reply
from fate_engine.core.turn import Turn
from fate_engine.core.wording import later, say, text

MAX_SHOWN = 200


def when(entry: Entry) -> str:
    return entry.at[:16].replace("T", " ")


def note(turn: Turn, args: Args) -> Reply:
    if not args:
        raise args.misuse(say("Say what to note."))
    return Reply(Record(Kind.NOTE, args.text)).add(say("Noted: {note}", note=args.text))


def journal(turn: Turn, args: Args) -> Reply:
    last = number_between(args.rest(), 1, MAX_SHOWN, say("The number of entries")) if args else 10
    entries = turn.room.entries(last)
    reply = Reply(data={"entries": encode(entries)})
    if not entries:
        return reply.add(say("The journal is empty. Questions, rolls and `note TEXT` all go into it."))
    reply.add(line(say("*Journal*"), aside(say("times in UTC"))))
    for entry in entries:
        told = " — ".join(entry.lines)
        shown = say("{entry} (undone)", entry=styled("struck", told)) if entry.undone else line(told)
        reply.add(quiet(f"{entry.number}. {when(entry)} {entry.who.name}:"), shown)
    return reply


COMMANDS = (
    Command("note", "TEXT", later("Writes in the journal."), lambda _: text("note The ferryman knew my name"), note),
    Command("journal", "[N]", later("Shows the latest entries, up to {most}.", most=MAX_SHOWN), "journal 5", journal),
)
