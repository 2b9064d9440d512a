"""`!house`: a room's own rules."""

import re
import textwrap

from fate_engine.core.args import Args
from fate_engine.core.command import Command
from fate_engine.core.entry import Kind, Record
from fate_engine.core.lines import item, line
from fate_engine.core.needs import Amended, AttachedFile, HouseRules, TextOf
from fate_engine.core.reply import Refusal, Reply
from fate_engine.core.state import HouseFile
from fate_engine.core.text import shorten, slug, tidy, unquote
from fate_engine.core.turn import Turn
from fate_engine.core.wording import did_you_mean, either, later, say
from fate_engine.rules import MAX_FILE_BYTES

MAX_HOUSE_FILES = 10
_SHOWN_CHANGES = 15
_PASTED = "message"


def _pasted_yaml(raw: str) -> str:
    """The YAML after `load`, without any code fence, and with its indentation intact."""
    pasted = re.sub(r"(?i)^\s*load[.:]?[ \t]*\n?", "", raw, count=1)
    if fenced := re.fullmatch(r"(?s)\s*```(?:\w*[ \t]*\n)?(.*?)```\s*|\s*`([^`]*)`\s*", pasted):
        pasted = fenced[1] or fenced[2] or ""
    return textwrap.dedent(pasted)


def _variants(turn: Turn, typed: str) -> list[HouseFile]:
    variants = turn.room.variants()
    names = [slug(typed)] if slug(typed) in variants else [slug(each) for each in re.split("[ ,]+", typed)]
    for name in names:
        if name not in variants:
            problem = (
                say("There is no variant called “{name}”.", name=shorten(name)) if name else say("Say which variant.")
            )
            raise Refusal(problem, did_you_mean(name, variants))
    return [HouseFile(name) for name in dict.fromkeys(names)]


def _loaded(turn: Turn, args: Args) -> HouseFile:
    pasted = _pasted_yaml(args.raw)
    is_yaml = re.search(r": |:$|\n|^\{", pasted.strip())
    if not is_yaml and (file := turn.need(AttachedFile(MAX_FILE_BYTES, unquote(pasted.strip())))):
        return HouseFile.of(file.name, turn.need(TextOf(file)))
    if not pasted.strip():
        raise Refusal(say("Put YAML on the lines after `house load`, or send that as a reply to a YAML file."))
    return HouseFile.of(_PASTED, pasted)


def _stacked(files: list[HouseFile], added: list[HouseFile]) -> list[HouseFile]:
    """An uploaded file replaces an earlier one of the same name; pasted rules add up."""

    def identity(file: HouseFile) -> tuple[str, str]:
        return file.name, file.digest if file.name == _PASTED else ""

    files = [each for each in files if identity(each) not in map(identity, added)] + added
    if len(files) > MAX_HOUSE_FILES:
        raise Refusal(
            say(
                "A room can stack {most} house rules. Join them in one file, after `house reset`.", most=MAX_HOUSE_FILES
            )
        )
    return files


def put_in_force(turn: Turn, files: list[HouseFile]) -> Amended:
    amended = turn.need(HouseRules(tuple(files)))
    turn.rules, turn.settings.house, turn.broken_house = amended.rules, files, ""
    return amended


def house(turn: Turn, args: Args) -> Reply:
    files = turn.settings.house
    verb = args.choose("use", "load", "reset") if args else ""
    if verb:
        turn.require_gm(say("Only the GM may change the house rules."))
    elif turn.broken_house:
        names = [each.name for each in files]
        reply = Reply(data={"house": names})
        reply.add(say("This room's house rules are set aside: {names}", names=", ".join(names))).add(
            line(turn.broken_house)
        )
        return reply.hint(say("My host can take the edit back, or the GM can say `house reset`."))
    if verb == "reset":
        args.finish()
        files = []
    elif verb:
        files = _stacked(files, _variants(turn, args.rest()) if verb == "use" else [_loaded(turn, args)])
    rules, changes, warnings = put_in_force(turn, files)

    names = [each.name for each in files]
    reply = Reply(Record(Kind.HOUSE) if verb else None, {"house": names})
    if not files:
        reply.add(
            say("This room's house rules are dropped.") if verb else say("This room has no house rules of its own.")
        )
        return reply.hint(say("`house use VARIANT` adds one: {variants}.", variants=either(turn.room.variants())))
    reply.add(say("*House rules for this room*: {names}", names=", ".join(names)))
    reply.lines += [line(variant.name, ": ", tidy(variant.text)) for variant in rules.variants.values()]
    if not any(each.digest for each in files):
        return reply  # a variant's own sentence says it better than its changes do
    reply.lines += [item(change) for change in changes[:_SHOWN_CHANGES]]
    if (more := len(changes) - _SHOWN_CHANGES) > 0:
        reply.add(say("… and {count} more change.", "… and {count} more changes.", more))
    reply.hints += map(line, warnings[:3])
    return reply


COMMANDS = (
    Command(
        "house",
        "[use VARIANT|load|reset]",
        later("Shows or changes this room's house rules. For load, add YAML below it, or reply to a YAML file."),
        "house use low-chaos",
        house,
        pasted_after=("load",),
    ),
)
