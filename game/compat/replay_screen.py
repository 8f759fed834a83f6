"""The replay viewer's controls, as they were when a scene drew them itself."""

from typing import cast

from game.compat.drawn_controls import draw
from game.desktop.render.boxes import Box
from game.desktop.render.canvas import Canvas
from game.desktop.replay.replay_scene import ReplayScene
from game.desktop.ui.prompts import PROMPT_AREA

TIMELINE, TRACK = Box(264, 763, 752, 32), Box(284, 774, 712, 10)


class Projector:
    """Gives `ReplayScene` its old drawing methods."""

    def draw_transport(self, canvas: Canvas, row: Box) -> None:
        scene = cast(ReplayScene, self)
        draw(scene.transport(), scene, canvas, row)

    def draw_timeline(self, canvas: Canvas) -> None:
        scene = cast(ReplayScene, self)
        draw(scene.bottom_bar(), scene, canvas, PROMPT_AREA)
