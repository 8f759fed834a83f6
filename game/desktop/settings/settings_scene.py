"""House rules, sound and picture, controls and the language. Each change is saved at once."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from components.presets import OPTIONAL_RULES, PRESETS, preset_of
from game.base.system_language import system_languages
from game.desktop.core.app import App
from game.desktop.core.devices import Device
from game.desktop.settings.bindings import BindingsTable
from game.desktop.settings.language_list import language_list
from game.desktop.ui.buttons import back_button
from game.desktop.ui.containers import Column, Grid, Row
from game.desktop.ui.panels import dialog
from game.desktop.ui.scroll_list import ScrollPosition
from game.desktop.ui.spacing import Align, Expand, Sized
from game.desktop.ui.stepper import Stepper
from game.desktop.ui.tabs import tabs
from game.desktop.ui.text import Paragraph
from game.desktop.ui.theme import EXPLANATION, SMALL_BUTTON, Gap, Height, Width
from game.desktop.ui.widget import Widget
from game.desktop.ui.widget_scene import WidgetScene
from game.formats.settings import CHOICES, TextSize
from resources.controls import Intent
from resources.words import phrases, say, use_language

TABS = {
    "rules": (
        *("secrecy", "turn_seconds", "two_against_two", "take_backs"),
        *("leaders_may_hide", "turn_limit", "streak_limit", "warnings"),
    ),
    "quick": ("preset", *OPTIONAL_RULES),
    "picture": (
        *("sound", "music", "fullscreen", "speed"),
        *("reduced_motion", "high_contrast", "text_size"),
    ),
    "controls": ("stick",),
    "language": (),
}
ICONS = dict(zip(TABS, ("house", "moon", "sound", "pad", "globe"), strict=True))


def value_name(setting: str, value: object) -> str:
    if value is None or isinstance(value, bool):
        return say(f"settings.value.{value}".lower())
    named = phrases().get(f"settings.value.{value}")
    return named or say(f"settings.{setting}.value", n=value, count=value)


class SettingsScene(WidgetScene):
    """Shows the settings in tabs, and changes one whenever its stepper is turned."""

    overlay = True

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.tab = "rules"
        self._bindings = BindingsTable(lambda: app.settings, app.change)
        self._scroll = ScrollPosition()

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
        """Coming up from the rows leads to the open tab, and not to the nearest."""
        other = super().neighbour(name, direction)
        return self.tab if other in TABS and name not in TABS else other

    def layout(self) -> Widget:
        labels = {tab: say(f"settings.tab.{tab}") for tab in TABS}
        footer = Row(
            Align(back_button(self.back)),
            Expand(Paragraph(self._help(), EXPLANATION, middle=True)),
            gap=Gap.LARGE,
        )
        content = Column(
            tabs(labels, self.tab, self._turn_to, icons=ICONS),
            Expand(self._page()),
            Sized(footer, height=Height.TALL_ROW),
        )
        return dialog(say("settings.title"), content, Width.FULL, tall=True)

    def _page(self) -> Widget:
        if self.tab == "language":
            return language_list(self._scroll, self.app.settings.language, self._choose_language)
        rows = Grid(map(self._stepper, TABS[self.tab]), columns=1, gap=Gap.BETWEEN_ROWS)
        return self._controls(rows) if self.tab == "controls" else rows

    def _choose_language(self, code: str) -> None:
        self.app.change(language=code)
        use_language(code, *system_languages())

    def _controls(self, rows: Widget) -> Widget:
        stick = Sized(rows, height=SMALL_BUTTON.height)
        return Column(Expand(self._bindings.layout()), stick, gap=Gap.SMALL)

    def _stepper(self, name: str) -> Widget:
        value = value_name(name, self._value(name))
        return Stepper(name, say(f"settings.{name}.name"), value, partial(self._turn, name))

    def _value(self, name: str) -> object:
        settings = self.app.settings
        if name == "preset":
            return preset_of(settings.optional_rules) or "mix"
        return (
            name in settings.optional_rules if name in OPTIONAL_RULES else getattr(settings, name)
        )

    def _help(self) -> str:
        """Explain the setting that has the focus."""
        if self.tab == "controls" and self.focus not in TABS[self.tab]:
            return self._bindings.help()
        if self.tab == "language":
            return say("settings.language.about")
        if self.focus == "secrecy":
            return say(f"settings.secrecy_about.{self.app.settings.secrecy}")
        in_a_row = self.focus in TABS[self.tab]
        return say(f"settings.{self.focus}.about") if in_a_row else say("settings.kept")

    def _turn_to(self, tab: str) -> None:
        self.tab = tab

    def _turn(self, name: str, step: int) -> None:
        app, now = self.app, self._value(name)
        if name in OPTIONAL_RULES:
            chosen = {*app.settings.optional_rules} ^ {name}
            app.change(optional_rules=tuple(rule for rule in OPTIONAL_RULES if rule in chosen))
        elif name == "preset":
            app.change(optional_rules=PRESETS[_turned(name, tuple(PRESETS), now, step)])
        elif name == "text_size":
            app.change(**_turned(name, tuple(TextSize), now, step).switches)
        else:
            app.change(**{name: _turned(name, CHOICES[name], now, step)})
        app.games.apply_settings()


def _turned(name: str, choices: Sequence[Any], now: Any, step: int) -> Any:
    """Return the choice that is `step` places on from the present value of a setting."""
    place = choices.index(now) + step if now in choices else 0
    if name in ("sound", "music"):  # from silence, left must not mean full volume
        place = max(0, place if now in choices else round(now / 10))
    return choices[place % len(choices)]
