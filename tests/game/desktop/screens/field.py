"""How to get to the screens that show the field's panels and marks."""

SCREENS = {}
