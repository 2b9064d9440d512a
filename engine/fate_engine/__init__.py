"""The game itself: rule types, the state of play and chat commands. No I/O."""

__version__ = "1.0.0"
