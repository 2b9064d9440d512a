"""Rolling on the rules' tables."""

from fate_engine.core.args import Args
from fate_engine.core.command import Command
from fate_engine.core.entry import Fact, Kind, Record, Throw
from fate_engine.core.lines import as_text, aside, cmd, item, joined, line, strong
from fate_engine.core.reply import Refusal, Reply
from fate_engine.core.text import shorten, slug
from fate_engine.core.turn import Turn
from fate_engine.core.wording import did_you_mean, later, listed, say
from fate_engine.dice.throwing import rolled, throw
from fate_engine.rules import RollTable, Rules


def find_table(rules: Rules, typed: str) -> str | None:
    return next(
        (key for key, table in rules.tables.items() if slug(typed) in (key, slug(table.name).rstrip("."))), None
    )


def roll_table(turn: Turn, table: RollTable) -> list[tuple[Throw, str]]:
    """A roll and its result for each column."""
    results = []
    for column in table.columns:
        thrown = throw(table.dice_for(column), turn.dice)
        results.append((thrown, next(words for rolls, words in column.items() if rolls.covers(thrown.total))))
    return results


def table_dice(table: RollTable) -> str:
    return as_text(listed(str(table.dice_for(column)) for column in table.columns))


def meaning(turn: Turn, args: Args) -> Reply:
    typed = args.rest() or turn.rules.events.meaning
    key = find_table(turn.rules, typed)
    if key is None:
        raise Refusal(
            say("There is no table called “{name}”.", name=shorten(typed)), did_you_mean(typed, turn.rules.tables)
        )
    table = turn.rules.tables[key]
    throws, words = zip(*roll_table(turn, table), strict=True)
    rolls, result = [each.total for each in throws], " / ".join(words)
    record = Record(Kind.TABLE, facts=[Fact("table", table.name, result, throws)])
    reply = Reply(record, {"table": key, "rolls": rolls, "words": list(words)})
    return reply.add(line(table.name, ": ", strong(result), aside(rolled(joined(", ", rolls)))))


def tables(turn: Turn, args: Args) -> Reply:
    args.finish()
    reply = Reply(data={"tables": list(turn.rules.tables)}).add(say("*Tables*"))
    for key, table in turn.rules.tables.items():
        reply.add(item(cmd(f"meaning {key}"), " ", table.name, aside(table_dice(table))))
    return reply


COMMANDS = (
    Command(
        "meaning",
        "[TABLE]",
        later("Rolls on a table, for words to spark an idea."),
        lambda rules: f"meaning {list(rules.tables)[-1]}",
        meaning,
        private=True,
        keywords=lambda rules: rules.tables,
    ),
    Command("tables", "", later("Lists the tables."), "tables", tables, private=True),
)
