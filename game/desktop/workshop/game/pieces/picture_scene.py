"""A dialog that offers every picture for a card or a cover, the Shroomiez among them."""

from collections.abc import Callable
from functools import partial

from game.desktop.core.app import App
from game.desktop.render.colours import BARK
from game.desktop.ui.buttons import PlateButton, back_button
from game.desktop.ui.containers import Column, Row
from game.desktop.ui.panels import dialog
from game.desktop.ui.scroll_list import ScrollList, ScrollPosition
from game.desktop.ui.spacing import Expand
from game.desktop.ui.tabs import tabs
from game.desktop.ui.text import Paragraph, Text
from game.desktop.ui.theme import NOTE, SMALL_TEXT, Gap, Height, Width
from game.desktop.ui.widget import Widget
from game.desktop.ui.widget_scene import WidgetScene
from game.desktop.workshop.game.piece_pictures import LibraryPicture
from levels.shroomiez import shroomiez
from resources.picture_library import PICTURES, picture_title, shroom_named, shroom_picture
from resources.words import say

COLUMNS, ROWS = 7, 3


class PictureScene(WidgetScene):
    """It closes before it calls `done` with the name of the picture that was picked."""

    overlay = True

    def __init__(self, app: App, title: str, chosen: str, done: Callable[[str], object]) -> None:
        super().__init__(app)
        self._title, self._chosen, self._done = title, chosen, done
        self._home_made = tuple(app.store.creations.shroomiez.values())
        cast = (*reversed(self._home_made), *shroomiez())
        self._names = {
            "things": PICTURES,
            "shroomiez": (*dict.fromkeys(map(shroom_picture, cast)),),
        }
        self._turn_to("shroomiez" if chosen in self._names["shroomiez"] else "things")
        names = self._names[self._tab]
        place = names.index(chosen) if chosen in names else 0
        self._scroll.first, self.focus = place // COLUMNS, f"picture {names[place]}"

    def layout(self) -> Widget:
        labels = {tab: say(f"pieces.pictures.{tab}") for tab in self._names}
        count = len(self._names[self._tab])
        pictures = ScrollList(
            self._scroll, count, self._tile, columns=COLUMNS, rows_shown=ROWS, row_height=Height.BOX
        )
        hint = Paragraph(say("pieces.pictures.paint"), NOTE, 1, middle=True)
        content = Column(
            tabs(labels, self._tab, self._turn_to),
            pictures,
            Row(back_button(self.back), Expand(hint)),
        )
        return dialog(self._title, content, Width.FULL)

    def _tile(self, number: int) -> Widget:
        name = self._names[self._tab][number]
        lit = name == self._chosen
        style = SMALL_TEXT.in_colour(BARK) if lit else SMALL_TEXT
        caption = Text(shroom_named(name) or picture_title(name), style, 0.5, cut=True)
        face = Column(Expand(LibraryPicture(name, self._home_made)), caption, gap=Gap.NONE)
        press = partial(self._give, name)
        return PlateButton(f"picture {name}", press, face, lit=lit, padding=Gap.SMALL)

    def _turn_to(self, tab: str) -> None:
        self._tab, self._scroll = tab, ScrollPosition()

    def _give(self, name: str) -> None:
        self.app.stack.pop()
        self._done(name)
