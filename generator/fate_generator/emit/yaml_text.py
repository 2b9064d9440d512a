"""Plain values as YAML that reads back the same. A list has one item on each line, and a tuple stays on one."""

import json
import re
from collections.abc import Iterator, Mapping
from typing import Any

_QUOTE = json.JSONEncoder(ensure_ascii=False).encode
_BARE_KEY = re.compile(r"[a-z][a-z0-9_-]*|[1-9][0-9]*(?:-[0-9]+)?")


def inline(value: Any) -> str:
    return f"[{', '.join(map(inline, value))}]" if isinstance(value, (tuple, list)) else _QUOTE(value)


def yaml_lines(value: Mapping[str, Any] | list[Any], depth: int = 0) -> Iterator[str]:
    indent = "  " * depth
    if isinstance(value, list):
        yield from (f"{indent}- {inline(each)}" for each in value)
        return
    for key, item in value.items():
        label = f"{indent}{key if _BARE_KEY.fullmatch(key) else _QUOTE(key)}:"
        if isinstance(item, (dict, list)) and item:
            yield label
            yield from yaml_lines(item, depth + 1)
        else:
            yield f"{label} {inline(item)}"
