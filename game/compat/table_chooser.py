"""The table's answer picker, as it was when it held its scene and drew itself."""

from collections.abc import Callable
from typing import Any

from components.table.agenda import Answer
from game.compat.drawn_controls import draw
from game.compat.forwarding import attribute_at, method_of
from game.compat.table_sizes import HAND
from game.desktop.core.scene import Scene
from game.desktop.render.boxes import Box
from game.desktop.render.canvas import Canvas
from game.desktop.table.answer_buttons import answer_buttons, button_grid, hand_box_beside
from game.desktop.table.answer_marks import AnswerTargets, HandMarks
from game.desktop.table.answer_picker import AnswerButton, AnswerPicker
from game.desktop.tabletop.table_stage import TableStage


class Chooser:
    """Joins a picker to a scene, which it takes the focus from and lists its controls in."""

    choices = attribute_at("_picker.choices")
    rule = attribute_at("_picker.rule")
    picked = attribute_at("_picker.picked")
    offer = method_of("_picker", AnswerPicker.offer)
    cancel = method_of("_picker", AnswerPicker.cancel)
    buttons = method_of("_picker", AnswerPicker.buttons)

    def __init__(self, scene: Scene, stage: TableStage, play: Callable[[Answer], None]) -> None:
        self._scene, self._stage = scene, stage
        self._picker = AnswerPicker(stage, play, self._drop_focus)

    def heading(self) -> str:
        return self._picker.heading(self._scene.focus)

    def hand_box(self, buttons: int) -> Box:
        blanks = dict.fromkeys(map(str, range(buttons)), AnswerButton("", self._drop_focus))
        return hand_box_beside(blanks, self._stage.layout.hand_area)

    def draw_targets(self, canvas: Canvas) -> None:
        draw(AnswerTargets(self._stage, self._picker), self._scene, canvas, HAND)

    def draw_hand_marks(self, canvas: Canvas) -> None:
        draw(HandMarks(self._stage, self._picker), self._scene, canvas, HAND)

    def draw_buttons(self, canvas: Canvas, buttons: dict[str, AnswerButton]) -> None:
        area, beside_hand = self._stage.layout.hand_area, bool(self._stage.hand())
        if grid := button_grid(buttons, area, beside_hand=beside_hand):
            draw(
                answer_buttons(buttons, grid, 1 if beside_hand else 0.5), self._scene, canvas, area
            )

    def _drop_focus(self) -> None:
        self._scene.focus = ""


class _ChooserAsPicker:
    """Is the `picker` of a scene that was given a chooser, and passes calls on to that chooser."""

    def __init__(self, chooser: Chooser) -> None:
        self._chooser = chooser

    def __getattr__(self, name: str) -> Any:
        chooser = self._chooser
        return getattr(chooser if hasattr(chooser, name) else chooser._picker, name)

    def heading(self, focus: str) -> str:
        return self._chooser.heading()


class SceneWithChooser:
    """Gives the table's scene its `chooser`, which works the scene's own picker."""

    @property
    def chooser(self: Any) -> Any:
        picker, chooser = vars(self).get("_picker_and_chooser", (None, None))
        if picker is not self.picker:
            chooser = Chooser.__new__(Chooser)
            chooser._scene, chooser._stage, chooser._picker = self, self.stage, self.picker
            self._picker_and_chooser = (self.picker, chooser)
        return chooser

    @chooser.setter
    def chooser(self: Any, chooser: Any) -> None:
        self.picker = _ChooserAsPicker(chooser)
        self._picker_and_chooser = (self.picker, chooser)
