"""How to get to the screens that show Quick rounds and the dusk."""

SCREENS = {}
