"""An editor's Undo and Redo buttons."""

from typing import Any

from game.compat.drawn_controls import button
from game.desktop.core.scene import Scene
from game.desktop.render.boxes import Box
from game.desktop.render.canvas import Canvas
from game.workshop.history import UndoHistory
from resources.words import say


def undo_buttons(
    scene: Scene, canvas: Canvas, history: UndoHistory[Any], left: Box, right: Box
) -> None:
    for name, box, press in (
        ("undo", left, history.undo if history.past else None),
        ("redo", right, history.redo if history.future else None),
    ):
        button(scene, canvas, name, box, say(f"workshop.{name}"), press, name)
