"""House rules, sound and picture, and controls. Each change is saved at once."""

from functools import partial

from game.compat.drawn_controls import back_button, button, dialog, stepper
from game.desktop.core.app import App
from game.desktop.core.devices import Device
from game.desktop.core.scene import Scene
from game.desktop.render.boxes import Box
from game.desktop.render.canvas import Canvas
from game.desktop.render.colours import FADED
from game.desktop.settings.bindings import Bindings
from game.desktop.ui.prompts import menu_prompts
from game.formats.settings import CHOICES
from resources.controls import Intent
from resources.words import phrases, say

TABS = {
    "rules": (
        *("secrecy", "turn_seconds", "take_backs"),
        *("leaders_may_hide", "turn_limit", "streak_limit"),
    ),
    "picture": (
        *("sound", "music", "fullscreen", "speed"),
        *("reduced_motion", "high_contrast", "large_text"),
    ),
    "controls": (),
}
ICONS = {"rules": "house", "picture": "sound", "controls": "pad"}


def value_name(setting: str, value: object) -> str:
    if value is None or isinstance(value, bool):
        return say(f"settings.value.{value}".lower())
    return phrases().get(f"settings.value.{value}") or say(f"settings.{setting}.value", n=value)


class SettingsScene(Scene):
    overlay = True

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.tab = "rules"
        self._bindings = Bindings(self)

    def update(self, seconds: float) -> None:
        self._bindings.update(seconds)

    def capture(self, device: Device, name: str) -> bool:
        return self._bindings.capture(device, name)

    def tap(self, x: float, y: float) -> None:
        if not self._bindings.cancel():
            super().tap(x, y)

    def back(self) -> None:
        if not self._bindings.cancel():
            super().back()

    def neighbour(self, name: str, direction: Intent) -> str | None:
        other = super().neighbour(name, direction)
        return self.tab if other in TABS and name not in TABS else other

    def draw(self, canvas: Canvas) -> None:
        dialog(canvas, Box(160, 14, 960, 738), say("settings.title"))
        for tab, box in zip(TABS, Box(196, 100, 888, 52).columns(3, 12), strict=True):
            label, press = say(f"settings.tab.{tab}"), partial(setattr, self, "tab", tab)
            button(self, canvas, tab, box, label, press, ICONS[tab], lit=tab == self.tab)
        rows = TABS[self.tab]
        for number, name in enumerate(rows):
            pitch = 476 // len(rows)
            box = Box(196, 176 + number * pitch, 888, pitch - 12)
            label, value = say(f"settings.{name}.name"), getattr(self.app.settings, name)
            stepper(
                self, canvas, name, box, label, value_name(name, value), partial(self._turn, name)
            )
        about = say(f"settings.{self.focus}.about") if self.focus in rows else say("settings.kept")
        if self.focus == "secrecy":
            about = say(f"settings.secrecy_about.{self.app.settings.secrecy}")
        if self.tab == "controls":
            about = self._bindings.draw(canvas, Box(196, 166, 888, 480))
        canvas.paragraph(about, Box(420, 660, 664, 80), 18, FADED)
        back_button(self, canvas, Box(196, 668, 200, 56))
        menu_prompts(self, canvas)

    def _turn(self, name: str, step: int) -> None:
        app, choices = self.app, CHOICES[name]
        now = getattr(app.settings, name)
        place = choices.index(now) + step if now in choices else 0
        if name in ("sound", "music"):  # from silence, left must not mean full volume
            place = max(0, place if now in choices else round(now / 10))
        app.change(**{name: choices[place % len(choices)]})
        app.games.party.set_rules(app.settings.house, app.settings.secrecy)
