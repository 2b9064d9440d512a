"""The data folder. Every SQL statement is in this package."""
