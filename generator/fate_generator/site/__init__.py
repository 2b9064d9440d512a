"""The reference site: an MkDocs plugin and theme."""

from collections.abc import Callable

from fate_engine.rules import Rules

AddsPages = Callable[[Rules, dict[str, bytes]], dict[str, bytes]]  # given the site's files, it gives more
