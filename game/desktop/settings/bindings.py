"""The table of controls, where each key and pad button can be changed."""

from functools import partial

from game.compat.drawn_controls import button
from game.desktop.core.devices import Device
from game.desktop.core.scene import Scene
from game.desktop.render.boxes import Box
from game.desktop.render.canvas import Canvas
from game.desktop.render.colours import FADED
from game.desktop.ui.prompts import key_name
from resources.controls import FIXED_KEYS, PAD_BUTTONS, Intent, defaults, rebind
from resources.words import say

WAIT_SECONDS = 6
ROWS, PITCH = 8, 55
SECTIONS = {"keys": Device.KEYBOARD, "buttons": Device.PAD}


class Bindings:
    def __init__(self, scene: Scene) -> None:
        self._scene = scene
        self._waiting: tuple[str, Intent] | None = None
        self._left = 0.0

    def update(self, seconds: float) -> None:
        self._left -= seconds
        if self._left <= 0:
            self._waiting = None

    def cancel(self) -> bool:
        was, self._waiting = self._waiting, None
        return was is not None

    def capture(self, device: Device, name: str) -> bool:
        """Any press that cannot be bound ends the wait."""
        if self._waiting is None:
            return False
        (section, intent), self._waiting = self._waiting, None
        free = name in PAD_BUTTONS if device is Device.PAD else name not in FIXED_KEYS
        if free and device is SECTIONS[section]:
            app = self._scene.app
            app.change(**{section: rebind(getattr(app.settings, section), intent, name)})
        return True

    def draw(self, canvas: Canvas, box: Box) -> str:
        """Returns a line of help."""
        scene, halves = self._scene, box.columns(2, 28)
        for half in halves:
            canvas.icon("keyboard", half.right - 174, half.y + 16, 26, FADED)
            canvas.icon("pad", half.right - 55, half.y + 16, 26, FADED)
        for number, intent in enumerate(Intent):
            half, y = halves[number // ROWS], box.y + 38 + number % ROWS * PITCH
            canvas.text(say(f"intent.{intent}"), half.x + 4, y + 23, 19, half.w - 244)
            cells = Box(half.right - 230, y, 230, 46).columns(2, 10)
            for section, cell in zip(SECTIONS, cells, strict=True):
                if name := getattr(scene.app.settings, section).get(intent):
                    waiting = self._waiting == (section, intent)
                    label = key_name(name) if section == "keys" else say(f"pad.{name}")
                    press, label = partial(self._await, section, intent), "…" if waiting else label
                    button(
                        scene,
                        canvas,
                        f"{section} {intent}",
                        cell,
                        label,
                        press,
                        lit=waiting,
                        size=18,
                    )
        reset = Box(halves[1].right - 230, box.y + 38 + PITCH * (ROWS - 1), 230, 46)
        button(scene, canvas, "reset", reset, say("settings.reset"), self._reset, "undo", size=18)
        return say(f"settings.press.{self._waiting[0]}" if self._waiting else "settings.fixed")

    def _await(self, section: str, intent: Intent) -> None:
        self._waiting, self._left = (section, intent), WAIT_SECONDS

    def _reset(self) -> None:
        self._scene.app.change(**{section: defaults(section) for section in SECTIONS})
