"""`!roll`: a small dice grammar whose work is bounded."""

import re
from random import Random

from fate_engine.core.args import Args
from fate_engine.core.command import Command
from fate_engine.core.entry import Fact, Kind, Record
from fate_engine.core.lines import Piece, as_text, line, quiet, strong
from fate_engine.core.reply import Refusal, Reply
from fate_engine.core.text import fold, shorten
from fate_engine.core.turn import Turn
from fate_engine.core.wording import later, say
from fate_engine.rules.notation import PERCENTILE

MAX_DICE = 100
MAX_EXPLOSIONS = 100
MAX_SIDES = 1_000_000
MAX_TERMS = 20

_DIE = r"([0-9]*)d([0-9]+|%|f)(!?)(?:(k[hl]?)([0-9]*))?(!?)"
_TERM = rf"(?:{_DIE}|[0-9]+)"
_SUM = rf"[+-]? ?{_TERM}(?: ?[+-] ?{_TERM})*(?=[,:]?(?: |$))"
_MORE_MATHS = r"[+*/×÷^(]|-$|-? ?[0-9]*d[0-9%]|- ?[0-9]|x ?[0-9]|k[hl]?[0-9]|!"
_FUDGE_FACES = {-1: "−", 0: "0", 1: "+"}


class _Handful:
    """The dice of one command, counted against the limits."""

    def __init__(self, source: Random) -> None:
        self.source = source
        self.faces: list[int] = []
        self.dice = self.explosions = 0

    def term(self, text: str) -> tuple[int, list[Piece]]:
        found = re.fullmatch(_DIE, text)
        if not found:
            return _bounded(text), [text]
        number, kind, explodes, keep, kept_count, explodes_last = found.groups()
        count = _bounded(number or "1")
        self.dice += count
        if not count or self.dice > MAX_DICE:
            raise Refusal(say("Roll from 1 to {most} dice at a time.", most=MAX_DICE))
        low, high = (-1, 1) if kind == "f" else (1, PERCENTILE if kind == "%" else _bounded(kind))
        exploding = bool(explodes or explodes_last)
        if high < 1 or (exploding and high < 2):
            raise Refusal(say("A die needs at least one side, and an exploding die at least two, with numbers."))
        keeping = _bounded(kept_count or "1") if keep else count
        if not 1 <= keeping <= count:
            raise Refusal(say("You can keep from 1 to {most} of these dice.", most=count))

        chains = [self.die(low, high, exploding) for _ in range(count)]
        kept = sorted(range(count), key=lambda index: sum(chains[index]), reverse=keep != "kl")[:keeping]
        shown: list[Piece] = []
        for index, chain in enumerate(chains):
            faces = _FUDGE_FACES[chain[0]] if kind == "f" else "!".join(map(str, chain))
            shown += [", " if index else "[", faces if index in kept else quiet(f"({faces})")]
        return sum(sum(chains[index]) for index in kept), [*shown, "]"]

    def die(self, low: int, high: int, exploding: bool) -> list[int]:
        chain = [self.source.randint(low, high)]
        while exploding and chain[-1] == high and self.explosions < MAX_EXPLOSIONS:
            self.explosions += 1
            chain.append(self.source.randint(low, high))
        self.faces += chain
        return chain


def _bounded(digits: str) -> int:
    if len(digits) > 9 or int(digits) > MAX_SIDES:
        raise Refusal(say("Numbers and sides go up to {most}.", most=MAX_SIDES))
    return int(digits)


def roll(turn: Turn, args: Args) -> Reply:
    typed = fold(args.text)
    found = re.match(_SUM, typed)
    if not found or "d" not in found[0] or re.match(_MORE_MATHS, typed[found.end() :].lstrip()):
        raise args.misuse(
            say("I cannot roll “{words}”.", words=shorten(args.text)) if args else (),
            say("Add and subtract dice and numbers, such as 2d6+1, d%, 4d6kh3, 3d6! or 4dF."),
        )
    label = " ".join(args.text.split()[len(found[0].split()) :])
    notation = found[0].replace(" ", "")
    terms = re.findall(r"([+-]?)([^+-]+)", notation)
    if len(terms) > MAX_TERMS:
        raise Refusal(say("A roll can have up to {most} terms.", most=MAX_TERMS))

    handful, total = _Handful(turn.dice), 0
    shown: list[Piece] = []
    for sign, text in terms:
        value, parts = handful.term(text)
        total += -value if sign == "-" else value
        shown += [f" {sign} " if shown else sign, *parts]
    notation = notation.replace("df", "dF")
    record = Record(Kind.ROLL, label, [Fact("dice", notation, f"{as_text(line(*shown))} = {total}")])
    reply = Reply(record, {"total": total, "dice": handful.faces, "label": label})
    reply.add(line(f"{label}: " if label else "", notation, " → ", *shown, " = ", strong(total)))
    if handful.explosions == MAX_EXPLOSIONS:
        reply.add(say("Dice stop exploding after {most} extra rolls.", most=MAX_EXPLOSIONS))
    return reply


COMMANDS = (
    Command(
        "roll",
        "DICE [label]",
        later("Rolls dice: 2d6+1, d%, 4dF, 4d6kh3 (keep highest; kl for lowest), 3d6! (exploding)."),
        "roll 2d6+1 damage",
        roll,
        private=True,
        purpose=later("Rolls dice"),
    ),
)
