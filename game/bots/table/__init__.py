"""Bots for any game in the table's language. They know the rules only by playing them."""
