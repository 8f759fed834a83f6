"""How to get to the screens that show hand-overs and warnings."""

SCREENS = {}
