"""The field game."""
