"""`!status`: the table at a glance. Cards appear only as counts."""

from typing import Any

from fate_engine.cards import deck
from fate_engine.chips import bag, sheets
from fate_engine.command import Args, Command, Turn
from fate_engine.reply import Reply, quiet, strong
from fate_engine.seats.who import title
from fate_engine.story.lists import TITLES, describe, entries_of
from fate_engine.table import Character
from fate_engine.words import counted, fold


def _sheet_data(turn: Turn, character: Character) -> dict[str, Any]:
    tracks = {name: character.tracks[name].current if name in character.tracks else None for name in sheets.TRACKS}
    chips = bag.held(turn.rules, character)
    return {"chips": chips, **tracks, "speed": character.speed, "conditions": list(character.conditions)}


def _seat_data(turn: Turn, character: Character) -> dict[str, Any]:
    return _sheet_data(turn, character) | {
        "hand": len(character.hand),
        "deck": len(deck.undrawn(turn.rules.deck, turn.table, character)),
        "discard": len(character.discard),
        "flipped": len(deck.on_the_table(turn.table, character)),
    }


def _facts(turn: Turn, character: Character) -> list[str]:
    facts = [f"{counted(len(character.hand), 'card')} in hand"] if character.dealt else []
    if chips := bag.describe(turn.rules, bag.held(turn.rules, character)):
        facts.append(f"chips: {chips}")
    if character.saved_cards:
        facts.append(f"(flip+{character.saved_cards}) saved")
    return facts + sheets.sheet_facts(character)


def status(turn: Turn, args: Args) -> Reply:
    args.finish()
    rules, table = turn.rules, turn.table
    npcs = [each for each in table.characters.values() if each.kind == "npc"]
    reply = Reply()
    reply.data = {
        "chaos": table.chaos,
        "scene": table.scene,
        "threads": table.threads,
        "npcs": table.npcs,
        "bag": bag.bag(rules, table),
        "seats": {each.name: _seat_data(turn, each) for each in table.seats},
        "npc_sheets": {each.name: _sheet_data(turn, each) for each in npcs},
    }
    reply.say(strong(turn.host.adventure), " · Chaos Factor ", strong(table.chaos))
    if table.scene_open:
        reply.say(f"Scene {table.scene}", f": {table.scene_title}" if table.scene_title else "")
    elif table.scene:
        reply.say(f"Scene {table.scene} has ended.")
    for kind, heading in TITLES.items():
        if entries := entries_of(table, kind):
            reply.say(f"{heading}: {describe(entries)}")
    for each in table.seats + [npc for npc in npcs if _facts(turn, npc)]:
        player = f" ({each.owner.name})" if each.owner and fold(each.owner.name) != fold(each.name) else ""
        reply.say(strong(title(each)), quiet(player), "".join(f" · {fact}" for fact in _facts(turn, each)))
    if table.players:
        reply.say(quiet(f"Bag: {bag.describe_bag(rules, table)}"))
    return reply


COMMANDS = (Command("status", "", "Shows the table at a glance.", "status", status),)
