"""The controls that a scene used to draw itself, each now a widget."""

from collections.abc import Callable, Mapping, Sequence
from typing import TypeVar

from game.desktop.core.control import Control
from game.desktop.core.scene import Scene
from game.desktop.render.boxes import Box
from game.desktop.render.canvas import Canvas
from game.desktop.ui import buttons, panels, prompts
from game.desktop.ui import tabs as tab_row
from game.desktop.ui.keyboard import OnScreenKeyboard
from game.desktop.ui.pages import Pages
from game.desktop.ui.stepper import Stepper
from game.desktop.ui.theme import ButtonStyle
from game.desktop.ui.widget import Widget
from game.desktop.ui.widget_scene import ui_for, usual_prompts

Item = TypeVar("Item")


def draw(widget: Widget, scene: Scene, canvas: Canvas, box: Box) -> None:
    widget.draw(ui_for(scene, canvas), box)


def plate(scene: Scene, canvas: Canvas, name: str, control: Control, *, lit: bool = False) -> bool:
    return buttons.draw_plate(ui_for(scene, canvas), name, control, lit=lit)


def button(
    scene: Scene,
    canvas: Canvas,
    name: str,
    box: Box,
    label: str,
    press: buttons.Press | None,
    icon: str = "",
    *,
    lit: bool = False,
    size: float = 21,
) -> None:
    widget = buttons.Button(name, label, press, icon, lit=lit, style=ButtonStyle(box.h, size))
    draw(widget, scene, canvas, box)


def back_button(scene: Scene, canvas: Canvas, box: Box) -> None:
    draw(buttons.back_button(scene.back), scene, canvas, box)


def stepper(
    scene: Scene,
    canvas: Canvas,
    name: str,
    box: Box,
    label: str,
    value: str,
    turn: Callable[[int], object],
) -> None:
    draw(Stepper(name, label, value, turn), scene, canvas, box)


def dialog(canvas: Canvas, box: Box, title: str) -> None:
    panels.draw_dialog_frame(canvas, box, title)


def tabs(
    scene: Scene,
    canvas: Canvas,
    row: Box,
    labels: Mapping[str, str],
    chosen: str,
    choose: Callable[[str], object],
    size: float = 20,
) -> None:
    draw(tab_row.tabs(labels, chosen, choose, style=ButtonStyle(row.h, size)), scene, canvas, row)


_bar = prompts.prompt_bar
_AREA = prompts.PROMPT_AREA


def prompt_bar(
    scene: Scene, canvas: Canvas, prompts: Sequence[prompts.Prompt], x: float = 640
) -> None:
    bar, ui = _bar(prompts), ui_for(scene, canvas)
    if ui.on_top:
        bar.draw(ui, Box.around(x, _AREA.cy, bar.width(ui), _AREA.h).kept_in(_AREA))


def menu_prompts(scene: Scene, canvas: Canvas) -> None:
    prompt_bar(scene, canvas, usual_prompts(scene))


class Pager(Pages):
    """Pages that draw their own buttons."""

    def __init__(self, scene: Scene, per_page: int) -> None:
        super().__init__(per_page)
        self._scene = scene

    def draw(self, canvas: Canvas, box: Box) -> None:
        draw(self.buttons(), self._scene, canvas, box)


class Keyboard(OnScreenKeyboard):
    """A keyboard that draws its own keys."""

    def __init__(self, scene: Scene, enter: Callable[[str], None]) -> None:
        super().__init__(enter)
        self._scene = scene

    def draw(self, canvas: Canvas, box: Box, *, first_letter: bool) -> None:
        draw(self.keys(first_letter=first_letter), self._scene, canvas, box)
