"""Flips: alone, against a target, and opposed."""

import re

from fate_engine.cards import deck
from fate_engine.core.args import Args, number_between
from fate_engine.core.command import Command
from fate_engine.core.entry import Kind, Record
from fate_engine.core.lines import Line, joined, line, quiet, styled
from fate_engine.core.reply import Refusal, Reply
from fate_engine.core.state import GM, Character, Flip
from fate_engine.core.text import bare, fold, whole_number
from fate_engine.core.turn import Turn
from fate_engine.core.wording import either, later, say, text
from fate_engine.rules import Rules
from fate_engine.seats import who
from fate_engine.seats.names import key_of

TIE_BREAKS = {
    "aspect": later("The higher Aspect breaks the tie."),
    "card": later("The higher card breaks the tie."),
    "first": later("A tie goes to whoever began."),
    "second": later("A tie goes to whoever answered."),
}
MAX_FLIP = 50
MAX_MODIFIER = 1000
_MODIFIER = r"\(?(flip|shift|) ?([+-]) ?([0-9]+)\)?[,;]?"
_NOT_A_LABEL = r"[\d+-]|\S*[a-z][+=-]\d"
_SPELT_OUT = r"(one|two|three|four|five|six|seven|eight|nine|ten)$"


def kept(rules: Rules, flip: Flip) -> str:
    return flip.picked if flip.picked in flip.cards else deck.best(rules.deck, flip.cards)


def total(rules: Rules, flip: Flip) -> int:
    return deck.value(rules.deck, kept(rules, flip)) + flip.aspect + flip.shift


def is_on_hold(rules: Rules, flip: Flip) -> bool:
    """A flip waits, unchanged, while the deck lacks one of its cards."""
    return not set(deck.all_cards(rules.deck)).issuperset(flip.cards)


def open_flip(turn: Turn, character: Character) -> Flip:
    deck.require_cards(turn)
    if character.flip is None or is_on_hold(turn.rules, character.flip):
        raise Refusal(say("{name} has no open flip. Make one first, such as `flip 3`.", name=character.name))
    return character.flip


def flipper(turn: Turn, args: Args) -> Character:
    """Whose flip a play changes. The GM means the latest flip from the GM's deck, an NPC's included."""
    if named := who.named_actor(turn, args):
        return named
    character = who.default_actor(turn)
    if character.kind != "gm":
        return character
    gm_side = [each for each in turn.game.characters.values() if each.kind != "pc"]
    return max(gm_side, key=lambda each: (each.flip.number if each.flip else 0, each is character))


def report(turn: Turn, reply: Reply, character: Character, fresh: bool = False) -> Reply:
    """Says what the flip is and how it stands, so that the other side can answer."""
    rules, flip = turn.rules, open_flip(turn, character)
    card, score = kept(rules, flip), total(rules, flip)
    reply.data["flip"] = {
        "cards": list(flip.cards),
        "kept": card,
        "total": score,
        "character": character.name,
    }
    sums = joined(
        " ",
        (
            f"{deck.face(rules.deck, card)} ({deck.value(rules.deck, card)})",
            say("{bonus} Aspect", bonus=f"{flip.aspect:+}") if flip.aspect else "",
            say("{bonus} shift", bonus=f"{flip.shift:+}") if flip.shift else "",
        ),
    )
    reply.add(_cards_shown(who.title(character), deck.faces(rules.deck, flip.cards), flip.label, fresh))
    outcome = line()
    if flip.target is not None:
        success = score > flip.target or (score == flip.target and rules.flips.tie_with_target_succeeds)
        reply.data["flip"] |= {"target": flip.target, "success": success}
        verdict = styled("yes", say("Success")) if success else styled("no", say("Failure"))
        outcome = say("vs {target} · {verdict}", target=flip.target, verdict=verdict)
    reply.add(say("Keeps {card} = *{total}*", card=sums, total=score), outcome)
    if rival := turn.game.characters.get(flip.opponent or ""):
        _report_standing(turn, reply, character, rival)
    return reply


def _cards_shown(name: str, cards: str, label: str, fresh: bool) -> Line:
    if fresh and label:
        return say("{name} flips {cards} for {label}", name=name, cards=cards, label=label)
    if fresh:
        return say("{name} flips {cards}", name=name, cards=cards)
    if label:
        return say("{name} now has {cards} for {label}", name=name, cards=cards, label=label)
    return say("{name} now has {cards}", name=name, cards=cards)


def _report_standing(turn: Turn, reply: Reply, character: Character, rival: Character) -> None:
    flip = open_flip(turn, character)
    if flip.against is None:
        reply.hint(say("{rival} answers with `flip N vs {name}`.", rival=rival.name, name=character.name))
        return
    if rival.flip is None or rival.flip.number != flip.against or is_on_hold(turn.rules, rival.flip):
        reply.hint(quiet(say("{rival}'s side of this contest is closed.", rival=rival.name)))
        return
    sides = [(_standing(turn.rules, each), name) for each, name in ((flip, character.name), (rival.flip, rival.name))]
    (high, leader), (low, other) = sorted(sides, reverse=True)
    reply.data["flip"] |= {"opponent": rival.name, "leader": leader if high != low else None}
    if high == low:
        reply.add(say("*{one} and {other} are level* at {total}.", one=character.name, other=rival.name, total=high[0]))
        return
    decided_by = next(place for place, (one, two) in enumerate(zip(high, low, strict=True)) if one != two)
    reply.add(
        say("*{leader} leads* {other}, {high} to {low}.", leader=leader, other=other, high=high[0], low=low[0]),
        TIE_BREAKS[turn.rules.flips.ties[decided_by - 1]]() if decided_by else (),
    )


def _standing(rules: Rules, flip: Flip) -> list[int]:
    """The total, then each tie-break in turn."""
    card = deck.value(rules.deck, kept(rules, flip))
    values = {"aspect": flip.aspect, "card": card, "first": -flip.number, "second": flip.number, "none": 0}
    return [total(rules, flip), *(values[each] for each in rules.flips.ties)]


def _challenges(rival: Character, character: Character) -> bool:
    """Whether the rival's flip is still waiting for this character's. A challenge to the GM is open to any NPC."""
    wanted = (key_of(character), GM) if character.kind == "npc" else (key_of(character),)
    return rival.flip is not None and rival.flip.against is None and rival.flip.opponent in wanted


def _oppose(character: Character, flip: Flip, rival: Character) -> None:
    flip.opponent, theirs = key_of(rival), rival.flip
    if theirs is None:
        return
    just_made = theirs.number == flip.number - 1 and theirs.opponent is None and theirs.target is None
    if just_made or _challenges(rival, character):
        theirs.opponent, theirs.against, flip.against = key_of(character), flip.number, theirs.number


def _read_opposition(turn: Turn, args: Args) -> int | Character:
    if (target := whole_number(args.peek())) is not None:
        args.word()
        return target
    if rival := who.take_character(turn.game, args):
        return rival
    name = args.leading(who.knows(turn.game)) or args.name_or_quotation()
    if not name:
        raise args.misuse(say("After vs, give a number or a name."))
    return who.introduce_npc(turn, name)


def _read_flip(turn: Turn, args: Args) -> tuple[int, dict[str, int], int | Character | None, str]:
    modifiers, opposition, label = {"": 0, "flip": 0, "shift": 0}, None, list[str]()
    rank: int | None = None
    args.text = re.sub(r"(?i)(^[0-9]+(?=[+\-−–—])|\bvs\.?(?=[0-9]))", r"\1 ", args.text)  # 3+2, vs10
    while args:
        if rank is None and re.fullmatch("[0-9]+", args.peek()):
            if label or opposition is not None:
                raise args.misuse(say("Put the number of cards first, and a name of several words in quotes."))
            rank = number_between(args.word(), 0, MAX_FLIP, say("The number of cards"))
        elif phrase := args.leading(lambda typed: bool(re.fullmatch(_MODIFIER, fold(typed))), longest=3):
            name, sign, digits = re.findall(_MODIFIER, fold(phrase))[0]
            modifiers[name] += number_between(sign + digits, -MAX_MODIFIER, MAX_MODIFIER, say("A modifier"))
        elif opposition is None and _takes_versus(turn, args, in_label=bool(label)):
            opposition = _read_opposition(turn, args)
        elif not label and re.match(_NOT_A_LABEL if rank is not None else f"{_NOT_A_LABEL}|{_SPELT_OUT}", args.peek()):
            raise args.not_understood(args.word())
        else:
            label.append(args.word())
    return 1 if rank is None else rank, modifiers, opposition, " ".join(label)


def _takes_versus(turn: Turn, args: Args, in_label: bool) -> bool:
    """`against` counts only before a target or a known name: "hold against 2 guards" is a label."""
    following = args.text.partition(" ")[2]
    first, _, rest = following.partition(" ")
    is_target = whole_number(bare(first)) is not None and not (in_label and rest)
    is_opposition = is_target or Args([], following, "").leading(who.knows(turn.game))
    return bool(args.accept("vs", "versus", *(("v", "against") if is_opposition else ())))


def _challenger(turn: Turn, character: Character) -> Character | None:
    """With no `vs`, a flip answers a challenge only if that was the last flip at the table."""
    waiting = [each for each in turn.game.characters.values() if _challenges(each, character)]
    if not any(each.flip and each.flip.number == turn.game.flips for each in waiting):
        return None
    if len(waiting) > 1:
        choices = either(f"vs {each.name}" for each in waiting)
        raise Refusal(say("Whom does {name} answer? Add {choices}.", name=character.name, choices=choices))
    return waiting[0]


def flip(turn: Turn, args: Args) -> Reply:
    game, character = turn.game, who.actor(turn, args, introduce=True)
    rank, modifiers, opposition, label = _read_flip(turn, args)
    if opposition is character:
        raise Refusal(say("{name} cannot oppose their own flip.", name=character.name))
    if opposition is None:
        opposition = _challenger(turn, character)
    game.close_flip(character)
    size, shift = rank + modifiers["flip"], modifiers["shift"] + character.saved_shift
    if character.saved_cards:  # as many as the deck has, or no flip could ever use them up
        size = max(size, min(size + character.saved_cards, deck.drawable(turn, game.deck_owner(character))))
    size = max(turn.rules.flips.min_cards, size)
    character.saved_cards = character.saved_shift = 0
    game.flips += 1
    made = character.flip = Flip(game.flips, size, deck.draw(turn, character, size), modifiers[""], shift, label=label)
    if isinstance(opposition, Character):
        _oppose(character, made, opposition)
    else:
        made.target = opposition
    return report(turn, Reply(Record(Kind.FLIP, label)), character, fresh=True)


def card_of_flip(turn: Turn, flip: Flip, typed: str) -> str:
    card = deck.find_card(turn.rules.deck, flip.cards, typed)
    if card is None:
        raise Refusal(
            say("That card is not in the flip. Choose from {cards}.", cards=deck.faces(turn.rules.deck, flip.cards))
        )
    return card


def keep(turn: Turn, args: Args) -> Reply:
    character = flipper(turn, args)
    made = open_flip(turn, character)
    made.picked = card_of_flip(turn, made, args.rest().replace(" ", ""))
    return report(turn, Reply(Record(Kind.FLIP)), character)


COMMANDS = (
    Command(
        "flip",
        "[N] [+ASPECT] [flip+N] [shift+N] [vs TARGET|WHO] [label]",
        later("Flips N cards and keeps the highest: alone, against a number, or against someone."),
        lambda _: text("flip 3 +2 vs 12 climbing the wall"),
        flip,
        names_people=True,
        applies=lambda rules: rules.has_cards,
    ),
    Command(
        "keep",
        "CARD",
        later("Keeps another card of your flip, by its name or its place."),
        "keep 1",
        keep,
        names_people=True,
        applies=lambda rules: rules.has_cards,
    ),
)
