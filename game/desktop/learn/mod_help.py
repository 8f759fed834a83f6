"""The things that mods add, each with its picture and its help."""

from collections.abc import Sequence

from game.desktop.render.boxes import Box
from game.desktop.render.canvas import Canvas
from game.desktop.render.colours import FADED, GOLD, WELL
from game.desktop.render.text_fitting import centred, clipped
from game.desktop.ui.theme import Gap
from game.desktop.ui.widget import Ui, Widget
from resources import art
from resources.figure_layers import figure
from resources.mod_assets import active_assets
from resources.mod_words import mod_text
from resources.words import capital


def things_with_help(mod: str = "") -> list[str]:
    """List the things that one mod explains, or by default those of every mod."""
    known = (thing for thing, words in active_assets().words.items() if "about" in words)
    return [thing for thing in known if mod in ("", thing.partition(":")[0])]


class ModHelp(Widget):
    """Divides its box into `rows`, and explains one thing in each."""

    def __init__(self, things: Sequence[str], rows: int) -> None:
        self._things, self._rows = things, rows

    def draw(self, ui: Ui, box: Box) -> None:
        draw_help(ui.canvas, self._things, box.cells(1, self._rows, Gap.SMALL))


def draw_help(canvas: Canvas, things: Sequence[str], boxes: Sequence[Box]) -> None:
    for thing, box in zip(things, boxes, strict=False):
        canvas.panel(box, WELL, WELL, radius=12)
        x, role = box.x + 44, thing in active_assets().roles
        if role or art.exists(thing):
            canvas.art(figure(thing) if role else thing, x, box.cy + 12 * role, 58)
        else:
            canvas.icon("plug", x, box.cy, 34, FADED)
        if thing in active_assets().fogs & set(active_assets().grounds.values()):
            canvas.art("fx/fog", x, box.cy, 58)
        words = Box(box.x + 90, box.y + 32, box.w - 102, min(canvas.smallest * 4.5, box.h - 35))
        name = clipped(capital(mod_text(thing, "name")), words.w, canvas.last_resort)
        canvas.text(name, words.x, box.y + 20, 19, words.w, GOLD)
        centred(canvas, mod_text(thing, "about"), words, 17, FADED)
