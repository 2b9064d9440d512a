"""`fate import-table`: writes a table from elsewhere as house-rule YAML."""

import json
import re
from pathlib import PurePath

from fate_engine.core.text import slug, tidy
from fate_engine.rules import MAX_FILE_BYTES
from fate_engine.rules.notation import Rolls
from fate_generator.phrases import counted
from fate_generator.problems import Failure, Place, Problem, RulesError
from fate_generator.reading.decoding import decode_text
from fate_generator.reading.tables import Draft, Result, read_table
from fate_generator.ruleset import load
from fate_generator.sources import SourceFile, Sources


def table_as_house_rules(source: SourceFile, name: str | None, header: bool | None) -> tuple[str, str]:
    """The YAML, and a sentence on how the file was read."""
    if len(source.content) > MAX_FILE_BYTES:
        raise Failure(f"{source.name} is over the limit of {MAX_FILE_BYTES:,} bytes.")
    try:
        text = decode_text(source.content)
        if "\0" in text:
            raise ValueError(text)
    except ValueError:
        raise Failure(f"{source.name} is not a text file. In a spreadsheet, save it as CSV.") from None
    file, start = PurePath(source.name), Place(source.name, 1, text.split("\n"))
    draft = read_table(start, file.suffix.lower(), header)
    if not draft.columns:
        raise Failure(f"{source.name} has no rows.")
    title = tidy(name or draft.name) or re.sub(r"[_\s-]+", " ", tidy(file.stem)).strip().title()
    draft = draft._replace(name=title, id=slug(tidy(draft.id if draft.id and not name else title)))

    first = draft.columns[0]
    summary = f"Read {counted(len(first), 'row')}, {'by their rolls' if first[0].rolls else 'all equally likely'}"
    summary += ", with a second column that is rolled separately." if len(draft.columns) > 1 else "."
    return _checked_yaml(draft, start), summary + "".join(f" Left out {each}." for each in draft.skipped)


def _quoted(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)


def _checked_yaml(draft: Draft, start: Place) -> str:
    """Built once as a trial, with any fault traced back to its line in the source."""
    shipped = Sources().read()
    head = ["format: 1", "tables:", f"  {_quoted(draft.id)}:", f"    name: {_quoted(draft.name)}"]
    head += [f"    roll: {draft.dice}"] if draft.dice else []
    base = load(shipped).rules
    if draft.id in base.tables and draft.id not in base.library:  # it takes that table's place
        head += ["    text: null"] + ["    second_rows: null"] * (len(draft.columns) == 1)
        draft = draft._replace(columns=[_one_row_for_each_roll(column) for column in draft.columns])
    lines = [(text, 1) for text in head]
    for key, column in zip(("rows", "second_rows"), draft.columns, strict=False):
        lines.append((f"    {key}:", column[0].line))
        lines += [(f"      {f'{rolls}:' if rolls else '-'} {_quoted(text)}", line) for rolls, text, line in column]
    text = "".join(f"{line}\n" for line, _ in lines)
    try:
        load([*shipped, SourceFile(start.file, text.encode(), 1)])
    except RulesError as error:
        raise RulesError(
            Problem(
                start.at(lines[min(each.place.line, len(lines)) - 1][1], 1),
                re.sub(
                    r"`tables\.[^`]*rows(\.[^`]*)?`",
                    lambda found: "this row" if found[1] else "the table",
                    each.message,
                ).partition("; the first")[0],
                "Rolls start at 1, and each needs exactly one row with a result."
                if "rows" in each.message
                else each.fix,
            )
            for each in error.problems
        ) from None
    return text


def _one_row_for_each_roll(column: list[Result]) -> list[Result]:
    """As a list, since ranges would merge with the rows of the table that is being replaced."""
    spans = [Rolls.parse(each.rolls or "1") for each in column]
    if not all(each.rolls for each in column) or [span.low for span in spans] != [
        1,
        *(span.high + 1 for span in spans[:-1]),
    ]:
        return column
    return [
        each._replace(rolls="")
        for each, span in zip(column, spans, strict=True)
        for _ in range(span.low, span.high + 1)
    ]
