"""Replies as Matrix events. Everything a user wrote is escaped here."""

import json
from collections.abc import Iterable, Iterator
from html import escape

from fate_engine.core.lines import Line, Text, line, plain, quiet, strong
from fate_matrix.client.api import Json
from fate_runtime.storage.records import Block, Outgoing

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


def content_of(message: Outgoing) -> Json:
    content: Json = json.loads(message.attachment.uploaded) if message.attachment else _notice(message.blocks)
    content["m.mentions"] = {}  # or an echoed @room would notify everyone
    answered = list(dict.fromkeys(block.origin.event for block in message.blocks if block.origin.event))
    if answered:
        content[ANSWERS] = answered
    related: Json = {}
    if message.thread:
        related = {"rel_type": "m.thread", "event_id": message.thread, "is_falling_back": len(answered) != 1}
    if len(answered) == 1 or message.thread:
        related["m.in_reply_to"] = {"event_id": answered[-1] if answered else message.thread}
    return content | ({"m.relates_to": related} if related else {})


def _notice(blocks: list[Block]) -> Json:
    texts, pages = [], []
    for origin, lines, prefix in blocks:
        if len(blocks) > 1 and origin.asker:
            lines = [line(strong(origin.asker), quiet(f" · {prefix}{origin.command}")), *lines]
        texts.append(plain(lines, prefix))
        pages.append("<br>".join("".join(_html(part, prefix) for part in parts) for parts in lines))
    return {
        "msgtype": "m.notice",
        "body": "\n\n".join(texts),
        "format": "org.matrix.custom.html",
        "formatted_body": "<br><br>".join(pages),
    }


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


def split(block: Block) -> list[Block]:
    """As many blocks as a long reply needs, each small enough for one event."""
    pages: list[list[Line]] = []
    room_left = 0
    for parts in _short_lines(block.lines):
        if (size := _size(parts)) > room_left:
            pages.append([])
            room_left = _MAX_LINE_BYTES
        pages[-1].append(parts)
        room_left -= size
    return [block._replace(lines=page) for page in pages]
