"""Draws a game's named counters: a pot or a heap in the middle, and chips in the lanes."""

import math

from components.table.pieces import CounterValue
from game.desktop.render.boxes import Box
from game.desktop.render.canvas import Canvas
from game.desktop.render.colours import CREAM, EDGE, FADED, GOLD, VIOLET, WELL
from game.desktop.render.text_fitting import cut_line
from game.desktop.tabletop.placing import grid
from game.desktop.tabletop.table_stage import TableStage
from game.session.table.shipped_words import own_words
from resources.words import capital, say

_MOST_COINS, _MOST_TOKENS = 25, 40
_COIN_ROWS = (7, 6, 5, 4, 2, 1)  # from the bottom of the heap in a pot
_CAPTION = 34
_LEAST_HEIGHT = 110  # with less room than this, a counter in the middle is only a chip


def pot_owner(stage: TableStage) -> int:
    """The pots in the middle are those of whoever's turn it is."""
    question, movers = stage.view.question, stage.view.turns.movers
    return question.seat if question and len(movers) != 1 else next(iter(movers), 0)


def tally_of(tallies: tuple[CounterValue, ...], name: str) -> CounterValue:
    return next(tally for tally in tallies if tally.name == name)


def as_read(stage: TableStage, tally: CounterValue) -> CounterValue:
    """Give a counter the name that the player reads, ready to be drawn."""
    return tally._replace(name=own_words(stage.game, tally.name))


def number_of(tally: CounterValue) -> str:
    return say("felt.secret") if tally.value is None else str(tally.value)


def draw_pot(canvas: Canvas, box: Box, tally: CounterValue, caption: str) -> None:
    """The pot fills with a coin for each that it holds, and glows as it does."""
    if box.h < _LEAST_HEIGHT:
        draw_chip(canvas, _chip_in(box), tally)
        return
    size = math.floor(min(box.w * 0.8, (box.h - _CAPTION) / 1.08))
    x, y, coins = box.cx, box.cy - _CAPTION / 2 + size * 0.1, min(_MOST_COINS, tally.value or 0)
    glow = 0.15 + 0.6 * coins / _MOST_COINS
    canvas.art("fx/glow", x, y - size * 0.2, 300, sx=size / 150, tint=GOLD, alpha=glow, glow=True)
    canvas.art("table/pot-back", x, y, size)
    heap = [
        (row, n - (count - 1) / 2) for row, count in enumerate(_COIN_ROWS) for n in range(count)
    ]
    heap.sort(key=lambda coin: coin[0] + abs(coin[1]) * 0.45)  # it grows from the middle
    for row, across in sorted(heap[:coins], reverse=True):
        at = x + across * size * 0.092, y - size * (0.27 + 0.062 * row)
        canvas.art("table/coin", *at, round(size * 0.17), angle=across * 23 + row * 31)
    canvas.art("table/pot-front", x, y, size)
    canvas.text(
        number_of(tally), x, y + size * 0.12, max(16, size // 3), size * 0.8, GOLD, align=0.5
    )
    cut_line(canvas, caption, x, y + size * 0.44 + _CAPTION / 2, 22, box.w, CREAM, align=0.5)


def draw_shared_counter(canvas: Canvas, box: Box, tally: CounterValue) -> None:
    """A small number is laid out as coins too, so that a child can count them."""
    if box.h < _LEAST_HEIGHT:
        draw_chip(canvas, _chip_in(box), tally)
        return
    panel = box.inset(6)
    canvas.panel(panel, WELL, VIOLET if tally.secret else GOLD, radius=20, alpha=0.85)
    name, rest = panel._replace(h=40), Box(panel.x + 10, panel.y + 38, panel.w - 20, panel.h - 46)
    cut_line(canvas, capital(tally.name), name.cx, name.cy + 2, 22, rest.w, CREAM, align=0.5)
    if rest.h > 120 and tally.value is not None and tally.value <= _MOST_TOKENS:
        heap = Box(rest.x, rest.y + rest.h * 0.4, rest.w, rest.h * 0.6)
        rest = rest._replace(h=rest.h - heap.h)
        for spot in grid(heap, tally.value, 1.05, 1.05, 44):
            canvas.art("table/coin", *spot)
    size = max(16, math.floor(min(96, rest.h * 0.8)))
    canvas.text(number_of(tally), rest.cx, rest.cy, size, rest.w, GOLD, align=0.5)


def draw_chip(canvas: Canvas, box: Box, tally: CounterValue) -> None:
    """A shut eye marks a secret counter."""
    canvas.panel(box, WELL, VIOLET if tally.secret else EDGE, radius=min(16, box.h / 2))
    used = canvas.text(number_of(tally), box.right - 12, box.cy, 20, box.w / 2, GOLD, align=1)
    left = box.x + 12
    if tally.secret:
        canvas.icon("eye-shut", left + 9, box.cy, 18, VIOLET)
        left += 24
    cut_line(canvas, capital(tally.name), left, box.cy, 17, box.right - used - 20 - left, FADED)


def _chip_in(box: Box) -> Box:
    return Box.around(box.cx, box.cy, box.w - 8, min(_CAPTION, box.h - 2)).rounded()
