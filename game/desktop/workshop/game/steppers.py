"""Makes the rows of Build-a-Game that each change one setting of the game.

A row's words are under `editor.row`, by its key.
"""

from collections.abc import Callable, Sequence

from game.desktop.ui.containers import Column
from game.desktop.ui.stepper import Stepper
from game.desktop.ui.theme import Gap
from game.desktop.ui.widget import Widget
from game.desktop.workshop.dialog_openers import DialogOpeners
from resources.words import capital, phrases, say


def stepper_rows(*rows: Widget | None) -> Widget:
    return Column(*rows, gap=Gap.SMALL)


def number_stepper(
    dialogs: DialogOpeners, key: str, value: int, numbers: range, change: Callable[[int], object]
) -> Widget:
    """Its arrows go up or down by one, and any other press opens the dial."""
    label = say(f"editor.row.{key}.name")

    def turn(step: int) -> None:
        if value + step in numbers:
            change(value + step)

    shown = say(f"editor.row.{key}.value", n=value, count=value)
    if not value:
        shown = phrases().get(f"editor.row.{key}.zero", say("editor.none"))
    return Stepper(
        f"set {key}", label, shown, turn, lambda: dialogs.number(label, value, numbers, change)
    )


def switch_stepper(key: str, on: bool, change: Callable[[bool], object]) -> Widget:
    """It says yes or no, unless its row has words of its own for `on` and `off`."""
    state = "on" if on else "off"
    shown = phrases().get(f"editor.row.{key}.{state}", say(f"editor.switch.{state}"))
    return Stepper(f"set {key}", say(f"editor.row.{key}.name"), shown, lambda _: change(not on))


def choice_stepper(
    key: str, value: str, offered: Sequence[str], change: Callable[[str], bool]
) -> Widget:
    """It skips any choice that `change` refuses."""

    def turn(step: int) -> None:
        for distance in range(1, len(offered)):
            if change(str(offered[(offered.index(value) + distance * step) % len(offered)])):
                return

    shown = phrases().get(f"editor.row.{key}.{value.replace(' ', '_')}", capital(value))
    return Stepper(f"set {key}", say(f"editor.row.{key}.name"), shown, turn)
