"""The things that mods add, each with its picture and its help."""

from collections.abc import Sequence

from game.desktop.boxes import Box
from game.desktop.canvas import Canvas
from game.desktop.theme import FADED, GOLD, WELL
from game.desktop.widgets.portraits import figure
from game.desktop.widgets.wording import centred, clipped
from resources import art
from resources.mod_assets import told, worn
from resources.words import capital


def things_with_help(mod: str = "") -> list[str]:
    """One mod's, or all."""
    known = (thing for thing, words in worn().words.items() if "about" in words)
    return [thing for thing in known if mod in ("", thing.partition(":")[0])]


def draw_help(canvas: Canvas, things: Sequence[str], boxes: Sequence[Box]) -> None:
    for thing, box in zip(things, boxes, strict=False):
        canvas.panel(box, WELL, WELL, radius=12)
        x, role = box.x + 44, thing in worn().roles
        if role or art.exists(thing):
            canvas.art(figure(thing) if role else thing, x, box.cy + 12 * role, 58)
        else:
            canvas.icon("plug", x, box.cy, 34, FADED)
        words = Box(box.x + 90, box.y + 32, box.w - 102, min(72, box.h - 35))
        name = clipped(capital(told(thing, "name")), words.w)
        canvas.text(name, words.x, box.y + 20, 19, words.w, GOLD)
        centred(canvas, told(thing, "about"), words, 17, FADED)
