"""From a reply to events: rendering, DMs and sending."""
