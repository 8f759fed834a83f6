"""Makes the tiles of the workshop's gallery: one for each Shroom or game, and one for a new one."""

from collections.abc import Sequence

from components.table.games import Game
from components.table.pieces import Shroom
from game.desktop.figures.shroomiez import draw_mat, draw_shroom, magic_die
from game.desktop.figures.spots import Spot
from game.desktop.render.boxes import Box
from game.desktop.render.colours import ALARM, BARK, GLOW, GOLD
from game.desktop.tabletop.emblems import draw_emblem
from game.desktop.ui.buttons import PlateButton, Press
from game.desktop.ui.containers import Column, Overlay
from game.desktop.ui.panels import Panel
from game.desktop.ui.pictures import Art, Icon
from game.desktop.ui.spacing import Align, Expand, Margin, Sized
from game.desktop.ui.text import Paragraph, Text
from game.desktop.ui.theme import LEAD, SMALL_TEXT, SUBHEADING, WARNING, Gap, Height, PictureSize
from game.desktop.ui.widget import Ui, Widget
from game.session.table.shipped_words import game_name
from resources.words import say

_NAME = LEAD.in_colour(GOLD)
_PLUS_SIZE, _SLOT_SIZE = 64, 150


def new_tile(label: str, press: Press) -> Widget:
    words = Text(label, SUBHEADING.in_colour(BARK), 0.5)
    face = Column(Icon("plus", _PLUS_SIZE, BARK), words, gap=Gap.LARGE, align=0.5)
    return PlateButton("new", press, face, lit=True)


def shroom_tile(name: str, shroom: Shroom, press: Press) -> Widget:
    caption = Text(shroom.name, _NAME, 0.5, cut=True)
    face = Column(Expand(_ShroomOnMat(name, shroom)), caption, gap=Gap.NONE)
    return PlateButton(name, press, face, padding=Gap.SMALL)


def game_tile(name: str, game: Game, press: Press, home_made: Sequence[Shroom] = ()) -> Widget:
    """The game's cover may be one of the `home_made` Shroomiez."""
    emblem = Margin(_GameTileEmblem(name, game, home_made), Gap.TINY)
    return _captioned(name, press, emblem, Paragraph(game_name(game), _NAME, 0.5, middle=True))


def template_tile(name: str, game: Game, press: Press) -> Widget:
    """A tag tells it from the player's own games."""
    words = Margin(Text(say("starting.template"), SMALL_TEXT.in_colour(BARK)), across=Gap.SMALL)
    tag = Panel(words, GLOW, BARK, padding=Gap.NONE, radius=Gap.SMALL)
    return Overlay(game_tile(name, game, press), Align(Margin(tag, Gap.TINY), 0, 0))


def broken_game_tile(name: str, file_name: str, press: Press) -> Widget:
    sign = Icon("warning", PictureSize.LARGE, ALARM)
    return _captioned(name, press, sign, Paragraph(file_name, WARNING, 0.5, middle=True))


def empty_tile() -> Widget:
    return Art("card/slot", _SLOT_SIZE)


def _captioned(name: str, press: Press, picture: Widget, caption: Widget) -> Widget:
    face = Column(Expand(picture), Sized(caption, height=Height.ROW), gap=Gap.NONE)
    return PlateButton(name, press, face, padding=Gap.SMALL)


class _ShroomOnMat(Widget):
    """Shows a Shroom with its magic number. It jumps while the named control has the focus."""

    def __init__(self, control: str, shroom: Shroom) -> None:
        self._control, self._shroom = control, shroom

    def draw(self, ui: Ui, box: Box) -> None:
        spot = Spot(box.cx, box.cy + 12, 136)
        mood = "happy" if ui.focus == self._control else ""
        draw_mat(ui.canvas, spot)
        draw_shroom(ui.canvas, self._shroom, spot, ui.time, mood)
        magic_die(ui.canvas, self._shroom, box.right - 22, spot.y + 54, PictureSize.ICON)


class _GameTileEmblem(Widget):
    """Shows a game's pieces, which move while the named control has the focus."""

    def __init__(self, control: str, game: Game, home_made: Sequence[Shroom]) -> None:
        self._control, self._game, self._home_made = control, game, home_made

    def draw(self, ui: Ui, box: Box) -> None:
        time = ui.time if ui.focus == self._control else 0
        draw_emblem(ui.canvas, self._game, box, time, self._home_made)
