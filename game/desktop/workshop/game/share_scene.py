"""Shows the picture that a game is shared as, and lets its author pack more Shroomiez in it."""

from collections.abc import Sequence
from functools import partial

from components.table.games import Game
from components.table.pieces import Shroom
from game.base.errors import BadInputError
from game.desktop.core.app import App
from game.desktop.render.boxes import Box
from game.desktop.render.colours import BARK, CREAM
from game.desktop.ui.buttons import Button, PlateButton, back_button
from game.desktop.ui.containers import Column, Row
from game.desktop.ui.panels import dialog
from game.desktop.ui.pictures import Icon
from game.desktop.ui.scroll_list import ScrollList, ScrollPosition
from game.desktop.ui.spacing import Expand
from game.desktop.ui.text import Paragraph, Text
from game.desktop.ui.theme import EXPLANATION, LEAD, SUBHEADING, Gap, Height, Width
from game.desktop.ui.widget import Ui, Widget
from game.desktop.workshop.export_scene import FileSavingScene
from game.desktop.workshop.game.piece_pictures import ShroomFigure
from game.formats.table.game_boxes import GameBox, box_png, shroomiez_used
from game.formats.table.games import game_of
from game.session.table.shipped_words import game_name
from game.workshop import box_lids
from resources.art import Cutout
from resources.catalogue import Catalogue
from resources.words import catalogue, say


def _lid(
    zoom: float, game: Game, packed: Sequence[Shroom], width: float, _spoken: Catalogue
) -> Cutout:
    """A picture is kept under its arguments, so the language of the lid's words is one of them."""
    return box_lids.lid(zoom, game, packed, width)


class LidPicture(Widget):
    """Draws the lid of a game's box, as large as fits. `packed` Shroomiez stand on it."""

    def __init__(self, game: Game, packed: Sequence[Shroom]) -> None:
        self._game, self._packed = game, tuple(packed)

    def draw(self, ui: Ui, box: Box) -> None:
        width = int(min(box.w, box.h * box_lids.WIDTH / box_lids.HEIGHT))
        ui.canvas.put((_lid, (self._game, self._packed, width, catalogue())), box.cx, box.cy)


class ShareScene(FileSavingScene):
    """The Shroomiez that the game uses are always packed. Any other home-made one may be."""

    overlay = True

    def __init__(self, app: App, text: str) -> None:
        super().__init__(app)
        self._text, self._game = text, game_of(text)
        home_made = tuple(app.store.creations.shroomiez.values())
        self._used = shroomiez_used(self._game, home_made)
        self._offered = tuple(dict.fromkeys((*self._used, *reversed(home_made))))
        self._chosen = set(self._used)
        self._scroll = ScrollPosition()
        self.focus = "save"

    def layout(self) -> Widget:
        lid = LidPicture(self._game, self._packed())
        save = Button("save", say("sharing.save"), self._save, "picture", lit=True)
        content = Column(
            Expand(Row(Expand(lid, 2), self._packing_list(), gap=Gap.LARGE)),
            Paragraph(say("sharing.about"), EXPLANATION, 0.5),
            Row(back_button(self.back), Expand(save)),
        )
        return dialog(say("sharing.title"), content, Width.FULL, tall=True)

    def _packed(self) -> tuple[Shroom, ...]:
        return tuple(shroom for shroom in self._offered if shroom in self._chosen)

    def _packing_list(self) -> Widget | None:
        if not self._offered:
            return None
        rows = ScrollList(self._scroll, len(self._offered), self._row, row_height=Height.TALL_ROW)
        return Expand(Column(Text(say("sharing.pack"), SUBHEADING), Expand(rows)))

    def _row(self, number: int) -> Widget:
        shroom = self._offered[number]
        packed = shroom in self._chosen
        ink = BARK if packed else CREAM
        sign = "lock" if shroom in self._used else "check" if packed else "plus"
        name = Text(shroom.name, LEAD.in_colour(ink), cut=True)
        face = Row(ShroomFigure(shroom), Expand(name), Icon(sign, colour=ink), gap=Gap.SMALL)
        press = partial(self._toggle, shroom)
        return PlateButton(f"pack {number}", press, face, lit=packed, padding=Gap.SMALL)

    def _toggle(self, shroom: Shroom) -> None:
        if shroom in self._used:
            self.app.notices.show(say("sharing.needed", name=shroom.name))
        else:
            self._chosen ^= {shroom}

    def _save(self) -> None:
        packed = self._packed()
        picture = box_lids.lid(1, self._game, packed, box_lids.SHARED_WIDTH).image
        try:
            data = box_png(GameBox(self._text, packed), picture)
        except BadInputError as error:
            self.app.notices.show(str(error))
            return
        self.app.stack.pop()
        self.export(game_name(self._game), ".png", data)
