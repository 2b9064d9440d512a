"""Reads and validates the YAML rules, and writes every output made from them."""
