"""The row of cards from which a bot's level is chosen."""

from collections.abc import Callable
from functools import partial

from components.lobby import BOT_LEVELS, Person
from game.desktop.ui.buttons import PlateButton
from game.desktop.ui.containers import Column, Grid
from game.desktop.ui.pictures import Portrait
from game.desktop.ui.text import Paragraph
from game.desktop.ui.theme import BODY, Gap, PictureSize
from game.desktop.ui.widget import Widget
from resources.words import say


def bot_cards(choose: Callable[[str], None], size: PictureSize) -> Widget:
    """Show each level with the portrait that it will wear. A card is named after its level."""

    def card(level: str) -> Widget:
        name = say(f"title.bot.{level}")
        portrait = Portrait(Person(name, None, bot=level), size)
        face = Column(portrait, Paragraph(name, BODY, 0.5), gap=Gap.TINY)
        return PlateButton(level, partial(choose, level), face, padding=Gap.SMALL)

    return Grid(map(card, BOT_LEVELS))
