"""The Hand of Fate. No public line here names a card that is still in a hand."""

from collections.abc import Container

from fate_engine.cards import deck, flips
from fate_engine.command import Args, Command, Turn
from fate_engine.reply import Refusal, Reply, Secret, cmd, line, quiet, strong
from fate_engine.rules import Rules
from fate_engine.seats import who
from fate_engine.table import Character, Person, Table
from fate_engine.words import counted, listed

_NO_GM_HAND = line("That needs the GM's hand, and the seat is empty. Take it with ", cmd("gm take"), ".")


def hands_in_play(table: Table) -> list[tuple[Person, str, tuple[str, ...]]]:
    return [(each.owner, each.name, tuple(each.hand)) for each in table.seats if each.owner and each.dealt]


def secret_hands(rules: Rules, table: Table, known: Container[object] = ()) -> list[Secret]:
    """Each hand addressed to its owner, but for those `known` from an earlier `hands_in_play`."""
    secrets = []
    for owner, character, cards in hands_in_play(table):
        if (owner, character, cards) not in known:
            places = "   ".join(f"#{n} {deck.face(rules.deck, card)}" for n, card in enumerate(cards, 1))
            lines = (line(f"{character}'s hand: ", strong(places or "empty")),)
            secrets.append(Secret(owner.id, owner.name, character, cards, lines))
    return secrets


def _require_session(turn: Turn) -> None:
    if not turn.table.in_session:
        raise Refusal("No play session is under way, so nobody has a hand. Deal with ", cmd("session start"), ".")


def _hand_holder(turn: Turn, character: Character) -> Character:
    _require_session(turn)
    holder = deck.deck_owner(turn.table, character)
    if holder.owner is None:
        raise Refusal(*_NO_GM_HAND)
    if not holder.hand:
        raise Refusal(f"{holder.name}'s hand is empty. New cards come with the next play session.")
    return holder


def _hand_card(turn: Turn, holder: Character, typed: str) -> str:
    card = deck.find_card(turn.rules.deck, holder.hand, typed)
    if card is None:
        places = f"#1 to #{len(holder.hand)}" if len(holder.hand) > 1 else "#1"
        raise Refusal(
            f"That card is not in {holder.name}'s hand. Name one, or give its place ({places}); ",
            cmd("hand"),
            " shows them to you alone.",
        )
    return card


def _left(holder: Character) -> str:
    return f" ({counted(len(holder.hand), 'card')} left in hand)"


def session(turn: Turn, args: Args) -> Reply:
    table = turn.table
    starting = args.choose("start", "end") == "start"
    args.finish()
    turn.require_gm("start or end a play session")
    if starting and table.in_session:
        raise Refusal("A play session is already under way. Close it with ", cmd("session end"), ".")
    if not starting:
        _require_session(turn)
    if starting and not table.seats:
        who.default_actor(turn)

    for character in table.characters.values():
        deck.close_flip(table, character)
    for character in table.characters.values():
        character.discard = [] if starting else character.discard + character.hand
        character.hand, character.dealt, character.redraws = [], False, 0
    table.in_session = starting
    reply = Reply(kind="session")
    if not starting:
        return reply.say(strong("The play session ends."), " Hands are discarded; chips are kept.")
    table.spent = []
    for character in table.seats:
        deck.deal(turn, character)
    dealt = f"{counted(turn.rules.hand.size, 'card')} dealt in private to {listed(each.name for each in table.seats)}"
    return reply.say(strong("The play session starts."), f" {dealt}." if table.seats else "")


def encounter(turn: Turn, args: Args) -> Reply:
    args.choose("end")
    args.finish()
    turn.require_gm("end an encounter")
    _require_session(turn)
    allowed = turn.rules.hand.redraws
    for character in turn.table.seats:
        character.redraws = allowed
    reply = Reply(kind="encounter").say(strong("The encounter ends."))
    if allowed:
        reply.hint(f"Everyone may exchange {counted(allowed, 'hand card')} with ", cmd("redraw"), ".")
    return reply


def hand(turn: Turn, args: Args) -> Reply:
    named = who.named_actor(turn, args)
    args.finish()
    _require_session(turn)
    holders = [deck.deck_owner(turn.table, named or who.default_actor(turn))]
    holders += [] if named else who.owned_by(turn.table, turn.speaker.id)
    names = [each.name for each in holders]
    secrets = [each for each in secret_hands(turn.rules, turn.table) if each.character in names]
    if not secrets:
        raise Refusal(*_NO_GM_HAND)
    counts = listed(f"{each.character} holds {counted(len(each.cards), 'card')}" for each in secrets)
    return Reply(secrets=secrets).say(f"{counts}, shown in private.")


def redraw(turn: Turn, args: Args) -> Reply:
    holder = _hand_holder(turn, who.actor(turn, args))
    if not holder.redraws:
        raise Refusal(f"{holder.name} has no redraw to use. The GM allows one with ", cmd("encounter end"), ".")
    old = _hand_card(turn, holder, args.word()) if args else deck.worst(turn.rules.deck, holder.hand)
    _finish_quietly(args)
    holder.hand[holder.hand.index(old)] = deck.draw(turn, holder, 1)[0]
    holder.discard.append(old)
    holder.redraws -= 1
    return Reply(kind="hand").say(f"{holder.name} exchanges a hand card for a new one.")


def _finish_quietly(args: Args) -> None:
    if args:  # not echoed: the extra words may be hand cards
        raise args.misuse("That is too many cards.")


def swap(turn: Turn, args: Args) -> Reply:
    cards, character = turn.rules.deck, flips.flipper(turn, args)
    made, holder = flips.open_flip(character), _hand_holder(turn, character)
    played = _hand_card(turn, holder, args.word()) if args else deck.best(cards, holder.hand)
    args.accept("for")
    dropped = flips.card_of_flip(turn, made, args.word()) if args else deck.worst(cards, made.cards)
    _finish_quietly(args)
    holder.hand.remove(played)
    holder.discard.append(dropped)
    made.cards[made.cards.index(dropped)] = played
    reply = Reply(kind="flip")
    reply.say(
        f"{holder.name} plays ",
        strong(deck.face(cards, played)),
        f" in place of {deck.face(cards, dropped)}",
        quiet(_left(holder)),
    )
    return flips.report(turn, reply, character)


def mulligan(turn: Turn, args: Args) -> Reply:
    character = flips.flipper(turn, args)
    made, holder = flips.open_flip(character), _hand_holder(turn, character)
    paid = _hand_card(turn, holder, args.word()) if args else deck.worst(turn.rules.deck, holder.hand)
    _finish_quietly(args)
    holder.hand.remove(paid)
    holder.discard += [paid, *made.cards]
    made.cards, made.picked = [], None
    made.cards = deck.draw(turn, character, 1)
    reply = Reply(kind="flip").say(f"{holder.name} gives up a hand card and the whole flip", quiet(_left(holder)))
    return flips.report(turn, reply, character, "flips")


COMMANDS = (
    Command(
        "session",
        "start|end",
        "Deals everyone a hand in private, or discards all hands.",
        "session start",
        session,
    ),
    Command("hand", "", "Shows you your cards, in private.", "hand", hand),
    Command(
        "swap",
        "[HAND_CARD] [FLIP_CARD]",
        "Plays a hand card into your flip. By default your best card replaces the flip's worst.",
        "swap #2",
        swap,
    ),
    Command(
        "mulligan",
        "[HAND_CARD]",
        "Pays a hand card, by default your worst, to replace your whole flip with one new card.",
        "mulligan",
        mulligan,
    ),
    Command("encounter", "end", "Ends a fight, which allows everyone a redraw.", "encounter end", encounter),
    Command(
        "redraw",
        "[CARD]",
        "Exchanges a hand card, by default your worst, after an encounter.",
        "redraw",
        redraw,
    ),
)
