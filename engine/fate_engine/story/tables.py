"""Rolling on the rules' tables."""

from fate_engine.command import Args, Command, Turn
from fate_engine.oracle.chart import roll_each
from fate_engine.reply import Refusal, Reply, cmd, quiet, strong
from fate_engine.rules import RollTable, Rules
from fate_engine.words import did_you_mean, shorten, slug


def find_table(rules: Rules, typed: str) -> str | None:
    return next((key for key, table in rules.tables.items() if slug(typed) in (key, slug(table.name))), None)


def roll_table(turn: Turn, table: RollTable) -> list[tuple[int, str]]:
    """A roll and its result for each column."""
    results = []
    for column in table.columns:
        roll = sum(roll_each(table.dice_for(column), turn.dice))
        results.append((roll, next(text for rolls, text in column.items() if rolls.covers(roll))))
    return results


def table_dice(table: RollTable) -> str:
    return " and ".join(str(table.dice_for(column)) for column in table.columns)


def meaning(turn: Turn, args: Args) -> Reply:
    typed = args.rest() or turn.rules.events.meaning
    key = find_table(turn.rules, typed)
    if key is None:
        raise Refusal(f"There is no table called “{shorten(typed)}”. {did_you_mean(typed, turn.rules.tables)}")
    table = turn.rules.tables[key]
    rolls, words = zip(*roll_table(turn, table), strict=True)
    reply = Reply(kind="table", data={"table": key, "rolls": list(rolls), "words": list(words)})
    return reply.say(f"{table.name}: ", strong(" / ".join(words)), quiet(f" (rolled {', '.join(map(str, rolls))})"))


def tables(turn: Turn, args: Args) -> Reply:
    args.finish()
    reply = Reply(data={"tables": list(turn.rules.tables)}).say(strong("Tables"))
    for key, table in turn.rules.tables.items():
        reply.say(cmd(f"meaning {key}"), f" {table.name}", quiet(f" ({table_dice(table)})"))
    return reply


COMMANDS = (
    Command("meaning", "[TABLE]", "Rolls on a table, for words to spark an idea.", "meaning descriptions", meaning),
    Command("tables", "", "Lists the tables.", "tables", tables),
)
