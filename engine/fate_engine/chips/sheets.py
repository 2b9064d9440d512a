"""Just enough of a character sheet for chips to act on."""

from functools import partial
from typing import cast

from fate_engine.command import Args, Command, Turn, number_between
from fate_engine.reply import Refusal, Reply, cmd, strong
from fate_engine.seats import who
from fate_engine.table import Character, Severity, Track
from fate_engine.words import did_you_mean, fold, shorten

TRACKS = ("stun", "lethal")
SEVERITIES: tuple[Severity, ...] = ("minor", "major")
MAX_NUMBER = 9999
MAX_CONDITIONS = 20


def sheet_facts(character: Character) -> list[str]:
    facts = [f"{name.upper()} {track.current}/{track.maximum}" for name, track in character.tracks.items()]
    facts += [] if character.speed is None else [f"Speed {character.speed}"]
    return facts + [f"{name} ({severity})" for name, severity in character.conditions.items()]


def adjust(character: Character, name: str, change: int) -> str:
    """Moves STUN or LETHAL within 0 and its maximum, and says how."""
    before = character.tracks[name]
    after = character.tracks[name] = before._replace(current=min(max(before.current + change, 0), before.maximum))
    return f"{name.upper()} {before.current} → {after.current} of {after.maximum}"


def find_condition(character: Character, typed: str) -> str:
    for name in character.conditions:
        if fold(name) == fold(typed):
            return name
    advice = did_you_mean(typed, character.conditions) if character.conditions else ""
    raise Refusal(f"{character.name} has no condition called “{shorten(typed)}”. {advice}".strip())


def sheet(turn: Turn, args: Args) -> Reply:
    numbers = {name: args.number_option(name, 1 if name in TRACKS else 0, MAX_NUMBER) for name in (*TRACKS, "speed")}
    character = who.actor(turn, args)
    args.finish()
    given = {name: number for name, number in numbers.items() if number is not None}
    for name, number in given.items():
        character.has_sheet = True
        if name == "speed":
            character.speed = number
        else:
            old = character.tracks.get(name, Track(0, 0))
            character.tracks[name] = Track(max(0, number - (old.maximum - old.current)), number)
    reply = Reply(kind="sheet" if given else "")
    if facts := sheet_facts(character):
        return reply.say(strong(who.title(character)), f": {' · '.join(facts)}")
    return reply.say(f"{character.name}'s sheet is blank. Fill it like this: ", cmd("sheet stun=10 lethal=8 speed=6"))


def change_track(sign: int, turn: Turn, args: Args) -> Reply:
    character = who.actor(turn, args)
    name = args.accept(*TRACKS)
    amount = number_between(args.word(), 1, MAX_NUMBER, "The amount")
    name = name or args.choose(*TRACKS)
    args.finish()
    if name not in character.tracks:
        raise Refusal(f"{character.name}'s sheet has no {name.upper()}. Set it with ", cmd(f"sheet {name}=N"), ".")
    if sign > 0 and character.tracks[name].current == character.tracks[name].maximum:
        raise Refusal(f"{character.name}'s {name.upper()} is already full.")
    verb = "heals" if sign > 0 else "is hurt"
    return Reply(kind="sheet").say(f"{who.title(character)} {verb}: ", strong(adjust(character, name, sign * amount)))


def condition(turn: Turn, args: Args) -> Reply:
    character, reply = who.actor(turn, args), Reply(kind="sheet")
    if args.choose("add", "remove") == "remove":
        name = find_condition(character, args.rest())
        del character.conditions[name]
        return reply.say(f"{who.title(character)} recovers from ", strong(name), ".")
    severity, name = cast(Severity, args.choose(*SEVERITIES)), args.rest()
    if not 0 < len(name) <= who.MAX_NAME:
        raise args.misuse(f"Name the condition, in up to {who.MAX_NAME} characters.")
    name = next((each for each in character.conditions if fold(each) == fold(name)), name)
    if character.conditions.get(name) == severity:
        raise Refusal(f"{character.name} already has that condition.")
    if name not in character.conditions and len(character.conditions) >= MAX_CONDITIONS:
        raise Refusal(f"A character can have up to {MAX_CONDITIONS} conditions.")
    character.conditions[name], character.has_sheet = severity, True
    return reply.say(f"{who.title(character)} has a {severity.title()} Condition: ", strong(name))


COMMANDS = (
    Command(
        "sheet",
        "[stun=N] [lethal=N] [speed=N]",
        "Shows your sheet, or sets its maximums and Speed.",
        "sheet stun=10 lethal=8 speed=6",
        sheet,
    ),
    Command("hurt", "N stun|lethal", "Takes damage, down to zero.", "hurt 5 stun", partial(change_track, -1)),
    Command("heal", "N stun|lethal", "Heals without a chip.", "heal 2 stun", partial(change_track, 1)),
    Command(
        "condition",
        "add minor|major NAME\nremove NAME",
        "Notes a condition, or ends one without a chip.",
        "condition add minor dazed",
        condition,
    ),
)
