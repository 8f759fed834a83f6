"""A table game's file, its replays and its saves."""
