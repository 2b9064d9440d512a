"""The Threads list and the Characters list."""

from functools import partial

from fate_engine.command import Args, Command, Turn
from fate_engine.reply import Refusal, Reply, cmd, quiet, strong
from fate_engine.table import Table
from fate_engine.words import did_you_mean, fold, listed, one_slip_apart, shorten

MAX_ENTRY = 120
TITLES = {"thread": "Threads", "npc": "Characters"}
_VERBS = ("add", "remove", "roll", "list")


def entries_of(table: Table, kind: str) -> dict[str, int]:
    return table.threads if kind == "thread" else table.npcs


def describe(entries: dict[str, int]) -> str:
    return "; ".join(name if weight == 1 else f"{name} ×{weight}" for name, weight in entries.items())


def roll_list(turn: Turn, entries: dict[str, int]) -> str | None:
    """An entry, or None for a blank line, where the players choose."""
    lines = [name for name, weight in entries.items() for _ in range(weight)]
    per_section = turn.rules.lists.section_lines
    sections_in_use = -(-len(lines) // per_section)
    index = turn.dice.randrange(sections_in_use) * per_section + turn.dice.randrange(per_section)
    return lines[index] if index < len(lines) else None


def _add(turn: Turn, kind: str, typed: str) -> Reply:
    entries, shape = entries_of(turn.table, kind), turn.rules.lists
    if len(typed) > MAX_ENTRY:
        raise Refusal(f"An entry can be up to {MAX_ENTRY} characters long.")
    name = next((each for each in entries if fold(each) == fold(typed)), typed)
    weight = entries.get(name, 0) + 1
    if weight > shape.max_weight:
        raise Refusal(f"{name} cannot fill more lines: the most is {shape.max_weight}.")
    if sum(entries.values()) >= shape.sections * shape.section_lines:
        full = f"All {shape.sections * shape.section_lines} lines of the {TITLES[kind]} list are taken. "
        raise Refusal(full, "Make room with ", cmd(f"{kind} remove NAME"), ".")
    entries[name] = weight
    reply = Reply(kind=kind, subject=name)
    if weight == 1:
        return reply.say(f"Added to {TITLES[kind]}: ", strong(name))
    return reply.say(strong(name), f" now fills {weight} lines of {TITLES[kind]}.")


def _remove(turn: Turn, kind: str, typed: str) -> Reply:
    entries = entries_of(turn.table, kind)
    matches = [name for name in entries if fold(name) == fold(typed)] or [
        name for name in entries if f" {fold(typed)} " in f" {fold(name)} "
    ]
    if len(matches) > 1:
        raise Refusal(f"Which one: {listed(matches, 'or')}?")
    if not matches:
        raise Refusal(f"“{shorten(typed)}” is not on the {TITLES[kind]} list. {did_you_mean(typed, entries)}")
    del entries[matches[0]]
    return Reply(kind=f"{kind}-removed", subject=matches[0]).say(f"Removed from {TITLES[kind]}: ", strong(matches[0]))


def _roll(turn: Turn, kind: str) -> Reply:
    entries = entries_of(turn.table, kind)
    if not entries:
        raise Refusal(f"The {TITLES[kind]} list is empty. Start it with ", cmd(f"{kind} add NAME"), ".")
    pick = roll_list(turn, entries)
    reply = Reply(kind="table", data={"pick": pick})
    return reply.say(f"{TITLES[kind]} list: ", strong(pick or "a blank line, so you choose"))


def _show(turn: Turn, kind: str) -> Reply:
    entries = entries_of(turn.table, kind)
    if not entries:
        return Reply().say(f"The {TITLES[kind]} list is empty. Start it with ", cmd(f"{kind} add NAME"), ".")
    reply = Reply().say(strong(TITLES[kind]))
    for name, weight in entries.items():
        reply.say(f"• {name}", quiet(f" ×{weight}") if weight > 1 else "")
    return reply


def use_list(kind: str, turn: Turn, args: Args) -> Reply:
    if fold(args.text) in ("help", "show", "clear"):
        raise args.misuse(f"To put “{args.text}” on the list, put add before it.")
    slips = (verb for verb in _VERBS if one_slip_apart(args.peek(), verb))
    if meant := next(slips, "remove" if args.peek() in ("close", "drop") else None):
        raise args.misuse(f"Did you mean {meant}? If that is the name, put add before it.")
    verb = args.accept(*_VERBS, "delete") or ("add" if args else "list")
    if verb in ("roll", "list"):
        args.finish()
        reply = _roll(turn, kind) if verb == "roll" else _show(turn, kind)
    elif name := args.rest():
        reply = _add(turn, kind, name) if verb == "add" else _remove(turn, kind, name)
    else:
        raise args.misuse(f"Say what to {verb}.")
    reply.data[f"{kind}s"] = dict(entries_of(turn.table, kind))
    return reply


COMMANDS = tuple(
    Command(
        kind,
        "[add|remove|roll] [NAME]",
        f"Shows, changes or rolls on the {TITLES[kind]} list. Adding an entry again makes it likelier.",
        f"{kind} add {example}",
        partial(use_list, kind),
        aliases=(f"{kind}s",),
    )
    for kind, example in (("thread", "Find the missing heir"), ("npc", "The ferryman"))
)
