"""Adds the two pages to a built site."""
