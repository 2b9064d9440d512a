"""Works out which character a command acts for, and whom it names."""

import re
from collections.abc import Callable, Iterable

from fate_engine.core.args import Args
from fate_engine.core.entry import Right
from fate_engine.core.lines import Line
from fate_engine.core.reply import Refusal
from fate_engine.core.state import GM, Character, Game, Person
from fate_engine.core.text import bare, fold, one_slip_apart, shorten
from fate_engine.core.turn import Turn
from fate_engine.core.wording import did_you_mean, either, say, text
from fate_engine.seats.names import check_name, default_name, key_of

MAX_CHARACTERS = 200  # at the table
MAX_KEPT = 400  # with those who have left


def title(character: Character) -> str:
    return text("{name} (NPC)", name=character.name) if character.kind == "npc" else character.name


def owned_by(game: Game, person_id: str) -> list[Character]:
    return [each for each in game.seats if each.owner and each.owner.id == person_id]


def is_id_of(typed: str, person_id: str) -> bool:
    """A whole user id, or its first part: `@ana:example.org`, `@ana` or `ana`."""
    known = fold(person_id).lstrip("@")
    return bare(typed).lstrip("@") in (known, known.partition(":")[0])


def called(game: Game, typed: str) -> Character | None:
    """Seated or not. The punctuation after a name may or may not be part of it."""
    keys = (fold(typed), f"{fold(typed)}.", bare(typed))
    return next((game.characters[key] for key in keys if key in game.characters), None)


def candidates(game: Game, typed: str) -> list[Character]:
    """A character's name wins over a user id, and that over a person's display name."""
    named = called(game, typed)
    if named and named.seated:
        return [named]
    by_id = [each for each in game.seats if each.owner and is_id_of(typed, each.owner.id)]
    return by_id or [each for each in game.seats if each.owner and fold(each.owner.name) == fold(typed).lstrip("@")]


def take_character(game: Game, args: Args) -> Character | None:
    """Takes the character that the first words name, if they name one."""
    phrase = args.leading(lambda typed: bool(candidates(game, typed)))
    return _only(candidates(game, phrase)) if phrase else None


def need_character(game: Game, args: Args) -> Character:
    if character := take_character(game, args):
        return character
    seated = [each for each in game.characters.values() if each.seated]
    if matches := [each for each in seated if args.peek() in key_of(each).split()]:
        args.word()
        return _only(matches)
    if not args:
        raise args.misuse(say("Say who."))
    names = [each.name for each in seated if each.kind != "gm"]
    advice = did_you_mean(args.peek(), names) if names else ()
    raise Refusal(
        say("Nobody called “{name}” is seated.", name=shorten(args.word())),
        advice,
        say("Players sit down with `join`."),
    )


def ambiguous(names: Iterable[str]) -> Refusal:
    return Refusal(say("Who do you mean: {names}?", names=either(names)))


def _only(matches: list[Character]) -> Character:
    if len(matches) > 1:
        raise ambiguous(each.name for each in matches)
    return matches[0]


def name_is_taken(character: Character) -> Refusal:
    return Refusal(say("The name {name} is taken. Choose another.", name=character.name))


def _require_a_place(game: Game) -> None:
    if sum(each.seated for each in game.characters.values()) > MAX_CHARACTERS:
        raise Refusal(
            say("Up to {most} characters fit at a table. Free a place with `leave NAME`.", most=MAX_CHARACTERS)
        )


def add_character(game: Game, name: str, owner: Person | None) -> Character:
    check_name(name)
    if fold(name) in game.characters:
        raise name_is_taken(game.characters[fold(name)])
    _require_a_place(game)
    if len(game.characters) > MAX_KEPT:
        raise Refusal(
            say("An adventure keeps up to {most} characters. Drop one with `leave NAME for good`.", most=MAX_KEPT)
        )
    character = game.characters[fold(name)] = Character(name, "pc" if owner else "npc", owner)
    return character


def _is_slip(typed: str, character: Character) -> bool:
    """Not Rat beside Bat, nor Guard 2 beside Guard 1."""
    stems = [re.sub(r"\d+$| \w$| [ivx]+$", "", each).strip() for each in (typed, key_of(character))]
    return len(stems[1]) >= (5 if character.kind == "npc" else 4) and one_slip_apart(*stems)


def introduce_npc(turn: Turn, name: str) -> Character:
    """NPCs need no seat: the GM just names them. A slip in another character's name must not make one."""
    for player in turn.game.players:
        if one_slip_apart(fold(name), key_of(player)) or fold(name) in key_of(player).split():
            raise Refusal(_nobody_is_called(name), say("Did you mean {choice}?", choice=player.name))
    for other in turn.game.characters.values():
        if _is_slip(fold(name), other) and not knows(turn.game)(name):
            new = say("If this is someone new, say `npc add {name}` first.", name=name)
            raise Refusal(_nobody_is_called(name), say("Did you mean {choice}?", choice=other.name), new)
    if not turn.may_gm:
        raise _no_such_character(turn.game, name, say("Only the GM brings in NPCs."))
    return require_control(turn, add_character(turn.game, name, None))


def _nobody_is_called(name: str) -> Line:
    return say("Nobody is called “{name}”.", name=shorten(name))


def _no_such_character(game: Game, name: str, why: Line = ()) -> Refusal:
    names = [each.name for each in game.characters.values() if each.seated]
    return Refusal(_nobody_is_called(name), why, did_you_mean(name, names))


def seat(turn: Turn, character: Character) -> None:
    if not character.seated:
        _require_a_place(turn.game)
    character.owner, character.seated, character.claimable = turn.speaker, True, False
    turn.game.playing[turn.speaker.id] = key_of(character)


def controls(turn: Turn, character: Character) -> bool:
    if character.kind == "pc":
        return character.owner is not None and character.owner.id == turn.speaker.id
    return turn.may_gm


def require_control(turn: Turn, character: Character) -> Character:
    if not controls(turn, character):
        owner = character.owner or turn.game.gm
        owner_name = owner.name if owner else "?"
        raise Refusal(say("{name} is played by {owner}, not by you.", name=character.name, owner=owner_name))
    if character.kind != "pc":
        turn.right_used = Right.GM
    return character


def knows(game: Game) -> Callable[[str], bool]:
    listed_npcs = {fold(name) for name in game.npcs}
    return lambda typed: bool(candidates(game, typed)) or fold(typed) in listed_npcs


def named_actor(turn: Turn, args: Args, introduce: bool = False) -> Character | None:
    """The character named by `as=`, if that is given. Only a command that gives an NPC something may `introduce` it."""
    name = args.option("as", knows(turn.game))
    if name is None:
        return None
    if matches := candidates(turn.game, name):
        return require_control(turn, _only(matches))
    if not introduce:
        raise _no_such_character(turn.game, name)
    return introduce_npc(turn, name)


def default_actor(turn: Turn) -> Character:
    game = turn.game
    if mine := owned_by(game, turn.speaker.id):
        playing = game.playing.get(turn.speaker.id)
        return require_control(turn, next((each for each in mine if key_of(each) == playing), mine[0]))
    if not game.gm and fold(turn.speaker.name) == GM:
        return require_control(turn, game.characters[GM])
    if game.gm or any(each.kind == "pc" for each in game.characters.values()):
        raise Refusal(say("You have no seat yet. Take one with `join NAME`."))
    lone_player = add_character(game, default_name(turn.speaker), turn.speaker)
    seat(turn, lone_player)
    return lone_player


def actor(turn: Turn, args: Args, introduce: bool = False) -> Character:
    return named_actor(turn, args, introduce) or default_actor(turn)
