"""What a command is, and what it works with. No game rule lives here."""
