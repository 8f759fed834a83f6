"""Build-a-Game."""
