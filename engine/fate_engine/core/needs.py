"""What a command cannot have at once. It asks with `turn.need`, and is run again when the answer is there."""

from dataclasses import dataclass
from typing import Generic, Literal, NamedTuple, TypeVar

from fate_engine.core.lines import Line
from fate_engine.core.reply import File
from fate_engine.core.state import Game, HouseFile
from fate_engine.rules import Rules

T_co = TypeVar("T_co", covariant=True)
ExportFormat = Literal["markdown", "lonelog", "json"]
Paper = Literal["a4", "letter"]


class Need(Generic[T_co]):
    """The type in brackets is that of its answer."""


class Waiting(Exception):
    """Ends a run of a command that has changed nothing yet."""

    def __init__(self, need: Need[object]) -> None:
        self.need = need


class Amended(NamedTuple):
    rules: Rules
    changes: list[str]
    warnings: list[str]


class Exported(NamedTuple):
    file: File
    entries: int
    lost: int  # entries that could not be read


class Imported(NamedTuple):
    """An adventure whose journal is stored, but which no room lists yet."""

    name: str
    game: Game
    entries: int


class Judgement(NamedTuple):
    odds: str | None
    reason: Line  # for the odds, or for the lack of them


@dataclass(frozen=True)
class AttachedFile(Need[File | None]):
    """The file that the message carries or replies to, or in a terminal the one at `path`."""

    limit: int
    path: str


@dataclass(frozen=True)
class TextOf(Need[str]):
    file: File


@dataclass(frozen=True)
class HouseRules(Need[Amended]):
    files: tuple[HouseFile, ...]


@dataclass(frozen=True)
class Export(Need[Exported]):
    format: ExportFormat


@dataclass(frozen=True)
class Import(Need[Imported]):
    file: File


@dataclass(frozen=True)
class ChartPicture(Need[File]):
    chaos: int


@dataclass(frozen=True)
class ChartPage(Need[File]):
    paper: Paper


@dataclass(frozen=True)
class NarratorsOdds(Need[Judgement]):
    question: str
