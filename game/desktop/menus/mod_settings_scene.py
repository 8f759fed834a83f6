"""The settings of one mod, with a row made for each that it declares."""

from functools import partial

from components.mod_settings import ModSetting, SettingValue
from components.mods import Mod
from game.desktop.core.app import App
from game.desktop.dialogs.number_scene import NumberScene
from game.desktop.render.text_fitting import clipped
from game.desktop.ui.buttons import Button, back_button
from game.desktop.ui.containers import Column, Row
from game.desktop.ui.panels import dialog
from game.desktop.ui.scroll_list import ScrollList, ScrollPosition
from game.desktop.ui.spacing import Expand, Sized
from game.desktop.ui.stepper import Stepper
from game.desktop.ui.text import Paragraph
from game.desktop.ui.theme import EXPLANATION, Height, Width
from game.desktop.ui.widget import Widget
from game.desktop.ui.widget_scene import WidgetScene
from game.mods.declared_settings import values_of, with_values
from game.mods.translations import mod_title, setting_about, setting_title, setting_value
from resources.words import capital, say

_ROWS_SHOWN = 6
_MOST_STEPPED = 10  # a longer range of numbers also has the dial


class ModSettingsScene(WidgetScene):
    """Saves each change at once, and starts the mods again when it closes."""

    overlay = True

    def __init__(self, app: App, mod: Mod) -> None:
        super().__init__(app)
        self.mod = self._as_opened = mod
        self._scroll = ScrollPosition()

    def layout(self) -> Widget:
        settings = self.mod.settings
        shown = min(len(settings), _ROWS_SHOWN)
        rows = ScrollList(self._scroll, len(settings), self._row, rows_shown=shown)
        changed = any(setting.value != setting.default for setting in settings)
        reset = Button("reset", say("mod_settings.reset"), self._reset if changed else None, "undo")
        content = Column(
            rows,
            Sized(Paragraph(self._help(), EXPLANATION, middle=True), height=Height.TALL_ROW),
            Row(back_button(self.back), Expand(reset)),
        )
        title = say("mod_settings.title", name=clipped(mod_title(self.mod), Width.BUTTON))
        return dialog(title, content, Width.WIDE)

    def back(self) -> None:
        super().back()
        if self.mod != self._as_opened:
            self.app.mod_runner.restart()

    def _row(self, number: int) -> Widget:
        setting = self.mod.settings[number]
        long = isinstance(setting.options, range) and len(setting.options) > _MOST_STEPPED
        turn, ask = partial(self._turn, setting), partial(self._ask, setting) if long else None
        title, value = setting_title(self.mod, setting), self._value(setting)
        return Stepper(f"setting {setting.key}", title, value, turn, ask)

    def _value(self, setting: ModSetting) -> str:
        if isinstance(setting.value, bool):
            return say("mods.state.on" if setting.value else "mods.state.off")
        return capital(setting_value(self.mod, setting))

    def _help(self) -> str:
        about = {f"setting {it.key}": setting_about(self.mod, it) for it in self.mod.settings}
        return about.get(self.focus) or say("mod_settings.kept")

    def _turn(self, setting: ModSetting, step: int) -> None:
        options = setting.options
        self._set(setting, options[(options.index(setting.value) + step) % len(options)])

    def _ask(self, setting: ModSetting) -> None:
        assert isinstance(setting.options, range) and isinstance(setting.value, int)
        done = partial(self._set, setting)
        title = setting_title(self.mod, setting)
        self.app.stack.push(NumberScene(self.app, title, setting.value, setting.options, done))

    def _set(self, setting: ModSetting, value: SettingValue) -> None:
        self._change({setting.key: value})

    def _reset(self) -> None:
        self._change({setting.key: setting.default for setting in self.mod.settings})

    def _change(self, values: dict[str, SettingValue]) -> None:
        self.app.store.tell(self.app.mod_runner.library.change_settings(self.mod, values))
        self.mod = with_values(self.mod, values_of(self.mod) | values)
