"""Replies as Matrix events. Everything a user wrote is escaped here."""

import json
from collections.abc import Iterable, Iterator
from html import escape
from typing import NamedTuple

from fate_engine.reply import Line, Text, line, plain, quiet, strong
from fate_matrix.api import Json

MAX_EVENT_BYTES = 40_000
ANSWERS = "org.fatewright.answers"  # the commands that an event answers
MERGED = "org.fatewright.merged"  # how many replies it holds, if several; never encrypted
_MAX_LINE_BYTES = 30_000
_SPLIT_CHARACTERS = 1000
_TAGS = {
    "strong": "strong",
    "yes": "strong",
    "no": "strong",
    "command": "code",
    "code": "code",
    "struck": "del",
}


class Origin(NamedTuple):
    """The message that is being answered."""

    event: str = ""
    thread: str = ""
    asker: str = ""
    command: str = ""  # its name alone: the words after it may be hand cards


class Block(NamedTuple):
    origin: Origin
    lines: list[tuple[Text, ...]]
    prefix: str = "!"


class Attachment(NamedTuple):
    name: str = ""
    media_type: str = ""
    handout: str = ""  # "chart", "a4" or "letter", until it has been rendered
    chaos: int = 0
    uploaded: str = ""  # the event's file fields as JSON, once the server has the file


class Letter(NamedTuple):
    """One event to send."""

    blocks: list[Block]
    attachment: Attachment | None = None

    @property
    def thread(self) -> str:
        return self.blocks[0].origin.thread

    def content(self) -> Json:
        content: Json = json.loads(self.attachment.uploaded) if self.attachment else self._notice()
        content["m.mentions"] = {}  # or an echoed @room would notify everyone
        answered = list(dict.fromkeys(block.origin.event for block in self.blocks if block.origin.event))
        if answered:
            content[ANSWERS] = answered
        related: Json = {}
        if self.thread:
            related = {"rel_type": "m.thread", "event_id": self.thread, "is_falling_back": len(answered) != 1}
        if len(answered) == 1 or self.thread:
            related["m.in_reply_to"] = {"event_id": answered[-1] if answered else self.thread}
        return content | ({"m.relates_to": related} if related else {})

    def _notice(self) -> Json:
        texts, pages = [], []
        for origin, lines, prefix in self.blocks:
            if len(self.blocks) > 1 and origin.asker:
                lines = [line(strong(origin.asker), quiet(f" · {prefix}{origin.command}")), *lines]
            texts.append(plain(lines, prefix))
            pages.append("<br>".join("".join(_html(part, prefix) for part in parts) for parts in lines))
        return {
            "msgtype": "m.notice",
            "body": "\n\n".join(texts),
            "format": "org.matrix.custom.html",
            "formatted_body": "<br><br>".join(pages),
        }

    @property
    def fits(self) -> bool:
        return len(json.dumps(self.content())) < MAX_EVENT_BYTES


def _html(part: Text, prefix: str) -> str:
    text, tag = escape(part.shown(prefix), quote=False), _TAGS.get(part.style)
    return f"<{tag}>{text}</{tag}>" if tag else text


def _size(parts: Line) -> int:
    return sum(len(json.dumps(part.text)) + len(json.dumps(_html(part, ""))) + 20 for part in parts) + 10


def _short_lines(lines: Iterable[Line]) -> Iterator[Line]:
    for parts in lines:
        if _size(parts) <= _MAX_LINE_BYTES:
            yield parts
            continue
        for part in parts:
            for start in range(0, len(part.text), _SPLIT_CHARACTERS):
                yield (part._replace(text=part.text[start : start + _SPLIT_CHARACTERS]),)


def letters_for(block: Block) -> list[Letter]:
    """One letter, or as many as a long reply needs."""
    pages: list[list[Line]] = []
    room_left = 0
    for parts in _short_lines(block.lines):
        if (size := _size(parts)) > room_left:
            pages.append([])
            room_left = _MAX_LINE_BYTES
        pages[-1].append(parts)
        room_left -= size
    return [Letter([block._replace(lines=page)]) for page in pages]
