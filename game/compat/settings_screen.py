"""The table of controls, as it was when it reached into its scene."""

from game.compat.drawn_controls import draw
from game.desktop.core.scene import Scene
from game.desktop.render.boxes import Box
from game.desktop.render.canvas import Canvas
from game.desktop.settings.bindings import BindingsTable

PITCH = 55


class Bindings(BindingsTable):
    """A table that finds the settings through its scene, and draws itself."""

    def __init__(self, scene: Scene) -> None:
        super().__init__(lambda: scene.app.settings, scene.app.change)
        self._scene = scene

    def draw(self, canvas: Canvas, box: Box) -> str:
        draw(self.layout(), self._scene, canvas, box)
        return self.help()
