"""The table of controls, where each key and pad button can be changed."""

from collections.abc import Callable, Sequence
from functools import partial

from game.desktop.core.devices import Device
from game.desktop.render.boxes import Box
from game.desktop.render.colours import CREAM, FADED
from game.desktop.ui.buttons import Button, PlateButton
from game.desktop.ui.containers import Column, Grid, Row
from game.desktop.ui.pad_glyphs import GLYPHS, PadGlyph
from game.desktop.ui.pictures import Icon
from game.desktop.ui.prompts import key_name
from game.desktop.ui.spacing import Align, Expand, Sized, Spacer
from game.desktop.ui.text import Text
from game.desktop.ui.theme import NOTE, SMALL_BUTTON, Gap, Width
from game.desktop.ui.widget import Ui, Widget
from game.formats.settings import Settings
from resources.controls import FIXED_KEYS, PAD_BUTTONS, Intent, defaults, rebind
from resources.words import say

WAIT_SECONDS = 6
ROWS = 8  # in each half
SECTIONS = {"keys": Device.KEYBOARD, "buttons": Device.PAD}


class BindingsTable:
    """Lists every intent with its key and its pad button, and waits for a new one to be pressed."""

    def __init__(self, settings: Callable[[], Settings], change: Callable[..., None]) -> None:
        self._settings, self._change = settings, change
        self._waiting: tuple[str, Intent] | None = None
        self._left = 0.0

    def update(self, seconds: float) -> None:
        self._left -= seconds
        if self._left <= 0:
            self._waiting = None

    def cancel(self) -> bool:
        """Stop waiting for a press. Returns whether it was waiting."""
        was, self._waiting = self._waiting, None
        return was is not None

    def capture(self, device: Device, name: str) -> bool:
        """Any press that cannot be bound ends the wait."""
        if self._waiting is None:
            return False
        (section, intent), self._waiting = self._waiting, None
        free = name in PAD_BUTTONS if device is Device.PAD else name not in FIXED_KEYS
        if free and device is SECTIONS[section]:
            self._change(**{section: rebind(getattr(self._settings(), section), intent, name)})
        return True

    def help(self) -> str:
        return say(f"settings.press.{self._waiting[0]}" if self._waiting else "settings.fixed")

    def layout(self) -> Widget:
        reset = Button("reset", say("settings.reset"), self._reset, "undo", style=SMALL_BUTTON)
        rows = [*map(self._row, Intent), _beside(Spacer(), reset)]
        return Grid([_half(rows[:ROWS]), _half(rows[ROWS:])], gap=Gap.LARGE)

    def _row(self, intent: Intent) -> Widget:
        cells = Grid((self._cell(section, intent) for section in SECTIONS), gap=Gap.SMALL)
        return _beside(Text(say(f"intent.{intent}")), cells)

    def _cell(self, section: str, intent: Intent) -> Widget:
        name = getattr(self._settings(), section).get(intent)
        if not name:
            return Spacer()
        waiting = self._waiting == (section, intent)
        control, press = f"{section} {intent}", partial(self._await, section, intent)
        if SECTIONS[section] is Device.PAD and not waiting:
            return PlateButton(control, press, _NamedGlyph(name), padding=Gap.TINY)
        label = "…" if waiting else key_name(name)
        return Button(control, label, press, lit=waiting, style=SMALL_BUTTON)

    def _await(self, section: str, intent: Intent) -> None:
        self._waiting, self._left = (section, intent), WAIT_SECONDS

    def _reset(self) -> None:
        self._change(**{section: defaults(section) for section in SECTIONS})


class _NamedGlyph(Widget):
    """A button of the pad that was used last, with its name if it has one and there is room."""

    def __init__(self, button: str) -> None:
        self._button = button

    def draw(self, ui: Ui, box: Box) -> None:
        face: Widget = PadGlyph(ui.pad_family, self._button)
        if caption := GLYPHS[ui.pad_family][self._button].caption:
            named = Row(face, Text(say(caption), NOTE.in_colour(CREAM)), gap=Gap.TINY)
            face = named if named.width(ui) <= box.w else face
        Align(face).draw(ui, box)


def _beside(label: Widget, cells: Widget) -> Widget:
    return Row(Expand(label), Sized(cells, width=Width.SIDEBAR), gap=Gap.TINY)


def _half(rows: Sequence[Widget]) -> Widget:
    icons = Grid([Icon("keyboard", colour=FADED), Icon("pad", colour=FADED)], gap=Gap.SMALL)
    table = Grid(rows, columns=1, rows=ROWS, gap=Gap.SMALL)
    return Column(_beside(Spacer(), icons), Expand(table), gap=Gap.SMALL)
