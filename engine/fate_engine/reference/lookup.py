"""`!rules`: one topic of the reference, in chat."""

from fate_engine.core.args import Args
from fate_engine.core.command import Command
from fate_engine.core.lines import item, line, strong
from fate_engine.core.reply import Refusal, Reply
from fate_engine.core.text import shorten, slug
from fate_engine.core.turn import Turn
from fate_engine.core.wording import did_you_mean, later, say, text
from fate_engine.reference.topics import Detail, Section, chip_sections, sections, table_sections
from fate_engine.rules import Rules
from fate_engine.tables.meaning import find_table, table_dice

_ROWS_IN_CHAT = 200


def _look_up(rules: Rules, typed: str) -> list[Section]:
    topics, colours = sections(rules), chip_sections(rules)
    spellings = (slug(typed), slug(typed) + "s")
    if "chips" in spellings:
        return [topics["chips"], *colours.values()]
    if key := find_table(rules, typed):
        return table_sections(key, rules.tables[key])
    if "tables" in spellings or "meaning" in spellings:
        return [
            Section(
                text("Tables"), "", "tables", [Detail(each.name, table_dice(each)) for each in rules.tables.values()]
            )
        ]
    for key, section in (*topics.items(), *colours.items()):
        if {key, slug(section.title), slug(section.title).removeprefix("the-"), *section.aliases} & {*spellings}:
            return [section]
    choices = [*topics, *colours, *rules.tables]
    raise Refusal(say("There is no topic called “{name}”.", name=shorten(typed)), did_you_mean(typed, choices))


def rules_(turn: Turn, args: Args) -> Reply:
    rules, reply = turn.rules, Reply()
    if not args:
        topics = ", ".join([*sections(rules), *rules.chips.types, *rules.tables])
        reply.add(say("*{title}*: look a rule up with `rules TOPIC`.", title=rules.title))
        return reply.add(say("Topics: {topics}", topics=topics))
    for section in _look_up(rules, args.rest()):
        reply.lines += [strong(section.title), *map(line, section.text.splitlines())]
        if section.key.startswith("tables."):
            rows = " · ".join(f"{row.label} {row.value}" for row in section.details[:_ROWS_IN_CHAT])
            reply.add(line(rows), say("… The rest is on the site.") if len(section.details) > _ROWS_IN_CHAT else ())
        else:
            reply.lines += [item(strong(each.label, ":"), " ", each.value) for each in section.details]
    return reply


COMMANDS = (
    Command(
        "rules",
        "[TOPIC]",
        later("Looks a rule up."),
        "rules chips",
        rules_,
        private=True,
        keywords=lambda rules: [*sections(rules), *rules.tables],
    ),
)
