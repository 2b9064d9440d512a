"""Running the bot: its options, its own loop, mounting it on another bot, and health."""
