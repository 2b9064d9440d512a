"""Fate Questions, the Chaos Factor and dice."""
