"""Asks which level of bot should join the party, and adds it."""

from components.lobby import BOT_LEVELS, RefusedError
from game.desktop.core.app import App
from game.desktop.party.bot_cards import bot_cards
from game.desktop.ui.buttons import back_button
from game.desktop.ui.containers import Column
from game.desktop.ui.panels import dialog
from game.desktop.ui.spacing import Align
from game.desktop.ui.text import Paragraph
from game.desktop.ui.theme import EXPLANATION, Gap, PictureSize, Width
from game.desktop.ui.widget import Widget
from game.desktop.ui.widget_scene import WidgetScene
from resources.words import say


class AddBotScene(WidgetScene):
    """Adds one bot to the party, and then closes."""

    overlay = True

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.focus = BOT_LEVELS[0]

    def layout(self) -> Widget:
        content = Column(
            Paragraph(say("lobby.bots"), EXPLANATION, 0.5),
            bot_cards(self._add, PictureSize.HUGE),
            Align(back_button(self.back)),
            gap=Gap.LARGE,
        )
        return dialog(say("lobby.add_bot"), content, Width.MEDIUM)

    def _add(self, level: str) -> None:
        self.app.stack.pop()
        try:
            self.app.games.party.session.add_bot(level)
            self.app.sounds.play("join")
        except RefusedError as refusal:
            self.app.notices.show(str(refusal))


def ask_for_bot(app: App) -> None:
    """Open the question. The lobby and the list of players both offer it."""
    app.stack.push(AddBotScene(app))
