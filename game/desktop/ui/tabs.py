"""A row of buttons, of which one is lit."""

from collections.abc import Callable, Mapping
from functools import partial

from game.desktop.ui.buttons import Button
from game.desktop.ui.containers import Grid
from game.desktop.ui.theme import COMPACT_BUTTON, ButtonStyle, Gap
from game.desktop.ui.widget import Widget


def tabs(
    labels: Mapping[str, str],
    chosen: str,
    choose: Callable[[str], object],
    *,
    icons: Mapping[str, str] | None = None,
    style: ButtonStyle = COMPACT_BUTTON,
) -> Widget:
    """`labels` and `icons` go by each tab's name, which is what `choose` is called with."""

    def tab(name: str) -> Button:
        icon, press = (icons or {}).get(name, ""), partial(choose, name)
        return Button(name, labels[name], press, icon, lit=name == chosen, style=style)

    return Grid(map(tab, labels), gap=Gap.SMALL)
