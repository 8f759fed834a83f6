"""How to get to the screens that show the balcony's part in a party."""

SCREENS = {}
