"""What one event's animation is given to work with."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from components.events import Event
from components.tiles import Tile
from components.views import Story, View
from game.desktop.core.tweens import Change, RunningTween, overshoot, shake, wait
from game.desktop.field.drawing.field_stage import FieldStage
from game.desktop.figures.callouts import Callout
from game.desktop.render.colours import WHITE, Colour, gang_colour
from game.desktop.render.particles import Spray

Script = Iterator[RunningTween]


@dataclass(frozen=True, slots=True)
class Cue:
    """Gives an animation its event, the stage to play on, and the effects that it can start."""

    stage: FieldStage
    story: Story  # the turn as the screen may show it
    public: Story  # the same turn as everyone may see it
    after: View  # what this beat leaves
    names: Sequence[str]
    event: Event

    def light(self, gang: int) -> Colour:
        """Return the light shade of a gang's colour."""
        return gang_colour(self.stage.colours[gang], "light")

    def burst(self, spray: Spray, at: Tile, tint: Colour = WHITE, below: float = 0) -> None:
        x, y = self.stage.grid.centre(at)
        self.burst_at(spray, x, y + below * self.stage.grid.tile, tint)

    def burst_at(self, spray: Spray, x: float, y: float, tint: Colour = WHITE) -> None:
        shared = self.event in self.public.events
        particles = self.stage.particles if shared else self.stage.private_particles
        particles.burst(spray, x, y, tint)

    def rustle(self, at: Tile) -> RunningTween:
        tuft = self.stage.tufts.get(at)
        if tuft is None or self.stage.reduced_motion:
            return wait(0)
        return Change(tuft, 0.4, shake, rustle=1)

    def call_out(self, callout: Callout, seconds: float) -> Script:
        self.stage.callouts.append(callout)
        yield Change(callout, 0.18, overshoot, shown=1)
        yield wait(seconds - 0.3)
        yield Change(callout, 0.12, shown=0)
        self.stage.callouts.remove(callout)

    def over(self, at: Tile, text: str, tint: Colour, *, below: bool = False) -> Callout:
        """Make a callout that points at a tile, from above if there is room."""
        (x, y), grid = self.stage.grid.centre(at), self.stage.grid
        way = 1 if below or y < grid.box.y + grid.tile else -1
        return Callout(text, x, y + way * (grid.tile * 0.65 + 16), tint, way=way)


Animation = Callable[[Cue, Any], Script]
