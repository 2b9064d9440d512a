"""What every front end shares: the store, each room's queue, and the narrator."""
