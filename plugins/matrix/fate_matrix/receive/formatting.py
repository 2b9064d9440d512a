"""What a message's HTML tells of its plain body: who is mentioned, and which signs are only markup."""

import re
from contextlib import suppress
from html.parser import HTMLParser
from urllib.parse import unquote

_PILL = re.compile(r"https://matrix\.to/#/(@[^/?]+)(?:\?.*)?|matrix:u/([^/?]+)(?:\?.*)?")
_BLOCKS = ("br", "p", "div", "li", "pre", "blockquote")
# Between words only, and never around dice: `2d6*2 + d4*3` has no emphasis, whatever a client makes of it.
_EMPHASIS = re.compile(r"(?<![\w*\\])(\*{1,3}|_{1,3}|~~|`)(?![dDwW]?\d)(?=[^\s*])([^*`\n]{1,500}?)(?<=\S)\1(?![\w*])")
LINK = re.compile(r"\[([^\[\]\n]{1,300})\]\(<?((?:https?://|matrix:)[^\s()<>]{1,500})>?\)")


def user_in(address: str) -> str | None:
    pill = _PILL.fullmatch(unquote(address))
    return pill and (pill[1] or f"@{pill[2]}")


def letters(line: str) -> str:
    """What a line of the body has in common with the same line of the HTML."""
    return re.sub(r"[\W_]+", "", line)


def without_markup(line: str) -> str:
    for _ in range(2):  # emphasis within emphasis
        line = _EMPHASIS.sub(r"\2", line)
    return re.sub(r"\\([*_`~#!\[\]])", r"\1", LINK.sub(r"\1", line))


class Formatting(HTMLParser):
    def __init__(self, html: str) -> None:
        super().__init__()
        self.with_ids: dict[str, str] = {}  # the lines that have a pill, by their letters
        self.quoted: set[str] = set()  # the letters of each line in a quotation or a block of code
        self._shown = self._with_ids = ""
        self._in_pill = self._in_fallback = False
        self._quoting = 0
        with suppress(AssertionError):  # what the parser raises for `<![`
            self.feed(html)
            self.close()
        self._end_line()

    def _end_line(self) -> None:
        if self._quoting:
            self.quoted.add(letters(self._shown))
        elif self._with_ids != self._shown:
            self.with_ids[letters(self._shown)] = self._with_ids.strip()
        self._shown = self._with_ids = ""

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self._in_fallback |= tag == "mx-reply"
        if tag in _BLOCKS:
            self._end_line()
            self._quoting += tag in ("pre", "blockquote")
        elif tag == "a" and not self._in_fallback and (user := user_in(dict(attrs).get("href") or "")):
            self._with_ids, self._in_pill = self._with_ids + user, True

    def handle_endtag(self, tag: str) -> None:
        if tag in _BLOCKS:
            self._end_line()
            self._quoting = max(0, self._quoting - (tag in ("pre", "blockquote")))
        self._in_pill &= tag != "a"
        self._in_fallback &= tag != "mx-reply"

    def handle_data(self, data: str) -> None:
        for number, piece in enumerate([] if self._in_fallback else data.split("\n")):
            if number:
                self._end_line()
            self._shown += piece
            self._with_ids += "" if self._in_pill else piece
