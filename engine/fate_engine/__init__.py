"""The game itself: rule types, the table's state and chat commands. No I/O."""

__version__ = "1.0.0"
