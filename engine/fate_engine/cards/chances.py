"""The exact chance that a flip from a full deck reaches a value."""

from math import comb

from fate_engine.cards.deck import all_cards, value
from fate_engine.rules import Deck


def card_values(deck: Deck) -> list[int]:
    return sorted(value(deck, card) for card in all_cards(deck))


def chance_to_reach(deck: Deck, cards: int, target: int) -> float:
    values = card_values(deck)
    lower = sum(each < target for each in values)
    return 1 - comb(lower, cards) / comb(len(values), cards)
