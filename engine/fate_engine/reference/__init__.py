"""Commands that only look: at the rules, the table and the handouts."""
