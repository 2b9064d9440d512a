"""`!chip`: reading a spend, and paying for it."""

from fate_engine.chips import bag, effects
from fate_engine.chips.sheets import TRACKS
from fate_engine.command import Args, Command, Turn
from fate_engine.reply import Refusal, Reply, cmd, strong
from fate_engine.rules import Action, Rules
from fate_engine.seats import who
from fate_engine.table import Character
from fate_engine.words import did_you_mean, listed, shorten, slug


def _take_effect(rules: Rules, args: Args) -> tuple[str | None, str]:
    known = list(dict.fromkeys(key for kind in rules.chips.types.values() for key in kind.effects))
    effect = args.leading(lambda typed: slug(typed) in known)
    colour = None if effect else args.leading(lambda typed: bool(bag.find_colour(rules, typed)))
    effect = effect or args.leading(lambda typed: slug(typed) in known)
    if effect is None:
        problem = f"No chip has the effect “{shorten(args.peek())}”." if args else "Say which effect."
        raise Refusal(f"{problem} {did_you_mean(args.peek(), known)}")
    return bag.find_colour(rules, colour or ""), slug(effect)


def _choose_chip(rules: Rules, character: Character, colour: str | None, effect: str) -> str:
    holding = bag.held(rules, character)
    able = [each for each in rules.chips.types if effect in bag.buys(rules, each)]
    needed = listed((rules.chips.types[each].name for each in able), "or")
    if colour and colour not in able:
        raise Refusal(f"{rules.chips.types[colour].name} cannot buy {effect}; that takes {needed}.")
    chip = next((each for each in holding if each in able and colour in (None, each)), None)
    if chip is None:
        wanted = rules.chips.types[colour].name if colour else needed
        has = bag.describe(rules, holding) or "no chips"
        raise Refusal(f"That takes a {wanted} chip, and {character.name} has {has}. See ", cmd("chips"), ".")
    return chip


def _read_spend(args: Args, do: Action, spend: effects.Spend) -> effects.Spend:
    if spend.for_next_flip and (not do.flip or do.reflip):
        raise Refusal("Only an effect that adds cards can be saved for the next flip.")
    if do.heal and do.heal.who == "ally" and spend.ally in (None, spend.character):
        raise Refusal("Name someone other than yourself: ", cmd(f"chip spend {spend.effect} WHO stun|lethal"))
    track = args.accept(*TRACKS) if do.heal else None
    named = [name.strip() for name in args.rest().split(",") if name.strip()] if do.recover else []
    args.finish()
    return spend._replace(track=track, conditions=tuple(named))


def _spend(turn: Turn, args: Args) -> Reply:
    rules, table = turn.rules, turn.table
    character = who.named_actor(turn, args)
    colour, key = _take_effect(rules, args)
    for_next_flip = bool(args.accept("next"))
    versions = [kind.effects[key].do for kind in rules.chips.types.values() if key in kind.effects]
    ally = None
    if any(do.heal and do.heal.who == "ally" for do in versions):
        ally = who.need_character(table, args) if args and args.peek() not in TRACKS else None
    elif character is None and (named := who.take_character(table, args)):
        character = who.require_control(turn, named)
    character = character or who.default_actor(turn)
    if character.kind == "gm":
        raise Refusal("The GM spends from an NPC's own pool: ", cmd(f"chip spend {key} as=NPC"))

    chip = _choose_chip(rules, character, colour, key)
    effect = bag.buys(rules, chip)[key]
    spend = _read_spend(args, effect.do, effects.Spend(key, character, ally, for_next_flip=for_next_flip))
    reply = Reply(kind="chip", data={"chip": chip, "effect": key, "character": character.name})
    reply.say(
        f"{who.title(character)} spends ",
        strong(rules.chips.types[chip].name),
        f". {effects.wording(effect)}",
    )
    effects.apply(turn, reply, effect.do, spend)
    character.chips.remove(chip)
    if character.kind == "pc":
        table.spent.append(chip)
    return reply


def chip(turn: Turn, args: Args) -> Reply:
    if not args:
        return bag.chips(turn, args)
    return {"award": bag.award, "pool": bag.pool, "spend": _spend}[args.choose("award", "pool", "spend")](turn, args)


COMMANDS = (
    Command("chips", "", "Shows who holds which chips, and what yours can buy.", "chips", bag.chips),
    Command(
        "chip",
        "award WHO [COLOUR]\npool NPC COLOUR...\nspend [COLOUR] EFFECT [next] [WHO] [stun|lethal|CONDITION]",
        "Awards a chip from the bag, adds to an NPC's pool, or spends your cheapest chip that can buy the effect. "
        "next saves an extra card for your coming flip.",
        "chip award Kira",
        chip,
    ),
)
