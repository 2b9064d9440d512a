"""The primitives of `do`: the wording of each, and what it does."""

from collections.abc import Callable
from typing import NamedTuple

from fate_engine.cards import deck, flips
from fate_engine.chips import sheets
from fate_engine.command import Turn
from fate_engine.reply import Refusal, Reply, cmd, strong
from fate_engine.rules import Action, Effect, Heal, Recover
from fate_engine.table import Character
from fate_engine.words import counted, listed


class Wasted(Refusal):
    """This part of an effect has nothing to act on. The spend stands if another part does."""


class Spend(NamedTuple):
    effect: str
    character: Character
    ally: Character | None = None
    track: str | None = None
    conditions: tuple[str, ...] = ()
    for_next_flip: bool = False


def wording(effect: Effect) -> str:
    do, sentences = effect.do, []
    if do.reflip:
        sentences.append("Make your flip again, with the same modifiers.")
    if do.flip:
        sentences.append(f"(flip+{do.flip}): {counted(do.flip, 'more card')}, before or after you flip.")
    if do.shift:
        sentences.append(f"(shift+{do.shift}): add {do.shift} to a flip's total once you have seen it.")
    if do.heal:
        share = "half" if do.heal.percent == 50 else f"{do.heal.percent}%"
        target = "an adjacent ally" if do.heal.who == "ally" else "yourself"
        sentences.append(f"Heal {target} by {share} of the STUN or LETHAL maximum.")
    if do.recover and any(do.recover):
        sentences.append(f"Shake off {_conditions(do.recover)}.")
    if do.speed:
        sentences.append(f"Your Speed counts ×{do.speed} for one action.")
    return " ".join([*sentences, *effect.text.splitlines()])


def _conditions(recover: Recover) -> str:
    amounts = (("Major Condition", recover.major), ("Minor Condition", recover.minor))
    return listed(f"all {name}s" if most == "all" else counted(most, name) for name, most in amounts if most)


def apply(turn: Turn, reply: Reply, do: Action, spend: Spend) -> None:
    parts: list[Callable[[], None]] = []
    if do.reflip or do.flip or do.shift:
        parts.append(lambda: _change_flip(turn, reply, do, spend))
    if heal := do.heal:
        parts.append(lambda: _heal(reply, heal, spend))
    if (recover := do.recover) and any(recover):
        parts.append(lambda: _recover(reply, recover, spend))
    if do.speed:
        parts.append(lambda: _hasten(reply, do.speed, spend.character))
    wasted = []
    for part in parts:
        try:
            part()
        except Wasted as reason:
            wasted.append(reason)
    if parts and len(wasted) == len(parts):
        raise Refusal(*wasted[0].reply.lines[0], " The chip is kept.")


def _change_flip(turn: Turn, reply: Reply, do: Action, spend: Spend) -> None:
    character, flip = spend.character, spend.character.flip
    if spend.for_next_flip:
        character.saved_cards += do.flip
        character.saved_shift += do.shift
        shift = f" and (shift+{character.saved_shift})" if character.saved_shift else ""
        reply.say(
            f"{character.name}'s next flip gets ", strong(counted(character.saved_cards, "more card")), f"{shift}."
        )
        return
    if flip is None:
        way = cmd(f"chip spend {spend.effect} next") if do.flip and not do.reflip else cmd("flip 3")
        raise Wasted(f"{character.name} has no open flip. Try ", way, ".")
    flip.size += do.flip
    flip.shift += do.shift
    if do.reflip:
        deck.deck_owner(turn.table, character).discard += flip.cards
        flip.cards, flip.picked = [], None
    flip.cards += deck.draw(turn, character, flip.size if do.reflip else do.flip)
    flips.report(turn, reply, character, "flips" if do.reflip else "now has")


def _heal(reply: Reply, heal: Heal, spend: Spend) -> None:
    patient = spend.ally or spend.character
    if not patient.tracks or (spend.track and spend.track not in patient.tracks):
        what = spend.track.upper() if spend.track else "STUN or LETHAL"
        reply.say(f"{patient.name} regains {heal.percent}% of maximum {what}, rounded up. Note it on your own sheet.")
        return
    hurt = [
        name for name, each in patient.tracks.items() if each.current < each.maximum and spend.track in (None, name)
    ]
    if not hurt:
        raise Wasted(f"{patient.name} has lost no {spend.track.upper() if spend.track else 'STUN or LETHAL'}.")
    if len(hurt) > 1:
        raise Refusal("Heal which? Add stun or lethal to the command.")
    amount = -(-patient.tracks[hurt[0]].maximum * heal.percent // 100)
    reply.say(f"{patient.name} heals: ", strong(sheets.adjust(patient, hurt[0], amount)))


def _recover(reply: Reply, recover: Recover, spend: Spend) -> None:
    character = spend.character
    if not character.has_sheet:
        reply.say(f"{character.name} recovers from {listed(spend.conditions) or _conditions(recover)}.")
        return
    named = [sheets.find_condition(character, typed) for typed in spend.conditions]
    if beyond := [name for name in named if not getattr(recover, character.conditions[name])]:
        raise Refusal(f"This ends {_conditions(recover)}, so it cannot end {listed(beyond)}.")
    ended: list[str] = []
    for severity in sheets.SEVERITIES:
        held = [name for name, each in character.conditions.items() if each == severity]
        most = len(held) if getattr(recover, severity) == "all" else getattr(recover, severity)
        chosen = [name for name in held if name in named]
        if len(chosen) > most:
            raise Refusal(f"This ends {_conditions(recover)}, so name fewer.")
        if 0 < most < len(held) and not chosen:
            raise Refusal(f"Which {severity.title()} Condition? Add {listed(held, 'or')} to the command.")
        ended += sorted(held, key=lambda name: name not in chosen)[:most]
    if not ended:
        kinds = listed((each.title() for each in sheets.SEVERITIES if getattr(recover, each)), "or")
        raise Wasted(f"{character.name} has no {kinds} Condition.")
    for name in ended:
        del character.conditions[name]
    reply.say(f"{character.name} recovers from ", strong(listed(ended)), ".")


def _hasten(reply: Reply, factor: int, character: Character) -> None:
    if character.speed is not None:
        reply.data["speed"] = character.speed * factor
        reply.say(
            f"{character.name}'s Speed {character.speed} → ",
            strong(character.speed * factor),
            " for one action.",
        )
