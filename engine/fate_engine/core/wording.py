"""Every sentence that a player can see passes through here, whole and with named slots.

In a sentence, `backticks` mark a command and *stars* mark strong words. What fills a slot is never read as markup.
"""

import re
from collections.abc import Callable, Iterable, Mapping
from contextvars import ContextVar
from functools import cache, partial

from fate_engine.core.language import Language
from fate_engine.core.lines import Line, Piece, Style, Text, as_text, joined, line, styled
from fate_engine.core.text import closest

Later = Callable[[], Line]
_MARKS: dict[str, Style] = {"`": "command", "*": "strong"}
_MOST_CHOICES = 20


ENGLISH = Language()
language: ContextVar[Language] = ContextVar("language", default=ENGLISH)  # of whoever is being answered


def say(sentence: str, many: str = "", count: int = 1, /, **slots: Piece) -> Line:
    """With `many`, the plural form, `count` chooses between the two and fills the slot {count}."""
    if many:
        return _fill(language.get().ngettext(sentence, many, count), {"count": count, **slots})
    return _fill(language.get().gettext(sentence), slots)


def text(sentence: str, many: str = "", count: int = 1, /, **slots: Piece) -> str:
    """The same without styles, for pages, files and the journal's facts."""
    return as_text(say(sentence, many, count, **slots))


def later(sentence: str, /, **slots: Piece) -> Later:
    """For a sentence that is declared before anyone knows the reader's language."""
    return partial(say, sentence, **slots)


@cache  # only ever given our own sentences, so it cannot grow past them
def _runs(sentence: str) -> list[tuple[Style, list[str]]]:
    """Each run of one style, as text and slot names in turn."""
    runs = filter(None, re.split(r"(`[^`]+`|\*[^*]+\*)", sentence))
    return [(_MARKS.get(run[0], "plain"), re.split(r"\{(\w+)\}", run.strip("`*"))) for run in runs]


def _fill(sentence: str, slots: Mapping[str, Piece]) -> Line:
    parts: Line = ()
    for style, pieces in _runs(sentence):
        run = line(*[_value(slots[piece]) if index % 2 else piece for index, piece in enumerate(pieces)])
        if style == "command":
            run = (Text("".join(part.text for part in run), style),)
        parts += styled(style, run) if style == "strong" else run
    return line(parts)


def _value(piece: Piece) -> Piece:
    if isinstance(piece, int) and abs(piece) >= 1000:
        return f"{piece:,}".replace(",", text("1,000")[1:-3])
    return piece


def colon() -> str:
    """To end a label with. French puts a space before it."""
    return text("{label}:", label="")


def listed(items: Iterable[Piece]) -> Line:
    *rest, last = list(items) or [""]
    return say("{others} and {last}", others=joined(", ", rest), last=last) if rest else line(last)


def either(items: Iterable[Piece]) -> Line:
    *rest, last = list(items) or [""]
    return say("{others} or {last}", others=joined(", ", rest), last=last) if rest else line(last)


def did_you_mean(typed: str, choices: Iterable[str]) -> Line:
    """A sentence that suggests the nearest choice, or else lists them."""
    choices = list(choices)
    if match := closest(typed, choices):
        return say("Did you mean {choice}?", choice=match)
    if not choices:
        return say("There are none to choose from.")
    shown: list[Piece] = [*choices[:_MOST_CHOICES]]
    if more := len(choices) - len(shown):
        shown.append(say("{count} more", "{count} more", more))
    return say("Choose from: {choices}.", choices=either(shown))
