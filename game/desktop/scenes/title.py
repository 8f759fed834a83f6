"""The first screen."""

import math
from collections.abc import Callable

from components.field import LEADER, STUMPLING, TRAPPER
from game import VERSION
from game.desktop.board.threads import draw_thread
from game.desktop.boxes import PAGE, Box
from game.desktop.canvas import Canvas
from game.desktop.particles import drifting_spores
from game.desktop.scene import Scene
from game.desktop.scenes.lessons import Lessons
from game.desktop.scenes.lobby import Lobby
from game.desktop.scenes.rulebook import Rulebook
from game.desktop.scenes.settings import SettingsScene
from game.desktop.theme import FADED, GOLD
from game.desktop.widgets.buttons import button
from game.desktop.widgets.portraits import figure, idle_face, standing
from game.desktop.widgets.prompts import menu_prompts
from resources.words import say

# A role, a colour, and where it stands. Each pair is joined by a thread.
CAST = (
    ((TRAPPER, 2, 470, 612), (STUMPLING, 2, 262, 632)),
    ((STUMPLING, 1, 810, 612), (TRAPPER, 1, 1018, 632)),
    ((STUMPLING, 0, 372, 676), (LEADER, 0, 566, 684)),
    ((TRAPPER, 3, 908, 676), (LEADER, 3, 714, 684)),
)


class Title(Scene):
    def back(self) -> None:
        """Escape never quits."""

    def draw(self, canvas: Canvas) -> None:
        app, time = self.app, self.app.time
        canvas.backdrop = "scene/glade"
        self._draw_cast(canvas, time)
        drifting_spores(canvas, PAGE, time, 40)
        canvas.layer()
        canvas.art("fx/glow", 640, 150, 300, sx=3.4, sy=1.3, tint=GOLD, alpha=0.22, glow=True)
        canvas.art("ui/logo", 640, 136 + 4 * math.sin(time * 0.9))
        canvas.text(say("title.tagline"), 640, 258, 23, 760, align=0.5)
        label = say("title.resume" if app.evening.lobby.people else "title.play")
        play = Box.around(640, 338, 400, 72)
        button(self, canvas, "play", play, label, self._opener(Lobby), "play", lit=True, size=29)
        doors = (
            ("lessons", "cap", self._opener(Lessons)),
            ("rulebook", "book", self._opener(Rulebook)),
            ("settings", "gear", self._opener(SettingsScene)),
            ("quit", "door", self._quit),
        )
        boxes = Box.around(640, 426, 800, 56).columns(len(doors), 16)
        for (name, icon, press), box in zip(doors, boxes, strict=True):
            button(self, canvas, name, box, say(f"title.{name}"), press, icon)
        canvas.text(say("title.version", version=VERSION), 1268, 782, 16, 200, FADED, align=1)
        menu_prompts(self, canvas)

    def _opener(self, scene: type[Scene]) -> Callable[[], None]:
        return lambda: self.app.push(scene(self.app))

    def _quit(self) -> None:
        self.app.quitting = True

    def _draw_cast(self, canvas: Canvas, time: float) -> None:
        for one, other in CAST:
            draw_thread(canvas, 128, (one[2:], other[2:]), one[1], 2, time)
            for role, colour, x, y in (one, other):
                size, hop = (150 if role == LEADER else 120), (time * 1.6 + x * 0.37) % 9
                lift = 130 * hop * (1 - hop) if hop < 1 and self.app.lively else 0
                face = "happy" if lift else "fierce" if role == LEADER else idle_face(time, x)
                canvas.art("mushroom/shadow", x, y, size)
                standing(canvas, figure(role, face), x, y - lift, size, colour, time * 2 + x)
