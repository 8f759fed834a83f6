"""Keeps the boxes and sizes that the workshop had before containers placed its parts."""

from typing import Any

from game.desktop.render.boxes import Box

GALLERY = Box(60, 162, 1160, 490)

GAME_PAGE, GAME_SIDE = Box(20, 92, 1240, 564), Box(820, 110, 420, 528)
GAME_FOOT, GAME_ROWS, GAME_PITCH = Box(20, 674, 1240, 64), 6, 77
SETTINGS_FORM, SETTINGS_PITCH = Box(40, 110, 760, 530), 64
RULE_PANEL, RULE_LINE, RULE_PITCH = Box(50, 20, 1180, 728), Box(200, 226, 1000, 72), 84
PLAYTEST_PANEL, PLAYTEST_CARDS = Box(20, 20, 1240, 728), Box(44, 172, 1192, 480)
PLAYTEST_PROGRESS = Box(44, 134, 1192, 20)

SHROOM_PAGE, SHROOM_CARD = Box(20, 92, 930, 560), Box(970, 92, 290, 560)
SHROOM_FOOT, TRAIT_AREA = Box(20, 672, 1240, 66), Box(40, 176, 890, 456)

Values = dict[str, Any]  # keys of one section of a game's TOML, and what to set them to
