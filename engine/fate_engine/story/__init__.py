"""The Chaos Factor, Random Events and the lists."""
