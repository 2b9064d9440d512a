"""The JSON Schema of the rule files, and the looser one that editors use for house rules."""

import json
from functools import cache
from typing import Any

from fate_generator.sources import SHIPPED_RULES, read_file

Schema = dict[str, Any]
Path = tuple[str | int, ...]


@cache
def rules_schema() -> Schema:
    schema: Schema = json.loads(read_file(SHIPPED_RULES / "schema" / "rules.schema.json").content)
    return schema


def types_of(schema: Schema) -> list[str]:
    return [schema["type"]] if isinstance(schema["type"], str) else list(schema["type"])


def house_schema_text() -> str:
    schema = _loosened(rules_schema())
    schema |= {"title": "Fatewright house rules", "description": "Only what changes; null removes."}
    return json.dumps(schema, indent=2, ensure_ascii=False) + "\n"


def _loosened(schema: Schema) -> Schema:
    loose = {key: value for key, value in schema.items() if key not in ("required", "minProperties")}
    loose["type"] = [*types_of(schema), "null"]
    if "properties" in schema:
        loose["properties"] = {key: _loosened(each) for key, each in schema["properties"].items()}
    if isinstance(schema.get("additionalProperties"), dict):
        loose["additionalProperties"] = _loosened(schema["additionalProperties"])
    return loose


def spell_path(path: Path) -> str:
    return ".".join(key for key in path if isinstance(key, str)) or "the file"
