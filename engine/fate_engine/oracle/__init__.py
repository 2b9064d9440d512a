"""The Fate Chart and the Fate Check."""
