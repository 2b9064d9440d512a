"""Fits a running game to rules that have changed under it, and says what that meant."""

from fate_engine.cards import deck
from fate_engine.chips.bag import held
from fate_engine.command import Turn
from fate_engine.story.lists import TITLES, entries_of


def reconcile(turn: Turn, broken_house: str) -> list[str]:
    rules, table = turn.rules, turn.table
    news = _replace_lost_cards(turn)
    if (chaos := rules.chaos.clamp(table.chaos)) != table.chaos:
        news.append(f"The Chaos Factor moves from {table.chaos} to {chaos}, within its new limits.")
        table.chaos = chaos
    surplus = _surplus(turn)
    if broken_house:
        surplus.append(f"This room's house rules no longer fit the bot's, and are set aside: {broken_house}")
    news += [notice for notice in surplus if notice not in table.told]
    table.told = surplus
    return news


def _surplus(turn: Turn) -> list[str]:
    """What the rules no longer allow, but nobody has to give up."""
    rules, notices = turn.rules, []
    for each in turn.table.characters.values():
        notices += [
            f"There are no {colour} chips now. {each.name}'s are set aside until that colour returns."
            for colour in dict.fromkeys(each.chips)
            if colour not in rules.chips.types
        ]
        if each.kind == "pc" and len(held(rules, each)) > rules.chips.limit:
            notices.append(f"{each.name} keeps chips above the new limit of {rules.chips.limit}, but can gain no more.")
        if len(each.hand) > rules.hand.size:
            notices.append(f"{each.name} keeps a hand above the new size of {rules.hand.size} for this play session.")
    for kind, title in TITLES.items():
        weights, shape = entries_of(turn.table, kind).values(), rules.lists
        if sum(weights) > shape.sections * shape.section_lines or max(weights, default=0) > shape.max_weight:
            notices.append(f"The {title} list keeps all its lines, though they are past the new limits.")
    return notices


def _replace_lost_cards(turn: Turn) -> list[str]:
    table, news = turn.table, []
    holders = [each for each in table.characters.values() if each.hand or each.discard or each.flip]
    cards = set(deck.all_cards(turn.rules.deck)) if holders else set()
    for each in holders:
        if each.flip and not cards.issuperset(each.flip.cards):
            deck.close_flip(table, each)
            news.append(f"{each.name}'s flip is closed: the deck no longer has one of its cards.")
    for each in table.characters.values():
        each.discard = [card for card in each.discard if card in cards]
        if lost := sum(card not in cards for card in each.hand):
            each.hand = [card for card in each.hand if card in cards]
            available = len(deck.undrawn(turn.rules.deck, table, each)) + len(each.discard)
            each.hand += deck.draw(turn, each, min(lost, available))
            news.append(f"{each.name} draws anew for hand cards that the deck no longer has.")
    return news
