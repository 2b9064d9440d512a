"""Dice, and `!roll`."""
