"""From a sync to commands: gaps, invites, and reading an event."""
