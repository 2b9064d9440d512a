"""Works out which character a command acts for, and whom it names."""

from collections.abc import Callable

from fate_engine.cards.deck import deal
from fate_engine.command import Args, Turn
from fate_engine.reply import Refusal, cmd
from fate_engine.table import GM, Character, Person, Table
from fate_engine.words import did_you_mean, fold, listed, one_slip_apart, shorten, whole_number

MAX_NAME = 40
MAX_CHARACTERS = 200


def key_of(character: Character) -> str:
    return fold(character.name)


def title(character: Character) -> str:
    return f"{character.name} (NPC)" if character.kind == "npc" else character.name


def owned_by(table: Table, person_id: str) -> list[Character]:
    return [each for each in table.seats if each.owner and each.owner.id == person_id]


def is_id_of(typed: str, person_id: str) -> bool:
    """A whole user id, or its first part: `@ana:example.org`, `@ana` or `ana`."""
    known = fold(person_id).lstrip("@")
    return fold(typed).rstrip(",:").lstrip("@") in (known, known.partition(":")[0])


def candidates(table: Table, typed: str) -> list[Character]:
    """A character's name wins over a user id, and that over a person's display name."""
    named = table.characters.get(fold(typed).rstrip(",:"))
    if named and named.seated:
        return [named]
    by_id = [each for each in table.seats if each.owner and is_id_of(typed, each.owner.id)]
    return by_id or [each for each in table.seats if each.owner and fold(each.owner.name) == fold(typed).lstrip("@")]


def take_character(table: Table, args: Args) -> Character | None:
    """Takes the character that the first words name, if they name one."""
    phrase = args.leading(lambda typed: bool(candidates(table, typed)))
    return _only(candidates(table, phrase)) if phrase else None


def need_character(table: Table, args: Args) -> Character:
    if character := take_character(table, args):
        return character
    seated = [each for each in table.characters.values() if each.seated]
    if matches := [each for each in seated if args.peek() in key_of(each).split()]:
        args.word()
        return _only(matches)
    if not args:
        raise args.misuse("Say who.")
    names = [each.name for each in seated if each.kind != "gm"]
    advice = did_you_mean(args.peek(), names) if names else ""
    raise Refusal(
        f"Nobody called “{shorten(args.word())}” is seated. {advice} Players sit down with ", cmd("join"), "."
    )


def _only(matches: list[Character]) -> Character:
    if len(matches) > 1:
        raise Refusal(f"Who do you mean: {listed((each.name for each in matches), 'or')}?")
    return matches[0]


def check_name(name: str) -> None:
    if not 0 < len(name) <= MAX_NAME or not fold(name):
        raise Refusal(f"A name can be 1 to {MAX_NAME} characters long.")
    if whole_number(name) is not None or "=" in name or name.startswith(("@", "#")):
        raise Refusal("A name cannot be a number, start with @ or #, or contain =.")


def add_character(table: Table, name: str, owner: Person | None) -> Character:
    check_name(name)
    if fold(name) in table.characters:
        raise Refusal(f"The name {table.characters[fold(name)].name} is taken. Choose another.")
    if len(table.characters) > MAX_CHARACTERS:
        raise Refusal(
            f"An adventure can have up to {MAX_CHARACTERS} characters. Drop an NPC with ",
            cmd("leave NAME"),
            ".",
        )
    character = table.characters[fold(name)] = Character(name, "pc" if owner else "npc", owner)
    return character


def introduce_npc(turn: Turn, name: str) -> Character:
    """NPCs need no seat: the GM just names them. A slip in a player's name must not make one."""
    for player in turn.table.players:
        if one_slip_apart(fold(name), key_of(player)) or fold(name) in key_of(player).split():
            raise Refusal(f"Nobody is called “{name}”. Did you mean {player.name}?")
    if not turn.may_gm:
        names = [each.name for each in turn.table.characters.values() if each.seated]
        raise Refusal(
            f"Nobody is called “{shorten(name)}”, and only the GM brings in NPCs. {did_you_mean(name, names)}"
        )
    return add_character(turn.table, name, None)


def seat(turn: Turn, character: Character) -> None:
    character.owner, character.seated, character.claimable = turn.speaker, True, False
    turn.table.playing[turn.speaker.id] = key_of(character)
    deal(turn, character)


def controls(turn: Turn, character: Character) -> bool:
    if character.kind == "pc":
        return character.owner is not None and character.owner.id == turn.speaker.id
    return turn.may_gm


def require_control(turn: Turn, character: Character) -> Character:
    if not controls(turn, character):
        owner = character.owner or turn.table.gm
        raise Refusal(f"{character.name} is played by {owner.name if owner else 'someone else'}, not by you.")
    return character


def knows(table: Table) -> Callable[[str], bool]:
    listed_npcs = {fold(name) for name in table.npcs}
    return lambda typed: bool(candidates(table, typed)) or fold(typed) in listed_npcs


def named_actor(turn: Turn, args: Args) -> Character | None:
    """The character named by `as=`, if that is given."""
    name = args.option("as", knows(turn.table))
    if name is None:
        return None
    matches = candidates(turn.table, name)
    return require_control(turn, _only(matches)) if matches else introduce_npc(turn, name)


def default_actor(turn: Turn) -> Character:
    table = turn.table
    if mine := owned_by(table, turn.speaker.id):
        return next((each for each in mine if key_of(each) == table.playing.get(turn.speaker.id)), mine[0])
    if not table.gm and fold(turn.speaker.name) == GM:
        return table.characters[GM]
    if table.gm or any(each.kind == "pc" for each in table.characters.values()):
        raise Refusal("You have no seat yet. Take one with ", cmd("join NAME"), ".")
    lone_player = add_character(table, default_name(turn.speaker), turn.speaker)
    seat(turn, lone_player)
    return lone_player


def default_name(person: Person) -> str:
    name = (person.name.lstrip("@").partition(":")[0] if person.name == person.id else person.name)[:MAX_NAME].strip()
    try:
        check_name(name)
    except Refusal:
        return "Player"
    return name


def actor(turn: Turn, args: Args) -> Character:
    return named_actor(turn, args) or default_actor(turn)
