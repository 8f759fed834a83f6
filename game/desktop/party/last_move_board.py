"""A small board that plays a round's last move over and over."""

from collections.abc import Callable, Sequence

from components.events import Collapsed, Died, MoveEvent
from components.lobby import Person
from components.views import Group, Story, View
from game.desktop.field.animation.playback import FieldPlayback
from game.desktop.field.drawing.field_stage import FieldStage
from game.desktop.field.drawing.markers import draw_news, draw_trail
from game.desktop.render.boxes import Box
from game.desktop.render.colours import GOLD
from game.desktop.ui.widget import Ui, Widget
from game.rounds.close_up import CloseUp

WAIT_SECONDS, LINGER_SECONDS = 1.3, 0.9  # before the move, and after it
SIDE, _FRAME = 340, 10


class LastMoveBoard(Widget):
    """Shows the move from close up, with no sound. It has state, so its scene keeps it.

    While nothing on the screen may move, it shows the moment just before anyone fell.
    """

    rigid = True

    def __init__(
        self, story: Story, groups: Callable[[View], Sequence[Group]], players: Sequence[Person]
    ) -> None:
        close_up = CloseUp(story, groups)
        self._story, self._groups = close_up.story, close_up.groups
        self._names = [person.name for person in players]
        colours = [person.colour for person in players]
        self.stage = FieldStage(Box(0, 0, SIDE, SIDE), self._story.before, colours)
        self._playback: FieldPlayback | None = None
        self._played = self._held = False
        self._played_once = False
        self._still_for = 0.0
        self._rewind(self._story.before)

    @property
    def seen(self) -> bool:
        """Whether the move has played through once, or is shown as a still picture."""
        return self._played_once or self._held

    def update(self, seconds: float) -> None:
        if self._held:
            return
        self.stage.update(seconds)
        self._still_for += seconds
        if self._playback is not None:
            if self._playback.advance(seconds):
                self._playback.finish()
                self._playback, self._played, self._still_for = None, True, 0
                self._played_once = True
        elif self._played and self._still_for >= LINGER_SECONDS:
            self._rewind(self._story.before)
        elif not self._played and self._still_for >= WAIT_SECONDS:
            self._playback = FieldPlayback(
                self.stage, self._story, self._story, self._names, self._groups, lambda name: None
            )

    def width(self, ui: Ui) -> float:
        return SIDE + 2 * _FRAME

    def height(self, ui: Ui, width: float) -> float:
        return SIDE + 2 * _FRAME

    def draw(self, ui: Ui, box: Box) -> None:
        stage, place = self.stage, Box.around(box.cx, box.cy, SIDE, SIDE).rounded()
        if place != stage.grid.box or self._held == ui.lively:
            self._held = not ui.lively
            self._rewind(self._telling_moment() if self._held else self._story.before)
            stage.move_to(place)
        scared = [fate.at for fate in self._story.fates] if self._held else []
        stage.draw(ui.canvas, ui.time, scared=scared)
        if self._playback is None and not self._played:
            for event in self._story.events:
                if isinstance(event, MoveEvent):
                    target = stage.grid.square(event.target)
                    ui.canvas.panel(target, None, GOLD, radius=target.w / 5, line=3)
                    draw_trail(ui.canvas, stage.grid, event.origin, event.target, GOLD)
        elif self._played:  # without the skulls, a fight that nobody survives leaves bare ground
            deaths = (event for event in self._story.events if isinstance(event, Died))
            draw_news(ui.canvas, stage.grid, deaths, stage.colours)
        # The stage's own words would cover so small a board, and the card's caption says the same.
        ui.canvas.layer()
        for effects in (stage.debris, stage.particles, stage.private_particles):
            effects.draw(ui.canvas)
        ui.canvas.layer()

    def _telling_moment(self) -> View:
        for view, beat in zip(self._story.views, self._story.beats, strict=False):
            if any(isinstance(event, Died | Collapsed) for event in beat.events):
                return view
        return self._story.after

    def _rewind(self, view: View) -> None:
        if self._playback is not None:
            self._playback.finish()
        self._playback, self._played, self._still_for = None, False, 0
        self.stage.finish_effects()
        self.stage.settle(view, self._groups(view))
