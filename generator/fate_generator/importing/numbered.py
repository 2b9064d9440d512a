"""Rows that start with their rolls, as they come out of a PDF or a web page: wrapped, or in columns side by side."""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from itertools import pairwise

from fate_engine.core.text import shorten
from fate_engine.rules.notation import Rolls
from fate_generator.importing.draft import Draft, Row, Unreadable
from fate_generator.importing.rolls import ROLLS, dice_in, follows, span

_ENDS_ROLLS = r"(?:\s*[.):|](?:\s+|$)|\s+[-–—=]\s+|\s+|[:.)](?=[^\W\d])|$)"
_START = re.compile(rf"\(?({ROLLS}){_ENDS_ROLLS}")
_START_BEFORE_DASH = re.compile(rf"({ROLLS}|[0-9]+) ?[-–—] +")
_WITHIN = re.compile(rf"(?<=\s)({ROLLS}){_ENDS_ROLLS}(?=\S)")
_LONG_LINE = 25  # characters, from which a line may have been wrapped


def marked(lines: list[Row]) -> list[Row]:
    """Each line with the rolls that it starts with, if any. In `2 - 3 orcs`, the other lines tell what the dash is."""
    dashed = sum(bool(re.match(r"[0-9]+(?:[-–][0-9]+)? ?[-–—] +\D", each.cells[0])) for each in lines)
    numbered = sum(each.cells[0][:1].isdigit() for each in lines)
    rows = []
    for line in lines:
        text = line.cells[0]
        found = (2 * dashed > numbered and _START_BEFORE_DASH.match(text)) or _START.match(text)
        rows.append(Row(line.line, [text[found.end() :]], found[1]) if found and span(found[1]) else line)
    return rows


def _span(row: Row) -> Rolls:
    return span(row.rolls) or Rolls(0, 0)


def are_numbered(rows: list[Row]) -> bool:
    """`3 goblins` is a result, unless the numbers run on through the list, or are set off as numbers are."""
    starts = [row for row in rows if row.rolls]
    if len(starts) < 2:
        return bool(starts) and len(_along_the_line(starts[0], None)) > 2
    steps = [follows(_span(one), _span(other)) for one, other in pairwise(starts)]
    set_off = sum(not row.rolls.isdigit() or not row.cells[0][:1].islower() for row in starts)
    if 2 * len(starts) >= len(rows):
        rising = _span(starts[0]).low <= 3 and all(_span(one) < _span(other) for one, other in pairwise(starts))
        return rising or 2 * sum(steps) > len(steps) or 2 * set_off > len(starts)
    return 3 * sum(steps) >= 2 * len(steps) and (len(starts) > 2 or _span(starts[0]).low <= 1)


def _cut(row: Row, fits: Callable[[Rolls], bool]) -> tuple[Row, Row] | None:
    text = row.cells[0]
    for found in _WITHIN.finditer(text):
        if (rolls := span(found[1])) and fits(rolls):
            return row._replace(cells=[text[: found.start()].rstrip(" ,;|")]), Row(
                row.line, [text[found.end() :]], found[1]
            )
    return None


def _along_the_line(row: Row, next_row: Row | None) -> list[Row]:
    """`1 Axe 2 Bell 3 Lamp`."""
    pieces = [row]
    while not (next_row and follows(_span(pieces[-1]), _span(next_row))):
        if not (cut := _cut(pieces[-1], partial(follows, _span(pieces[-1])))):
            return [row] if next_row else pieces
        pieces[-1:] = cut
    return pieces


def _next_column(rows: list[Row], restarts: bool) -> tuple[list[Row], list[Row]] | None:
    """The rows without the column to their right, and that column. It goes on from their last roll, or starts again."""
    left, right = list(rows), list[Row]()
    for place, row in enumerate(rows):
        fits = _span(row).__eq__ if restarts else partial(follows, _span((right or rows)[-1]))
        if not (cut := _cut(row, fits)):
            break
        left[place], beside = cut
        right.append(beside)
    enough = len(rows) if restarts else max(2, len(rows) - 2, len(rows) * 3 // 4)
    return (left, right) if len(right) >= enough else None


def _side_by_side(rows: list[Row]) -> list[list[Row]]:
    if len(rows) == 1 or not follows(_span(rows[0]), _span(rows[1])):
        along = [_along_the_line(row, after) for row, after in zip(rows, [*rows[1:], None], strict=True)]
        return [[each for pieces in along for each in pieces] if len(along[0]) > 1 else rows]
    tables: list[list[Row]] = [[]]
    while columns := _next_column(rows, restarts=False) or _next_column(rows, restarts=True):
        left, rows = columns
        tables[-1] += left
        tables += [[]] if _span(left[0]) == _span(rows[0]) else []
    tables[-1] += rows
    return tables


def _is_wrapped_text(rows: list[Row], place: int, before: Row) -> bool:
    """A line such as `3 wheels` that only happens to start with a number."""
    row = rows[place]
    if follows(_span(before), _span(row)) or not row.rolls.isdigit() or not row.cells[0][:1].islower():
        return False
    later = next((each for each in rows[place + 1 : place + 6] if each.rolls), None)
    return follows(_span(before), _span(later)) if later else not before.cells[0][:1].islower()


def _sections(rows: list[Row]) -> Iterator[tuple[list[Row], list[Row]]]:
    """The lines above each table, and its own. A table ends where the numbers start again."""
    above, own, starts = list[Row](), list[Row](), list[Row]()
    for place, row in enumerate(rows):
        if row.rolls and starts and _is_wrapped_text(rows, place, starts[-1]):
            row = Row(row.line, [f"{row.rolls} {row.cells[0]}"])
        elif row.rolls and len(starts) > 1 and _starts_again(starts, own[-1], row):
            end = own.index(starts[-1]) + 1
            while end < len(own) - 1 and own[end].line == own[end - 1].line + 1:
                end += 1
            yield above, own[:end]
            above, own, starts = own[end:], [], []
        starts += [row] if row.rolls else []
        (own if starts else above).append(row)
    yield above, own


def _starts_again(starts: list[Row], last_line: Row, row: Row) -> bool:
    set_apart = not last_line.rolls or row.line > last_line.line + 1
    return (
        set_apart
        and _span(starts[0]) < _span(starts[-1]) > _span(row)
        and _span(row).low <= 3
        and not follows(_span(starts[-1]), _span(row))
    )


def _joined(lines: list[Row], notes: list[str]) -> list[Row]:
    rows, wrapped, last = list[Row](), 0, lines[0]
    for line in lines:
        (text,), before = line.cells, rows[-1].cells[0] if rows else ""
        if line.rolls:
            rows.append(line)
        elif before and line.line > last.line + 1:
            notes.append(f"Left out line {line.line}, “{shorten(text, 40)}”.")
            continue
        elif (
            not before
            or not text[0].isupper()
            or len(last.cells[0]) >= _LONG_LINE
            or not last.cells[0][-1].isalnum()
            or re.search(r"\b(?:a|an|the|of|in|to|and|with|from)$", before)
        ):
            wrapped += bool(before)
            rows[-1] = rows[-1]._replace(
                cells=[f"{before}{'' if re.search(r'[a-z]-$', before) else ' '}{text}".strip()]
            )
        else:
            fix = "If it is a row, give it its rolls. If it belongs to the row above, join the two lines. Or delete it."
            raise Unreadable(
                line.line, f"“{shorten(text, 40)}” has no rolls, and may or may not continue the row above", fix
            )
        last = line
    notes += [f"Lines joined to the row above them: {wrapped}."] if wrapped else []
    return rows


def titled(above: list[Row]) -> Draft:
    """The name and the dice, from the lines above a table."""
    draft = Draft()
    for line in above:
        dice, title = dice_in(" ".join(filter(None, line.cells)))
        draft.dice = dice or draft.dice
        if re.fullmatch(r"(?i)(?:(?:roll|dice|die|#|range|results?|outcome|entry)\b\W*)*", title):
            continue
        if not draft.name and len(title) <= 60 and not title.endswith("."):
            draft.name = title
        else:
            draft.notes.append(f"Left out line {line.line}, “{shorten(title, 40)}”.")
    return draft


def read_numbered(rows: list[Row]) -> Iterator[Draft]:
    for above, own in _sections(rows):
        draft = titled(above)
        try:
            starts = [row for row in own if row.rolls]
            tables = _side_by_side(starts)
            if tables == [starts]:
                tables = [_joined(own, draft.notes)]
            elif stray := next((row for row in own if not row.rolls and row.line < starts[-1].line), None):
                fix = "Join it to its row, or paste one column at a time."
                raise Unreadable(stray.line, "the rows stand side by side, and I cannot tell whose line this is", fix)
            else:
                draft.notes.append("The rows stood side by side.")
                draft.notes += [
                    f"Left out line {row.line}, “{shorten(row.cells[0], 40)}”." for row in own if not row.rolls
                ]
        except Unreadable as fault:
            draft.fault, tables = fault, [own]
        yield from (replace(draft, rows=each, notes=list(draft.notes)) for each in tables)
