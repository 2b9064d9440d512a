"""A room's own rules and settings, and fitting a game to changed rules."""
