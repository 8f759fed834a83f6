"""An editor's Undo and Redo buttons."""

from typing import Any

from game.desktop.boxes import Box
from game.desktop.canvas import Canvas
from game.desktop.scene import Scene
from game.desktop.widgets.buttons import button
from game.workshop.history import History
from resources.words import say


def undo_buttons(
    scene: Scene, canvas: Canvas, history: History[Any], left: Box, right: Box
) -> None:
    for name, box, press in (
        ("undo", left, history.undo if history.past else None),
        ("redo", right, history.redo if history.future else None),
    ):
        button(scene, canvas, name, box, say(f"workshop.{name}"), press, name)
