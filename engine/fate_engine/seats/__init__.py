"""Who sits at the table, and whom a command means."""
