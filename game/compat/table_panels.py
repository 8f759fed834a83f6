"""The functions that drew the panels under the felt, each now a widget."""

from collections.abc import Collection, Sequence

from components.events import Event
from components.lobby import Person
from game.desktop.core.devices import Device
from game.desktop.render.canvas import Canvas
from game.desktop.render.colours import CREAM, Colour
from game.desktop.tabletop import felt
from game.desktop.tabletop.layout import PILES, TRAY
from game.desktop.tabletop.log_panel import log_panel
from game.desktop.tabletop.piles_panel import piles_panel
from game.desktop.tabletop.table_stage import Key, TableStage
from game.desktop.tabletop.tray_panel import tray_panel
from game.desktop.ui.spacing import Spacer
from game.desktop.ui.widget import Ui


def _ui(canvas: Canvas) -> Ui:
    """These panels have no controls, so they need only the canvas."""
    return Ui(canvas, lambda name, control: False, "", True, 0, False, Device.KEYBOARD, {}, {})


def draw_piles(canvas: Canvas, stage: TableStage) -> None:
    piles_panel(stage).draw(_ui(canvas), stage.layout.info or PILES)


def draw_tray(canvas: Canvas, heading: str, tint: Colour = CREAM, *, alone: bool = False) -> None:
    tray_panel(heading, None if alone else Spacer(), tint).draw(_ui(canvas), TRAY)


def draw_hand(canvas: Canvas, stage: TableStage, raised: Collection[Key] = ()) -> None:
    canvas.layer()
    for key in stage.hand():
        if (sprite := stage.sprites[key]).delay <= 0:
            sprite.draw_as_card(canvas, 6 if key in raised else 0)


def draw_log(
    canvas: Canvas, stage: TableStage, events: Sequence[Event], names: Sequence[str]
) -> None:
    log_panel(events, stage, names).draw(_ui(canvas), stage.layout.log)


def draw_felt(
    canvas: Canvas, stage: TableStage, players: Sequence[Person], time: float, waiting: int | None
) -> None:
    """The table used to wait for one seat at most."""
    felt.draw_felt(
        canvas, stage, players, time, felt.Readiness(() if waiting is None else (waiting,))
    )
