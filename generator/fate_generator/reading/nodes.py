"""A value of a rule file that remembers where it was written."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

from fate_generator.problems import Place

UNUSABLE: Any = object()  # already reported, or absent; later steps pass over it in silence


@dataclass(slots=True)
class Node:
    value: Any  # a dict or list of nodes, a scalar, or None for `null`
    place: Place
    key_place: Place | None = None
    quoted: bool = False
    comment: str = ""  # what follows on the line, if that is a comment
    replaces: bool = False  # written as a list, so it does not merge
    removed: dict[str, Place] = field(default_factory=dict)

    def __getitem__(self, key: str | int) -> "Node":
        if isinstance(self.value, list) and isinstance(key, int):
            return self.elements[key]
        return self.entries.get(str(key)) or Node(UNUSABLE, self.removed.get(str(key), self.label))

    @property
    def entries(self) -> dict[str, "Node"]:
        return self.value if isinstance(self.value, dict) else {}

    @property
    def elements(self) -> list["Node"]:
        return self.value if isinstance(self.value, list) else []

    @property
    def usable(self) -> bool:
        return self.value is not UNUSABLE

    @property
    def label(self) -> Place:
        return self.key_place or self.place

    def find(self, path: Iterable[str | int]) -> "Node":
        node = self
        for key in path:
            node = node[key]
        return node

    def plain(self) -> Any:
        if isinstance(self.value, dict):
            return {key: node.plain() for key, node in self.value.items()}
        if isinstance(self.value, list):
            return [node.plain() for node in self.value]
        return self.value if self.usable else None


def from_plain(value: Any, place: Place) -> Node:
    if isinstance(value, dict):
        return Node({key: from_plain(item, place) for key, item in value.items() if item not in (None, "")}, place)
    return Node([from_plain(item, place) for item in value] if isinstance(value, list) else value, place)


def latest(*places: Place) -> Place:
    """Of the places that share a fault, the one in the last file applied: the one the GM wrote."""
    return max(places, key=lambda place: place.layer)
