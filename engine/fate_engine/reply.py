"""What a command says, as structure. Each front end renders and escapes it."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple, Self

from fate_engine.words import printable

Style = Literal["plain", "strong", "quiet", "command", "code", "struck", "yes", "no"]


class Text(NamedTuple):
    text: str
    style: Style = "plain"

    def shown(self, prefix: str) -> str:
        return (prefix if self.style == "command" else "") + printable(self.text)


Line = tuple[Text, ...]
Part = str | Text


def line(*parts: Part) -> Line:
    return tuple(Text(part) if isinstance(part, str) else part for part in parts if part)


def strong(text: object) -> Text:
    return Text(str(text), "strong")


def quiet(text: str) -> Text:
    return Text(text, "quiet")


def cmd(text: str) -> Text:
    """A command to type, written without the room's prefix."""
    return Text(text, "command")


def plain(lines: Iterable[Line], prefix: str = "!") -> str:
    return "\n".join("".join(plain_part(part, prefix) for part in parts) for parts in lines)


def plain_part(part: Text, prefix: str) -> str:
    return f"~~{part.shown(prefix)}~~" if part.style == "struck" else part.shown(prefix)


class Secret(NamedTuple):
    """A hand of cards, for its owner's eyes alone."""

    owner: str
    owner_name: str
    character: str
    cards: tuple[str, ...]
    lines: tuple[Line, ...]


class File(NamedTuple):
    name: str
    media_type: str
    content: bytes


class Cue(NamedTuple):
    """Work for the narrator. The text of an `odds` cue is a question that has not been rolled yet."""

    task: Literal["odds", "questions", "interpret", "narrate", "scene"]
    text: str


@dataclass
class Reply:
    lines: list[Line] = field(default_factory=list)
    hints: list[Line] = field(default_factory=list)  # shown after the lines, left out of the journal
    notices: list[Line] = field(default_factory=list)  # news of changed rules, shown first
    data: dict[str, Any] = field(default_factory=dict)
    ok: bool = True
    secrets: list[Secret] = field(default_factory=list)
    file: File | None = None
    handout: Literal["chart", "handout"] | None = None  # slow to render, so the front end does it
    cue: Cue | None = None
    kind: str = ""  # the kind of journal entry, if it makes one
    subject: str = ""

    def say(self, *parts: Part) -> Self:
        self.lines.append(line(*parts))
        return self

    def hint(self, *parts: Part) -> Self:
        self.hints.append(line(*parts))
        return self

    @property
    def public(self) -> list[Line]:
        return self.notices + self.lines + self.hints

    @property
    def transcript(self) -> str:
        return "\n".join("".join(part.shown("!") for part in parts) for parts in self.lines)


class Refusal(Exception):
    """A command that cannot be carried out. Nothing changes."""

    def __init__(self, *parts: Part, details: Iterable[Line] = ()) -> None:
        self.reply = Reply([line(*parts), *details], ok=False)
        super().__init__(plain(self.reply.lines))
