"""The list of chat commands, and the way from a typed line to one of them."""

import re

from fate_engine.cards import flips, hands
from fate_engine.chips import sheets, spending
from fate_engine.core.args import Args
from fate_engine.core.command import MAX_COMMAND, Command
from fate_engine.core.lines import Line
from fate_engine.core.reply import Refusal, Reply
from fate_engine.core.text import fold, tidy, visible_words
from fate_engine.core.turn import Turn
from fate_engine.core.wording import later, say
from fate_engine.dice import roll
from fate_engine.journal import adventures, entries, undo
from fate_engine.oracle import questions
from fate_engine.reference import handouts, lookup, status
from fate_engine.reference.help import Group, Help
from fate_engine.rules import Rules
from fate_engine.seats import seating
from fate_engine.settings import house, prefix
from fate_engine.story import chaos, events, lists, narration, scenes
from fate_engine.tables import meaning

GROUPS: list[Group] = []
_HELP = Help(GROUPS)
GROUPS += [
    Group("oracle", later("Oracle"), (*questions.COMMANDS, *chaos.COMMANDS, *handouts.COMMANDS, *roll.COMMANDS)),
    Group(
        "story",
        later("Story"),
        (*scenes.COMMANDS, *events.COMMANDS, *meaning.COMMANDS, *lists.COMMANDS, *narration.COMMANDS),
    ),
    Group("cards", later("Cards"), (*seating.COMMANDS, *flips.COMMANDS, *hands.COMMANDS)),
    Group("chips", later("Chips"), (*spending.COMMANDS, *sheets.COMMANDS)),
    Group("journal", later("Journal"), (*entries.COMMANDS, *undo.COMMANDS, *adventures.COMMANDS)),
    Group(
        "table",
        later("Table"),
        (*status.COMMANDS, *lookup.COMMANDS, *house.COMMANDS, *prefix.COMMANDS, *_HELP.own_commands),
    ),
]
COMMANDS = _HELP.commands
_BY_NAME = _HELP.by_name


def strip_prefix(text: str, prefix: str) -> str | None:
    text = text.lstrip()
    return text[len(prefix) :].lstrip() if fold(text[: len(prefix)]) == prefix else None


def split_command(text: str) -> tuple[Command | None, str]:
    """The command that a line starts with, and the rest as typed."""
    found = re.match(r"([^\W\d_]{1,20})(?:[?!.:,]*(?:\s|$)|(?=[+\-−–—]\d))", text)
    return (_BY_NAME.get(fold(found[1])), text[found.end() :]) if found else (None, text)


def run(turn: Turn) -> Reply:
    """Raises Refusal or Waiting, after which the caller must throw the turn's game and settings away."""
    command, rest = split_command(turn.message.text)
    if command is None:
        raise _HELP.unknown(tidy(turn.message.text[:100]).partition(" ")[0])
    if len(rest) > MAX_COMMAND and not command.takes_lines:
        raise Refusal(say("That is over the limit of {limit} characters. Send it in parts.", limit=MAX_COMMAND))
    reply = command.run(turn, Args(command.usages, visible_words(rest[: MAX_COMMAND + 1]), rest))
    if reply.record:
        reply.record.undo = max(reply.record.undo, turn.right_used)
    return reply


def greeting(rules: Rules) -> list[Line]:
    return [
        say("Hello! I am *{title}*, an oracle for your game.", title=rules.title),
        say("Ask me a yes-or-no question: `{example}`", example=questions.FATE.example_under(rules)),
        say("`help` shows the rest."),
    ]
