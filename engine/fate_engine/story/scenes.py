"""Starting, testing and ending scenes."""

from fate_engine.core.args import Args
from fate_engine.core.command import Command, goes_on
from fate_engine.core.entry import Fact, Kind, Record, Throw
from fate_engine.core.lines import Line, as_text, joined, line, quiet, strong
from fate_engine.core.reply import Refusal, Reply
from fate_engine.core.text import bare, one_slip_apart, unquote
from fate_engine.core.turn import Turn
from fate_engine.core.wording import later, say, text
from fate_engine.dice.throwing import roll_each, rolled
from fate_engine.rules import Adjustment
from fate_engine.story.chaos import move_chaos
from fate_engine.story.events import tell_event

_TEST_NAMES = {"expected": later("As expected"), "altered": later("Altered"), "interrupt": later("Interrupted")}
_ENDINGS = ("chaotic", "controlled")


def roll_adjustments(turn: Turn) -> list[Adjustment]:
    scenes = turn.rules.scenes
    roll = sum(roll_each(scenes.adjustment_roll, turn.dice))
    first = next(each for each in scenes.adjustments.values() if each.rolls.covers(roll))
    if not first.roll_again:
        return [first]
    # Drawn by the width of their ranges, since re-rolling repeats has no bound.
    others, chosen = [each for each in scenes.adjustments.values() if not each.roll_again], []
    for _ in range(first.roll_again):
        widths = [each.rolls.high - each.rolls.low + 1 for each in others]
        chosen.append(others.pop(turn.dice.choices(range(len(others)), widths)[0]))
    return chosen


def heading(number: int, title: str) -> Line:
    return joined(": ", (say("*Scene {number}*", number=number), title))


def _start(turn: Turn, args: Args) -> Reply:
    game, scenes = turn.game, turn.rules.scenes
    own_roll = args.number_option("roll", *scenes.roll.totals)
    left_open = game.scene_open
    game.scene, game.scene_open, game.scene_title = game.scene + 1, True, unquote(args.as_written())
    reply = Reply(Record(Kind.SCENE, game.scene_title), restates=bool(game.scene_title))
    reply.data = {"scene": game.scene, "test": "expected", "roll": None, "adjustments": [], "event": None}
    reply.add(heading(game.scene, game.scene_title))
    if game.scene == 1 and not scenes.test_first:
        name, untested = _TEST_NAMES["expected"](), say("the first scene is not tested")
        reply.settled(Fact("scene", text("Scene test"), as_text(name), note=as_text(untested)))
        return reply.add(line(strong(name), " · ", untested))

    roll = own_roll or sum(roll_each(scenes.roll, turn.dice))
    test = "expected" if roll > game.chaos else "interrupt" if scenes.is_interrupted_by(roll) else "altered"
    reply.data |= {"test": test, "roll": roll}
    name, own_dice = _TEST_NAMES[test](), own_roll is not None
    reply.add(
        say("*{result}* · {rolled} at Chaos {chaos}", result=name, rolled=rolled(roll, own_dice), chaos=game.chaos)
    )
    source, thrown = text("Scene test at Chaos {chaos}", chaos=game.chaos), Throw(str(scenes.roll), roll)
    reply.settled(Fact("scene", source, as_text(name), (thrown,), text("own dice") if own_dice else ""))
    if test == "altered":
        names = reply.data["adjustments"] = [each.name for each in roll_adjustments(turn)]
        reply.add(say("Adjustment: *{changes}*", changes="; ".join(names)))
        reply.settled(Fact("adjustment", text("Adjustment"), "; ".join(names)))
    elif test == "interrupt":
        reply.data["event"] = tell_event(turn, reply)
    if test != "expected" and turn.narrated:
        reply.cue = "scene"
    if left_open:
        reply.hint(quiet(say("The last scene was not ended, so the Chaos Factor did not move.")))
    return reply


def _end(turn: Turn, args: Args) -> Reply:
    game, step = turn.game, turn.rules.chaos.step
    if not game.scene_open:
        raise Refusal(say("No scene is open. Start one with `scene`, or just use `chaos +1`."))
    ending = args.accept(*_ENDINGS)
    if not ending:
        raise Refusal(say("How did it go? Say `scene end chaotic` or `scene end controlled`."))
    summary = unquote(args.as_written())
    game.scene_open = False
    if ending == "chaotic":
        ended = say("*Scene {number} ends*, chaotic.", number=game.scene)
    else:
        ended = say("*Scene {number} ends*, controlled.", number=game.scene)
    reply = Reply(Record(Kind.SCENE_END, summary)).add(ended, line(summary))
    return move_chaos(turn, reply, step if ending == "chaotic" else -step)


def scene(turn: Turn, args: Args) -> Reply:
    if args.accept("end"):
        return _end(turn, args)
    first, second, *_ = [*map(bare, args.text.split()), "", ""]
    if (first in _ENDINGS and second in ("", "end")) or (one_slip_apart(first, "end") and second in _ENDINGS):
        raise args.misuse(say("Did you mean to end the scene?"))
    if first in ("help", "list", "show", "status") and not second:
        raise args.misuse(say("That would start a scene."))
    return _start(turn, args)


COMMANDS = (
    Command(
        "scene",
        "[roll=N] [expected scene]\nend chaotic|controlled [summary]",
        later("Starts a scene and tests it, or ends it and moves the Chaos Factor."),
        lambda _: text("scene We reach the ferry at dusk"),
        scene,
        takes_line=lambda so_far, below: bare(so_far).partition(" ")[0] in ("", "end") or goes_on(so_far, below),
        purpose=later("Starts or ends a scene"),
    ),
)
