"""Flips: alone, against a target, and opposed."""

import re

from fate_engine.cards import deck
from fate_engine.command import Args, Command, Turn, number_between
from fate_engine.reply import Part, Refusal, Reply, Text, cmd, quiet, strong
from fate_engine.rules import Rules
from fate_engine.seats import who
from fate_engine.table import GM, Character, Flip
from fate_engine.words import fold, listed, shorten, whole_number

MAX_FLIP = 50
MAX_MODIFIER = 1000
_MODIFIER = r"\(?(flip|shift|) ?([+-]) ?([0-9]+)\)?"
_NOT_A_LABEL = r"[\d+-]|\S*[a-z][+=-]\d"
_SPELT_OUT = r"(one|two|three|four|five|six|seven|eight|nine|ten)$"


def kept(rules: Rules, flip: Flip) -> str:
    return flip.picked if flip.picked in flip.cards else deck.best(rules.deck, flip.cards)


def total(rules: Rules, flip: Flip) -> int:
    return deck.value(rules.deck, kept(rules, flip)) + flip.aspect + flip.shift


def open_flip(character: Character) -> Flip:
    if character.flip is None:
        raise Refusal(f"{character.name} has no open flip. Make one first, such as ", cmd("flip 3"), ".")
    return character.flip


def flipper(turn: Turn, args: Args) -> Character:
    """Whose flip a play changes. The GM means the latest flip from the GM's deck, an NPC's included."""
    if named := who.named_actor(turn, args):
        return named
    character = who.default_actor(turn)
    if character.kind != "gm":
        return character
    gm_side = [each for each in turn.table.characters.values() if each.kind != "pc"]
    return max(gm_side, key=lambda each: (each.flip.number if each.flip else 0, each is character))


def report(turn: Turn, reply: Reply, character: Character, verb: str = "now has") -> Reply:
    """Says what the flip is and how it stands, so that the other side can answer."""
    rules, flip = turn.rules, open_flip(character)
    card, score = kept(rules, flip), total(rules, flip)
    reply.data["flip"] = {
        "cards": list(flip.cards),
        "kept": card,
        "total": score,
        "character": character.name,
    }
    sums: list[Part] = [f"{deck.face(rules.deck, card)} ({deck.value(rules.deck, card)})"]
    sums += [f" {number:+} {name}" for name, number in (("Aspect", flip.aspect), ("shift", flip.shift)) if number]
    label = f" for {flip.label}" if flip.label else ""
    reply.say(f"{who.title(character)} {verb} {deck.faces(rules.deck, flip.cards)}{label}")
    outcome: list[Part] = []
    if flip.target is not None:
        success = score > flip.target or (score == flip.target and rules.flips.tie_with_target_succeeds)
        reply.data["flip"] |= {"target": flip.target, "success": success}
        outcome = [f" vs {flip.target} · ", Text("Success", "yes") if success else Text("Failure", "no")]
    reply.say("Keeps ", *sums, " = ", strong(score), *outcome)
    if rival := turn.table.characters.get(flip.opponent or ""):
        _report_standing(turn, reply, character, rival)
    return reply


def _report_standing(turn: Turn, reply: Reply, character: Character, rival: Character) -> None:
    flip = open_flip(character)
    if flip.against is None:
        reply.hint(f"{rival.name} answers with ", cmd(f"flip N vs {character.name}"), ".")
        return
    if rival.flip is None or rival.flip.number != flip.against:
        reply.hint(quiet(f"{rival.name}'s side of this contest is closed."))
        return
    sides = [
        ((total(turn.rules, each), each.aspect, -each.number), name)
        for each, name in ((flip, character.name), (rival.flip, rival.name))
    ]
    (high, leader), (low, other) = sorted(sides, reverse=True)
    tie = "" if high[0] != low[0] else " on the higher Aspect" if high[1] != low[1] else ", having begun it"
    reply.data["flip"] |= {"opponent": rival.name, "leader": leader}
    reply.say(strong(f"{leader} leads"), f" {other}, {high[0]} to {low[0]}{tie}.")


def _challenges(rival: Character, character: Character) -> bool:
    """Whether the rival's flip is still waiting for this character's. A challenge to the GM is open to any NPC."""
    wanted = (who.key_of(character), GM) if character.kind == "npc" else (who.key_of(character),)
    return rival.flip is not None and rival.flip.against is None and rival.flip.opponent in wanted


def _oppose(character: Character, flip: Flip, rival: Character) -> None:
    flip.opponent, theirs = who.key_of(rival), rival.flip
    if theirs is None:
        return
    just_made = theirs.number == flip.number - 1 and theirs.opponent is None and theirs.target is None
    if just_made or _challenges(rival, character):
        theirs.opponent, theirs.against, flip.against = who.key_of(character), flip.number, theirs.number


def _read_opposition(turn: Turn, args: Args) -> int | Character:
    if (target := whole_number(args.peek())) is not None:
        args.word()
        return target
    if rival := who.take_character(turn.table, args):
        return rival
    name = args.leading(who.knows(turn.table)) or args.name_or_quotation()
    if not name:
        raise args.misuse("After vs, give a number or a name.")
    return who.introduce_npc(turn, name)


def _read_flip(turn: Turn, args: Args) -> tuple[int, dict[str, int], int | Character | None, str]:
    modifiers, opposition, label = {"": 0, "flip": 0, "shift": 0}, None, list[str]()
    rank: int | None = None
    args.text = re.sub(r"(?i)(^[0-9]+(?=[+\-−–—])|\bvs\.?(?=[0-9]))", r"\1 ", args.text)  # 3+2, vs10
    while args:
        if rank is None and re.fullmatch("[0-9]+", args.peek()):
            if label or opposition is not None:
                raise args.misuse("Put the number of cards first, and a name of several words in quotes.")
            rank = number_between(args.word(), 0, MAX_FLIP, "The number of cards")
        elif phrase := args.leading(lambda typed: bool(re.fullmatch(_MODIFIER, fold(typed))), longest=3):
            name, sign, digits = re.findall(_MODIFIER, fold(phrase))[0]
            modifiers[name] += number_between(sign + digits, -MAX_MODIFIER, MAX_MODIFIER, "A modifier")
        elif opposition is None and _takes_versus(turn, args, in_label=bool(label)):
            opposition = _read_opposition(turn, args)
        elif not label and re.match(_NOT_A_LABEL if rank is not None else f"{_NOT_A_LABEL}|{_SPELT_OUT}", args.peek()):
            raise args.misuse(f"I did not understand “{shorten(args.word())}”.")
        else:
            label.append(args.word())
    return 1 if rank is None else rank, modifiers, opposition, " ".join(label)


def _takes_versus(turn: Turn, args: Args, in_label: bool) -> bool:
    """`against` counts only before a target or a known name: "hold against 2 guards" is a label."""
    following = args.text.partition(" ")[2]
    first, _, rest = following.partition(" ")
    is_target = whole_number(first) is not None and not (in_label and rest)
    is_opposition = is_target or Args([], following, "").leading(who.knows(turn.table))
    return bool(args.accept("vs", "vs.", "versus", *(("v", "against") if is_opposition else ())))


def _challenger(turn: Turn, character: Character) -> Character | None:
    """With no `vs`, a flip answers a challenge only if that was the last flip at the table."""
    waiting = [each for each in turn.table.characters.values() if _challenges(each, character)]
    if not any(each.flip and each.flip.number == turn.table.flips for each in waiting):
        return None
    if len(waiting) > 1:
        raise Refusal(
            f"Whom does {character.name} answer? Add {listed((f'vs {each.name}' for each in waiting), 'or')}."
        )
    return waiting[0]


def flip(turn: Turn, args: Args) -> Reply:
    table, character = turn.table, who.actor(turn, args)
    rank, modifiers, opposition, label = _read_flip(turn, args)
    if opposition is character:
        raise Refusal(f"{character.name} cannot oppose their own flip.")
    if opposition is None:
        opposition = _challenger(turn, character)
    size = max(turn.rules.flips.min_cards, rank + modifiers["flip"] + character.saved_cards)
    shift = modifiers["shift"] + character.saved_shift
    character.saved_cards = character.saved_shift = 0
    deck.close_flip(table, character)
    table.flips += 1
    made = character.flip = Flip(table.flips, size, deck.draw(turn, character, size), modifiers[""], shift, label=label)
    if isinstance(opposition, Character):
        _oppose(character, made, opposition)
    else:
        made.target = opposition
    return report(turn, Reply(kind="flip", subject=label), character, "flips")


def card_of_flip(turn: Turn, flip: Flip, typed: str) -> str:
    card = deck.find_card(turn.rules.deck, flip.cards, typed)
    if card is None:
        raise Refusal(f"That card is not in the flip. Choose from {deck.faces(turn.rules.deck, flip.cards)}.")
    return card


def keep(turn: Turn, args: Args) -> Reply:
    character = flipper(turn, args)
    made = open_flip(character)
    made.picked = card_of_flip(turn, made, args.rest().replace(" ", ""))
    return report(turn, Reply(kind="flip"), character, "chooses from")


COMMANDS = (
    Command(
        "flip",
        "[N] [+ASPECT] [flip+N] [shift+N] [vs TARGET|WHO] [label]",
        "Flips N cards and keeps the highest: alone, against a number, or against someone.",
        "flip 3 +2 vs 12 climbing the wall",
        flip,
    ),
    Command("keep", "CARD", "Keeps another card of your flip, by its name or its place.", "keep #1", keep),
)
