"""The small menu over a tile: which role to deploy, or whether to drop something."""

from collections.abc import Callable
from functools import partial

from components.actions import Action
from components.field import TRAPPER
from game.desktop.board.picker import Picker
from game.desktop.board.stage import Stage
from game.desktop.boxes import Box
from game.desktop.canvas import Canvas
from game.desktop.scene import Control, Scene
from game.desktop.theme import GOLD
from game.desktop.widgets.buttons import plate
from game.desktop.widgets.portraits import figure
from game.match.explaining import action_name
from game.match.narration import role_name
from resources.controls import DIRECTIONS, Intent

HEIGHT, GAP = 108, 10


def option(number: int) -> str:
    return f"option {number}"


def chosen(picker: Picker, focus: str) -> Action | None:
    return next((a for number, a in enumerate(picker.menu) if option(number) == focus), None)


def _face(stage: Stage, action: Action) -> tuple[str, str]:
    if action.role is not None:
        return figure(action.role), role_name(action.role).capitalize()
    role = None if action.origin is None else stage.view.caps()[action.origin][1].role
    art = "mushroom/sunk" if role is None else "piece/trap" if role == TRAPPER else "piece/patch"
    return art, action_name(stage.view, action)


def draw_popover(
    scene: Scene, canvas: Canvas, stage: Stage, picker: Picker, play: Callable[[Action], object]
) -> None:
    faces = [_face(stage, action) for action in picker.menu]
    each = round(max(96, *(canvas.width(label, 16) + 20 for _, label in faces)))
    square, count = stage.grid.square(picker.cursor), len(faces)
    box = Box.around(square.cx, 0, count * (each + GAP) + GAP, HEIGHT + 2 * GAP)
    above = square.y - box.h - 14
    box = box._replace(y=above if above > stage.grid.box.y else square.bottom + 10)
    box = box.kept_in(stage.grid.box)

    def nudge(number: int, direction: Intent) -> bool:
        scene.focus = option((number + sum(DIRECTIONS[direction])) % count)
        return True

    canvas.layer()
    canvas.cover(box)
    canvas.panel(box, edge=GOLD, radius=20)
    colour = stage.colours[stage.view.to_move or 0]
    for number, cell in enumerate(box.inset(GAP).columns(count, GAP)):
        press, (art, label) = partial(play, picker.menu[number]), faces[number]
        control = Control(cell, press, partial(nudge, number), careful=True)
        plate(scene, canvas, option(number), control)
        canvas.art(art, cell.cx, cell.y + 48, 62, colour)
        canvas.text(label, cell.cx, cell.bottom - 17, 16, cell.w - 8, align=0.5)
