"""The journal, adventures and their files."""
