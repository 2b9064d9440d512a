"""Decks, flips and the Hand of Fate."""
