"""The Threads list and the Characters list."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from fate_engine.core.args import Args
from fate_engine.core.command import Command
from fate_engine.core.entry import Fact, Kind, Record
from fate_engine.core.lines import Line, as_text, item, line, quiet, strong
from fate_engine.core.reply import Refusal, Reply
from fate_engine.core.state import Game
from fate_engine.core.text import bare, fold, one_slip_apart, same_name, shorten
from fate_engine.core.turn import Turn
from fate_engine.core.wording import Later, did_you_mean, either, later, say, text

MAX_ENTRY = 120
_VERBS = ("add", "remove", "roll", "list")


class StoryList(NamedTuple):
    command: str
    title: Later
    example: Later
    entries: Callable[[Game], dict[str, int]]
    added: Kind
    removed: Kind


LISTS = {
    each.command: each
    for each in (
        StoryList(
            "thread",
            later("Threads"),
            later("Find the missing heir"),
            lambda game: game.threads,
            Kind.THREAD,
            Kind.THREAD_REMOVED,
        ),
        StoryList(
            "npc", later("Characters"), later("The ferryman"), lambda game: game.npcs, Kind.NPC, Kind.NPC_REMOVED
        ),
    )
}


def describe(entries: dict[str, int]) -> str:
    return "; ".join(name if weight == 1 else f"{name} ×{weight}" for name, weight in entries.items())


def described_lists(game: Game) -> dict[str, str]:
    """Those that have entries, by title."""
    return {as_text(each.title()): describe(each.entries(game)) for each in LISTS.values() if each.entries(game)}


def roll_list(turn: Turn, entries: dict[str, int]) -> str | None:
    """An entry, or None for a blank line, where the players choose."""
    lines = [name for name, weight in entries.items() for _ in range(weight)]
    per_section = turn.rules.lists.section_lines
    sections_in_use = -(-len(lines) // per_section)
    index = turn.dice.randrange(sections_in_use) * per_section + turn.dice.randrange(per_section)
    return lines[index] if index < len(lines) else None


def check_entry(name: str) -> None:
    if len(name) > MAX_ENTRY or not fold(name):
        raise Refusal(say("An entry can be 1 to {most} characters long.", most=MAX_ENTRY))


def _add(turn: Turn, source: StoryList, typed: str) -> Reply:
    entries, shape, title = source.entries(turn.game), turn.rules.lists, source.title()
    check_entry(typed)
    name = next((each for each in entries if same_name(each, typed)), typed)
    weight, lines = entries.get(name, 0) + 1, shape.sections * shape.section_lines
    if weight > shape.max_weight:
        raise Refusal(say("{name} cannot fill more lines: the most is {most}.", name=name, most=shape.max_weight))
    if sum(entries.values()) >= lines:
        raise Refusal(
            say(
                "The one line of the {list} list is taken.",
                "All {count} lines of the {list} list are taken.",
                lines,
                list=title,
            ),
            say("Make room with `{command} remove NAME`.", command=source.command),
        )
    entries[name] = weight
    reply = Reply(Record(source.added, name))
    if weight == 1:
        return reply.add(say("Added to {list}: *{name}*", list=title, name=name))
    return reply.add(
        say(
            "*{name}* now fills {count} line of {list}.",
            "*{name}* now fills {count} lines of {list}.",
            weight,
            name=name,
            list=title,
        )
    )


def _remove(turn: Turn, source: StoryList, typed: str) -> Reply:
    entries, title = source.entries(turn.game), source.title()
    matches = [name for name in entries if same_name(name, typed)][:1] or [
        name for name in entries if f" {fold(typed)} " in f" {bare(name)} "
    ]
    if len(matches) > 1:
        raise Refusal(say("Which one: {choices}?", choices=either(matches)))
    if not matches:
        absent = say("“{name}” is not on the {list} list.", name=shorten(typed), list=title)
        raise Refusal(absent, did_you_mean(typed, entries))
    del entries[matches[0]]
    return Reply(Record(source.removed, matches[0])).add(
        say("Removed from {list}: *{name}*", list=title, name=matches[0])
    )


def _is_empty(source: StoryList) -> Line:
    return say(
        "The {list} list is empty. Start it with `{command} add NAME`.", list=source.title(), command=source.command
    )


def _roll(turn: Turn, source: StoryList) -> Reply:
    if not (entries := source.entries(turn.game)):
        raise Refusal(_is_empty(source))
    pick = roll_list(turn, entries)
    title, result = text("{list} list", list=source.title()), pick or text("a blank line, so you choose")
    reply = Reply(Record(Kind.TABLE, facts=[Fact("table", title, result)]), {"pick": pick})
    return reply.add(line(title, ": ", strong(result)))


def _show(turn: Turn, source: StoryList) -> Reply:
    if not (entries := source.entries(turn.game)):
        return Reply().add(_is_empty(source))
    reply = Reply().add(strong(source.title()))
    for name, weight in entries.items():
        reply.add(item(name), quiet("×", weight) if weight > 1 else ())
    return reply


def use_list(source: StoryList, turn: Turn, args: Args) -> Reply:
    if fold(args.text) in ("help", "show", "clear"):
        raise args.misuse(say("To put “{words}” on the list, put add before it.", words=args.text))
    slips = (verb for verb in _VERBS if one_slip_apart(args.peek(), verb))
    if meant := next(slips, "remove" if args.peek() in ("close", "drop") else None):
        raise args.misuse(say("Did you mean {verb}? If that is the name, put add before it.", verb=meant))
    verb = args.accept(*_VERBS, "delete") or ("add" if args else "list")
    if verb in ("roll", "list"):
        args.finish()
        reply = _roll(turn, source) if verb == "roll" else _show(turn, source)
    elif name := args.rest():
        reply = _add(turn, source, name) if verb == "add" else _remove(turn, source, name)
    else:
        raise args.misuse(say("Name the entry."))
    reply.data[f"{source.command}s"] = dict(source.entries(turn.game))
    return reply


def _command(source: StoryList) -> Command:
    return Command(
        source.command,
        "[add|remove|roll] [NAME]",
        lambda: say(
            "Shows, changes or rolls on the {list} list. Adding an entry again makes it likelier.", list=source.title()
        ),
        lambda _: f"{source.command} add {as_text(source.example())}",
        partial(use_list, source),
        aliases=(f"{source.command}s",),
    )


COMMANDS = tuple(map(_command, LISTS.values()))
