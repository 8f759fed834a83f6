"""Plays any game in the table's language. These bots know the rules only by playing them."""
