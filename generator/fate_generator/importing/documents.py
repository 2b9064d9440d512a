"""JSON and YAML files: tells their kinds apart, and reads the simple ones."""

import json
from typing import Any

import yaml

from fate_generator.importing.datasworn import read_datasworn
from fate_generator.importing.draft import Draft, Row, Unreadable, clean
from fate_generator.importing.foundry import read_foundry
from fate_generator.importing.rolls import by_weight
from fate_generator.reading.parse import LOADER
from fate_generator.reading.schema import rules_schema

Credits = dict[str, dict[str, str]]
_KINDS = "I read a list of texts, Foundry's roll tables, Mythic GME Adventures' tables and Datasworn."
_MOST_DEPTH = 60


def parse_json(text: str) -> Any:
    try:
        return json.loads(text)
    except (ValueError, RecursionError) as error:
        raise Unreadable(
            getattr(error, "lineno", 1), "this is not valid JSON", "Is it cut short? Save it again."
        ) from None


def parse_yaml(text: str) -> Any:
    depth = 0
    try:
        for event in yaml.parse(text, LOADER):  # the loader itself would overflow its stack
            depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
            if depth > _MOST_DEPTH:
                raise Unreadable(1, "this is nested too deeply to be a table")
        return yaml.load(text, LOADER)
    except yaml.YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        raise Unreadable(mark.line + 1 if mark else 1, "this is not valid YAML", "Check its indentation.") from None


def _is_texts(value: object) -> bool:
    return isinstance(value, list) and all(type(each) in (str, int) for each in value)


def _rows(entries: list[Any]) -> list[Row]:
    return [Row(1, [clean(each)]) for each in entries]


def _from_mythic(table: dict[str, Any]) -> Draft:
    second = table.get("entries2") or table["entries"]
    if not (_is_texts(table["entries"]) and _is_texts(second)):
        raise Unreadable(1, "this has no list of text under `entries`", _KINDS)
    notes = [] if table.get("entries2") else ["It is rolled twice, as in Mythic GME Adventures."]
    return Draft(
        clean(table.get("name")),
        _rows(table["entries"]),
        second_rows=_rows(second),
        id=clean(table.get("id")),
        notes=notes,
    )


def _one_table(value: Any) -> Draft | None:
    if _is_texts(value):
        return Draft(rows=_rows(value))
    if isinstance(value, dict):
        return (
            _from_mythic(value)
            if "entries" in value
            else read_foundry(value)
            if isinstance(value.get("results"), list)
            else None
        )
    if isinstance(value, list) and all(
        isinstance(each, dict) and len(each) == 2 and "weight" in each for each in value
    ):
        texts = [next(item for key, item in each.items() if key != "weight") for each in value]
        return (
            Draft(rows=by_weight(_rows(texts), [clean(each["weight"]) for each in value])) if _is_texts(texts) else None
        )
    return None


def read_document(document: Any) -> tuple[list[Draft], Credits]:
    if isinstance(document, dict) and ("datasworn_version" in document or isinstance(document.get("oracles"), dict)):
        return read_datasworn(document)
    if draft := _one_table(document):
        return [draft], {}
    parts = (
        document.items()
        if isinstance(document, dict)
        else [("", each) for each in document]
        if isinstance(document, list)
        else []
    )
    found = [(clean(name), _one_table(part)) for name, part in parts if name or isinstance(part, dict)]
    if found and len(found) == len(document) and all(draft for _, draft in found):
        for name, each in found:
            assert each is not None
            each.name = each.name or name
        return [draft for _, draft in found if draft], {}
    if isinstance(document, dict) and document and document.keys() <= rules_schema()["properties"].keys():
        raise Unreadable(1, "this is a house-rules file already", "Use it with --house, or with !house load.")
    raise Unreadable(1, "there is no table here of a kind that I know", _KINDS)
