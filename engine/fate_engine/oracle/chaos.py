"""The Chaos Factor, and the chances that follow from it."""

from fate_engine.command import Args, Command, Turn, number_between
from fate_engine.oracle import chart
from fate_engine.reply import Reply, quiet, strong
from fate_engine.words import fold, whole_number


def move_chaos(turn: Turn, reply: Reply, step: int) -> Reply:
    before = turn.table.chaos
    after = turn.table.chaos = reply.data["chaos"] = turn.rules.chaos.clamp(before + step)
    limit = "" if after == before + step else f": it cannot go {'higher' if step > 0 else 'lower'}"
    if after == before:
        return reply.say("Chaos Factor stays at ", strong(after), f"{limit}.")
    return reply.say(f"Chaos Factor {before} → ", strong(after), f"{limit}.")


def chaos(turn: Turn, args: Args) -> Reply:
    limits, current = turn.rules.chaos, turn.table.chaos
    if not args:
        reply = Reply(data={"chaos": current})
        return reply.say("Chaos Factor ", strong(current), quiet(f" ({limits.min} to {limits.max})"))
    typed = fold(args.rest())
    if typed in ("+", "-", "up", "down"):
        step: int | None = limits.step if typed in ("+", "up") else -limits.step
    elif typed.startswith(("+", "-")):
        step = whole_number(typed)
    else:
        step = number_between(typed, limits.min, limits.max, "The Chaos Factor") - current
    if step is None:
        raise args.misuse("A step is a whole number, such as +1.")
    reply = move_chaos(turn, Reply(), step)
    reply.kind = "chaos" if turn.table.chaos != current else ""
    return reply


def odds(turn: Turn, args: Args) -> Reply:
    args.finish()
    rules, factor = turn.rules, turn.table.chaos
    chances = {str(key): chart.chance_of_yes(rules, key, factor) for key in rules.odds}
    reply = Reply(data={"chaos": factor, "odds": chances}).say(strong(f"Chance of Yes at Chaos {factor}"))
    for key, chance in chances.items():
        reply.say(
            f"{rules.odds[key].name}: ",
            strong(f"{chance:g}%"),
            quiet(f" ({chart.square(rules, key, factor)})"),
        )
    return reply


def picture(turn: Turn, args: Args) -> Reply:
    args.finish()
    return Reply(handout="chart", data={"chaos": turn.table.chaos})


def handout(turn: Turn, args: Args) -> Reply:
    letter = args and args.choose("a4", "letter") == "letter"
    args.finish()
    return Reply(handout="handout", data={"paper": "letter" if letter else "a4"})


COMMANDS = (
    Command("chaos", "[N | +1 | -1]", "Shows or changes the Chaos Factor.", "chaos +1", chaos),
    Command("odds", "", "Lists the chance of Yes at the current Chaos Factor.", "odds", odds),
    Command("chart", "", "Gives the Fate Chart as a picture, with the current column marked.", "chart", picture),
    Command("handout", "[a4|letter]", "Gives the Fate Chart as a PDF to print.", "handout letter", handout),
)
