"""Rolling on the rules' tables."""
