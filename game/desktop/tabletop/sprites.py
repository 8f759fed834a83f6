"""Moves cards and Shroomiez towards where they belong, and draws cards."""

import math
from collections.abc import Callable
from dataclasses import dataclass, field

from components.table.pieces import Card
from game.desktop.figures.spots import Spot
from game.desktop.render.canvas import Canvas
from resources.table_art import card_art

PULL = 11  # how quickly a sprite closes on its place
FLIP_SECONDS = 0.3
HOP_SECONDS = 0.45


def draw_card(
    canvas: Canvas, card: Card | None, spot: Spot, sx: float = 1, sy: float = 1, **look: float
) -> None:
    """Draw a card, or a card's back for None. `look` may hold its `angle` and its `alpha`."""
    name, colour = card_art(card)
    angle, alpha = look.get("angle", 0), look.get("alpha", 1)
    canvas.art(name, *spot, colour, sx=sx, sy=sy, angle=angle, alpha=alpha)


@dataclass(slots=True)
class TableSprite:
    """Slides one piece towards its goal, and turns it over when its face changes."""

    at: Spot
    goal: Spot
    face: Card | None = None
    wanted: Card | None = None  # the face that it is turning to
    delay: float = 0
    flip: float = 0  # from 0 to 1 while it turns over
    hop: float = 0  # from 1 down to 0
    alpha: float = 1
    fading: bool = False
    mood: str = ""
    route: list[tuple[float, Spot]] = field(default_factory=list)  # a pause, and the next goal
    draw: Callable[..., None] = draw_card  # it takes the same arguments as `draw_card`

    @property
    def arrived(self) -> bool:
        return self.at == self.goal and not self.route

    @property
    def last_goal(self) -> Spot:
        return self.route[-1][1] if self.route else self.goal

    def snap(self) -> None:
        self.at, self.face = self.goal, self.wanted
        self.delay = self.flip = self.hop = 0

    def update(self, seconds: float) -> None:
        self.delay -= seconds
        if self.delay > 0:
            return
        share = 1 - math.exp(-PULL * seconds)
        self.at = Spot(*(a + (b - a) * share for a, b in zip(self.at, self.goal, strict=True)))
        if math.dist(self.at, self.goal) < 1:
            self.at = self.goal
            if self.route:
                self.delay, self.goal = self.route.pop(0)
        if self.flip or self.face != self.wanted:
            self.flip += seconds / FLIP_SECONDS
            if self.flip >= 0.5:
                self.face = self.wanted
            if self.flip >= 1:
                self.flip = 0
        self.hop = max(0, self.hop - seconds / HOP_SECONDS)
        if self.fading:
            self.alpha -= seconds * 1.6

    def draw_as_card(self, canvas: Canvas, lift: float = 0) -> None:
        at, goal = self.at, self.goal
        turning = math.sin(math.pi * self.flip)
        scale = at.size / goal.size * (1 + 0.14 * turning + 0.2 * math.sin(math.pi * self.hop))
        lean = max(-16, min(16, (goal.x - at.x) / 14))
        spot = Spot(at.x, at.y - lift, goal.size)
        across = scale * abs(math.cos(math.pi * self.flip))
        self.draw(canvas, self.face, spot, sx=across, sy=scale, angle=lean, alpha=self.alpha)
