"""The frozen rule types. Their fields mirror the keys of the YAML files."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from fate_engine.rules.notation import Cell, Dice, Rolls, Rounding, Row, Rows

RULES_FORMAT = 1
MAX_FILE_BYTES = 3_000_000
MAX_TABLES_FILE_BYTES = 10_000_000  # in another format, to be converted


class Credit(NamedTuple):
    title: str
    text: str
    author: str = ""
    link: str = ""

    @property
    def sentence(self) -> str:
        return f"{', '.join(filter(None, (self.title, self.author, self.link)))}. {self.text}"


class Passage(NamedTuple):
    name: str
    text: str
    about: Literal["anything", "cards", "hands", "chips", "tracks"] = "anything"  # left out if the game has none


class Variant(NamedTuple):
    name: str
    text: str = ""
    excludes: tuple[str, ...] = ()


class OddsLevel(NamedTuple):
    name: str
    aliases: tuple[str, ...] = ()
    text: str = ""


class Questions(NamedTuple):
    default_odds: str
    exceptional_percent: int
    text: str = ""
    rounding: Rounding = "nearest"


class Check(NamedTuple):
    """Dice plus modifiers, which answer Fate Questions in place of the chart."""

    roll: Dice
    target: int
    exceptional_yes: Rolls
    exceptional_no: Rolls
    odds: Mapping[str, int]
    chaos: Mapping[int, int]
    exceptional_past_range: bool = False


class Chaos(NamedTuple):
    start: int
    min: int
    max: int
    step: int
    columns: Mapping[int, int] = {}
    text: str = ""

    @property
    def factors(self) -> range:
        return range(self.min, self.max + 1)

    def column(self, factor: int) -> int:
        return self.columns.get(factor, factor)

    def clamp(self, factor: int) -> int:
        return min(max(factor, self.min), self.max)


class Focus(NamedTuple):
    name: str
    rolls: Rolls | None = None
    picks: Literal["nothing", "npc", "thread", "feature", "pc"] = "nothing"
    text: str = ""
    closes: bool = False


class Events(NamedTuple):
    on_doubles: bool
    roll: Dice
    focus: Mapping[str, Focus]
    fallback: str
    meaning: str
    text: str = ""
    words: int = 2


class Adjustment(NamedTuple):
    name: str
    rolls: Rolls
    roll_again: int = 0


class Scenes(NamedTuple):
    roll: Dice
    test_first: bool
    adjustment_roll: Dice
    adjustments: Mapping[str, Adjustment]
    text: str = ""
    interrupt_on: tuple[str, ...] = ("even",)  # odd, even, all, none, or ranges of rolls
    keep: bool = False  # a scene is never altered or interrupted, but gains a Random Event

    def is_interrupted_by(self, roll: int) -> bool:
        named = ("all", "odd" if roll % 2 else "even")
        return any(
            each in named or (each[0].isdigit() and Rolls.parse(each).covers(roll)) for each in self.interrupt_on
        )


class Lists(NamedTuple):
    sections: int
    section_lines: int
    max_weight: int
    text: str = ""


class Finding(NamedTuple):
    name: str
    rolls: Rolls
    points: int
    flashpoint: bool = False
    text: str = ""


class Discovery(NamedTuple):
    lowest_odds: str
    rolls_on: Mapping[str, int]  # by answer
    barred_by: tuple[str, ...]
    roll: Dice
    results: Mapping[str, Finding]


class Progress(NamedTuple):
    lengths: tuple[int, ...]
    phase: int
    progress_points: int
    flashpoint_points: int
    discovery: Discovery
    text: str = ""


class Behaviour(NamedTuple):
    answers: Mapping[str, str]
    event: str
    text: str = ""


class Statistics(NamedTuple):
    percent: Mapping[str, int]  # by answer
    rounding: Rounding
    event: str
    text: str = ""


class RollTable(NamedTuple):
    """It has `rows`, `fields` or `answers`."""

    name: str
    rows: Mapping[Rolls, Row] = Rows()
    second_rows: Mapping[Rolls, Row] = Rows()
    roll: Dice | str | None = None  # as text, unless the dice are plain
    text: str = ""
    group: str = ""
    columns: tuple[str, ...] = ()
    fields: Mapping[str, str] = {}
    answers: Mapping[str, str] = {}
    command: bool = False

    @property
    def lists(self) -> list[Rows]:
        """Those that are rolled apart. A module built by the first release has them as dicts."""
        return [rows if isinstance(rows, Rows) else Rows(rows) for rows in (self.rows, self.second_rows) if rows]

    def dice_for(self, rows: Rows) -> str:
        return str(self.roll or Dice(1, rows.highest))


class Deck(NamedTuple):
    ranks: Mapping[str, int]
    suits: Mapping[str, str]
    jokers: int
    joker_value: int


class Flips(NamedTuple):
    min_cards: int
    tie_with_target_succeeds: bool
    text: str = ""
    ties: tuple[Literal["aspect", "card", "first", "second", "none"], ...] = ("aspect", "first")


class Hand(NamedTuple):
    size: int
    redraws: int
    text: str = ""


class Heal(NamedTuple):
    percent: int
    who: Literal["self", "ally"] = "self"


class Recover(NamedTuple):
    """How many conditions of each severity end."""

    minor: int | Literal["all"] = 0
    major: int | Literal["all"] = 0


class Action(NamedTuple):
    shift: int = 0
    flip: int = 0
    reflip: bool = False
    heal: Heal | None = None
    recover: Recover | None = None
    speed: int = 0


class Effect(NamedTuple):
    do: Action = Action()
    text: str = ""


class ChipType(NamedTuple):
    name: str
    rank: int
    per_player: int
    title: str = ""
    colour: str = ""
    effects: Mapping[str, Effect] = {}


class Chips(NamedTuple):
    limit: int
    downgrade: bool
    types: Mapping[str, ChipType]
    text: str = ""


class Sheet(NamedTuple):
    tracks: Mapping[str, str] = {"stun": "STUN", "lethal": "LETHAL"}
    rounding: Rounding = "up"


# What `null` leaves of these sections.
NO_DECK, NO_FLIPS, NO_HAND, NO_CHIPS = Deck({}, {}, 0, 0), Flips(1, True), Hand(0, 0), Chips(0, False, {})


class Narrator(NamedTuple):
    """Instructions for a language model: its role, then one for each task."""

    name: str
    role: str
    greeting: str
    odds: str
    questions: str
    interpret: str
    narrate: str
    scene: str
    max_questions: int


class Rules(NamedTuple):
    title: str
    credits: Mapping[str, Credit]
    odds: Mapping[str, OddsLevel]
    questions: Questions
    chart: Mapping[str, Mapping[int, Cell]]
    chaos: Chaos
    events: Events
    scenes: Scenes
    lists: Lists
    tables: Mapping[str, RollTable]
    deck: Deck
    flips: Flips
    hand: Hand
    chips: Chips
    narrator: Narrator
    rulings: Mapping[str, Passage] = {}
    variants: Mapping[str, Variant] = {}
    check: Check | None = None
    sheet: Sheet = Sheet()
    library: tuple[str, ...] = ()  # the tables that are as shipped in `rules/tables`; a GM's own names win over these
    progress: Progress | None = None
    behaviour: Behaviour | None = None
    statistics: Statistics | None = None

    @property
    def has_cards(self) -> bool:
        return bool(self.deck.ranks)

    @property
    def has_hands(self) -> bool:
        return self.has_cards and self.hand.size > 0

    @property
    def has_redraws(self) -> bool:
        return self.has_hands and self.hand.redraws > 0

    @property
    def has_chips(self) -> bool:
        return self.chips != NO_CHIPS

    @property
    def can_alter_scenes(self) -> bool:
        rolls = range(self.scenes.roll.number, self.chaos.max + 1)
        return not (self.scenes.keep or all(map(self.scenes.is_interrupted_by, rolls)))

    @property
    def has_features(self) -> bool:
        return any(each.picks == "feature" for each in self.events.focus.values())

    @property
    def has_characters(self) -> bool:
        """Whether a character is more than a name."""
        return self.has_cards or self.has_chips

    @property
    def full_title(self) -> str:
        return " · ".join([self.title, *(variant.name for variant in self.variants.values())])
