"""`!fate`: reads the odds and the question, rolls, and reports."""

import re
from typing import NamedTuple

from fate_engine.command import Args, Command, Turn, number_between
from fate_engine.notation import PERCENTILE
from fate_engine.oracle import chart
from fate_engine.reply import Cue, Refusal, Reply, Text, cmd, quiet
from fate_engine.rules import Rules
from fate_engine.story.events import tell_event
from fate_engine.words import did_you_mean, listed, one_slip_apart, slug

_QUALIFIERS = (
    "almost",
    "extremely",
    "fairly",
    "highly",
    "most",
    "near",
    "nearly",
    "not",
    "pretty",
    "quite",
    "somewhat",
    "very",
)
_SEPARATORS = ",:;.?!"
_SHORTEST_GUESSABLE = 5  # shorter spellings are one slip away from too many ordinary words


class Question(NamedTuple):
    text: str
    odds: str | None = None
    chaos: int | None = None
    faces: list[int] | None = None


def _spelling(phrase: str) -> str:
    return slug(phrase.rstrip(_SEPARATORS))


def _refuse_near_miss(rules: Rules, spellings: dict[str, str], phrase: str) -> None:
    typed = _spelling(phrase)
    for spelling, odds in spellings.items():
        if len(spelling) >= _SHORTEST_GUESSABLE and one_slip_apart(typed, spelling):
            raise Refusal(
                f"Did you mean {rules.odds[odds].name}? Nothing was rolled. ",
                f"If “{phrase}” is part of the question, name the odds first: ",
                cmd(f"fate {rules.odds[rules.questions.default_odds].name} …"),
            )


def _refuse_unknown_odds(rules: Rules, spellings: dict[str, str], words: list[str]) -> None:
    """ "Almost certain" is plainly meant as odds, and so is a word of the ladder that house rules took away."""
    first, second, *_ = [*map(_spelling, words[:2]), "", ""]
    endings = {slug(level.name).rpartition("-")[2] for level in rules.odds.values()}
    qualified = first in _QUALIFIERS and second in spellings.keys() | endings
    if qualified or (first in endings and len(first) > _SHORTEST_GUESSABLE):
        ladder = listed((level.name for level in rules.odds.values()), "or")
        raise Refusal(
            f"“{' '.join(words[: 1 + qualified])}” is not on the ladder. Nothing was rolled. Start with {ladder}."
        )


def _take_odds(rules: Rules, args: Args) -> str | None:
    spellings = chart.odds_by_spelling(rules)
    first = args.leading(lambda phrase: _spelling(phrase) in spellings)
    odds = spellings[_spelling(first)] if first else None
    if brackets := re.search(r" ?[(\[] ?([^()\[\]]{1,80}?) ?[)\]]([?.!]?)$", args.text):
        if last := spellings.get(_spelling(brackets[1])):
            if odds not in (None, last):
                both = f"{rules.odds[odds].name} and {rules.odds[last].name}"
                raise Refusal(f"That names two odds, {both}. Nothing was rolled; ask again with one.")
            args.text = args.text[: brackets.start()] + brackets[2]
            return last
        if odds is None:
            _refuse_near_miss(rules, spellings, brackets[1])
    if odds is None:
        words = args.text.split()
        for length in (3, 2, 1):
            _refuse_near_miss(rules, spellings, " ".join(words[:length]))
        _refuse_unknown_odds(rules, spellings, words)
    return odds


def _take_faces(rules: Rules, args: Args) -> list[int] | None:
    typed = args.option("roll")
    if typed is None:
        return None
    dice = chart.question_dice(rules)
    if dice.number == 1:
        return [PERCENTILE if typed == "00" and not rules.check else number_between(typed, 1, dice.sides, "roll=")]
    faces = re.split("[,+]", typed)
    if len(faces) != dice.number:
        raise Refusal(f"Give each die of {dice}, such as roll={','.join([str(dice.sides)] * dice.number)}.")
    return [number_between(face, 1, dice.sides, "Each die") for face in faces]


def read_question(rules: Rules, args: Args) -> Question:
    faces = _take_faces(rules, args)
    chaos = args.number_option("chaos", rules.chaos.min, rules.chaos.max)
    odds = _take_odds(rules, args)
    if stray := re.match(r"(\w+)=", args.text):
        raise args.misuse(f"There is no {stray[1]}= here. {did_you_mean(stray[1], ['roll=', 'chaos='])}")
    return Question(args.text, odds, chaos, faces)


def answer_question(turn: Turn, question: Question) -> Reply:
    rules = turn.rules
    faces = question.faces or chart.roll_each(chart.question_dice(rules), turn.dice)
    chaos = turn.table.chaos if question.chaos is None else question.chaos
    outcome = chart.ask(rules, question.odds, chaos, faces)
    square = chart.square(rules, outcome.odds, chaos)
    rolled = "+".join(map(str, faces))
    if rules.check:
        square += f", total {outcome.roll + int(square)}"

    reply = Reply(kind="question", subject=question.text)
    if question.text:
        reply.say(question.text)
    reply.say(
        Text(outcome.answer.label, "yes" if outcome.answer.endswith("yes") else "no"),
        f" · rolled {rolled}{' (own dice)' if question.faces else ''}",
        f" · {rules.odds[outcome.odds].name} at Chaos {chaos} ",
        quiet(f"({square})"),
        "" if question.chaos is None else " · Chaos set for this question only",
    )
    reply.data = {
        "answer": outcome.answer.value,
        "roll": outcome.roll,
        "odds": outcome.odds,
        "chaos": chaos,
        "question": question.text,
        "own_dice": question.faces is not None,
        "event": tell_event(turn, reply) if outcome.event else None,
    }
    return reply


def fate(turn: Turn, args: Args) -> Reply:
    typed = args.text
    question = read_question(turn.rules, args)
    narrated = turn.narrated and bool(question.text)
    if narrated and question.odds is None:
        return Reply(cue=Cue("odds", typed))
    reply = answer_question(turn, question)
    if narrated:
        reply.cue = Cue("interpret", reply.transcript)
    return reply


COMMANDS = (
    Command(
        "fate",
        "[ODDS] [roll=N] [chaos=N] [question]",
        "Asks a yes-or-no question. Odds go first, or last in brackets. "
        "roll= uses your own dice; chaos= holds for this question only.",
        "fate likely Is the door locked?",
        fate,
        aliases=("f",),
    ),
)
