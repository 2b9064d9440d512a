"""How the bot is spoken to, and how it speaks: `!prefix` and `!notices`."""

import re

from fate_engine.core.args import Args
from fate_engine.core.command import Command
from fate_engine.core.entry import Kind, Record, Right
from fate_engine.core.reply import Refusal, Reply
from fate_engine.core.text import unquote
from fate_engine.core.turn import Turn
from fate_engine.core.wording import later, say

_SIGNS = "!$%&+,.;=?^~-"
_LONGEST = 8


def prefix(turn: Turn, args: Args) -> Reply:
    reply = Reply()
    if typed := unquote(args.as_written()):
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


def notices(turn: Turn, args: Args) -> Reply:
    reply = Reply()
    if args:
        turn.settings.notices, reply.record = args.choose("on", "off") == "on", Record(Kind.SETTING)
        args.finish()
        turn.require_gm(say("Only the GM may change how I write."), Right.MODERATOR)
    reply.data["notices"] = turn.settings.notices
    if turn.settings.notices:
        return reply.add(say("I answer with *notices*. If a bridge drops those, say `notices off`."))
    return reply.add(say("I answer with *ordinary messages*, which bridges pass on and phones may ring for."))


COMMANDS = (
    Command(
        "prefix", "[SIGN]", later("Changes what commands start with, if another bot uses the same."), "prefix ?", prefix
    ),
    Command(
        "notices",
        "on|off",
        later("Off makes the answers ordinary Matrix messages, for bridges that drop notices."),
        "notices off",
        notices,
    ),
)
