"""Writing to, reading and undoing the journal."""

from fate_engine.codec import encode
from fate_engine.command import Args, Command, Turn, number_between
from fate_engine.reply import Refusal, Reply, Text, cmd, quiet, strong
from fate_engine.table import GM, Entry
from fate_engine.words import shorten

UNDO_STEPS = 100
MAX_SHOWN = 200


def when(entry: Entry) -> str:
    return entry.at[:16].replace("T", " ")


def note(turn: Turn, args: Args) -> Reply:
    if not args:
        raise args.misuse("Say what to note.")
    return Reply(kind="note", subject=args.text).say("Noted: ", args.text)


def journal(turn: Turn, args: Args) -> Reply:
    last = number_between(args.rest(), 1, MAX_SHOWN, "The number of entries") if args else 10
    entries = turn.host.entries(last)
    reply = Reply(data={"entries": encode(entries)})
    if not entries:
        return reply.say("The journal is empty. Questions, rolls and ", cmd("note TEXT"), " all go into it.")
    reply.say(strong("Journal"), quiet(" (times in UTC)"))
    for entry in entries:
        text = Text(" — ".join(entry.lines), "struck" if entry.undone else "plain")
        reply.say(
            quiet(f"{entry.number}. {when(entry)} {entry.who.name}: "),
            text,
            " (undone)" if entry.undone else "",
        )
    return reply


def undo(turn: Turn, args: Args) -> Reply:
    args.finish()
    change = turn.host.last_change()
    if change is None:
        raise Refusal(f"There is nothing to undo. It goes back up to {UNDO_STEPS} steps, and not past an import.")
    entry, before, settings = change
    if entry.who.id != turn.speaker.id:
        turn.require_gm(f"undo {entry.who.name}'s command")
    if entry.kind != "gm":  # the seat may have changed hands while another adventure was open
        before.characters[GM].owner = turn.table.gm
    if entry.kind == "house":
        turn.require_gm("change the house rules")
        turn.rules, turn.settings.house = turn.host.house_rules(settings.house)[0], settings.house
    turn.table = before
    turn.host.strike(entry)
    reply = Reply(kind="undo", data={"undone": entry.number, "chaos": before.chaos})
    return reply.say(f"Undid entry {entry.number}: ", Text(shorten(" — ".join(entry.lines), 300), "struck"))


COMMANDS = (
    Command("note", "TEXT", "Writes in the journal.", "note The ferryman knew my name", note),
    Command("journal", "[N]", f"Shows the latest entries, up to {MAX_SHOWN}.", "journal 5", journal),
    Command("undo", "", "Takes back the last change, which stays in the journal, struck out.", "undo", undo),
)
