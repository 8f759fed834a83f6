"""Pauses a table game."""

from functools import partial

from components.lobby import Pause
from game.desktop.core.app import App
from game.desktop.phones.opening import open_phones, phones_label
from game.desktop.settings.settings_scene import SettingsScene
from game.desktop.table.help_scene import TableHelpScene
from game.desktop.ui.buttons import Button
from game.desktop.ui.containers import Column, Grid
from game.desktop.ui.panels import dialog
from game.desktop.ui.spacing import Margin
from game.desktop.ui.text import Text
from game.desktop.ui.theme import BIG_BUTTON, EXPLANATION, Gap
from game.desktop.ui.widget import Widget
from game.desktop.ui.widget_scene import WidgetScene
from game.session.table.hot_seat import TableHotSeat
from resources.words import say


class TablePauseScene(WidgetScene):
    """Offers help, a take-back, the settings, phones and a way out. No hand shows behind it."""

    overlay = True
    pauses_table = True

    def __init__(self, app: App, hot_seat: TableHotSeat, why: Pause = Pause.ASKED) -> None:
        super().__init__(app)
        self._hot_seat = hot_seat
        self._about = "pause.why.pad_lost" if why is Pause.PAD_LOST else "table.pause.about"

    def layout(self) -> Widget:
        can_take_back = self.app.settings.take_backs and self._hot_seat.session.can_take_back
        take_back = self._take_back if can_take_back else None
        choices = (
            Button("help", say("table.help"), self._help, "book"),
            Button("take_back", say("pause.take_back"), take_back, "undo"),
            Button("settings", say("pause.settings"), self._settings, "gear"),
            Button("phones", phones_label(self.app), partial(open_phones, self.app), "phone"),
        )
        leave = Button("leave", say("table.pause.leave"), self.app.stack.close_base, "door")
        content = Column(
            Text(say(self._about), EXPLANATION, 0.5),
            Button("resume", say("pause.resume"), self.back, "play", lit=True, style=BIG_BUTTON),
            Margin(Column(Grid(choices, columns=2), leave), bottom=Gap.SMALL),
            gap=Gap.LARGE,
        )
        return dialog(say("pause.title"), content)

    def _help(self) -> None:
        self.app.stack.push(TableHelpScene(self.app, self._hot_seat.session.game))

    def _settings(self) -> None:
        self.app.stack.push(SettingsScene(self.app))

    def _take_back(self) -> None:
        self._hot_seat.take_back()
        self.back()
