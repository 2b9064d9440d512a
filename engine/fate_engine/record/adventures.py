"""Several adventures in one room, and their way out and in."""

import re
from itertools import count

from fate_engine.cards.deck import deal
from fate_engine.command import Args, Command, Turn
from fate_engine.record import interchange, story_log
from fate_engine.reply import File, Refusal, Reply, cmd, strong
from fate_engine.table import GM, Entry, Person, Table
from fate_engine.words import counted, did_you_mean, fold, shorten

MAX_NAME = 80
_FORMATS = {
    "markdown": (story_log.to_markdown, ".md", "text/markdown"),
    "lonelog": (story_log.to_lonelog, ".lonelog.md", "text/markdown"),
    "json": (interchange.to_json, ".json", "application/json"),
}


def _existing(turn: Turn, name: str) -> str | None:
    return next((each for each in turn.host.adventures() if fold(each) == fold(name)), None)


def _open(turn: Turn, name: str, gm: Person | None) -> None:
    turn.table = turn.host.switch_adventure(name, leaving=turn.table)
    turn.table.characters[GM].owner = gm  # the GM's seat belongs to the room
    if gm:
        deal(turn, turn.table.characters[GM])


def _add(turn: Turn, name: str, table: Table, entries: list[Entry], gm: Person | None) -> None:
    turn.host.add_adventure(name, table, entries)
    _open(turn, name, gm)


def adventure(turn: Turn, args: Args) -> Reply:
    host, left = turn.host, turn.host.adventure
    if not args or args.accept("list"):
        reply = Reply(data={"adventure": left, "adventures": host.adventures()}).say(strong("Adventures"))
        for name in host.adventures():
            reply.say("• ", *((strong(name), " (open)") if name == left else (name,)))
        return reply
    verb, name = args.choose("new", "switch"), args.rest()
    turn.require_gm("start or switch adventures")
    if verb == "switch":
        found = _existing(turn, name)
        if found is None:
            raise Refusal(f"No adventure is called “{shorten(name)}”. {did_you_mean(name, host.adventures())}")
        if found == left:
            raise Refusal(f"{left} is already open.")
        _open(turn, found, turn.table.gm)
    else:
        name = name or next(f"Adventure {n}" for n in count(2) if not _existing(turn, f"Adventure {n}"))
        if len(name) > MAX_NAME:
            raise Refusal(f"An adventure's name can be up to {MAX_NAME} characters long.")
        if _existing(turn, name):
            raise Refusal("That name is taken. Open it with ", cmd(f"adventure switch {name}"), ".")
        _add(turn, name, Table(turn.rules.chaos.start), [], turn.table.gm)
    reply = Reply(data={"adventure": host.adventure, "chaos": turn.table.chaos})
    reply.say(strong(host.adventure), f" is open, at Chaos {turn.table.chaos}.")
    return reply.hint("The last one is kept: ", cmd(f"adventure switch {left}"))


def export(turn: Turn, args: Args) -> Reply:
    write, suffix, media_type = _FORMATS[args.choose(*_FORMATS) if args else "markdown"]
    args.finish()
    story = interchange.Adventure(turn.host.adventure, turn.table, turn.host.entries())
    stem = re.sub(r"\W+", "-", fold(story.name))[:50].strip("-") or "adventure"
    reply = Reply(file=File(stem + suffix, media_type, write(story).encode()))
    return reply.say("Exported ", strong(story.name), f", with {_entries(story.journal)}.")


def _entries(journal: list[Entry]) -> str:
    return counted(len(journal), "journal entry")


def import_(turn: Turn, args: Args) -> Reply:
    turn.require_gm("import an adventure")
    upload, members = turn.message.upload, turn.message.members
    if upload is None:
        how = (
            "Give the file's path after it." if members is None else "Upload the file, then send this as a reply to it."
        )
        raise Refusal("This needs a file made by ", cmd("export json"), f". {how}")
    if upload.problem:
        raise Refusal(upload.problem)
    story = interchange.from_json(upload.content)
    stem = " ".join(story.name.split())[:MAX_NAME] or "Imported"
    name = next(each for n in count(1) if not _existing(turn, each := stem if n == 1 else f"{stem} ({n})"))
    old_gm = story.table.gm
    present = old_gm and old_gm.id in {*(members or ()), turn.speaker.id}
    _add(turn, name, story.table, story.journal, turn.table.gm or (old_gm if present else None))
    reply = Reply(data={"adventure": name}).say("Imported ", strong(name), f", with {_entries(story.journal)}.")
    if story.table.players:
        reply.hint("A character whose player is not here can be claimed with ", cmd("join NAME"), ".")
    return reply


COMMANDS = (
    Command(
        "adventure",
        "[new|switch] [NAME]",
        "Lists this room's adventures, starts one or returns to one. None is ever lost.",
        "adventure new The Salt Road",
        adventure,
    ),
    Command(
        "export",
        "[markdown|lonelog|json]",
        "Gives the adventure as a file. Only JSON can be imported.",
        "export json",
        export,
    ),
    Command(
        "import",
        "",
        "Restores exported JSON as a new adventure. In Matrix, reply to the file; in the terminal, add its path.",
        "import",
        import_,
    ),
)
