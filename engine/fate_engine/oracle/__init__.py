"""Fate Questions."""
