"""Random Events."""

from typing import Any

from fate_engine.command import Args, Command, Turn
from fate_engine.oracle.chart import roll_each
from fate_engine.reply import Reply, quiet, strong
from fate_engine.story.lists import TITLES, entries_of, roll_list
from fate_engine.story.tables import roll_table

MEANING_WORDS = 2


def tell_event(turn: Turn, reply: Reply) -> dict[str, Any]:
    """Rolls an event, adds it to the reply, and returns it as data."""
    events = turn.rules.events
    roll = sum(roll_each(events.roll, turn.dice))
    key, focus = next((key, each) for key, each in events.focus.items() if each.rolls and each.rolls.covers(roll))
    pick, note = None, ""
    if focus.picks in TITLES:
        if entries := entries_of(turn.table, focus.picks):
            pick = roll_list(turn, entries)
            note = "" if pick else f"; choose from the {TITLES[focus.picks]} list"
        else:
            note = f": {focus.name}, but the {TITLES[focus.picks]} list is empty"
            key, focus = events.fallback, events.focus[events.fallback]
    elif focus.picks == "pc" and turn.table.players:
        pick = turn.dice.choice(turn.table.players).name

    words: list[str] = []
    while len(words) < MEANING_WORDS:
        words += [word for _, word in roll_table(turn, turn.rules.tables[events.meaning])]
    reply.say("Random Event: ", strong(focus.name), f" · {pick}" if pick else "", quiet(f" (rolled {roll}{note})"))
    reply.say("Meaning: ", strong(" / ".join(words)))
    return {"focus": key, "roll": roll, "pick": pick, "words": words}


def event(turn: Turn, args: Args) -> Reply:
    args.finish()
    reply = Reply(kind="event")
    reply.data["event"] = tell_event(turn, reply)
    return reply


COMMANDS = (Command("event", "", "Rolls a Random Event.", "event", event),)
