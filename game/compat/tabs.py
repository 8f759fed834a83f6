"""A row of buttons, of which one is lit."""

from collections.abc import Callable, Mapping
from functools import partial

from game.compat.drawn_controls import button
from game.desktop.core.scene import Scene
from game.desktop.render.boxes import Box
from game.desktop.render.canvas import Canvas


def tabs(
    scene: Scene,
    canvas: Canvas,
    row: Box,
    labels: Mapping[str, str],
    chosen: str,
    choose: Callable[[str], object],
    size: float = 20,
) -> None:
    for (name, label), box in zip(labels.items(), row.columns(len(labels), 8), strict=True):
        button(
            scene, canvas, name, box, label, partial(choose, name), lit=name == chosen, size=size
        )
