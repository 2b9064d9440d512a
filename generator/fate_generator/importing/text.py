"""Plain text: numbered rows, or a list of results that are equally likely or have weights."""

import re
from collections.abc import Iterator
from itertools import pairwise
from statistics import median

from fate_engine.core.text import shorten, tidy
from fate_generator.importing.draft import Choices, Draft, Row, Unreadable
from fate_generator.importing.numbered import are_numbered, marked, read_numbered, titled
from fate_generator.importing.rolls import by_weight, dice_in, number_of_totals

BULLET = re.compile(r"(?:[-*+–]\s+(?:\[[ x]\]\s+)?|[•·▪◦●■‣]\s*)")
_WEIGHT = re.compile(r"(?i)\s*(?:\^\s?([0-9.]+)|[(\[](?:weight|w)\s?[:=]?\s?([0-9.]+)[)\]])$")
_PERCENT = re.compile(r"^([0-9.]{1,6}) ?%[\s:–-]+|[\s:,–-]+\(?([0-9.]{1,6}) ?%\)?$")
_CODE = re.compile(
    r"[{};]$|^\W*<[/!?]?\w[^>]*>|^(?:import|from|def|class|function|const|var|let) \w"
    r"|^[\w.-]+ ?= ?\S|^\[[\w. ]+\]$|^#!|^//"
)
_ONE_ON_EACH_LINE = "Put each result on a line of its own. To have each line taken as it is, start it with a dash."


def read_text(lines: list[Row], choices: Choices) -> Iterator[Draft]:
    lines = [
        Row(line.line, [text])
        for line in lines
        if (text := tidy(line.cells[0])) and not re.fullmatch(r"[-=_*~ ]{3,}", text)
    ]
    bulleted = sum(bool(BULLET.match(line.cells[0])) for line in lines)
    rows = marked([_unbulleted(line) for line in lines])
    if 2 * bulleted >= len(lines):  # a dash says that a number is part of the result, unless the number is set off
        is_numbered = all(
            re.match(r"[0-9 –+-]+[:.)]", _unbulleted(line).cells[0]) for line in lines if BULLET.match(line.cells[0])
        )
    else:
        is_numbered = are_numbered(rows) and not _percentages(lines)
    if is_numbered and any(row.rolls for row in rows):
        yield from read_numbered(rows)
        return
    for above, own in _lists(lines, choices, 2 * bulleted >= len(lines)):
        draft = titled(above)
        try:
            if 2 * bulleted < len(lines):
                _refuse_other_text(own or above)
            draft.rows = _weighted([_unbulleted(line) for line in own], draft)
        except Unreadable as fault:
            draft.fault = fault
        yield draft


def _unbulleted(line: Row) -> Row:
    found = BULLET.match(line.cells[0])
    return line._replace(cells=[line.cells[0][found.end() :]]) if found else line


def _is_title(lines: list[Row], place: int) -> bool:
    (text,), below = lines[place].cells, lines[place + 1 :]
    if not below or (place and lines[place].line == lines[place - 1].line + 1):
        return False
    if text.endswith(":") or (
        text.isupper() and len(text) > 3 and not any(each.cells[0].isupper() for each in below[:3])
    ):
        return True
    dice, title = dice_in(text)
    if not dice:
        return False
    if not title or re.match(r"(?i)[dw][0-9%]+ (?-i:[A-Z])|roll ", text) or text.endswith((")", "]")):
        return True
    run = next((n for n, (one, other) in enumerate(pairwise(below), 1) if other.line > one.line + 1), len(below))
    return number_of_totals(dice) in (run, len(below))  # or else it is a result, as `1d4 goblins` is


def _lists(lines: list[Row], choices: Choices, are_bulleted: bool) -> Iterator[tuple[list[Row], list[Row]]]:
    """The title lines of each list, and its own."""
    above, own, last = list[Row](), list[Row](), 0
    for place, line in enumerate(lines):
        (text,), is_next = line.cells, line.line == last + 1
        last = line.line
        if are_bulleted and own and is_next and not BULLET.match(text) and not text.endswith(":"):
            own[-1] = own[-1]._replace(cells=[f"{own[-1].cells[0]} {text}"])
            continue
        is_title = not BULLET.match(text) if are_bulleted else _is_title(lines, place)
        if is_title if place or choices.header is None else choices.header:
            if own:
                yield above, own
                above, own = [], []
            above.append(line)
        else:
            own.append(line)
    if own or not are_bulleted:
        yield above, own


def _refuse_other_text(lines: list[Row]) -> None:
    texts, first = [line.cells[0] for line in lines], lines[0].line
    if len(lines) < 2:
        raise Unreadable(first, f"“{shorten(texts[0], 40)}” is one line, not a table", _ONE_ON_EACH_LINE)
    if 3 * sum(bool(_CODE.search(text)) for text in texts) > len(texts):
        raise Unreadable(
            first,
            "this looks like a program, settings or a web page's source, not a table",
            "Copy just the table's rows.",
        )
    run_on = sum(len(one) > 40 and one[-1] not in ".!?" and other[0].islower() for one, other in pairwise(texts))
    sentences = median(len(re.findall(r"[.!?] [A-Z]", text)) for text in texts)
    is_wrapped = 4 * run_on >= len(texts) - 1 > 0 and any(re.search("[.!?]", text) for text in texts)
    if is_wrapped or sentences >= 2 or (sentences >= 1 and median(map(len, texts)) > 150):
        raise Unreadable(first, "this reads as prose, not as a list of results", _ONE_ON_EACH_LINE)


def _percentages(rows: list[Row]) -> list[str]:
    found = [_PERCENT.search(row.cells[0]) for row in rows]
    shares = [each[1] or each[2] for each in found if each and re.fullmatch(r"[0-9]+(?:\.[0-9]+)?", each[1] or each[2])]
    return shares if len(shares) == len(rows) and abs(sum(map(float, shares)) - 100) <= 1 else []


def _weighted(rows: list[Row], draft: Draft) -> list[Row]:
    pattern, weights = _PERCENT, _percentages(rows)
    if not weights:
        found = [_WEIGHT.search(row.cells[0]) for row in rows]
        if not any(found):
            return rows
        pattern, weights = _WEIGHT, [each[1] or each[2] if each else "1" for each in found]
    draft.notes.append("The rows have weights.")
    return by_weight([row._replace(cells=[pattern.sub("", row.cells[0], count=1)]) for row in rows], weights)
