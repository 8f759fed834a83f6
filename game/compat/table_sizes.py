"""The boxes and sizes that the table's screens had before containers placed their parts."""

from game.desktop.figures.spots import Spot
from game.desktop.render.boxes import Box

RULEBOOK_PANEL, RULEBOOK_TEXT = Box(50, 20, 1180, 728), Box(86, 104, 1108, 552)
RULEBOOK_GAP = 9
RulebookBlock = tuple[str, bool, float]
HAND_OVER_PANEL = Box(290, 478, 700, 276)
SHROOM_PICKER_PANEL = Box(50, 16, 1180, 736)
END_PANEL = Box(170, 400, 940, 344)
HELP_PANEL = Box(130, 20, 1020, 728)
REPLAY_CONTROLS = Box(722, 640, 260, 48)
SETUP_GAMES, SETUP_SEATS = Box(40, 76, 1200, 196), Box(40, 292, 1200, 300)
DECK, DISCARDS, DICE_FLOOR = Spot(76, 690, 74), Spot(178, 690, 74), 588
HAND, HAND_CARD, SMALL_CARD = Box(258, 640, 724, 108), 76, 36
