"""Shows the lid of a game's box, and offers to change its picture or to share it."""

from functools import partial

from game.desktop.ui.buttons import Button
from game.desktop.ui.containers import Column, Row
from game.desktop.ui.spacing import Expand
from game.desktop.ui.text import Paragraph
from game.desktop.ui.theme import BIG_BUTTON, LEAD, Gap
from game.desktop.ui.widget import Widget
from game.desktop.workshop.game.piece_pictures import LibraryPicture
from game.desktop.workshop.game.pieces.panel import PiecePanel
from game.desktop.workshop.game.pieces.picture_scene import PictureScene
from game.desktop.workshop.game.share_scene import LidPicture, ShareScene
from game.formats.table.game_boxes import shroomiez_used
from game.workshop.box_lids import cover_of
from resources.words import say


class CoverPanel(PiecePanel):
    """Every game has a lid, so this panel always shows it."""

    name = "cover"

    def in_game(self) -> bool:
        return bool(self.draft.game.cover)

    def picture(self) -> Widget:
        return LibraryPicture(cover_of(self.draft.game), self.draft.home_made)

    def add(self) -> None:
        def done(picture: str) -> None:
            self.draft.set(cover=picture)

        title, chosen = say("pieces.cover.ask_picture"), self.draft.game.cover
        self.open_scene(partial(PictureScene, title=title, chosen=chosen, done=done))

    def layout(self) -> Widget:
        share = partial(self.open_scene, partial(ShareScene, text=self.draft.history.now))
        side = Column(
            Paragraph(say("pieces.cover.about"), LEAD, 0.5),
            Button(
                "cover", say("pieces.cover.add"), self.add, "picture", lit=True, style=BIG_BUTTON
            ),
            Button("share", say("pieces.cover.share"), share, "people", style=BIG_BUTTON),
            gap=Gap.LARGE,
            align=0.5,
        )
        lid = LidPicture(self.draft.game, shroomiez_used(self.draft.game, self.draft.home_made))
        return Row(Expand(lid, 9), Expand(side, 5))
