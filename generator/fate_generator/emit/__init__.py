"""The outputs that are plain text files."""
