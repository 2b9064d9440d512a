"""The bag, and the chips that come out of it."""

from collections import Counter

from fate_engine.chips.effects import wording
from fate_engine.command import Args, Turn
from fate_engine.reply import Refusal, Reply, cmd, quiet, strong
from fate_engine.rules import Effect, Rules
from fate_engine.seats import who
from fate_engine.table import Character, Table
from fate_engine.words import counted, did_you_mean, shorten, slug, unquote


def bag(rules: Rules, table: Table) -> dict[str, int]:
    """Worked out afresh, so it follows the players and the rules as they change."""
    people = {each.owner.id for each in table.players if each.owner}
    shares = len(people - {table.gm.id if table.gm else None}) or min(len(people), 1)
    out = Counter(table.spent + [colour for each in table.players for colour in each.chips])
    return {colour: max(0, kind.per_player * shares - out[colour]) for colour, kind in rules.chips.types.items()}


def held(rules: Rules, character: Character) -> list[str]:
    """Cheapest first. A chip whose colour the rules no longer have lies dormant."""
    return [colour for colour in rules.chips.types for _ in range(character.chips.count(colour))]


def describe(rules: Rules, colours: list[str]) -> str:
    return ", ".join(f"{count} {rules.chips.types[colour].name}" for colour, count in Counter(colours).items())


def describe_bag(rules: Rules, table: Table) -> str:
    return describe(rules, list(Counter(bag(rules, table)).elements())) or "empty"


def buys(rules: Rules, colour: str) -> dict[str, Effect]:
    """Where two colours have an effect of one name, the better colour's counts."""
    chip, effects = rules.chips.types[colour], dict[str, Effect]()
    for other in rules.chips.types.values():
        if other is chip or (rules.chips.downgrade and other.rank < chip.rank):
            effects |= other.effects
    return effects


def find_colour(rules: Rules, typed: str) -> str | None:
    spelling = slug(typed.rstrip(","))
    return next((key for key, kind in rules.chips.types.items() if spelling in (key, slug(kind.name))), None)


def _unknown_colour(rules: Rules, typed: str) -> Refusal:
    return Refusal(f"There is no “{shorten(typed)}” chip. {did_you_mean(typed, rules.chips.types)}")


def award(turn: Turn, args: Args) -> Reply:
    rules, table = turn.rules, turn.table
    turn.require_gm("award chips")
    if not table.seats:
        who.default_actor(turn)
    character = who.default_actor(turn) if args.accept("me") else who.need_character(table, args)
    if character.kind != "pc":
        raise Refusal("Awards are for players' characters. Give an NPC chips with ", cmd("chip pool NPC COLOUR"), ".")
    typed, contents = args.rest(), bag(rules, table)
    colour = find_colour(rules, typed)
    if typed and colour is None:
        raise _unknown_colour(rules, typed)
    if len(held(rules, character)) >= rules.chips.limit:
        raise Refusal(
            f"{character.name} is at the limit of {counted(rules.chips.limit, 'chip')}, and must spend one first."
        )
    if not (contents[colour] if colour else sum(contents.values())):
        what = f"no {rules.chips.types[colour].name} chip" if colour else "nothing"
        raise Refusal(f"The bag has {what} left. Spent chips return when the next play session starts.")
    drawn = colour or turn.dice.choices(list(contents), list(contents.values()))[0]
    character.chips.append(drawn)
    reply = Reply(kind="chip", data={"chip": drawn, "character": character.name})
    return reply.say(
        f"{character.name} {'is given' if colour else 'draws'} a chip: ",
        strong(rules.chips.types[drawn].name),
        quiet(f" (holds {describe(rules, held(rules, character))})"),
    )


def pool(turn: Turn, args: Args) -> Reply:
    rules, words = turn.rules, args.rest().split()
    turn.require_gm("give an NPC chips")
    colours: list[str] = []
    while len(words) > 1 and (colour := find_colour(rules, words[-1])):
        colours.append(colour)
        words.pop()
    if len(words) > 1 and (not colours or any(find_colour(rules, word) for word in words[1:])):
        raise _unknown_colour(rules, words[-1])
    if not colours:
        raise args.misuse("Name the NPC, then a colour for each chip.")
    name = unquote(" ".join(words))
    npc = next(iter(who.candidates(turn.table, name)), None) or who.introduce_npc(turn, name)
    if npc.kind != "npc":
        raise Refusal(f"{npc.name} is not an NPC. A player's character gets chips by ", cmd("chip award WHO"), ".")
    npc.chips += colours
    return Reply(kind="chip").say(f"{who.title(npc)} has a pool of ", strong(describe(rules, held(rules, npc))), ".")


def chips(turn: Turn, args: Args) -> Reply:
    rules, table = turn.rules, turn.table
    named = who.named_actor(turn, args)
    args.finish()
    reply = Reply(data={"bag": bag(rules, table)})
    for each in table.characters.values():
        if each.seated and (each.kind == "pc" or held(rules, each)):
            reply.say(strong(who.title(each)), f": {describe(rules, held(rules, each)) or 'no chips'}")
    reply.say(quiet(f"Bag: {describe_bag(rules, table)}"))

    mine = (
        [named] if named else [each for each in table.characters.values() if each.seated and who.controls(turn, each)]
    )
    shown: list[tuple[str, Effect]] = []
    for colour, kind in rules.chips.types.items():
        if any(colour in each.chips for each in mine):
            fresh = [item for item in buys(rules, colour).items() if item not in shown]
            more = " the above, or" if len(fresh) < len(buys(rules, colour)) else ""
            reply.say(strong(kind.name), f" buys{more}:")
            for key, effect in fresh:
                reply.say(cmd(f"chip spend {key}"), f" — {wording(effect)}")
            shown += fresh
    return reply if shown else reply.hint("See what chips buy with ", cmd("rules chips"), ".")
