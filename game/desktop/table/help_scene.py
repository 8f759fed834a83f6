"""Explains how to play one table game."""

from components.table.games import Game
from game.desktop.core.app import App
from game.desktop.table.game_pictures import PiecesPicture
from game.desktop.table.game_rulebook_scene import GameRulebookScene
from game.desktop.tabletop.medal import NumberMedal
from game.desktop.ui.buttons import Button, back_button
from game.desktop.ui.containers import Column, Grid, Row
from game.desktop.ui.pages import Pages
from game.desktop.ui.panels import dialog
from game.desktop.ui.spacing import Expand, Sized, Spacer
from game.desktop.ui.text import Paragraph, Text
from game.desktop.ui.theme import BODY, EXPLANATION, Gap, Width
from game.desktop.ui.widget import Widget
from game.desktop.ui.widget_scene import WidgetScene
from game.session.table.shipped_words import game_about, game_name
from game.workshop.rulebook import how_to_play
from resources.words import say

NOTES = 5  # on a page


class TableHelpScene(WidgetScene):
    """Shows a game's own notes over a picture of its pieces, and leads on to its rulebook."""

    overlay = True

    def __init__(self, app: App, game: Game) -> None:
        super().__init__(app)
        self._game, self._pages = game, Pages(NOTES)
        self._home_made = list(app.store.creations.shroomiez.values())
        self._notes = list(enumerate(how_to_play(game), 1))

    def layout(self) -> Widget:
        notes = [_note(number, words) for number, words in self._pages.part(self._notes)]
        book = Button("book", say("book_of.all"), self._open_rulebook, "book")
        content = Column(
            Text(game_about(self._game), EXPLANATION, 0.5, cut=True),
            Expand(Grid(notes, columns=1, rows=NOTES, gap=Gap.TINY)),
            PiecesPicture(self._game, self._home_made),
            Row(
                back_button(self.back),
                Sized(book, width=Width.SIDEBAR),
                Spacer(),
                self._pages.buttons(),
            ),
        )
        return dialog(game_name(self._game), content, Width.WIDE, tall=True)

    def _open_rulebook(self) -> None:
        self.app.stack.push(GameRulebookScene(self.app, self._game))


def _note(number: int, words: str) -> Widget:
    return Row(NumberMedal(number), Expand(Paragraph(words, BODY, middle=True)))
