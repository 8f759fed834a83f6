"""Reviews a finished round of the field game, move by move."""
