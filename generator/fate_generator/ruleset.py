"""Loads rule files into the one model that every output is made from."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from fate_engine.core.codec import decode, encode
from fate_engine.rules import Rules
from fate_engine.rules.notation import Cell
from fate_generator.changes import Change, changes_between
from fate_generator.problems import Findings, Place, Problem
from fate_generator.reading.checks import check_fit, check_variants
from fate_generator.reading.conform import conform
from fate_generator.reading.merge import apply_layer, join_folder
from fate_generator.reading.nodes import UNUSABLE, Node, from_plain
from fate_generator.reading.parse import parse
from fate_generator.reading.slips import warn_of_slips
from fate_generator.reading.validate import validate
from fate_generator.sources import SourceFile


class Ruleset(NamedTuple):
    rules: Rules
    changes: list[Change]
    warnings: list[Problem]


def load(files: Sequence[SourceFile]) -> Ruleset:
    """A rules folder (layer 0) and any house rules. Raises RulesError with every problem found."""
    folder = [file for file in files if not file.layer]
    rules, warnings = _build(Node({}, Place(files[0].name)), files)
    if len(folder) == len(files):
        return Ruleset(rules, [], warnings)
    base, _ = _build(Node({}, Place(files[0].name)), folder)
    return Ruleset(rules, changes_between(base, rules), warnings)


def amend(base: Rules, house: Sequence[SourceFile]) -> Ruleset:
    """House rules on top of rules that are already built, as when a room has its own."""
    columns = sorted(next(iter(base.chart.values())))
    rules, warnings = _build(from_plain(encode(base) | {"chart_columns": columns}, Place("the bot's rules")), house)
    return Ruleset(rules, changes_between(base, rules), [each for each in warnings if each.place.layer])


def _build(root: Node, files: Sequence[SourceFile]) -> tuple[Rules, list[Problem]]:
    findings = Findings()
    for layer, group in groupby(files, key=lambda file: file.layer):
        documents = [parse(file, findings) for file in group]
        for document in documents:
            conform(document, findings)
        if not layer and not all(document.usable for document in documents):
            # The unreadable file may hold any section that seems to be missing.
            absent = set(Rules._fields).difference(*(document.entries for document in documents))
            root.entries.update({key: Node(UNUSABLE, root.place) for key in sorted(absent)})
        apply_layer(root, join_folder(documents, findings), findings)
    validate(root, findings)
    if check_variants(root, findings):
        check_fit(root, findings)
    findings.raise_errors()
    rules = _to_rules(root)
    warn_of_slips(rules, root, findings)
    return rules, findings.warnings


def _to_rules(root: Node) -> Rules:
    document = {key: value for key, value in root.plain().items() if key in Rules._fields}
    percent = document["questions"]["exceptional_percent"]
    document["chart"] = {
        odds: {
            column: str(Cell.around(cell, percent)) if isinstance(cell, int) else cell
            for column, cell in sorted(document["chart"][odds].items(), key=lambda item: int(item[0]))
        }
        for odds in document["odds"]
    }
    rules = decode(Rules, document)
    tables = {
        key: table._replace(rows=dict(sorted(table.rows.items())), second_rows=dict(sorted(table.second_rows.items())))
        for key, table in rules.tables.items()
    }
    types = dict(sorted(rules.chips.types.items(), key=lambda item: item[1].rank))
    return rules._replace(tables=tables, chips=rules.chips._replace(types=types))
