"""Reads a table from elsewhere: a CSV, a list, or a custom table of Mythic GME Adventures."""

import csv
import json
import re
from itertools import accumulate, pairwise
from typing import NamedTuple

from fate_engine.core.text import fold, shorten, tidy
from fate_engine.rules.notation import Rolls
from fate_generator.problems import Place, Problem, RulesError
from fate_generator.reading import spellings

_NUMBERED = re.compile(r"(\d+(?:\s*[-–—]\s*\d+)?)(?:\s*[.:)]\s+|\s+[-–—]\s+|\s+|:)(\S.*)")
_HEADING = re.compile(r"\d*d(\d+|%)|#|rolls?|dice|range|number|weights?|results?|entry|entries|text|words?|names?")
_ASIDE = re.compile(r"notes?|remarks?|comments?|source|page")
_DATE = re.compile(r"\d+[-. ]+[a-z]{3}\.?|[a-z]{3}[- ]\d+|\d+[-/.]\d+[-/.]\d*( [\d:]+)?|\d+/\d+")
_DELIMITERS = "\t;,|"


class Row(NamedTuple):
    line: int
    cells: list[str]


class Result(NamedTuple):
    rolls: str  # empty where all results are equally likely
    text: str
    line: int


class Draft(NamedTuple):
    columns: list[list[Result]]
    name: str = ""
    id: str = ""
    dice: str = ""
    skipped: tuple[str, ...] = ()


def read_table(start: Place, suffix: str, header: bool | None) -> Draft:
    text = "\n".join("" if line.startswith("```") else line for line in start.lines)
    if suffix == ".json" or re.match(r'\s*\{\s*"', text):
        return _from_json(text, start)
    lines = [Row(number, [line.strip()]) for number, line in enumerate(text.split("\n"), 1) if line.strip()]
    delimited = sum(bool(re.match(r'\||"?\d[\d\s–—-]*"?\s*[,;\t](?!\d{3}\b)', row.cells[0])) for row in lines)
    if suffix in (".csv", ".tsv") or 2 * delimited > len(lines):
        return _from_rows(_split_csv(text, start), header, start)
    return _from_rows(_split_list(lines), bool(header), start)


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
    results = [[Result("", tidy(str(entry)), 1) for entry in column] for column in lists if column]
    return Draft(results if lists[0] else [], str(table.get("name") or ""), str(table.get("id") or ""))


def _split_list(lines: list[Row]) -> list[Row]:
    """ "3 goblins" is a result, not a numbered row, unless the numbers rise from the start through most of the list."""
    numbered = [_NUMBERED.fullmatch(row.cells[0]) for row in lines]
    firsts = [int(re.findall(r"\d{1,6}", found[1])[0]) or 100 for found in numbered if found]
    if len(firsts) < max(2, len(lines) / 2) or firsts[0] > 3 or any(a > b for a, b in pairwise(firsts)):
        return [row._replace(cells=[tidy(re.sub(r"^[-*•]\s+", "", row.cells[0]))]) for row in lines]
    return [
        row._replace(cells=[tidy(cell) for cell in (found.groups() if found else row.cells)])
        for row, found in zip(lines, numbered, strict=True)
    ]


def _split_csv(text: str, start: Place) -> list[Row]:
    declared = re.match(r'"?sep=(.)"?\n', text)  # Excel's own first line
    lines = [f"{line}\n" for line in text.split("\n")]
    lines[0] = "\n" if declared else lines[0]
    unquoted = re.sub(r'"[^"]*"', "", "".join(lines)).split("\n")
    after_a_range = [found[1] for line in unquoted if (found := re.match(rf"[\d –—-]*([{_DELIMITERS}])", line))]
    uses = {each: (after_a_range.count(each), sum(each in line for line in unquoted)) for each in _DELIMITERS}
    reader = csv.reader(
        lines, delimiter=declared[1] if declared else max(uses, key=uses.__getitem__), skipinitialspace=True
    )
    try:
        rows = [Row(reader.line_num, [tidy(cell) for cell in cells]) for cells in reader]
    except csv.Error as error:
        raise _fault(start, reader.line_num, f"this row cannot be read ({error})", "Check its quotes.") from None
    rows = [row for row in rows if any(cell.strip(":- ") for cell in row.cells)]  # nor a Markdown table's rule
    return _only_columns(rows, sorted({index for row in rows for index, cell in enumerate(row.cells) if cell}))


def _only_columns(rows: list[Row], order: list[int]) -> list[Row]:
    return [row._replace(cells=[row.cells[index] if index < len(row.cells) else "" for index in order]) for row in rows]


def _rolls_in(cell: str) -> str:
    try:
        return spellings.rolls(re.sub(r"\.0+$|\.$|^'|^=\"|\"$", "", cell))
    except spellings.Misspelt:
        return ""


def _roll_columns(rows: list[Row]) -> list[int]:
    """Those that are mostly rolls, or what a spreadsheet has made of rolls."""
    width = max((len(row.cells) for row in rows), default=0)
    table = _only_columns(rows, list(range(width)))
    counts = [
        sum(bool(_rolls_in(row.cells[n]) or _DATE.fullmatch(fold(row.cells[n]))) for row in table) for n in range(width)
    ]
    found = [index for index, count in enumerate(counts) if 2 * count >= len(rows) and width > 1]
    return found[:2] if width > 2 and found[1:2] == [found[0] + 1 if found else 0] else found[:1]


def _from_rows(rows: list[Row], header: bool | None, start: Place) -> Draft:
    rolled, width = _roll_columns(rows), max((len(row.cells) for row in rows), default=0)
    rows = _only_columns(rows, rolled + [index for index in range(width) if index not in rolled])
    if rolled:
        first = next(n for n, row in enumerate(rows) if _rolls_in(row.cells[0]) or _DATE.fullmatch(fold(row.cells[0])))
    else:
        first = bool(
            header or (header is None and rows and any(_HEADING.fullmatch(fold(each)) for each in rows[0].cells))
        )
    above, rows = rows[:first], rows[first:]
    titles = [fold(cell) for cell in above[-1].cells] if above else []
    skipped = [f"line {row.line}, “{shorten(' '.join(filter(None, row.cells)))}”" for row in above]
    asides = [index for index, title in enumerate(titles) if index > len(rolled) and _ASIDE.fullmatch(title)]
    skipped += [f"the column “{titles[index]}”" for index in asides]

    ranges = _ranges(rows, len(rolled), "weight" in "".join(titles[:1]), start)
    columns: list[list[Result]] = [[], []]
    for row, rolls in zip(rows, ranges, strict=True):
        cells = [(index, cell) for index, cell in enumerate(row.cells) if index >= len(rolled) and index not in asides]
        untitled = sum(map(bool, titles)) > len(rolled) and any(cell and not titles[index] for index, cell in cells)
        if untitled or any(cell for _, cell in cells[2:]):
            raise _fault(start, row.line, "this row has too many results", "Put text with a comma in quotes.")
        for column, (_, cell) in zip(columns, cells, strict=False):
            if cell or (rolled and column is columns[0]):
                column.append(Result(rolls, cell, row.line))
    if columns[1] and len(columns[1]) != len(columns[0]) and (rolled or 2 * len(columns[1]) < len(columns[0])):
        fix = "Put text with a comma in quotes, or fill in the second column."
        raise _fault(start, columns[1][0].line, "this row has two results, but others have one", fix)
    dice = _dice("".join(titles), ranges) if rolled else ""
    return Draft([column for column in columns if column], dice=dice, skipped=tuple(skipped))


def _ranges(rows: list[Row], columns: int, weighted: bool, start: Place) -> list[str]:
    """From a column of ranges, two columns (from and to), or a column of weights."""
    ranges = [_rolls_in("-".join(filter(None, row.cells[:columns]))) for row in rows]
    for row, rolls in zip(rows, ranges, strict=True):
        if columns and not rolls:
            fix = "Start it with a roll or a range, such as 4-5. A spreadsheet may have turned that into a date."
            raise _fault(
                start, row.line, f"the row “{shorten(' '.join(row.cells).strip())}” has no range of rolls", fix
            )
    if not (columns and weighted):
        return ranges
    ends = accumulate((Rolls.parse(each).low for each in ranges), initial=0)
    return [str(Rolls(before + 1, end)) for before, end in pairwise(ends)]


def _dice(titles: str, ranges: list[str]) -> str:
    if named := re.search(r"\b\d*d(?:\d+|%)", titles):
        return named[0]
    low, high = min(Rolls.parse(each).low for each in ranges), max(Rolls.parse(each).high for each in ranges)
    return f"{low}d{high // low}" if low in (2, 3) and high % low == 0 else ""  # 2-12 is 2d6
