"""A Synapse on loopback and a player for it, for the demo, the tests and the benchmarks."""
