"""What house rules change, as before and after."""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from fate_engine.core.codec import encode
from fate_engine.core.text import shorten, tidy
from fate_engine.rules import Rules


class Change(NamedTuple):
    path: tuple[str, ...]
    before: str | None
    after: str | None

    @property
    def key(self) -> str:
        return ".".join(self.path)

    def __str__(self) -> str:
        if self.before is None:
            return f"{self.key}: added {self.after}"
        return f"{self.key}: {self.before} → {'removed' if self.after is None else self.after}"


def changes_between(base: Rules, rules: Rules) -> list[Change]:
    same = {key for key, table in base.tables.items() if table == rules.tables.get(key)}
    before, after = (
        encode(each._replace(variants={}, library=(), tables={k: v for k, v in each.tables.items() if k not in same}))
        for each in (base, rules)
    )
    for factor in {*base.chaos.columns, *rules.chaos.columns}:  # left unsaid, each reads its own column
        for side in (before, after):
            side["chaos"]["columns"].setdefault(str(factor), factor)
    changes = list(_differences((), before, after))
    if [key for key in base.odds if key in rules.odds] != [key for key in rules.odds if key in base.odds]:
        changes.append(Change(("odds", "order"), ", ".join(base.odds), ", ".join(rules.odds)))
    return changes


def _differences(path: tuple[str, ...], before: Any, after: Any) -> Iterator[Change]:
    if isinstance(before, dict) and isinstance(after, dict):
        for key in before | after:
            yield from _differences((*path, key), before.get(key), after.get(key))
    elif before != after:
        shown = (None if value in (None, "", []) else shorten(_inline(value), 160) for value in (before, after))
        yield Change(path, *shown)


def _inline(value: Any) -> str:
    if isinstance(value, list):
        return ", ".join(map(_inline, value))
    if not isinstance(value, dict):
        return str(value).lower() if isinstance(value, bool) else tidy(str(value))
    if value and all(re.fullmatch(r"\w+/-?\d+/\w+", str(item)) for item in value.values()):  # a row of the chart
        return _inline(list(value.values()))
    details = "; ".join(
        f"{key} ({_inline(item)})" if isinstance(item, dict) else f"{key}: {_inline(item)}"
        for key, item in value.items()
        if item and key != "name"
    )
    return f"{value['name']} ({details})".removesuffix(" ()") if "name" in value else details
