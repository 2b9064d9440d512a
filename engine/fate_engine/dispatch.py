"""The list of chat commands, and the way from a typed line to one of them."""

import re

from fate_engine import __version__, house, narration, reference, status
from fate_engine.cards import flips, hands
from fate_engine.chips import sheets, spending
from fate_engine.command import Args, Command, Turn
from fate_engine.oracle import chaos, dice, questions
from fate_engine.record import adventures, journal
from fate_engine.reply import Line, Part, Refusal, Reply, cmd, line, quiet, strong
from fate_engine.rules import Rules
from fate_engine.seats import seating
from fate_engine.story import events, lists, scenes, tables
from fate_engine.words import closest, fold, shorten, tidy

MAX_COMMAND = 2000  # characters; house rules pasted into a message have their own limit
_FIRST_COMMANDS = ("fate", "chaos", "scene", "roll", "status")


def strip_prefix(text: str, prefix: str) -> str | None:
    text = text.lstrip()
    return text[len(prefix) :].lstrip() if fold(text[: len(prefix)]) == prefix else None


def split_command(text: str) -> tuple[Command | None, str]:
    """The command that a line starts with, and the rest as typed."""
    found = re.match(r"([^\W\d_]{1,20})(?:[?!.:,]*(?:\s|$)|(?=[+\-−–—]\d))", text)
    return (_BY_NAME.get(fold(found[1])), text[found.end() :]) if found else (None, text)


def reads_a_file(text: str) -> bool:
    command, rest = split_command(text)
    return command is not None and (command.name == "import" or (command.name, fold(rest)[:4]) == ("house", "load"))


def names_people(text: str) -> bool:
    """Whether a mention in this line stands for a person. In a question or a note it is only a name."""
    command, _ = split_command(text)
    return command is not None and command.name != "join" and command in GROUPS["Cards"] + GROUPS["Chips"]


def arguments(command: Command, rest: str) -> Args:
    return Args(command.usages, tidy(rest[: MAX_COMMAND + 1]), rest)


def run(turn: Turn) -> Reply:
    """Raises Refusal, after which the caller must throw the turn's table and settings away."""
    command, rest = split_command(turn.message.text)
    if command is None:
        raise _unknown(tidy(turn.message.text[:100]).partition(" ")[0])
    if len(rest) > MAX_COMMAND and not reads_a_file(turn.message.text):
        raise Refusal(f"That is over the limit of {MAX_COMMAND:,} characters. Send it in parts.")
    return command.run(turn, arguments(command, rest))


def _unknown(word: str) -> Refusal:
    if meant := closest(word, _BY_NAME):
        return Refusal(f"There is no command “{shorten(word)}”. Did you mean ", cmd(meant), "?")
    return Refusal(f"There is no command “{shorten(word)}”. Ask with ", cmd("fate"), ", or see ", cmd("help"), ".")


def example(rules: Rules, command: Command) -> str:
    """An example that works under these rules."""
    if command.name == "fate":
        odds = rules.odds.get("likely") or rules.odds[rules.questions.default_odds]
        return command.example.replace("likely", odds.name.lower())
    if command.name == "meaning":
        return f"meaning {list(rules.tables)[-1]}"
    return command.example


def greeting(rules: Rules) -> list[Line]:
    return [
        line("Hello! I am ", strong(rules.title), ", an oracle for your game."),
        line("Ask me a yes-or-no question: ", cmd(example(rules, _BY_NAME["fate"]))),
        line(cmd("help"), " shows the rest."),
    ]


def _explain(rules: Rules, command: Command) -> Reply:
    reply = Reply()
    for usage in command.usages:
        reply.say(cmd(usage))
    reply.say(command.summary)
    if command.name == "fate":
        reply.say(f"Odds: {', '.join(level.name for level in rules.odds.values())}")
    if command.name == "chip":
        reply.say(f"Colours: {', '.join(rules.chips.types)}")
        reply.say(f"Effects: {', '.join(key for kind in rules.chips.types.values() for key in kind.effects)}")
    if command.aliases:
        reply.say("Also: ", cmd(command.aliases[0]))
    return reply.say("Example: ", cmd(example(rules, command)))


def help_(turn: Turn, args: Args) -> Reply:
    if args:
        word = fold(args.word()).removeprefix(turn.settings.prefix).lstrip("!")
        if word not in _BY_NAME:
            raise _unknown(word)
        return _explain(turn.rules, _BY_NAME[word])
    reply = Reply().say(strong("Start with these"))
    for name in _FIRST_COMMANDS:
        purpose = re.split("[.:]", _BY_NAME[name].summary)[0]
        reply.say(cmd(example(turn.rules, _BY_NAME[name])), quiet(f" — {purpose}"))
    reply.say(strong("Odds: "), ", ".join(level.name for level in turn.rules.odds.values()))
    for title, commands in GROUPS.items():
        names: list[Part] = [part for command in commands for part in (" ", cmd(command.name))]
        reply.say(strong(f"{title}:"), *names)
    return reply.say(cmd("help COMMAND"), " explains one. Add as=NAME to act for another character or an NPC.")


def about(turn: Turn, args: Args) -> Reply:
    rules = turn.rules
    reply = Reply(data={"version": __version__, "title": rules.title})
    reply.say(strong(f"Fatewright {__version__}"), f" · rules: {rules.full_title}")
    for credit in rules.credits.values():
        reply.say(credit.sentence)
    return reply


GROUPS: dict[str, tuple[Command, ...]] = {
    "Oracle": (*questions.COMMANDS, *chaos.COMMANDS, *dice.COMMANDS),
    "Story": (*scenes.COMMANDS, *events.COMMANDS, *tables.COMMANDS, *lists.COMMANDS, *narration.COMMANDS),
    "Cards": (*seating.COMMANDS, *flips.COMMANDS, *hands.COMMANDS),
    "Chips": (*spending.COMMANDS, *sheets.COMMANDS),
    "Journal": (*journal.COMMANDS, *adventures.COMMANDS),
    "Table": (
        *status.COMMANDS,
        *reference.COMMANDS,
        *house.COMMANDS,
        Command("help", "[COMMAND]", "Lists the commands, or explains one.", "help flip", help_),
        Command("about", "", "Shows the version and the credits.", "about", about),
    ),
}
_BY_NAME = {name: each for group in GROUPS.values() for each in group for name in (each.name, *each.aliases)}
