"""The table's side of the narrator: its switch, and the one command that speaks to it."""

from fate_engine.command import Args, Command, Turn
from fate_engine.reply import Cue, Refusal, Reply, cmd, strong


def _require_narrator(turn: Turn) -> None:
    if not turn.host.narrator:
        raise Refusal("There is no narrator here. The host can add one with --narrator-url and --narrator-model.")


def narrator(turn: Turn, args: Args) -> Reply:
    reply = Reply()
    if args:
        switching_on = args.choose("on", "off") == "on"
        args.finish()
        turn.require_gm("switch the narrator")
        if switching_on:
            _require_narrator(turn)
        turn.settings.narrator, reply.kind = turn.host.narrator if switching_on else "", "rules"
    reply.data["narrator"] = turn.narrated
    if not turn.narrated:
        return reply.say("The narrator is ", strong("off"), ". Nothing is sent to a model.")
    reply.say("The narrator is ", strong("on"), f": {turn.host.narrator}.")
    reply.say(
        "It is sent your questions and actions, the scene, the lists, the characters' names and the latest "
        "journal entries, even from an encrypted room. It is never sent hands or ordinary chat."
    )
    return reply.hint("Try ", cmd("narrate I force the door"), ". Stop with ", cmd("narrator off"), ".")


def narrate(turn: Turn, args: Args) -> Reply:
    _require_narrator(turn)
    if not turn.narrated:
        raise Refusal("The narrator is off in this room. The GM can say ", cmd("narrator on"), ".")
    if not args:
        raise args.misuse("Say what you do or ask.")
    played = turn.table.characters.get(turn.table.playing.get(turn.speaker.id, ""))
    reply = Reply(kind="action", subject=args.text).say(strong((played or turn.speaker).name), f": {args.text}")
    reply.cue = Cue("questions", reply.transcript)
    return reply


COMMANDS = (
    Command("narrate", "TEXT", "Tells the narrator what you do or ask.", "narrate I force the door", narrate),
    Command(
        "narrator",
        "on|off",
        "Switches the AI narrator, if the host has set one up.",
        "narrator off",
        narrator,
    ),
)
