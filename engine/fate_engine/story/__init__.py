"""Scenes, the Chaos Factor, Random Events and the two lists."""
