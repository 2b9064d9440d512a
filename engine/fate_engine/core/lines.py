"""A line of a reply, as styled pieces. Each front end renders and escapes them."""

from collections.abc import Iterable
from typing import Literal, NamedTuple, cast

from fate_engine.core.text import printable

Style = Literal[
    "plain", "strong", "quiet", "command", "code", "struck", "bullet", "yes", "no", "exceptional_yes", "exceptional_no"
]


class Text(NamedTuple):
    text: str
    style: Style = "plain"

    def shown(self, prefix: str) -> str:
        return (prefix if self.style == "command" else "") + printable(self.text)


Line = tuple[Text, ...]
Piece = str | int | Line


def line(*pieces: Piece) -> Line:
    """Lays out users' text, numbers, punctuation and finished sentences. Words of ours come from `wording.say`."""
    parts: list[Text] = []
    for piece in pieces:
        for words, style in piece if isinstance(piece, tuple) else ((str(piece), "plain"),):
            if parts and style == parts[-1].style and style != "command":
                parts[-1] = Text(parts[-1].text + words, parts[-1].style)
            elif words:
                parts.append(Text(words, cast(Style, style)))
    return tuple(parts)


def joined(separator: str, pieces: Iterable[Piece]) -> Line:
    present = [piece for piece in pieces if piece not in ("", ())]
    return line(*[each for piece in present for each in (separator, piece)][1:])


def styled(style: Style, *pieces: Piece) -> Line:
    return line(tuple([Text(part.text, style) if part.style == "plain" else part for part in line(*pieces)]))


def strong(*pieces: Piece) -> Line:
    return styled("strong", *pieces)


def quiet(*pieces: Piece) -> Line:
    return styled("quiet", *pieces)


def aside(piece: Piece) -> Line:
    """A quiet remark in brackets, to end a line with."""
    return quiet(" (", piece, ")") if piece not in ("", ()) else ()


def item(*pieces: Piece) -> Line:
    """A line of a list."""
    return (Text("• ", "bullet"), *line(*pieces))


def cmd(text: str) -> Line:
    """A command to type, written without the room's prefix."""
    return (Text(text, "command"),)


def as_text(parts: Line, prefix: str = "!") -> str:
    return "".join([part.shown(prefix) for part in parts])


def plain(lines: Iterable[Line], prefix: str = "!") -> str:
    return "\n".join("".join(plain_part(part, prefix) for part in parts) for parts in lines)


def plain_part(part: Text, prefix: str) -> str:
    return f"~~{part.shown(prefix)}~~" if part.style == "struck" else part.shown(prefix)
