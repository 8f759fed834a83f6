"""Shows a table game's replay."""

from collections import deque

from components.table.views import Moment
from game.desktop.core.app import App
from game.desktop.replay.replay_scene import ReplayScene
from game.desktop.tabletop.animation.playback import TablePlayback
from game.desktop.tabletop.table_stage import TableStage
from game.desktop.tabletop.tabletop_widget import Tabletop
from game.desktop.tabletop.tray_panel import HandCards, tray_panel
from game.desktop.ui.buttons import Button
from game.desktop.ui.containers import Grid, Overlay, Row
from game.desktop.ui.spacing import Align, Expand, Margin, Sized
from game.desktop.ui.text import Paragraph
from game.desktop.ui.theme import EXPLANATION, Gap, Width
from game.desktop.ui.widget import Widget
from game.formats.table.replays import TableReplay
from game.session.table.replay_cursor import ReplayCursor
from game.session.table.shipped_words import game_name
from resources.words import say


class TableReplayScene(ReplayScene):
    """Plays a table game back, through the eyes of any player or of nobody."""

    def __init__(self, app: App, replay: TableReplay) -> None:
        self._cursor = ReplayCursor(replay)
        super().__init__(app, replay, self._cursor.turning_points)
        self._replay, self._names = replay, [person.name for person in replay.players]
        self._moments: deque[Moment] = deque()
        home_made = app.store.creations.shroomiez.values()
        self.stage = TableStage(
            replay.game, self._cursor.view(0, self.viewer), self.viewer, home_made
        )
        area = self.stage.layout.hand_area
        self.stage.hand_box = area._replace(w=area.w - Width.SIDEBAR - Gap.MEDIUM)
        self._playback = TablePlayback(self.stage, self._names, lambda name: app.sounds.play(name))

    @property
    def busy(self) -> bool:
        return self._playback.busy or bool(self._moments)

    @property
    def restless(self) -> bool:
        return self.stage.restless

    def animate(self, seconds: float) -> None:
        self.stage.reduced_motion = self.app.settings.reduced_motion
        self._playback.update(seconds * self.app.settings.speed / 100, self._moments, self.viewer)
        if self.busy or self.restless:
            self.app.request_redraw()

    def perform(self) -> None:
        self._moments += self._cursor.moments(self.turn, self.viewer)

    def jump(self) -> None:
        self._moments.clear()
        self._playback.stop()
        self.stage.show(self._cursor.view(self.turn, self.viewer), self.viewer)
        self.stage.snap()

    def caption(self) -> str:
        return say("table.replay.move", move=self.turn, moves=self.length)

    def layout(self) -> Widget:
        events = self._cursor.events(self.turn)
        # The log leaves out what is still to be shown, and a roll whose dice have not landed.
        unshown = len(self._moments) + (1 if self._playback.tumbling else 0)
        shown = events[: len(events) - unshown]
        return Tabletop(self.stage, self._replay.players, shown, self._tray())

    def _tray(self) -> Widget:
        about = say("table.replay.marks" if self._replay.over else "replay.shut")
        note = Margin(Paragraph(about, EXPLANATION, 0.5, middle=True), across=Gap.LARGE)
        hand = Overlay(HandCards(self.stage), None if self.stage.hand() else note)
        watch_as = Button("watch as", self.viewers[self.viewer], self._next_viewer, "eye")
        heading = self._playback.news or game_name(self._replay.game)
        if self.stage.layout.low_panels:
            return tray_panel(heading, Align(Grid((self.transport(), watch_as)), x=None))
        buttons = Grid((self.transport(), watch_as), columns=1, gap=Gap.SMALL)
        buttons_at_side = Sized(Align(buttons, x=None), width=Width.SIDEBAR)
        return tray_panel(heading, Row(Expand(hand), buttons_at_side))

    def _next_viewer(self) -> None:
        viewers = list(self.viewers)
        self.watch_as(viewers[(viewers.index(self.viewer) + 1) % len(viewers)])
