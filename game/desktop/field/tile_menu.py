"""The small menu over a tile: which role to deploy, or whether to drop something."""

from collections.abc import Callable
from functools import partial

from components.actions import Action
from components.field import TRAPPER
from game.compat.drawn_controls import plate
from game.desktop.core.control import Control
from game.desktop.core.scene import Scene
from game.desktop.field.drawing.field_stage import FieldStage
from game.desktop.field.move_picker import MovePicker
from game.desktop.figures.portraits import figure
from game.desktop.render.boxes import Box
from game.desktop.render.canvas import Canvas
from game.desktop.render.colours import GOLD
from game.desktop.render.text_fitting import clipped
from game.rounds.narration import role_name
from game.rounds.notes import action_name
from resources.art import exists
from resources.controls import DIRECTIONS, Intent

HEIGHT, GAP = 108, 10


def option(number: int) -> str:
    return f"option {number}"


def special(number: int) -> str:
    return f"special {number}"


def chosen(picker: MovePicker, focus: str) -> Action | None:
    named = {option(number): action for number, action in enumerate(picker.menu)}
    if focus.startswith("special"):
        named = {special(number): action for number, action in enumerate(picker.specials)}
    return named.get(focus)


def _face(stage: FieldStage, action: Action) -> tuple[str, str]:
    if action.verb == "deploy":
        return figure(action.role), role_name(action.role).capitalize()
    cap = None if action.origin is None else stage.view.caps().get(action.origin)
    role, label = cap[1].role if cap else None, action_name(stage.view, action)
    if action.verb == "drop" and ":" not in str(role):
        left = "piece/trap" if role == TRAPPER else "piece/patch"
        return "mushroom/sunk" if role is None else left, label
    if exists(action.verb):
        return action.verb, label
    return figure(action.role or role) if action.role or cap else "icon/star", label


def draw_popover(
    scene: Scene,
    canvas: Canvas,
    stage: FieldStage,
    picker: MovePicker,
    play: Callable[[Action], object],
) -> None:
    faces = [(art, clipped(label, 200)) for art, label in map(partial(_face, stage), picker.menu)]
    each = round(max(96, *(canvas.width(label, 16) + 20 for _, label in faces)))
    square, count = stage.grid.square(picker.cursor), len(faces)
    down = -(-count // int((stage.grid.box.w - GAP) // (each + GAP)))
    across = -(-count // down)
    box = Box.around(square.cx, 0, across * (each + GAP) + GAP, down * (HEIGHT + GAP) + GAP)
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
    for number, cell in enumerate(box.inset(GAP).cells(across, down, GAP)[:count]):
        press, (art, label) = partial(play, picker.menu[number]), faces[number]
        control = Control(cell, press, partial(nudge, number), careful=True)
        plate(scene, canvas, option(number), control)
        canvas.art(art, cell.cx, cell.y + 52, 56, colour)
        canvas.text(label, cell.cx, cell.bottom - 17, 16, cell.w - 8, align=0.5)
