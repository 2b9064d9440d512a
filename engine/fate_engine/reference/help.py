"""`!help` and `!about`."""

from typing import NamedTuple

from fate_engine import __version__
from fate_engine.core.args import Args
from fate_engine.core.command import Command
from fate_engine.core.lines import cmd, item, joined, line, quiet, strong
from fate_engine.core.reply import Refusal, Reply
from fate_engine.core.text import bare, closest, shorten
from fate_engine.core.turn import Turn
from fate_engine.core.wording import Later, later, say
from fate_engine.oracle.questions import ladder
from fate_engine.rules import Rules


class Group(NamedTuple):
    id: str
    title: Later
    commands: tuple[Command, ...]


class Help:
    """Explains a list of commands that its own are part of."""

    def __init__(self, groups: list[Group]) -> None:
        self._groups = groups
        self.own_commands = (
            Command(
                "help",
                "[COMMAND]",
                later("Lists the commands, or explains one."),
                "help flip",
                self._help,
                private=True,
                keywords=lambda _: [each.name for each in self.commands],
            ),
            Command("about", "", later("Shows the version and the credits."), "about", _about, private=True),
        )

    @property
    def commands(self) -> list[Command]:
        return [command for group in self._groups for command in group.commands]

    @property
    def by_name(self) -> dict[str, Command]:
        return {name: each for each in self.commands for name in (each.name, *each.aliases)}

    def unknown(self, word: str, meant: str | None = None) -> Refusal:
        meant = meant or closest(word, self.by_name)
        advice = say("Did you mean `{command}`?", command=meant) if meant else say("Ask with `fate`, or see `help`.")
        return Refusal(say("There is no command “{word}”.", word=shorten(word)), advice)

    def _help(self, turn: Turn, args: Args) -> Reply:
        if args:
            word = bare(args.word()).removeprefix(turn.settings.prefix).lstrip("!")
            if word not in self.by_name:
                raise self.unknown(word)
            return _explain(turn.rules, self.by_name[word])
        reply = Reply().add(say("*Start with these*"))
        for command in self.commands:
            if command.purpose:
                reply.add(item(cmd(command.example_under(turn.rules)), " ", quiet(command.purpose())))
        reply.add(ladder(turn.rules)).add()
        for group in self._groups:
            reply.add(strong(group.title(), ":"), joined(" ", (cmd(command.name) for command in group.commands)))
        return reply.add().add(say("`help COMMAND` explains one. Add as=NAME to act for another character or an NPC."))


def _explain(rules: Rules, command: Command) -> Reply:
    reply = Reply(lines=[*map(cmd, command.usages), command.summary(), *command.more_help(rules)])
    if command.aliases:
        reply.add(say("Also: {commands}", commands=joined(" ", map(cmd, command.aliases))))
    return reply.add(say("Example: `{example}`", example=command.example_under(rules)))


def _about(turn: Turn, args: Args) -> Reply:
    rules = turn.rules
    reply = Reply(data={"version": __version__, "title": rules.title})
    reply.add(say("*Fatewright {version}* · rules: {title}", version=__version__, title=rules.full_title))
    for credit in rules.credits.values():
        reply.add(line(credit.sentence))
    return reply
