"""How a chat command is declared."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from fate_engine.core.args import Args
from fate_engine.core.lines import Line
from fate_engine.core.reply import Reply
from fate_engine.core.turn import Turn
from fate_engine.core.wording import Later
from fate_engine.rules import Rules

MAX_COMMAND = 2000  # characters


class Command(NamedTuple):
    """Parsing, `!help`, completion and the site's command page all derive from this."""

    name: str
    usage: str
    summary: Later
    example: str | Callable[[Rules], str]
    run: Callable[[Turn, Args], Reply]
    aliases: tuple[str, ...] = ()
    names_people: bool = False  # a mention in it stands for a person; elsewhere it is only a name
    takes_lines: bool = False  # the lines below it are its own, and it limits their length itself
    purpose: Later | None = None  # in a few words, for the commands that `!help` starts with
    more_help: Callable[[Rules], Iterable[Line]] = lambda _: ()
    keywords: Callable[[Rules], Iterable[str]] = lambda _: ()  # that the rules add to those in its usage

    @property
    def usages(self) -> list[str]:
        return [f"{self.name} {usage}".strip() for usage in self.usage.split("\n")]

    def example_under(self, rules: Rules) -> str:
        return self.example if isinstance(self.example, str) else self.example(rules)
