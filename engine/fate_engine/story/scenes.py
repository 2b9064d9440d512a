"""Starting, testing and ending scenes."""

from fate_engine.command import Args, Command, Turn
from fate_engine.oracle.chaos import move_chaos
from fate_engine.oracle.chart import roll_each
from fate_engine.reply import Cue, Refusal, Reply, cmd, quiet, strong
from fate_engine.rules import Adjustment
from fate_engine.story.events import tell_event
from fate_engine.words import fold, one_slip_apart

_TEST_NAMES = {"expected": "As expected", "altered": "Altered", "interrupt": "Interrupted"}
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


def _start(turn: Turn, args: Args) -> Reply:
    table, scenes = turn.table, turn.rules.scenes
    own_roll = args.number_option("roll", *scenes.roll.totals)
    left_open = table.scene_open
    table.scene, table.scene_open, table.scene_title = table.scene + 1, True, args.rest()
    reply = Reply(kind="scene", subject=table.scene_title)
    reply.data = {"scene": table.scene, "test": "expected", "roll": None, "adjustments": [], "event": None}
    reply.say(strong(f"Scene {table.scene}"), f": {table.scene_title}" if table.scene_title else "")
    if table.scene == 1 and not scenes.test_first:
        return reply.say(strong(_TEST_NAMES["expected"]), " · the first scene is not tested")

    roll = own_roll or sum(roll_each(scenes.roll, turn.dice))
    test = "expected" if roll > table.chaos else "altered" if roll % 2 else "interrupt"
    reply.data |= {"test": test, "roll": roll}
    reply.say(
        strong(_TEST_NAMES[test]),
        f" · rolled {roll}{' (own dice)' if own_roll else ''} at Chaos {table.chaos}",
    )
    if test == "altered":
        names = reply.data["adjustments"] = [each.name for each in roll_adjustments(turn)]
        reply.say("Adjustment: ", strong("; ".join(names)))
    elif test == "interrupt":
        reply.data["event"] = tell_event(turn, reply)
    if test != "expected" and turn.narrated:
        reply.cue = Cue("scene", reply.transcript)
    if left_open:
        reply.hint(quiet("The last scene was not ended, so the Chaos Factor did not move."))
    return reply


def _end(turn: Turn, args: Args) -> Reply:
    table, step = turn.table, turn.rules.chaos.step
    if not table.scene_open:
        raise Refusal("No scene is open. Start one with ", cmd("scene"), ", or just use ", cmd("chaos +1"), ".")
    ending = args.leading(lambda word: fold(word).rstrip(",:;.") in _ENDINGS, longest=1)
    if not ending:
        raise Refusal("How did it go? Say ", cmd("scene end chaotic"), " or ", cmd("scene end controlled"), ".")
    ending, summary = fold(ending).rstrip(",:;."), args.rest()
    table.scene_open = False
    reply = Reply(kind="scene-end", subject=summary)
    reply.say(strong(f"Scene {table.scene} ends"), f", {ending}", f": {summary}" if summary else ".")
    return move_chaos(turn, reply, step if ending == "chaotic" else -step)


def scene(turn: Turn, args: Args) -> Reply:
    if args.accept("end"):
        return _end(turn, args)
    first, second, *_ = [*fold(args.text).split(), "", ""]
    if (first in _ENDINGS and second in ("", "end")) or (one_slip_apart(first, "end") and second in _ENDINGS):
        raise args.misuse("Did you mean to end the scene?")
    if first in ("help", "list", "show", "status") and not second:
        raise args.misuse("That would start a scene.")
    return _start(turn, args)


COMMANDS = (
    Command(
        "scene",
        "[roll=N] [expected scene]\nend chaotic|controlled [summary]",
        "Starts a scene and tests it, or ends it and moves the Chaos Factor.",
        "scene We reach the ferry at dusk",
        scene,
    ),
)
