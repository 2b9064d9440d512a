"""Values that rule files spell as short text: chart cells, ranges of rolls and dice."""

from typing import NamedTuple, Self

PERCENTILE = 100


class Cell(NamedTuple):
    """One square of the Fate Chart. A flank of None is a result that cannot occur."""

    exceptional_yes: int | None
    yes: int
    exceptional_no: int | None

    @classmethod
    def parse(cls, text: str) -> Self:
        low, yes, high = text.split("/")
        return cls(None if low == "x" else int(low), int(yes), None if high == "x" else int(high))

    @classmethod
    def around(cls, yes: int, exceptional_percent: int) -> Self:
        """The cell whose flanks take the given share of the Yes rolls and of the No rolls."""
        low = (yes * exceptional_percent + 50) // 100
        high = PERCENTILE + 1 - ((PERCENTILE - yes) * exceptional_percent + 50) // 100
        return cls(low if low > 0 else None, yes, high if high <= PERCENTILE else None)

    def __str__(self) -> str:
        return "/".join("x" if part is None else str(part) for part in self)


class Rolls(NamedTuple):
    """The rolls from `low` to `high`, both included."""

    low: int
    high: int

    @classmethod
    def parse(cls, text: str) -> Self:
        low, _, high = text.partition("-")
        return cls(int(low), int(high or low))

    def covers(self, roll: int) -> bool:
        return self.low <= roll <= self.high

    def __str__(self) -> str:
        return str(self.low) if self.low == self.high else f"{self.low}-{self.high}"


class Dice(NamedTuple):
    """A handful of like dice, added up."""

    number: int
    sides: int

    @classmethod
    def parse(cls, text: str) -> Self:
        number, sides = text.split("d")
        return cls(int(number), int(sides))

    @property
    def totals(self) -> Rolls:
        return Rolls(self.number, self.number * self.sides)

    def __str__(self) -> str:
        return f"{self.number}d{self.sides}"
