"""Matrix events in, replies out. No game rule lives here."""
