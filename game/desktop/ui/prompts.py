"""The bar along the bottom: what each press does, in the glyphs of the device in use."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.compat.drawn_controls import focus_ring
from game.desktop.core.app import App
from game.desktop.core.control import Control
from game.desktop.core.devices import Device
from game.desktop.core.scene import Scene
from game.desktop.render.boxes import Box
from game.desktop.render.canvas import Canvas
from game.desktop.render.colours import BARK, BUTTON, CREAM, EDGE, GOLD, NIGHT
from resources.controls import Intent
from resources.words import phrases, say

MIDDLE, HEIGHT = 779, 32
_PAD_ICONS = {"start": "start", "back": "select"}


class Prompt(NamedTuple):
    intent: Intent
    label: str
    icon: str = ""  # stands in for the glyph under a mouse or a finger
    press: Callable[[], object] | None = None  # makes it a button too
    lit: bool = False


def key_name(key: str) -> str:
    return phrases().get(f"key.{key}") or key.strip("_").replace("_", " ").capitalize()


def _glyph(app: App, prompt: Prompt) -> tuple[str, str]:
    """An icon, or else the writing on a key or pad button."""
    if app.device is Device.PAD:
        name = app.settings.buttons[prompt.intent]
        return (_PAD_ICONS[name], "") if name in _PAD_ICONS else ("", say(f"pad.{name}"))
    if app.device is not Device.KEYBOARD:
        return prompt.icon or ("mouse" if app.device is Device.MOUSE else "step"), ""
    if prompt.intent is Intent.CONFIRM:
        return "enter", ""
    fixed = prompt.intent is Intent.BACK
    return "", key_name("ESCAPE" if fixed else app.settings.keys[prompt.intent])


def prompt_bar(scene: Scene, canvas: Canvas, prompts: Sequence[Prompt], x: float = 640) -> None:
    app = scene.app
    if scene is not app.stack.top:
        return
    glyphs = [_glyph(app, prompt) for prompt in prompts]
    caps = [max(26, round(canvas.width(word, 16)) + 12) for _, word in glyphs]
    labels = [round(canvas.width(prompt.label, 17)) + 1 for prompt in prompts]
    total = sum(caps) + sum(labels) + 40 * len(prompts) - 12
    left = Box.around(x, 0, total, 0).kept_in(Box(8, 0, 1264, 0)).x
    for prompt, (icon, word), cap, label in zip(prompts, glyphs, caps, labels, strict=True):
        box = Box(left, MIDDLE - HEIGHT / 2, cap + label + 28, HEIGHT)
        ink = BARK if prompt.lit else CREAM
        if prompt.press is None:
            canvas.panel(box, NIGHT, NIGHT, radius=15, alpha=0.6)
        else:
            canvas.panel(box, GOLD if prompt.lit else BUTTON, EDGE, radius=15)
            if scene.add(f"prompt {prompt.intent}", Control(box, prompt.press)):
                focus_ring(canvas, box.inset(1), app.time, 15)
        key = Box(left + 5, MIDDLE - 13, cap, 26)
        if app.device in (Device.KEYBOARD, Device.PAD):
            canvas.panel(key, CREAM, BARK, radius=13 if app.device is Device.PAD else 7, line=1)
            canvas.text(word, key.cx, key.cy, 16, cap, BARK, align=0.5)
        if icon:
            on_key = app.device in (Device.KEYBOARD, Device.PAD)
            canvas.icon(icon, key.cx, key.cy, 17 if on_key else 19, BARK if on_key else ink)
        canvas.text(prompt.label, key.right + 8, MIDDLE, 17, label, ink)
        left = box.right + 12


def menu_prompts(scene: Scene, canvas: Canvas) -> None:
    """For a screen of buttons. A mouse or a finger needs no telling."""
    if scene.app.device in (Device.KEYBOARD, Device.PAD):
        prompts = [Prompt(Intent.CONFIRM, say("button.choose"))]
        if len(scene.app.stack.scenes) > 1:
            prompts.append(Prompt(Intent.BACK, say("button.back")))
        prompt_bar(scene, canvas, prompts)
