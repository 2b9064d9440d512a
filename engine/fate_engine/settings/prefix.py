"""`!prefix`."""

import re

from fate_engine.core.args import Args
from fate_engine.core.command import Command
from fate_engine.core.entry import Kind, Record, Right
from fate_engine.core.reply import Refusal, Reply
from fate_engine.core.turn import Turn
from fate_engine.core.wording import later, say

_SIGNS = "!$%&+,.;=?^~-"
_LONGEST = 8


def prefix(turn: Turn, args: Args) -> Reply:
    reply = Reply()
    if typed := args.rest():
        turn.require_gm(say("Only the GM may change the prefix."), Right.MODERATOR)
        if typed[0] not in _SIGNS or len(typed) > _LONGEST or not re.fullmatch("[!-~]+", typed):
            raise Refusal(
                say(
                    "A prefix starts with one of {signs} and has up to {most} plain characters.",
                    signs=" ".join(_SIGNS),
                    most=_LONGEST,
                )
            )
        turn.settings.prefix, reply.record = typed.lower(), Record(Kind.SETTING)
    reply.data["prefix"] = turn.settings.prefix
    return reply.add(say("Commands here start with *{prefix}* as in `help`.", prefix=turn.settings.prefix))


COMMANDS = (
    Command(
        "prefix", "[SIGN]", later("Changes what commands start with, if another bot uses the same."), "prefix ?", prefix
    ),
)
