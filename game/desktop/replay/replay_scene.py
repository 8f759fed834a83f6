"""The base of every replay viewer, which plays, steps and scrubs through the moves."""

from collections.abc import Sequence
from functools import partial

from components.world import EVERYTHING, PUBLIC, Viewer
from game.desktop.core.app import App
from game.desktop.render.canvas import Canvas
from game.desktop.replay.timeline import TIMELINE, Timeline
from game.desktop.ui.buttons import Button, back_button
from game.desktop.ui.containers import Grid, Row
from game.desktop.ui.prompts import PROMPT_AREA
from game.desktop.ui.spacing import Expand, Sized
from game.desktop.ui.text import Text
from game.desktop.ui.theme import COMPACT_BUTTON, SMALL_TEXT, Gap, Width
from game.desktop.ui.widget import Widget
from game.desktop.ui.widget_scene import CONTENT_AREA, WidgetScene, ui_for
from game.formats.replays import Replay
from resources.words import say

REST_SECONDS = 0.2  # between moves
_OPENING_SECONDS = 0.6  # more before the first, while the screen fades in


class ReplayScene(WidgetScene):
    """Keeps the place in a replay, and has its timeline where other screens have prompts.

    A subclass shows one kind of game, and puts `transport()` somewhere in its `layout`.
    """

    def __init__(self, app: App, replay: Replay, marks: Sequence[int]) -> None:
        """`marks` are the turning points."""
        super().__init__(app)
        self.length, self._marks = len(replay.moves), marks
        self.viewers: dict[Viewer, str] = {PUBLIC: say("replay.public")}
        if replay.over:
            self.viewers = {EVERYTHING: say("replay.everything"), **self.viewers}
            self.viewers.update(enumerate(player.name for player in replay.players))
        self.viewer = next(iter(self.viewers))
        self.turn, self.playing = 0, True
        self.focus = "play"
        self._rested = -_OPENING_SECONDS

    @property
    def busy(self) -> bool:
        """This is true while a move is being played."""
        raise NotImplementedError

    @property
    def restless(self) -> bool:
        """This is true while anything is still moving."""
        raise NotImplementedError

    def animate(self, seconds: float) -> None:
        """Let time pass for the pictures."""
        raise NotImplementedError

    def perform(self) -> None:
        """Start to play the move that `turn` has just passed."""
        raise NotImplementedError

    def jump(self) -> None:
        """Drop whatever is playing, and show `turn` as it stands."""
        raise NotImplementedError

    def caption(self) -> str:
        """Return the words to the left of the timeline, if there are any."""
        return ""

    def seek(self, turn: int) -> None:
        self.playing, self.turn = False, max(0, min(self.length, turn))
        self.jump()
        self.app.request_redraw()

    def update(self, seconds: float) -> None:
        self.animate(seconds)
        self._rested = 0 if self.busy else self._rested + seconds
        if self.playing and self._rested >= REST_SECONDS:
            self._step()
        self.playing = self.playing and self.turn < self.length

    def drag(self, x: float, y: float) -> None:
        timeline = self.controls.get(TIMELINE)
        if self.focus == TIMELINE and timeline and timeline.point and timeline.point(x, y):
            timeline.press()

    def watch_as(self, viewer: Viewer) -> None:
        self.viewer = viewer
        self.jump()

    def draw(self, canvas: Canvas) -> None:
        ui = ui_for(self, canvas)
        self.layout().draw(ui, CONTENT_AREA)
        self.bottom_bar().draw(ui, PROMPT_AREA)

    def transport(self) -> Widget:
        """Make the row of buttons that play, pause and step."""
        button = partial(Button, label="", style=COMPACT_BUTTON)
        play_icon = "pause" if self.playing else "play"
        buttons = (
            button("step back", press=lambda: self.seek(self.turn - 1), icon="left"),
            button("play", press=self._toggle, icon=play_icon, lit=True),
            button("step on", press=self._step_once, icon="right"),
            button("turning point", press=self._next_mark, icon="star"),
        )
        return Grid(buttons, gap=Gap.SMALL)

    def bottom_bar(self) -> Widget:
        return Row(
            Sized(Text(self.caption(), SMALL_TEXT, align=0.5), width=Width.SIDEBAR),
            Expand(Timeline(self.turn, self.length, self._marks, self.seek)),
            Sized(back_button(self.back), width=Width.SIDEBAR),
            gap=Gap.SMALL,
        )

    def _toggle(self) -> None:
        if self.turn == self.length:
            self.seek(0)
        self.playing = not self.playing

    def _step(self) -> None:
        if self.turn < self.length:
            self.turn += 1
            self.perform()

    def _step_once(self) -> None:
        self.seek(self.turn)
        self._step()

    def _next_mark(self) -> None:
        if self._marks:
            self.seek(next((turn for turn in self._marks if turn > self.turn), self._marks[0]) - 1)
            self._step()
