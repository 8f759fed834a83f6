"""The bar along the bottom: what each press does, in the glyphs of the device in use."""

from collections.abc import Sequence
from typing import NamedTuple

from game.desktop.core.control import Control
from game.desktop.core.devices import Device
from game.desktop.render.boxes import Box
from game.desktop.render.colours import BARK, BUTTON, CREAM, EDGE, GOLD, NIGHT, Colour
from game.desktop.ui.buttons import Press, focus_ring
from game.desktop.ui.containers import Row
from game.desktop.ui.pad_glyphs import PadGlyph
from game.desktop.ui.pictures import Icon
from game.desktop.ui.spacing import Sized
from game.desktop.ui.theme import Gap
from game.desktop.ui.widget import Ui, Widget
from resources.controls import Intent
from resources.words import phrases

MIDDLE, HEIGHT = 779, 32
PROMPT_AREA = Box(8, MIDDLE - HEIGHT / 2, 1264, HEIGHT)
_RADIUS, _KEY_SIZE, _GAP = 15, 26, 12
_KEY_TEXT, _LABEL_TEXT = 16, 17
_KEY_ICON, _POINTER_ICON = 17, 19


class Prompt(NamedTuple):
    intent: Intent
    label: str
    icon: str = ""  # stands in for the glyph under a mouse or a finger
    press: Press | None = None  # makes it a button too
    lit: bool = False


def key_name(key: str) -> str:
    return phrases().get(f"key.{key}") or key.strip("_").replace("_", " ").capitalize()


def prompt_bar(prompts: Sequence[Prompt]) -> Widget:
    return _PromptBar(prompts)


class _PromptBar(Widget):
    """Short of room, it leaves out a prompt that repeats a button, and then shrinks the labels."""

    def __init__(self, prompts: Sequence[Prompt]) -> None:
        self._prompts = prompts

    def height(self, ui: Ui, width: float) -> float:
        return HEIGHT

    def draw(self, ui: Ui, box: Box) -> None:
        prompts = self._prompts
        if (row := _chips(prompts)).width(ui) > box.w:
            buttons = {it.label for it in prompts if it.press}
            prompts = [it for it in prompts if it.press or it.label not in buttons]
            words = sum(ui.canvas.width(it.label, _LABEL_TEXT) for it in prompts)
            lacking = max(0, _chips(prompts, gap=Gap.TINY).width(ui) - box.w)
            row = _chips(prompts, 1 - lacking / words, Gap.TINY)
        row.draw(ui, box)


def _chips(prompts: Sequence[Prompt], kept: float = 1, gap: float = _GAP) -> Widget:
    return Row(*(_PromptChip(prompt, kept) for prompt in prompts), gap=gap, align=0.5)


class _PromptChip(Widget):
    """One prompt: the key, pad button or pointer that does it, and then its label."""

    rigid = True

    def __init__(self, prompt: Prompt, kept: float) -> None:
        """The label gets the share `kept` of the width that it would like."""
        self._prompt, self._kept = prompt, kept

    def width(self, ui: Ui) -> float:
        return self._glyph(ui, CREAM).width(ui) + self._label_width(ui) + 28

    def height(self, ui: Ui, width: float) -> float:
        return HEIGHT

    def draw(self, ui: Ui, box: Box) -> None:
        canvas, prompt = ui.canvas, self._prompt
        ink = BARK if prompt.lit else CREAM
        if prompt.press is None:
            canvas.panel(box, NIGHT, NIGHT, radius=_RADIUS, alpha=0.6)
        else:
            canvas.panel(box, GOLD if prompt.lit else BUTTON, EDGE, radius=_RADIUS)
            purpose = prompt.label if prompt.intent is Intent.BACK else ""  # Cancel becomes Menu
            control = Control(box, prompt.press, is_prompt=True, purpose=purpose)
            if ui.add(f"prompt {prompt.intent}", control):
                focus_ring(canvas, box.inset(1), ui.time, _RADIUS)
        glyph = self._glyph(ui, ink)
        key = Box(box.x + 5, box.cy - _KEY_SIZE / 2, glyph.width(ui), _KEY_SIZE)
        glyph.draw(ui, key)
        canvas.text(prompt.label, key.right + 8, box.cy, _LABEL_TEXT, self._label_width(ui), ink)

    def _label_width(self, ui: Ui) -> float:
        return round(ui.canvas.width(self._prompt.label, _LABEL_TEXT) * self._kept) + 1

    def _glyph(self, ui: Ui, ink: Colour) -> Widget:
        intent = self._prompt.intent
        if ui.device is Device.PAD:
            return PadGlyph(ui.pad_family, ui.buttons[intent])
        if ui.device is not Device.KEYBOARD:
            icon = self._prompt.icon or ("mouse" if ui.device is Device.MOUSE else "step")
            return Sized(Icon(icon, _POINTER_ICON, ink), width=_KEY_SIZE)
        if intent is Intent.CONFIRM:
            return _KeyCap(icon="enter")
        return _KeyCap(key_name("ESCAPE" if intent is Intent.BACK else ui.keys[intent]))


class _KeyCap(Widget):
    """A key of the keyboard, with a word or an icon on it."""

    def __init__(self, word: str = "", icon: str = "") -> None:
        self._word, self._icon = word, icon

    def width(self, ui: Ui) -> float:
        return max(_KEY_SIZE, round(ui.canvas.width(self._word, _KEY_TEXT)) + 12)

    def draw(self, ui: Ui, box: Box) -> None:
        ui.canvas.panel(box, CREAM, BARK, radius=7, line=1)
        ui.canvas.text(self._word, box.cx, box.cy, _KEY_TEXT, box.w, BARK, align=0.5)
        if self._icon:
            ui.canvas.icon(self._icon, box.cx, box.cy, _KEY_ICON, BARK)
