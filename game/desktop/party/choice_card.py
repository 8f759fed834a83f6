"""A card that is one of a few choices, of which one is always chosen."""

from game.desktop.render.colours import BARK, GLOW, GOLD
from game.desktop.ui.buttons import PlateButton, Press
from game.desktop.ui.containers import Overlay
from game.desktop.ui.panels import Panel
from game.desktop.ui.pictures import Icon
from game.desktop.ui.spacing import Align, Margin, Spacer
from game.desktop.ui.text import Text
from game.desktop.ui.theme import BUTTON_RADIUS, SMALL_TEXT, Gap, PictureSize
from game.desktop.ui.widget import Widget


def choice_card(name: str, press: Press, face: Widget, *, chosen: bool) -> Widget:
    """Make the card. A chosen one has a tick as well as a golden edge."""
    plate = PlateButton(name, press, face, padding=Gap.BETWEEN_ROWS)
    if not chosen:
        return plate
    edge = Panel(Spacer(), None, GOLD, radius=BUTTON_RADIUS, line=4)
    tick = Panel(Icon("check", PictureSize.TINY, BARK), GOLD, BARK, padding=Gap.SMALL)
    return Overlay(plate, edge, Margin(Align(tick, x=0, y=0), Gap.SMALL))


def ribbon(words: str) -> Widget:
    """Make a bright label that recommends a choice."""
    text = Margin(Text(words, SMALL_TEXT.in_colour(BARK), 0.5), across=Gap.SMALL)
    return Align(Panel(text, GLOW, BARK, padding=Gap.TINY, radius=BUTTON_RADIUS), x=0)
