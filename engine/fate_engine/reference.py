"""The rules as readable topics. `!rules`, the site and the booklet all show these same words."""

from collections.abc import Iterator
from typing import NamedTuple

from fate_engine.cards.deck import all_cards
from fate_engine.chips.effects import wording
from fate_engine.command import Args, Command, Turn
from fate_engine.oracle.chart import chance_of_yes, question_dice, square
from fate_engine.reply import Refusal, Reply, cmd, strong
from fate_engine.rules import RollTable, Rules
from fate_engine.story.tables import find_table, table_dice
from fate_engine.words import counted, did_you_mean, listed, shorten, slug

_ROWS_IN_CHAT = 200


class Fact(NamedTuple):
    label: str
    value: str
    keys: str = ""  # the rule keys behind it, space-separated, for marking what house rules changed


class Section(NamedTuple):
    title: str
    text: str
    key: str
    facts: list[Fact]
    aliases: tuple[str, ...] = ()


def _yes_no(value: bool) -> str:
    return "Yes" if value else "No"


def _reading(rules: Rules) -> Iterator[Fact]:
    default, chaos = rules.questions.default_odds, rules.chaos.start
    yield Fact("Roll", str(question_dice(rules)), "check.roll")
    if check := rules.check:
        past = " Totals beyond them are exceptional too." if check.exceptional_past_range else ""
        yield Fact(
            "Reading it",
            f"Add the chart's modifier. A total of {check.target} or more is Yes.",
            "check.target",
        )
        yield Fact(
            "Exceptional",
            f"Yes on {check.exceptional_yes}; No on {check.exceptional_no}.{past}",
            "check.exceptional_yes check.exceptional_no check.exceptional_past_range",
        )
    else:
        yield Fact(
            "Reading it",
            f"A cell has three numbers, as in {square(rules, default, chaos)}. Up to the middle one is Yes, and "
            "above it No. Up to the first is Exceptional Yes; from the last up is Exceptional No. An x cannot occur.",
        )
    yield Fact("With no odds named", rules.odds[default].name, "questions.default_odds")


def event_rule(rules: Rules) -> str:
    if not rules.events.on_doubles:
        return "A Fate Question never brings a Random Event."
    if rules.check:
        return "Matching dice also bring a Random Event, if their number is at most the Chaos Factor."
    return "A double (11, 22 … 99) also brings a Random Event, if its digit is at most the Chaos Factor."


def _oracle(rules: Rules) -> dict[str, Section]:
    chaos, scenes, events, lists = rules.chaos, rules.scenes, rules.events, rules.lists
    ladder = [
        Fact(
            level.name,
            f"{chance_of_yes(rules, key, chaos.start):g}% at Chaos {chaos.start}. {level.text}".strip()
            + (f" For short: {listed(level.aliases, 'or')}." if level.aliases else ""),
            f"odds.{key} chart.{key}.{chaos.column(chaos.start)} check.odds.{key}",
        )
        for key, level in rules.odds.items()
    ]
    chaos_facts = [
        Fact("Starts at", str(chaos.start), "chaos.start"),
        Fact("Limits", f"{chaos.min} to {chaos.max}", "chaos.min chaos.max"),
        Fact("After a scene", f"+{chaos.step} if chaotic, −{chaos.step} if controlled", "chaos.step"),
    ]
    if chaos.columns:
        reads = ", ".join(f"{factor} as {chaos.column(factor)}" for factor in chaos.factors)
        chaos_facts.append(Fact("The chart counts", reads, "chaos.columns"))
    test = [
        Fact("Roll", str(scenes.roll), "scenes.roll"),
        Fact("Above the Chaos Factor", "As expected"),
        Fact("Otherwise, odd", "Altered"),
        Fact("Otherwise, even", "Interrupted by a Random Event"),
        Fact("First scene tested", _yes_no(scenes.test_first), "scenes.test_first"),
    ]
    adjustments = [
        Fact(
            str(row.rolls),
            row.name + (f": roll {row.roll_again} different ones from the other rows" if row.roll_again else ""),
            f"scenes.adjustments.{key}",
        )
        for key, row in sorted(scenes.adjustments.items(), key=lambda item: item[1].rolls)
    ]
    event_facts = [
        Fact("When", event_rule(rules), "events.on_doubles"),
        Fact("Meaning words", f"From the {rules.tables[events.meaning].name} table", "events.meaning"),
        Fact("If its list is empty", events.focus[events.fallback].name, "events.fallback"),
    ]
    rolled = sorted((row.rolls, key, row) for key, row in events.focus.items() if row.rolls)
    focus = [Fact(str(rolls), f"{row.name}. {row.text}".strip(), f"events.focus.{key}") for rolls, key, row in rolled]
    shape = f"{counted(lists.sections, 'section')} of {counted(lists.section_lines, 'line')}"
    list_facts = [
        Fact("Each list", shape, "lists.sections lists.section_lines"),
        Fact("One entry fills", f"Up to {counted(lists.max_weight, 'line')}", "lists.max_weight"),
    ]
    return {
        "questions": Section(
            "Fate Questions",
            rules.questions.text,
            "questions",
            list(_reading(rules)),
            ("fate", "chart", "oracle"),
        ),
        "odds": Section("The odds ladder", "", "odds", ladder),
        "chaos": Section("The Chaos Factor", chaos.text, "chaos", chaos_facts, ("chaos-factor",)),
        "scenes": Section("Scenes", scenes.text, "scenes", test),
        "adjustments": Section(
            f"Scene adjustments ({scenes.adjustment_roll})", "", "scenes.adjustment_roll", adjustments
        ),
        "events": Section("Random Events", events.text, "events", event_facts),
        "focus": Section(f"Event focus ({events.roll})", "", "events.roll", focus),
        "lists": Section("Threads and Characters", lists.text, "lists", list_facts, ("threads", "npcs")),
    }


def _cards_and_chips(rules: Rules) -> dict[str, Section]:
    deck, chips = rules.deck, rules.chips
    values = [f"{rank} is {value}" for rank, value in deck.ranks.items() if rank != str(value)]
    values += [f"Joker = {deck.joker_value}"] if deck.jokers else []
    plain = [rank for rank, value in deck.ranks.items() if rank == str(value)]
    values = ([f"{', '.join(plain)} at face value"] if plain else []) + values
    size = f"{len(all_cards(deck))} cards in {' '.join(deck.suits.values())}, with {counted(deck.jokers, 'joker')}"
    flip_facts = [
        Fact("Each deck", size.replace(" 0 jokers", " no jokers"), "deck.suits deck.jokers deck.ranks"),
        Fact("Values", "; ".join(values), "deck.ranks deck.joker_value"),
        Fact("Smallest flip", counted(rules.flips.min_cards, "card"), "flips.min_cards"),
        Fact(
            "Meeting a target succeeds",
            _yes_no(rules.flips.tie_with_target_succeeds),
            "flips.tie_with_target_succeeds",
        ),
    ]
    hand_facts = [
        Fact("A hand", counted(rules.hand.size, "card"), "hand.size"),
        Fact("Redraw", f"{counted(rules.hand.redraws, 'card')} after each combat encounter", "hand.redraws"),
    ]
    share = ", ".join(f"{kind.per_player} {kind.name}" for kind in chips.types.values()) or "Nothing"
    order = ", then ".join(kind.name for kind in reversed(list(chips.types.values())))
    chip_facts = [
        Fact("In the bag, per player", share, " ".join(f"chips.types.{key}.per_player" for key in chips.types)),
        Fact("A character may hold", counted(chips.limit, "chip"), "chips.limit"),
        Fact(
            "Downgrading",
            f"A chip can buy any lesser chip's effects. Best is {order}." if chips.downgrade else "Not allowed",
            " ".join(["chips.downgrade", *(f"chips.types.{key}.rank" for key in chips.types)]),
        ),
    ]
    return {
        "flips": Section("Flips", rules.flips.text, "flips", flip_facts, ("deck", "cards", "shift")),
        "hand": Section(
            "The Hand of Fate", rules.hand.text, "hand", hand_facts, ("swap", "mulligan", "redraw", "session")
        ),
        "chips": Section("Chips", chips.text, "chips", chip_facts),
    }


def sections(rules: Rules) -> dict[str, Section]:
    rulings = [Fact(each.name, " ".join(each.text.split()), f"rulings.{key}") for key, each in rules.rulings.items()]
    return _oracle(rules) | _cards_and_chips(rules) | {"rulings": Section("Rulings", "", "rulings", rulings)}


def chip_sections(rules: Rules) -> dict[str, Section]:
    return {
        colour: Section(
            f"{kind.name}: {kind.title}" if kind.title else kind.name,
            "",
            f"chips.types.{colour}",
            [Fact(key, wording(each), f"chips.types.{colour}.effects.{key}") for key, each in kind.effects.items()],
            (slug(kind.name), *kind.effects),
        )
        for colour, kind in rules.chips.types.items()
    }


def table_sections(key: str, table: RollTable) -> list[Section]:
    return [
        Section(
            f"{table.name}{f', {place} roll' if table.second_rows else ''} ({table.dice_for(column)})",
            table.text if field == "rows" else "",
            f"tables.{key}",
            [Fact(str(rolls), text, f"tables.{key}.{field}.{rolls}") for rolls, text in column.items()],
        )
        for column, field, place in zip(table.columns, ("rows", "second_rows"), ("first", "second"), strict=False)
    ]


def _look_up(rules: Rules, typed: str) -> list[Section]:
    topics, colours = sections(rules), chip_sections(rules)
    spellings = (slug(typed), slug(typed) + "s")
    if "chips" in spellings:
        return [topics["chips"], *colours.values()]
    if key := find_table(rules, typed):
        return table_sections(key, rules.tables[key])
    if "tables" in spellings or "meaning" in spellings:
        return [Section("Tables", "", "tables", [Fact(each.name, table_dice(each)) for each in rules.tables.values()])]
    for key, section in (*topics.items(), *colours.items()):
        if {key, slug(section.title), slug(section.title).removeprefix("the-"), *section.aliases} & {*spellings}:
            return [section]
    choices = [*topics, *colours, *rules.tables]
    raise Refusal(f"There is no topic called “{shorten(typed)}”. {did_you_mean(typed, choices)}")


def rules_(turn: Turn, args: Args) -> Reply:
    rules, reply = turn.rules, Reply()
    if not args:
        topics = ", ".join([*sections(rules), *rules.chips.types, *rules.tables])
        return reply.say(strong(rules.title), ": look a rule up with ", cmd("rules TOPIC"), ".").say(
            f"Topics: {topics}"
        )
    for section in _look_up(rules, args.rest()):
        reply.say(strong(section.title))
        for paragraph in section.text.splitlines():
            reply.say(paragraph)
        if section.key.startswith("tables."):
            rows = " · ".join(f"{fact.label} {fact.value}" for fact in section.facts[:_ROWS_IN_CHAT])
            reply.say(rows, " … The rest is on the site." if len(section.facts) > _ROWS_IN_CHAT else "")
            continue
        for fact in section.facts:
            reply.say("• ", strong(f"{fact.label}:"), f" {fact.value}")
    return reply


COMMANDS = (Command("rules", "[TOPIC]", "Looks a rule up.", "rules chips", rules_),)
