"""How to get to the screens that show the title and the start of a party."""

SCREENS = {}
