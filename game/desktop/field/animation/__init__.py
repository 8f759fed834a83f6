"""How each event of the field game is animated."""
