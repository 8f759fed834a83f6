"""Builds the card for each seat on the table's setup screen."""

from components.lobby import Person
from components.table.pieces import Shroom
from game.desktop.core.control import Control
from game.desktop.figures.shroomiez import draw_mat, draw_shroom, magic_die
from game.desktop.figures.spots import Spot
from game.desktop.render.boxes import Box
from game.desktop.render.colours import FADED, GOLD, WELL
from game.desktop.table.card_backs import CardBacks
from game.desktop.ui.buttons import PlateButton, Press, draw_plate
from game.desktop.ui.containers import Column, Row
from game.desktop.ui.panels import Panel
from game.desktop.ui.pictures import Art, Icon, Portrait
from game.desktop.ui.spacing import Expand, FirstThatFits, Margin, Sized
from game.desktop.ui.text import Paragraph, Text
from game.desktop.ui.theme import LEAD, NOTE, Gap, Height, PictureSize, TextStyle
from game.desktop.ui.widget import Ui, Widget
from resources.words import say

_NAME_HEIGHT, _PORTRAIT_SIZE = 62, 44
_BOT_LEVEL = TextStyle(16, FADED)


def taken_seat(name: str, person: Person, press: Press, body: Widget) -> Widget:
    """Put a button with the player's name over `body`, which shows what they will play with."""
    words = Column(
        Text(person.name, LEAD),
        Text(say(f"title.bot.{person.bot}"), _BOT_LEVEL) if person.bot else None,
        gap=Gap.NONE,
        align=0.5,
    )
    face: Widget = Row(Portrait(person, _PORTRAIT_SIZE), Expand(words), gap=Gap.TINY)
    if person.bot:  # its portrait makes way for a long level
        face = FirstThatFits(face, Margin(words, left=Gap.SMALL))
    button = PlateButton(name, press, face, padding=Gap.TINY)
    return Column(Sized(button, height=_NAME_HEIGHT), Expand(body), gap=Gap.SMALL)


def next_seat(name: str, press: Press) -> Widget:
    plus, words = Icon("plus", PictureSize.MEDIUM, GOLD), Text(say("table.setup.empty"), LEAD, 0.5)
    return PlateButton(name, press, Column(plus, words, gap=Gap.LARGE, align=0.5))


def empty_seat() -> Widget:
    return Panel(Art("badge/silhouette", PictureSize.LARGE, alpha=0.25), WELL, WELL, alpha=0.5)


def large_portrait(person: Person) -> Widget:
    """Fill the seat in a game that has no Shroomiez."""
    return Panel(Portrait(person, PictureSize.HUGE))


def dealt_shroomiez(count: int) -> Widget:
    """Fill the seat in a game whose Shroomiez are dealt out."""
    words = Paragraph(say("table.setup.dealt", count=count), NOTE, 0.5, middle=True)
    cards = Expand(CardBacks(count, spread=8))
    return Panel(Column(cards, Sized(words, height=Height.ROW), gap=Gap.NONE), padding=Gap.TINY)


class PickedShroom(Widget):
    """Shows a player's Shroom as a button. It jumps for joy while it has the focus."""

    def __init__(self, name: str, shroom: Shroom, press: Press, *, magic: bool) -> None:
        """Its magic number is shown only if the game has `magic`."""
        self._name, self._shroom, self._press, self._magic = name, shroom, press, magic

    def draw(self, ui: Ui, box: Box) -> None:
        focused = draw_plate(ui, self._name, Control(box, self._press))
        spot = Spot(box.cx, box.cy - 11, min(130, (box.h - 40) * 0.7))
        draw_mat(ui.canvas, spot)
        draw_shroom(ui.canvas, self._shroom, spot, ui.time, "happy" if focused else "")
        if self._magic:
            magic_die(ui.canvas, self._shroom, box.right - 28, spot.y + 0.4 * spot.size, 28)
        name = Text(self._shroom.name, LEAD.in_colour(GOLD), 0.5, cut=True)
        Margin(Column(name, align=1), across=Gap.SMALL, down=Gap.SMALL).draw(ui, box)
