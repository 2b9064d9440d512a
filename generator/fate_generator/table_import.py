"""Turns a table from elsewhere into house-rule YAML: a CSV, a plain list or a Mythic GME Adventures table."""

import csv
import json
import re
from pathlib import PurePath
from typing import NamedTuple

from fate_engine.notation import Rolls
from fate_engine.words import fold, shorten, slug, tidy
from fate_generator.problems import Failure, Place, Problem, RulesError
from fate_generator.reading import spellings
from fate_generator.reading.decoding import decode_text
from fate_generator.ruleset import load
from fate_generator.sources import MAX_FILE_BYTES, SourceFile, Sources

_NUMBERED = re.compile(r"(\d+(?:\s*[-–—]\s*\d+)?)(?:\s*[.:)]\s+|\s+[-–—]\s+|\s+|:)(\S.*)")
_HEADINGS = re.compile(r"\d*d(\d+|%)|#|no\.?|rolls?|dice|die|range|number|results?|entry|entries|text|words?|names?")
_DELIMITERS = "\t;,|"


class Row(NamedTuple):
    line: int
    cells: list[str]


class Draft(NamedTuple):
    columns: list[list[tuple[str, str, int]]]  # each row's range (or ""), its text and its line in the source
    name: str = ""
    id: str = ""
    dice: str = ""


def table_as_house_rules(source: SourceFile, name: str | None, header: bool | None) -> str:
    if len(source.content) > MAX_FILE_BYTES:
        raise Failure(f"{source.name} is over the limit of {MAX_FILE_BYTES:,} bytes.")
    try:
        text = decode_text(source.content)
        if "\0" in text:
            raise ValueError(text)
    except ValueError:
        raise Failure(f"{source.name} is not a text file. In a spreadsheet, save it as CSV.") from None
    file, start = PurePath(source.name), Place(source.name, 1, text.split("\n"))
    if file.suffix.lower() == ".json" or re.match(r'\s*\{\s*"', text):
        draft = _from_json(text, start)
    else:
        draft = _from_rows(_split(text, file.suffix.lower(), start), header, start)
    if not draft.columns or not draft.columns[0]:
        raise Failure(f"{source.name} has no rows.")
    title = tidy(name or draft.name) or re.sub(r"[_\s-]+", " ", tidy(file.stem)).strip().title()
    return _checked_yaml(draft._replace(name=title, id=slug(tidy(draft.id if draft.id and not name else title))), start)


def _fault(start: Place, line: int, message: str, fix: str) -> RulesError:
    return RulesError([Problem(start.at(line, 1), message, fix)])


def _from_json(text: str, start: Place) -> Draft:
    shape = 'A custom table looks like {"id": "…", "name": "…", "entries": ["…"]}, with optional "entries2".'
    try:
        table = json.loads(text)
    except (ValueError, RecursionError) as error:
        raise _fault(start, getattr(error, "lineno", 1), "this is not valid JSON", shape) from None
    columns = [table.get("entries"), table.get("entries2") or []] if isinstance(table, dict) else [None]
    lists = [each for each in columns if isinstance(each, list) and all(type(entry) in (str, int) for entry in each)]
    if len(lists) != len(columns):
        raise _fault(start, 1, "this has no list of text under `entries`", shape)
    rows = [[("", tidy(str(entry)), 1) for entry in column] for column in lists if column]
    return Draft(rows if lists[0] else [], str(table.get("name") or ""), str(table.get("id") or ""))


def _split(text: str, suffix: str, start: Place) -> list[Row]:
    lines = [(number, line.strip()) for number, line in enumerate(text.split("\n"), 1) if line.strip()]
    if suffix in (".csv", ".tsv") or any(re.match(r'"?\d[\d\s–—-]*"?\s*[,;\t]', line) for _, line in lines):
        return _split_csv(text, start)
    numbered = [_NUMBERED.fullmatch(line) for _, line in lines]
    # "3 goblins" is an entry, not a numbered row, unless the numbers run through the whole list.
    if sum(map(bool, numbered)) < max(2, len(lines) - 1) or not re.match("0*[12]\\b", next(filter(None, numbered))[1]):
        return [Row(number, [tidy(re.sub(r"^[-*•]\s+", "", line))]) for number, line in lines]
    return [
        Row(number, [tidy(cell) for cell in (found.groups() if found else [line])])
        for (number, line), found in zip(lines, numbered, strict=True)
    ]


def _split_csv(text: str, start: Place) -> list[Row]:
    declared = re.match(r'"?sep=(.)"?\n', text)  # Excel's own first line
    lines = text.splitlines(keepends=True)
    lines[0:1] = ["\n"] if declared else lines[:1]
    unquoted = re.sub(r'"[^"]*"', "", "".join(lines)).splitlines()
    after_a_range = [found[1] for line in unquoted if (found := re.match(rf"[\d –—-]+([{_DELIMITERS}])", line))]
    uses = {each: (after_a_range.count(each), sum(each in line for line in unquoted)) for each in _DELIMITERS}
    delimiter = declared[1] if declared else max(uses, key=uses.__getitem__)
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=False)
    try:
        rows = [Row(reader.line_num, [tidy(cell) for cell in cells]) for cells in reader]
    except csv.Error as error:
        raise _fault(start, reader.line_num, f"this row cannot be read ({error})", "Check its quotes.") from None
    rows = [row for row in rows if any(row.cells)]
    used = sorted({index for row in rows for index, cell in enumerate(row.cells) if cell})
    return [row._replace(cells=[row.cells[index] for index in used if index < len(row.cells)]) for row in rows]


def _range_in(row: Row) -> str:
    try:
        return spellings.rolls(re.sub(r"\.0+$|\.$|^'|^=\"|\"$", "", row.cells[0])) if len(row.cells) > 1 else ""
    except spellings.Misspelt:
        return ""


def _from_rows(rows: list[Row], header: bool | None, start: Place) -> Draft:
    ranged = 2 * sum(bool(_range_in(row)) for row in rows) >= len(rows) > 0
    above: list[Row] = []
    if ranged:
        while not _range_in(rows[0]):
            above.append(rows.pop(0))
    elif rows and (header or (header is None and any(_HEADINGS.fullmatch(fold(cell)) for cell in rows[0].cells))):
        above.append(rows.pop(0))
    columns: list[list[tuple[str, str, int]]] = [[], []]
    for row in rows:
        span = _range_in(row) if ranged else ""
        cells = row.cells[1:] if ranged else row.cells
        if ranged and not span:
            fix = "Start it with a roll or a range, such as 4-5. A spreadsheet may have turned that into a date."
            raise _fault(start, row.line, f"the row “{shorten(' '.join(row.cells))}” has no range of rolls", fix)
        if any(cells[2:]):
            raise _fault(start, row.line, "this row has more than two results", "Put text with a comma in quotes.")
        for column, cell in zip(columns, cells, strict=False):
            if cell or (ranged and column is columns[0]):
                column.append((span, cell, row.line))
    if columns[1] and len(columns[1]) != len(columns[0]) and (ranged or 2 * len(columns[1]) < len(columns[0])):
        fix = "Put text with a comma in quotes, or fill in the second column."
        raise _fault(start, columns[1][0][2], "this row has two results, but others have one", fix)
    return Draft([column for column in columns if column], dice=_dice(above, columns[0]) if ranged else "")


def _dice(above: list[Row], column: list[tuple[str, str, int]]) -> str:
    spans = [Rolls.parse(span) for span, _, _ in column]
    low, high = min(span.low for span in spans), max(span.high for span in spans)
    if above and (named := re.search(r"\b\d*d(?:\d+|%)", fold(above[-1].cells[0]))):
        return named[0]
    return f"{low}d{high // low}" if low in (2, 3) and high % low == 0 else ""  # 2-12 is 2d6


def _quoted(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)


def _checked_yaml(draft: Draft, start: Place) -> str:
    """Built once as a trial, with any fault traced back to its line in the source."""
    lines = [
        ("format: 1", 1),
        ("tables:", 1),
        (f"  {_quoted(draft.id)}:", 1),
        (f"    name: {_quoted(draft.name)}", 1),
    ]
    lines += [(f"    roll: {draft.dice}", 1)] if draft.dice else []
    for key, column in zip(("rows", "second_rows"), draft.columns, strict=False):
        lines.append((f"    {key}:", column[0][2]))
        lines += [(f"      {f'{span}:' if span else '-'} {_quoted(text)}", line) for span, text, line in column]
    shipped = Sources().read()
    if draft.id in load(shipped).rules.tables:  # it takes that table's place, rather than merging into it
        lines[4:4] = [("    text: null", 1)] + [("    second_rows: null", 1)] * (len(draft.columns) == 1)
    text = "".join(f"{line}\n" for line, _ in lines)
    try:
        load([*shipped, SourceFile(start.file, text.encode(), 1)])
    except RulesError as error:
        raise RulesError(
            each._replace(
                place=start.at(lines[min(each.place.line, len(lines)) - 1][1], 1),
                message=each.message.partition("; the first")[0],
            )
            for each in error.problems
        ) from None
    return text
