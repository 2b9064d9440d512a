"""The one way in from JavaScript."""

import json
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from fate_engine.core.codec import decode
from fate_engine.rules import Rules
from fate_generator.problems import Failure

if TYPE_CHECKING:
    from fate_web.inside.table import Table
    from fate_web.inside.workshop import Workshop


class Calls:
    """A page uses one of the two, and pays for no more than that."""

    def __init__(self, rules: str, folder: str, seed: str) -> None:
        self._rules, self._folder = decode(Rules, json.loads(rules)), Path(folder)
        self._seed = int(seed) if seed.isdecimal() else None

    @cached_property
    def table(self) -> "Table":
        from fate_web.inside.table import Table

        return Table(self._rules, self._folder, self._seed)

    @cached_property
    def workshop(self) -> "Workshop":
        from fate_web.inside.workshop import Workshop

        return Workshop(self._rules)

    def __call__(self, part: str, method: str, arguments: str) -> str:
        try:
            return json.dumps({"value": getattr(getattr(self, part), method)(*json.loads(arguments))})
        except Failure as failure:
            return json.dumps({"failure": str(failure)})
