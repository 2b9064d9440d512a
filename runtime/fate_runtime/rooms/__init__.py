"""Running commands: in order, one transaction each, and with no room waiting for another."""
