"""Talking to the homeserver: requests, login, keys, media and the state of rooms."""
