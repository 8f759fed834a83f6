"""The boxes and sizes that the small dialogs had before containers placed their parts."""

from game.desktop.render.boxes import Box

TYPING_PANEL, TYPING_WORDS = Box(140, 20, 1000, 728), Box(176, 104, 928, 128)
PICK_LIST_WIDTH = 1040
