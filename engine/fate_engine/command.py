"""How a chat command is declared, and what it is given to work with."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import NamedTuple, Protocol

from fate_engine.reply import Refusal, Reply, cmd, line
from fate_engine.rules import Rules
from fate_engine.table import Entry, HouseFile, Person, Settings, Table
from fate_engine.words import did_you_mean, fold, shorten, unquote, whole_number


class Upload(NamedTuple):
    """The file that a message points to, or why it could not be had."""

    name: str
    content: bytes = b""
    problem: str = ""


class Message(NamedTuple):
    speaker: Person
    text: str  # without the prefix
    at: str = ""
    moderator: bool = False
    members: Mapping[str, str] | None = None  # id to name; None where anyone may speak as anyone
    upload: Upload | None = None


class Host(Protocol):
    """What a room keeps beyond its table. A refusal rolls back anything done through this."""

    adventure: str
    narrator: str  # its address and model, or empty if there is none

    def entries(self, last: int | None = None) -> list[Entry]: ...
    def last_change(self) -> tuple[Entry, Table, Settings] | None: ...
    def strike(self, entry: Entry) -> None: ...
    def adventures(self) -> list[str]: ...
    def switch_adventure(self, name: str, leaving: Table) -> Table: ...
    def add_adventure(self, name: str, table: Table, entries: Iterable[Entry]) -> None: ...
    def variants(self) -> list[str]: ...
    def read_text(self, upload: Upload) -> str: ...
    def house_rules(self, files: Sequence[HouseFile]) -> tuple[Rules, list[str], list[str]]:
        """The rules, what they change, and warnings. Raises Refusal if they do not work."""


@dataclass
class Turn:
    rules: Rules
    table: Table
    settings: Settings
    message: Message
    dice: Random
    host: Host

    @property
    def speaker(self) -> Person:
        return self.message.speaker

    @property
    def may_gm(self) -> bool:
        return self.table.gm is None or self.table.gm.id == self.speaker.id

    @property
    def narrated(self) -> bool:
        """Consent is for one address: pointing the bot elsewhere turns the narrator off."""
        return bool(self.host.narrator) and self.settings.narrator == self.host.narrator

    def require_gm(self, deed: str) -> None:
        if self.table.gm and not self.may_gm:
            name = self.table.gm.name
            raise Refusal(f"Only the GM may {deed}. Ask {name}, who can pass the seat on with ", cmd("gm WHO"), ".")


class Args:
    """The words after a command. Reading one takes it away; `text` is what is left."""

    def __init__(self, usages: list[str], text: str, raw: str) -> None:
        self.usages, self.text, self.raw = usages, text, raw

    def __bool__(self) -> bool:
        return bool(self.text)

    def peek(self) -> str:
        return fold(self.text.partition(" ")[0])

    def word(self) -> str:
        first, _, self.text = self.text.partition(" ")
        return first

    def rest(self) -> str:
        text, self.text = self.text, ""
        return unquote(text)

    def accept(self, *choices: str) -> str | None:
        return fold(self.word()) if self.peek() in choices else None

    def choose(self, *choices: str) -> str:
        if choice := self.accept(*choices):
            return choice
        raise self.misuse(did_you_mean(self.peek(), choices))

    def leading(self, matches: Callable[[str], bool], longest: int = 8) -> str | None:
        """Takes the longest run of first words that `matches`: names may hold spaces."""
        words = self.text.split()
        for length in range(min(longest, len(words)), 0, -1):
            phrase = unquote(" ".join(words[:length]))
            if matches(phrase):
                self.text = " ".join(words[length:])
                return phrase
        return None

    def option(self, name: str, known: Callable[[str], bool] = lambda _: False) -> str | None:
        """Takes `name=value` from anywhere. A value is a word, a quotation or a `known` phrase."""
        found = list(re.finditer(rf"(?i)(?:^| ){name} ?= ?", self.text))
        if not found:
            return None
        if len(found) > 1:
            raise self.misuse(f"Give {name}= only once.")
        before, self.text = self.text[: found[0].start()], self.text[found[0].end() :]
        value = self.leading(known) or self.name_or_quotation()
        self.text = f"{before} {self.text}".strip()
        if not value:
            raise self.misuse(f"{name}= needs a value.")
        return value

    def name_or_quotation(self) -> str:
        if quotation := re.match(r"""["“„«'‘].*?["”“»'’](?= |$)""", self.text):
            self.text = self.text[quotation.end() :].strip()
            return quotation[0][1:-1].strip()
        return self.word()

    def number_option(self, name: str, low: int, high: int) -> int | None:
        value = self.option(name)
        return None if value is None else number_between(value, low, high, f"{name}=")

    def finish(self) -> None:
        if self.text:
            raise self.misuse(f"I did not understand “{shorten(self.text)}”.")

    def misuse(self, problem: str) -> Refusal:
        return Refusal(problem, details=[line("Use: ", cmd(usage)) for usage in self.usages])


def number_between(text: str, low: int, high: int, what: str) -> int:
    number = whole_number(text)
    if number is None or not low <= number <= high:
        instead = f", not “{shorten(text)}”" if text else ""
        raise Refusal(f"{what} must be a whole number from {low} to {high}{instead}.")
    return number


class Command(NamedTuple):
    """Parsing, `!help` and the site's command page all derive from this."""

    name: str
    usage: str
    summary: str
    example: str
    run: Callable[[Turn, Args], Reply]
    aliases: tuple[str, ...] = ()

    @property
    def usages(self) -> list[str]:
        return [f"{self.name} {usage}".strip() for usage in self.usage.split("\n")]
