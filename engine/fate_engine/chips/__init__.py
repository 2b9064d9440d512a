"""Chips, their effects and the sheets they act on."""
