"""Scenes, Random Events, tables and the two lists."""
