"""Holds the table games' data: a game's rules, its pieces, its events and its views."""
