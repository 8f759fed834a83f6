"""The menu of a solo game."""

from collections.abc import Callable

from components.lobby import Motion
from game.desktop.core.app import App
from game.desktop.dialogs.question_scene import QuestionScene
from game.desktop.learn.rulebook_scene import RulebookScene
from game.desktop.render.colours import WELL
from game.desktop.settings.settings_scene import SettingsScene
from game.desktop.solo.games import status_of
from game.desktop.ui.buttons import Button, Press
from game.desktop.ui.containers import Column, Grid
from game.desktop.ui.panels import Panel, dialog
from game.desktop.ui.spacing import Margin
from game.desktop.ui.text import Paragraph
from game.desktop.ui.theme import BIG_BUTTON, EXPLANATION, NOTE, Gap, Width
from game.desktop.ui.widget import Widget
from game.desktop.ui.widget_scene import WidgetScene
from game.formats.profile import RatingStatus
from game.session.solo.hot_seat import SoloHotSeat
from resources.words import say


class SoloPauseScene(WidgetScene):
    """Offers what can be done about the round, and the way out. The game stays saved."""

    overlay = True

    def __init__(self, app: App, solo: SoloHotSeat, take_back: Callable[[], None]) -> None:
        super().__init__(app)
        self._solo, self._ask_to_take_back = solo, take_back

    def layout(self) -> Widget:
        solo, status = self._solo, status_of(self.app, self._solo)
        playing = not solo.decided
        may_call_dusk = playing and Motion.DUSK in solo.session.lobby.motions
        buttons = [
            _choice("take_back", self._take_back if solo.can_take_back else None, "undo"),
            Button("dusk", say("solo.dusk"), self._call_dusk if may_call_dusk else None, "moon"),
            _choice("resign", self._ask_to_resign if playing else None, "flag"),
        ]
        about_dusk = Paragraph(say("solo.dusk_about"), NOTE, 0.5) if may_call_dusk else None
        elsewhere = [
            _choice("rulebook", lambda: self.app.stack.push(RulebookScene(self.app)), "book"),
            _choice("settings", lambda: self.app.stack.push(SettingsScene(self.app)), "gear"),
            _choice("title_screen", self.app.stack.close_all_but_first, "house"),
        ]
        content = Column(
            Paragraph(say(f"solo.status.{status}"), EXPLANATION, 0.5),
            Button("resume", say("pause.resume"), self.back, "play", lit=True, style=BIG_BUTTON),
            Panel(Column(Grid(buttons), about_dusk, gap=Gap.SMALL), WELL),
            Grid(elsewhere),
            gap=Gap.LARGE,
        )
        return dialog(say("pause.title"), Margin(content, bottom=Gap.MEDIUM), Width.MEDIUM)

    def _take_back(self) -> None:
        self.back()
        self._ask_to_take_back()

    def _call_dusk(self) -> None:
        self.back()
        self._solo.call_dusk()

    def _ask_to_resign(self) -> None:
        rated = status_of(self.app, self._solo) is RatingStatus.RATED
        about = say("solo.resign.rated" if rated else "solo.resign.unrated")
        answers = [(say("pause.resign"), self._resign)]
        self.app.stack.push(QuestionScene(self.app, say("solo.resign.title"), about, answers))

    def _resign(self) -> None:
        self.back()
        self._solo.session.resign(self._solo.player.name)


def _choice(name: str, press: Press | None, icon: str) -> Widget:
    return Button(name, say(f"pause.{name}"), press, icon)
