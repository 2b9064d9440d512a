"""`!join`, `!leave` and `!gm`."""

from fate_engine.cards.deck import close_flip, deal
from fate_engine.command import Args, Command, Turn
from fate_engine.reply import Refusal, Reply, cmd, strong
from fate_engine.seats import who
from fate_engine.table import GM, Character, Person
from fate_engine.words import fold, listed, one_slip_apart, shorten


def _may_claim(turn: Turn, character: Character) -> bool:
    """An imported character is free to claim while its owner is not in the room."""
    members = turn.message.members or {}
    return character.claimable and character.owner is not None and character.owner.id not in members


def join(turn: Turn, args: Args) -> Reply:
    table, speaker = turn.table, turn.speaker
    mine = [each for each in table.characters.values() if each.kind == "pc" and who.controls(turn, each)]
    name = args.rest()
    if not name:
        if seated := [each.name for each in mine if each.seated]:
            raise Refusal(f"You already play {listed(seated)}. Add a character with ", cmd("join NAME"), ".")
        name = mine[-1].name if mine else who.default_name(speaker)
    character = table.characters.get(fold(name))
    if character is None:
        character = who.add_character(table, name, speaker)
    elif character not in mine and not (character.kind == "pc" and _may_claim(turn, character)):
        raise Refusal(f"The name {character.name} is taken. Choose another with ", cmd("join NAME"), ".")
    who.seat(turn, character)
    reply = Reply(kind="seat", data={"character": character.name})
    if fold(character.name) == fold(speaker.name):
        reply.say(strong(character.name), " takes a seat.")
    else:
        reply.say(f"{speaker.name} plays ", strong(character.name), ".")
    if len(who.owned_by(table, speaker.id)) > 1:
        reply.hint(f"Your commands now act for {character.name}. Add as=NAME to act for another.")
    return reply


def leave(turn: Turn, args: Args) -> Reply:
    table = turn.table
    character = who.named_actor(turn, args) or (who.need_character(table, args) if args else None)
    args.finish()
    if character is None:
        if not who.owned_by(table, turn.speaker.id):
            raise Refusal("You have no seat to leave. Take one with ", cmd("join NAME"), ".")
        character = who.default_actor(turn)
    if not who.controls(turn, character):
        turn.require_gm("unseat someone else's character")
    if character.kind == "gm":
        return _vacate(turn)
    reply = Reply(kind="seat").say(strong(character.name), " leaves the table.")
    if character.kind == "npc":
        close_flip(table, character)
        del table.characters[who.key_of(character)]
        return reply
    character.seated = False
    return reply.hint("Their chips, sheet and hand are kept for ", cmd(f"join {character.name}"), ".")


def _vacate(turn: Turn) -> Reply:
    if not turn.table.gm:
        raise Refusal("The GM's seat is already empty.")
    turn.require_gm("give up the seat")
    turn.table.characters[GM].owner = None
    return Reply(kind="gm").say("The GM's seat is empty, so anyone may do what a GM does.")


def _find_person(turn: Turn, typed: str) -> Person:
    members = turn.message.members
    people = {each.owner.id: each.owner for each in who.candidates(turn.table, typed) if each.owner}
    if members is None:
        return next(iter(people.values()), Person(fold(typed).lstrip("@"), typed.lstrip("@")))
    people = {key: person for key, person in people.items() if key in members}
    people |= {
        key: Person(key, name)
        for key, name in members.items()
        if who.is_id_of(typed, key) or fold(name) == fold(typed).lstrip("@")
    }
    if len(people) > 1:
        raise Refusal(f"Who do you mean: {listed(people, 'or')}?")
    if not people:
        raise Refusal(f"Nobody called “{shorten(typed)}” is in this room. Mention them, or give their user id.")
    return next(iter(people.values()))


def gm(turn: Turn, args: Args) -> Reply:
    table, typed = turn.table, args.rest()
    if not typed:
        if table.gm:
            return Reply(data={"gm": table.gm.name}).say("The GM is ", strong(table.gm.name), ".")
        return Reply(data={"gm": None}).say("The GM's seat is empty. Take it with ", cmd("gm take"), ".")
    if fold(typed) == "leave":
        return _vacate(turn)
    for verb in ("take", "leave"):
        if one_slip_apart(fold(typed), verb) and not who.candidates(table, typed) and turn.message.members is None:
            raise args.misuse(f"Did you mean {verb}? If that is a name, put @ before it.")
    person = turn.speaker if fold(typed) in ("take", "me") else _find_person(turn, typed)
    if not turn.message.moderator:
        turn.require_gm("change who is GM")
    if table.gm and table.gm.id == person.id:
        raise Refusal(f"{person.name} is already the GM.")
    table.characters[GM].owner = person
    table.playing[person.id] = GM
    deal(turn, table.characters[GM])
    return Reply(kind="gm", data={"gm": person.name}).say(strong(person.name), " is the GM.")


COMMANDS = (
    Command(
        "join",
        "[NAME]",
        "Seats a character. You may have several; the last one joined acts by default.",
        "join Kira",
        join,
    ),
    Command(
        "leave",
        "[NAME]",
        "Unseats a character, who keeps everything for later. The GM can also drop an NPC.",
        "leave",
        leave,
    ),
    Command("gm", "[take|leave|WHO]", "Shows, takes, gives up or passes on the GM's seat.", "gm take", gm),
)
