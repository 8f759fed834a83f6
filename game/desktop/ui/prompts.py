"""The bar along the bottom: what each press does, in the glyphs of the device in use."""

from collections.abc import Sequence
from typing import NamedTuple

from game.desktop.core.control import Control
from game.desktop.core.devices import Device
from game.desktop.render.boxes import Box
from game.desktop.render.colours import BARK, BUTTON, CREAM, EDGE, GOLD, NIGHT
from game.desktop.ui.buttons import Press, focus_ring
from game.desktop.ui.containers import Row
from game.desktop.ui.widget import Ui, Widget
from resources.controls import Intent
from resources.words import phrases, say

MIDDLE, HEIGHT = 779, 32
PROMPT_AREA = Box(8, MIDDLE - HEIGHT / 2, 1264, HEIGHT)
_RADIUS, _KEY_SIZE, _GAP = 15, 26, 12
_KEY_TEXT, _LABEL_TEXT = 16, 17
_PAD_ICONS = {"start": "start", "back": "select"}


class Prompt(NamedTuple):
    intent: Intent
    label: str
    icon: str = ""  # stands in for the glyph under a mouse or a finger
    press: Press | None = None  # makes it a button too
    lit: bool = False


def key_name(key: str) -> str:
    return phrases().get(f"key.{key}") or key.strip("_").replace("_", " ").capitalize()


def prompt_bar(prompts: Sequence[Prompt]) -> Widget:
    return Row(*map(_PromptChip, prompts), gap=_GAP, align=0.5)


class _PromptChip(Widget):
    """One prompt: the key, pad button or pointer that does it, and then its label."""

    rigid = True

    def __init__(self, prompt: Prompt) -> None:
        self._prompt = prompt

    def width(self, ui: Ui) -> float:
        return _key_width(ui, self._glyph(ui)[1]) + self._label_width(ui) + 28

    def height(self, ui: Ui, width: float) -> float:
        return HEIGHT

    def draw(self, ui: Ui, box: Box) -> None:
        canvas, prompt, (icon, word) = ui.canvas, self._prompt, self._glyph(ui)
        ink = BARK if prompt.lit else CREAM
        if prompt.press is None:
            canvas.panel(box, NIGHT, NIGHT, radius=_RADIUS, alpha=0.6)
        else:
            canvas.panel(box, GOLD if prompt.lit else BUTTON, EDGE, radius=_RADIUS)
            if ui.add(f"prompt {prompt.intent}", Control(box, prompt.press, is_prompt=True)):
                focus_ring(canvas, box.inset(1), ui.time, _RADIUS)
        key = Box(box.x + 5, box.cy - _KEY_SIZE / 2, _key_width(ui, word), _KEY_SIZE)
        on_a_key = ui.device in (Device.KEYBOARD, Device.PAD)
        if on_a_key:
            canvas.panel(key, CREAM, BARK, radius=13 if ui.device is Device.PAD else 7, line=1)
            canvas.text(word, key.cx, key.cy, _KEY_TEXT, key.w, BARK, align=0.5)
        if icon:
            canvas.icon(icon, key.cx, key.cy, 17 if on_a_key else 19, BARK if on_a_key else ink)
        canvas.text(prompt.label, key.right + 8, box.cy, _LABEL_TEXT, self._label_width(ui), ink)

    def _label_width(self, ui: Ui) -> float:
        return round(ui.canvas.width(self._prompt.label, _LABEL_TEXT)) + 1

    def _glyph(self, ui: Ui) -> tuple[str, str]:
        """Return an icon, or else the writing on a key or a pad button."""
        intent = self._prompt.intent
        if ui.device is Device.PAD:
            name = ui.buttons[intent]
            return (_PAD_ICONS[name], "") if name in _PAD_ICONS else ("", say(f"pad.{name}"))
        if ui.device is not Device.KEYBOARD:
            return self._prompt.icon or ("mouse" if ui.device is Device.MOUSE else "step"), ""
        if intent is Intent.CONFIRM:
            return "enter", ""
        return "", key_name("ESCAPE" if intent is Intent.BACK else ui.keys[intent])


def _key_width(ui: Ui, word: str) -> float:
    return max(_KEY_SIZE, round(ui.canvas.width(word, _KEY_TEXT)) + 12)
