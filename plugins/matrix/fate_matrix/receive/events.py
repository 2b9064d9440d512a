"""Reads a command out of a room message."""

import re
from contextlib import suppress
from html.parser import HTMLParser
from urllib.parse import unquote

from fate_engine import dispatch
from fate_matrix.client.api import Json, as_dict, as_str
from fate_matrix.client.room_state import RoomState

_PILL = re.compile(r"https://matrix\.to/#/(@[^/?]+)(?:\?.*)?|matrix:u/([^/?]+)(?:\?.*)?")


def relation(event: Json) -> Json:
    return as_dict(as_dict(event.get("content")).get("m.relates_to"))


def replied_to(event: Json) -> str:
    return as_str(as_dict(relation(event).get("m.in_reply_to")).get("event_id"))


def thread_of(event: Json) -> str:
    return as_str(relation(event).get("event_id")) if relation(event).get("rel_type") == "m.thread" else ""


def is_edit(event: Json) -> bool:
    return relation(event).get("rel_type") == "m.replace" or "m.new_content" in as_dict(event.get("content"))


def body_of(event: Json) -> str:
    """What a person typed: not a notice, not an edit, and without the quotation above a reply."""
    content = as_dict(event.get("content"))
    body = as_str(content.get("body"))
    captioned = content.get("msgtype") == "m.file" and content.get("filename") not in (None, body)
    if event.get("type") != "m.room.message" or is_edit(event) or not (content.get("msgtype") == "m.text" or captioned):
        return ""
    return re.sub(r"\A(?:>.*\n)+", "", body).lstrip() if replied_to(event) else body.lstrip()


class _PillReader(HTMLParser):
    """The text of a formatted message, with each pill as its user id."""

    def __init__(self, html: str) -> None:
        super().__init__()
        self.text, self.pills, self._skipping = "", list[str](), ""
        with suppress(AssertionError):  # what the parser raises for `<![`
            self.feed(html)
            self.close()

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        pill = _PILL.fullmatch(unquote(dict(attrs).get("href") or "")) if tag == "a" else None
        if self._skipping:
            return
        if pill:
            self.pills.append(pill[1] or f"@{pill[2]}")
            self.text += self.pills[-1]
        elif tag in ("br", "p"):
            self.text += " "
        self._skipping = tag if pill or tag == "mx-reply" else ""

    def handle_endtag(self, tag: str) -> None:
        if tag == self._skipping:
            self._skipping = ""

    def handle_data(self, data: str) -> None:
        if not self._skipping:
            self.text += data


def _with_user_ids(event: Json, body: str, room: RoomState) -> str:
    content = event["content"]
    formatted = _PillReader(as_str(content.get("formatted_body")))
    if formatted.pills:
        return formatted.text.strip()
    mentioned = as_dict(content.get("m.mentions")).get("user_ids")
    for user in mentioned[:10] if isinstance(mentioned, list) else []:
        if name := room.members.get(as_str(user)):
            body = re.sub(rf"(?<![^\s=])@?{re.escape(name)}(?![^\s,:]|:\S)", user.replace("\\", r"\\"), body, count=1)
    return body


def _after_address(text: str, names: list[str]) -> str | None:
    found = re.match(rf"(?i)(?:{'|'.join(map(re.escape, names))})(?:[:,]?(?:\s+|$))", text)
    return text[found.end() :] if found else None


def _names_people(typed: str) -> bool:
    command, _ = dispatch.split_command(typed)
    return command is not None and command.names_people


def command_text(event: Json, room: RoomState, bot: str, prefix: str) -> str | None:
    """The command without its prefix, or None if the message is not for the bot."""
    body = body_of(event)
    if not body:
        return None
    with_ids = _with_user_ids(event, body, room)
    if (text := dispatch.strip_prefix(body, prefix)) is not None:
        if dispatch.split_command(text)[0] is None:
            return None  # another bot's
        return dispatch.strip_prefix(with_ids, prefix) or text if _names_people(text) else text

    handles = [bot, bot.partition(":")[0]]
    addressed = _after_address(with_ids, handles)
    if addressed is None:
        return None
    name = room.members.get(bot, bot)
    if not _names_people(dispatch.strip_prefix(addressed, prefix) or addressed):
        addressed = _after_address(body, [*handles, name, f"@{name}"]) or addressed
    return dispatch.strip_prefix(addressed, prefix) or addressed or "help"


def could_be_command(event: Json, room: RoomState, bot: str) -> bool:
    """Under any prefix, since one that waits in the inbox may change it. Most chat never reaches the inbox."""
    body = body_of(event)
    return bool(body) and (not body[0].isalnum() or command_text(event, room, bot, "!") is not None)
