"""The bots of the field game."""
