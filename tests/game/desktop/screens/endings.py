"""How to get to the screens that show the end of a round and of an evening."""

SCREENS = {}
