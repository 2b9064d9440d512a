"""What a GM would call each setting."""

from collections.abc import Callable

from fate_engine.core.lines import Line
from fate_engine.core.wording import Later, later, say

LABELS: dict[str, Later] = {
    "title": later("The title"),
    "questions.default_odds": later("The odds of a question that names none"),
    "questions.exceptional_percent": later("The exceptional share of a cell, in percent"),
    "questions.rounding": later("Rounding of exceptional ranges"),
    "questions.text": later("The text on Fate Questions"),
    "check": later("The Fate Check"),
    "check.roll": later("The Fate Check's dice"),
    "check.target": later("The Fate Check's target"),
    "check.exceptional_yes": later("Totals that are an Exceptional Yes"),
    "check.exceptional_no": later("Totals that are an Exceptional No"),
    "check.exceptional_past_range": later("Totals beyond those ranges are exceptional"),
    "chaos.start": later("The Chaos Factor starts at"),
    "chaos.min": later("The lowest Chaos Factor"),
    "chaos.max": later("The highest Chaos Factor"),
    "chaos.step": later("A scene moves the Chaos Factor by"),
    "chaos.text": later("The text on the Chaos Factor"),
    "events.on_doubles": later("Doubles bring a Random Event"),
    "events.roll": later("The dice for an event's focus"),
    "events.fallback": later("The focus when a list is empty"),
    "events.meaning": later("The table that gives events their meaning"),
    "events.words": later("Meaning words for an event"),
    "events.text": later("The text on Random Events"),
    "scenes.roll": later("The dice for a scene test"),
    "scenes.test_first": later("The first scene is tested"),
    "scenes.interrupt_on": later("Rolls that interrupt a scene"),
    "scenes.adjustment_roll": later("The dice for an altered scene"),
    "scenes.text": later("The text on scenes"),
    "lists.sections": later("Sections in a list"),
    "lists.section_lines": later("Lines in a list's section"),
    "lists.max_weight": later("Lines that one entry may fill"),
    "lists.text": later("The text on the lists"),
    "deck": later("Cards"),
    "deck.jokers": later("Jokers in a deck"),
    "deck.joker_value": later("A joker's value"),
    "flips.min_cards": later("Cards in the smallest flip"),
    "flips.tie_with_target_succeeds": later("Meeting a target succeeds"),
    "flips.ties": later("What breaks a tie"),
    "flips.text": later("The text on flips"),
    "hand.size": later("Cards in a hand"),
    "hand.redraws": later("Redraws after an encounter"),
    "hand.text": later("The text on the Hand of Fate"),
    "chips": later("Chips"),
    "chips.limit": later("Chips that a character may hold"),
    "chips.downgrade": later("A chip can buy a lesser chip's effects"),
    "chips.text": later("The text on chips"),
    "sheet.rounding": later("Rounding of healing"),
}

# Things that have a name, which fills the slot.
THINGS: dict[str, Callable[[str], Line]] = {
    "odds": lambda name: say("The odds {name}", name=name),
    "credits": lambda name: say("The credit for {name}", name=name),
    "check.odds": lambda name: say("The Fate Check's modifier for {name}", name=name),
    "check.chaos": lambda name: say("The Fate Check's modifier at Chaos {name}", name=name),
    "events.focus": lambda name: say("The event focus {name}", name=name),
    "scenes.adjustments": lambda name: say("The scene adjustment {name}", name=name),
    "deck.ranks": lambda name: say("The value of the card {name}", name=name),
    "deck.suits": lambda name: say("The suit {name}", name=name),
    "chips.types": lambda name: say("The {name} chip", name=name),
    "sheet.tracks": lambda name: say("The track {name}", name=name),
    "rulings": lambda name: say("The ruling on {name}", name=name),
    "narrator": lambda name: say("The narrator's {name}", name=name),
}

PARTS: dict[str, Later] = {
    "name": later("name"),
    "title": later("title"),
    "text": later("text"),
    "aliases": later("short forms"),
    "rolls": later("rolls"),
    "picks": later("picks from"),
    "roll_again": later("rolls again"),
    "rank": later("rank"),
    "per_player": later("in the bag for each player"),
    "colour": later("colour"),
}
