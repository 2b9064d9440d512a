"""What every front end shares: the store, the compiled rules and the narrator."""
