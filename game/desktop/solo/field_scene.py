"""A solo round being played, with the rivals beside the field and no balcony."""

from collections.abc import Sequence

from components.views import Story, View
from game.desktop.core.app import App
from game.desktop.party.field_scene import FieldScene
from game.desktop.solo.games import settle_rating, status_of
from game.desktop.solo.pause_scene import SoloPauseScene
from game.desktop.solo.result_scene import SoloResultScene
from game.desktop.solo.rival_widgets import rival_speaking, status_line
from game.desktop.solo.unrating import ask_to_unrate
from game.desktop.ui.buttons import Button
from game.desktop.ui.containers import Column
from game.desktop.ui.panels import Panel
from game.desktop.ui.theme import COMPACT_BUTTON, Gap
from game.desktop.ui.widget import Widget
from game.formats.profile import RatingStatus
from game.session.solo.hot_seat import SoloHotSeat
from game.session.solo.remarks import latest_remark
from resources.words import say

GREETING_LAPS = 3  # a rival's greeting stays for this many turns each
REMARK_LAPS = 2


class SoloFieldScene(FieldScene):
    """Runs the round. The result opens when it ends, or as soon as the player is out of it."""

    def __init__(self, app: App, solo: SoloHotSeat) -> None:
        solo.take_up()
        assert solo.session.round is not None
        super().__init__(app, solo.session.round)
        self._solo = solo
        self._turns_at_start = len(solo.session.round.turns)
        self._watching = False  # the player is out, and has asked to see the others finish

    def update(self, seconds: float) -> None:
        solo = self._solo
        if not self._outdated:
            settle_rating(self.app, solo)
            if solo.decided and not (self._watching or solo.unshown()):
                self._open_result()
                return
        super().update(seconds)

    def join(self) -> None:
        """Nobody joins a solo game."""

    def _open_menu(self) -> None:
        if self._watching:
            self._open_result()
        else:
            self.app.stack.push(SoloPauseScene(self.app, self._solo, self._take_back))

    def _open_result(self) -> None:
        self._watching = False
        self.app.stack.push(SoloResultScene(self.app, self._solo, self._watch, self._replace_by))

    def _watch(self) -> None:
        self._watching = True

    def _replace_by(self, solo: SoloHotSeat) -> None:
        self.app.stack.push(SoloFieldScene(self.app, solo))

    def _ask_for_hint(self) -> None:
        ask_to_unrate(self.app, self._solo, RatingStatus.HINT, super()._ask_for_hint)

    def _take_back(self) -> None:
        def take_back() -> None:
            self.leave()
            self._solo.session.take_back()

        ask_to_unrate(self.app, self._solo, RatingStatus.TAKE_BACK, take_back)

    def _status(self, view: View) -> str:
        rival = self._solo.rivals.get(view.to_move or 0)
        return say(f"rival.{rival}.title") if rival and not view.result else super()._status(view)

    def _above_log(self, stories: Sequence[Story]) -> Widget:
        solo, seats = self._solo, self._seats
        played = len(self._history.turns) - self._turns_at_start
        remark = latest_remark(
            stories[-REMARK_LAPS * len(seats) :],
            solo.rivals,
            opening=played < GREETING_LAPS * len(seats),
        )
        speaker = remark.gang if remark else next(iter(solo.rivals), None)
        press = self._take_back if solo.can_take_back else None
        content = Column(
            None if speaker is None else rival_speaking(seats[speaker], remark),
            status_line(status_of(self.app, solo)),
            Button("take_back", say("pause.take_back"), press, "undo", style=COMPACT_BUTTON),
            gap=Gap.SMALL,
        )
        return Panel(content, padding=Gap.BETWEEN_ROWS)
