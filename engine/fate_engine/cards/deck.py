"""A deck is a set: whatever is not in a hand, a flip or the discards. No order exists to leak."""

from collections.abc import Iterable, Sequence

from fate_engine.command import Turn
from fate_engine.reply import Refusal
from fate_engine.rules import Deck
from fate_engine.table import GM, Character, Table
from fate_engine.words import fold, whole_number

JOKER = "JOKER"
_SIGN_VARIANTS = str.maketrans("♤♡♢♧", "♠♥♦♣", "\ufe0e\ufe0f")


def all_cards(deck: Deck) -> list[str]:
    jokers = [f"{JOKER}{number}" for number in range(1, deck.jokers + 1)]
    return [rank + suit for suit in deck.suits for rank in deck.ranks] + jokers


def value(deck: Deck, card: str) -> int:
    return deck.joker_value if card.startswith(JOKER) else deck.ranks[card[:-1]]


def face(deck: Deck, card: str) -> str:
    return "Joker" if card.startswith(JOKER) else card[:-1] + deck.suits.get(card[-1], card[-1])


def faces(deck: Deck, cards: Iterable[str]) -> str:
    return " ".join(face(deck, card) for card in cards)


def best(deck: Deck, cards: Sequence[str]) -> str:
    return max(cards, key=lambda card: value(deck, card))


def worst(deck: Deck, cards: Sequence[str]) -> str:
    return min(cards, key=lambda card: value(deck, card))


def find_card(deck: Deck, cards: Sequence[str], typed: str) -> str | None:
    """By name (`KS`, `K♠`) or by place (`#2`)."""
    typed = fold(typed).translate(_SIGN_VARIANTS)
    if typed.startswith("#"):
        place = whole_number(typed[1:]) or 0
        return cards[place - 1] if 1 <= place <= len(cards) else None
    return next((card for card in cards if typed in (fold(card), fold(face(deck, card)))), None)


def deck_owner(table: Table, character: Character) -> Character:
    return table.characters[GM] if character.kind == "npc" else character


def on_the_table(table: Table, owner: Character) -> list[str]:
    users = [each for each in table.characters.values() if each.kind != "pc"] if owner.kind == "gm" else [owner]
    return [card for each in users if each.flip for card in each.flip.cards]


def undrawn(deck: Deck, table: Table, owner: Character) -> list[str]:
    out = {*owner.hand, *owner.discard, *on_the_table(table, owner)}
    return [card for card in all_cards(deck) if card not in out]


def draw(turn: Turn, character: Character, count: int) -> list[str]:
    owner = deck_owner(turn.table, character)
    left = undrawn(turn.rules.deck, turn.table, owner)
    if count > len(left) + len(owner.discard):
        raise Refusal(f"{owner.name}'s deck has only {len(left) + len(owner.discard)} cards to draw, not {count}.")
    drawn = turn.dice.sample(left, min(count, len(left)))
    if len(drawn) < count:
        drawn += turn.dice.sample(owner.discard, count - len(drawn))
        owner.discard = []
    return drawn


def close_flip(table: Table, character: Character) -> None:
    if character.flip:
        deck_owner(table, character).discard += character.flip.cards
        character.flip = None


def deal(turn: Turn, character: Character) -> None:
    """Once in a play session, however often the character comes and goes."""
    if turn.table.in_session and not character.dealt:
        character.hand, character.dealt = draw(turn, character, turn.rules.hand.size), True
