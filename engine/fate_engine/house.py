"""A room's own settings: its house rules and its prefix."""

import re
import textwrap

from fate_engine.command import Args, Command, Turn
from fate_engine.reply import Refusal, Reply, cmd, strong
from fate_engine.table import HouseFile
from fate_engine.words import did_you_mean, listed, shorten, slug

MAX_HOUSE_FILES = 10
_SHOWN_CHANGES = 15


def _pasted_yaml(raw: str) -> str:
    """The YAML after `load`, without any code fence, and with its indentation intact."""
    text = re.sub(r"(?i)^\s*load[ \t]*\n?", "", raw, count=1)
    if fenced := re.fullmatch(r"(?s)\s*```(?:\w*[ \t]*\n)?(.*?)```\s*|\s*`([^`]*)`\s*", text):
        text = fenced[1] or fenced[2] or ""
    return textwrap.dedent(text)


def _to_add(turn: Turn, args: Args, verb: str) -> list[HouseFile]:
    if verb == "use":
        variants, typed = turn.host.variants(), args.rest()
        names = [slug(typed)] if slug(typed) in variants else [slug(each) for each in re.split("[ ,]+", typed)]
        for name in names:
            if name not in variants:
                problem = f"There is no variant called “{shorten(name)}”." if name else "Say which variant."
                raise Refusal(f"{problem} {did_you_mean(name, variants)}")
        return [HouseFile(name) for name in dict.fromkeys(names)]
    if upload := turn.message.upload:
        if upload.problem:
            raise Refusal(upload.problem)
        return [HouseFile(upload.name, turn.host.read_text(upload))]
    if not (text := _pasted_yaml(args.raw)).strip():
        raise Refusal("Put YAML on the lines after ", cmd("house load"), ", or send that as a reply to a YAML file.")
    return [HouseFile("message", text)]


def house(turn: Turn, args: Args) -> Reply:
    files = turn.settings.house
    verb = args.choose("use", "load", "reset") if args else ""
    if verb:
        turn.require_gm("change the house rules")
    if verb == "reset":
        args.finish()
        files = []
    elif verb:
        added = _to_add(turn, args, verb)
        # An uploaded file replaces an earlier one of the same name; pasted rules add up.
        replaced = {each.name for each in added if each.name != "message"}
        files = [each for each in files if each.name not in replaced and each not in added] + added
        if len(files) > MAX_HOUSE_FILES:
            raise Refusal(
                f"A room can stack {MAX_HOUSE_FILES} house rules. Join them in one file, after ",
                cmd("house reset"),
                ".",
            )
    turn.rules, changes, warnings = turn.host.house_rules(files)
    turn.settings.house = files

    reply = Reply(kind="house" if verb else "", data={"house": [each.name for each in files]})
    if not files:
        reply.say("This room's house rules are dropped." if verb else "This room has no house rules of its own.")
        return reply.hint(cmd("house use VARIANT"), f" adds one: {listed(turn.host.variants(), 'or')}.")
    reply.say(strong("House rules for this room"), f": {', '.join(each.name for each in files)}")
    for variant in turn.rules.variants.values():
        reply.say(f"{variant.name}: {' '.join(variant.text.split())}")
    if all(each.text is None for each in files):
        return reply  # a variant's own sentence says it better than its changes do
    for change in changes[:_SHOWN_CHANGES]:
        reply.say(f"• {change}")
    if len(changes) > _SHOWN_CHANGES:
        reply.say(f"… and {len(changes) - _SHOWN_CHANGES} more changes.")
    for warning in warnings[:3]:
        reply.hint(warning)
    return reply


def prefix(turn: Turn, args: Args) -> Reply:
    reply = Reply()
    if typed := args.rest():
        if not turn.message.moderator:
            turn.require_gm("change the prefix")
        if not re.fullmatch(r"[!$%&+,.;=?^~-][!-~]{0,7}", typed):
            raise Refusal("A prefix starts with one of ! $ % & + , . ; = ? ^ ~ - and has up to 8 plain characters.")
        turn.settings.prefix, reply.kind = typed.lower(), "rules"
    reply.data["prefix"] = turn.settings.prefix
    return reply.say("Commands here start with ", strong(turn.settings.prefix), " as in ", cmd("help"), ".")


COMMANDS = (
    Command(
        "house",
        "[use VARIANT|load|reset]",
        "Shows or changes this room's house rules. For load, add YAML below it, or reply to a YAML file.",
        "house use low-chaos",
        house,
    ),
    Command(
        "prefix",
        "[SIGN]",
        "Changes what commands start with, if another bot uses the same.",
        "prefix ?",
        prefix,
    ),
)
