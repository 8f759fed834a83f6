"""Shows a table game's whole rulebook."""

from components.table.games import Game
from game.desktop.core.app import App
from game.desktop.table.rulebook_pages import COLUMNS, RulebookPages
from game.desktop.ui.buttons import back_button
from game.desktop.ui.pages import Pages
from game.desktop.ui.panels import dialog
from game.desktop.ui.theme import Width
from game.desktop.ui.widget import Widget
from game.desktop.ui.widget_scene import WidgetScene
from game.session.table.shipped_words import game_name
from game.workshop import rulebook


class GameRulebookScene(WidgetScene):
    """Shows the rulebook that is written from a game's rules, a page at a time."""

    overlay = True

    def __init__(self, app: App, game: Game) -> None:
        super().__init__(app)
        self._game, self._sections, self._pages = game, rulebook.chapters(game), Pages(COLUMNS)

    def layout(self) -> Widget:
        book = RulebookPages(self._sections, self._pages, back_button(self.back))
        return dialog(game_name(self._game), book, Width.FULL, tall=True)
