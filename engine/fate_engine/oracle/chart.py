"""Answers a Fate Question from the chart, or from a Fate Check where the rules have one."""

from collections import Counter
from collections.abc import Mapping, Sequence
from enum import StrEnum
from functools import lru_cache
from itertools import product
from random import SystemRandom
from typing import NamedTuple

from fate_engine.core.lines import as_text
from fate_engine.core.text import slug, unaccented
from fate_engine.core.wording import later
from fate_engine.dice.throwing import roll_each
from fate_engine.rules import Check, Rules
from fate_engine.rules.notation import PERCENTILE, Cell, Dice


class Answer(StrEnum):
    EXCEPTIONAL_YES = "exceptional_yes"
    YES = "yes"
    NO = "no"
    EXCEPTIONAL_NO = "exceptional_no"

    @property
    def label(self) -> str:
        return as_text(_LABELS[self]())


_LABELS = {
    Answer.EXCEPTIONAL_YES: later("Exceptional Yes"),
    Answer.YES: later("Yes"),
    Answer.NO: later("No"),
    Answer.EXCEPTIONAL_NO: later("Exceptional No"),
}


class Outcome(NamedTuple):
    answer: Answer
    roll: int
    odds: str
    chaos: int
    event: bool


def question_dice(rules: Rules) -> Dice:
    return rules.check.roll if rules.check else Dice(1, PERCENTILE)


def odds_by_spelling(rules: Rules) -> Mapping[str, str]:
    return _by_spelling(tuple([(str(key), level.name, *level.aliases) for key, level in rules.odds.items()]))


@lru_cache(16)  # the schema keeps each to a few kilobytes
def _by_spelling(levels: tuple[tuple[str, ...], ...]) -> Mapping[str, str]:
    exact = {slug(spelling): spellings[0] for spellings in levels for spelling in spellings}
    return {unaccented(spelling): odds for spelling, odds in exact.items()} | exact


def cell_at(rules: Rules, odds: str, chaos: int) -> Cell:
    return rules.chart[odds][rules.chaos.column(chaos)]


def modifier_at(rules: Rules, check: Check, odds: str, chaos: int) -> int:
    return check.odds[odds] + check.chaos[rules.chaos.column(chaos)]


def square(rules: Rules, odds: str, chaos: int) -> str:
    """What the printed chart shows for these odds."""
    if rules.check:
        return f"{modifier_at(rules, rules.check, odds, chaos):+}"
    return str(cell_at(rules, odds, chaos))


def answer_to(rules: Rules, odds: str, chaos: int, roll: int) -> Answer:
    if rules.check:
        return _checked(rules.check, roll + modifier_at(rules, rules.check, odds, chaos))
    low, yes, high = cell_at(rules, odds, chaos)
    if roll <= yes:
        return Answer.EXCEPTIONAL_YES if low is not None and roll <= low else Answer.YES
    return Answer.EXCEPTIONAL_NO if high is not None and roll >= high else Answer.NO


def _checked(check: Check, total: int) -> Answer:
    if check.exceptional_past_range:
        total = min(max(total, check.exceptional_no.low), check.exceptional_yes.high)
    if total >= check.target:
        return Answer.EXCEPTIONAL_YES if check.exceptional_yes.covers(total) else Answer.YES
    return Answer.EXCEPTIONAL_NO if check.exceptional_no.covers(total) else Answer.NO


def brings_event(rules: Rules, chaos: int, faces: Sequence[int]) -> bool:
    digits = faces if rules.check else divmod(faces[0], 10)
    return rules.events.on_doubles and len(digits) > 1 and len(set(digits)) == 1 and digits[0] <= chaos


@lru_cache(8)  # each has at most a thousand totals
def _ways_to_roll(dice: Dice) -> Counter[int]:
    return Counter(map(sum, product(range(1, dice.sides + 1), repeat=dice.number)))


def chances(rules: Rules, odds: str, chaos: int) -> dict[Answer, float]:
    """The exact chance of each answer, in percent."""
    ways = _ways_to_roll(question_dice(rules))
    counts = dict.fromkeys(Answer, 0)
    for roll, count in ways.items():
        counts[answer_to(rules, odds, chaos, roll)] += count
    return {answer: 100 * count / ways.total() for answer, count in counts.items()}


def chance_of_yes(rules: Rules, odds: str, chaos: int) -> float:
    shares = chances(rules, odds, chaos)
    return round(shares[Answer.EXCEPTIONAL_YES] + shares[Answer.YES], 1)


def ask(rules: Rules, odds: str | None, chaos: int | None, roll: int | Sequence[int] | None) -> Outcome:
    """The checked way in for programs; the generated module binds it to its rules."""
    odds = rules.questions.default_odds if odds is None else odds
    key = str(odds) if odds in rules.odds else odds_by_spelling(rules).get(slug(odds))
    if key is None:
        raise ValueError(f"unknown odds {odds!r}; choose from {', '.join(rules.odds)}")
    chaos = rules.chaos.start if chaos is None else chaos
    if chaos not in rules.chaos.factors:
        raise ValueError(f"chaos must be from {rules.chaos.min} to {rules.chaos.max}, not {chaos!r}")
    dice = question_dice(rules)
    if roll is None:
        roll = roll_each(dice, SystemRandom())
    faces = list(roll) if isinstance(roll, Sequence) else [roll]
    if len(faces) != dice.number or any(face not in range(1, dice.sides + 1) for face in faces):
        raise ValueError(f"roll must be the {'face' if dice.number == 1 else 'faces'} of {dice}, not {roll!r}")
    total = sum(faces)
    return Outcome(answer_to(rules, key, chaos, total), total, key, chaos, brings_event(rules, chaos, faces))
