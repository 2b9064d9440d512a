"""The shape of a readable topic."""

from typing import NamedTuple


class Detail(NamedTuple):
    label: str
    value: str
    keys: str = ""  # the rule keys behind it, space-separated, for marking what house rules changed


class Section(NamedTuple):
    title: str
    text: str
    key: str
    details: list[Detail]
    aliases: tuple[str, ...] = ()
