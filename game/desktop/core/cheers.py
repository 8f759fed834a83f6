"""Shows the cheers and gasps that guests send from their phones, over whatever scene is open."""

import math
from collections.abc import Callable
from dataclasses import dataclass

from components.lobby import Person
from game.desktop.core.tweens import ease_in, overshoot
from game.desktop.render.boxes import PAGE, Box
from game.desktop.render.canvas import Canvas
from game.desktop.render.colours import BARK, CREAM, GLOW, GOLD
from resources.figure_layers import badge_layers
from resources.words import say

SHOWN_SECONDS, IN_SECONDS, OUT_SECONDS = 2.4, 0.3, 0.3
QUIET_SECONDS = 1.5  # between two sounds, however many people are tapping
# They rise in the bottom corners, where they hide neither the field nor the joining code.
# Each place has a side, 0 for the left or 1 for the right, and the height of its top.
_PLACES = ((0, 728), (1, 626), (0, 650), (1, 548), (0, 572), (1, 470))
_WIDTH, _HEIGHT, _EDGE = 232, 64, 16
_FACE, _BESIDE_FACE, _NAME_SIZE = 78, 76, 17


@dataclass(slots=True)
class Cheer:
    """One person's cheer or gasp."""

    person: Person
    mood: str
    age: float = 0


class Cheers:
    """Gives each person one place. When all are taken, the oldest makes way."""

    def __init__(self, play: Callable[[str], None]) -> None:
        self._play = play
        self.showing: dict[int, Cheer] = {}  # by the number of its place
        self._since_sound = math.inf

    def add(self, person: Person, mood: str) -> None:
        own = next((at for at, it in self.showing.items() if it.person.name == person.name), None)
        if own is not None:  # it stays up for longer, and does not rise again
            self.showing[own] = Cheer(person, mood, min(self.showing[own].age, IN_SECONDS))
        else:
            self.showing[max(range(len(_PLACES)), key=self._age_at)] = Cheer(person, mood)
        if self._since_sound >= QUIET_SECONDS:
            self._since_sound = 0
            self._play(mood)

    def update(self, seconds: float) -> bool:
        """Let time pass, and return whether the picture has changed."""
        self._since_sound += seconds
        if not self.showing:
            return False
        for cheer in self.showing.values():
            cheer.age += seconds
        self.showing = {at: it for at, it in self.showing.items() if it.age < SHOWN_SECONDS}
        return True

    def draw(self, canvas: Canvas, *, reduced_motion: bool) -> None:
        if self.showing:
            canvas.layer()
        for place, cheer in self.showing.items():
            side, top = _PLACES[place]
            named = math.ceil(canvas.width(cheer.person.name, _NAME_SIZE)) + _BESIDE_FACE + _EDGE
            width = max(_WIDTH, named)
            x = _EDGE + side * (PAGE.w - width - 2 * _EDGE)
            arrived = 1 if reduced_motion else overshoot(min(1, cheer.age / IN_SECONDS))
            gone = ease_in(max(0, 1 - (SHOWN_SECONDS - cheer.age) / OUT_SECONDS))
            box = Box(x, top + _HEIGHT * (1 - arrived), width, _HEIGHT)
            canvas.opacity = 1 if reduced_motion else min(1, arrived, 1 - gone)
            _draw_cheer(canvas, box, cheer, still=reduced_motion)
        canvas.opacity = 1

    def _age_at(self, place: int) -> float:
        return self.showing[place].age if place in self.showing else math.inf


def _draw_cheer(canvas: Canvas, box: Box, cheer: Cheer, *, still: bool) -> None:
    glad, beat = cheer.mood == "cheer", 0 if still else math.sin(cheer.age * 11)
    tint, x = GOLD if glad else GLOW, box.x + 36
    canvas.cover(box)
    canvas.panel(box, CREAM, BARK, radius=22, line=3)
    canvas.art("fx/glow", x, box.cy - 6, 130, tint=tint, alpha=0.4, glow=True)
    hop, shiver = (abs(beat) * 9, 0) if glad else (0, beat * 5)
    canvas.art(badge_layers(cheer.person, cheer.mood), x, box.cy - hop, _FACE, angle=shiver)
    left, room = box.x + _BESIDE_FACE, box.w - _BESIDE_FACE
    canvas.text(say(f"phone_host.mood.{cheer.mood}"), left, box.y + 20, 24, room, BARK)
    canvas.text(cheer.person.name, left, box.y + 46, _NAME_SIZE, room, BARK)
