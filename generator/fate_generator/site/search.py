"""The search index, as a script: a page opened from `file://` may not fetch JSON."""

import json
import re
from html import unescape


def _text(html: str) -> str:
    inline_removed = re.sub(r"</?(?:a|b|code|em|mark|span|strong)\b[^>]*>", "", html)
    return " ".join(unescape(re.sub(r"<[^>]*>", " ", inline_removed)).split())


class SearchIndex:
    def __init__(self) -> None:
        self._entries: list[dict[str, str]] = []

    def add(self, url: str, page: str, html: str) -> None:
        """One entry for each heading. The HTML is our own output, in which every other `<` is escaped."""
        html = re.sub(r"(?s)<(script|svg|form)\b.*?</\1>", "", html)
        parts = re.split(r'(?s)<h[123](?: id="([^"]*)")?[^>]*>(.*?)</h[123]>', html)
        for anchor, heading, body in zip(parts[1::3], parts[2::3], parts[3::3], strict=True):
            target = f"{url}#{anchor}" if anchor else url
            self._entries.append({"url": target, "page": page, "title": _text(heading), "text": _text(body)})

    def script(self) -> str:
        return f"window.searchIndex = {json.dumps(self._entries)};\n"
