"""The list of replays, and their viewers."""
