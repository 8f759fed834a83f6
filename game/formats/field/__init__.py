"""The field game's positions, replays and saves."""
