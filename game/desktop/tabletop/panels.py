"""The three panels under the felt: the piles, the tray and the log."""

from collections.abc import Collection, Sequence

from components.events import Event
from game.desktop.render.boxes import Box
from game.desktop.render.canvas import Canvas
from game.desktop.render.colours import CREAM, EDGE, FADED, GOLD, Colour
from game.desktop.render.text_fitting import centred, clipped
from game.desktop.tabletop.lanes import medal
from game.desktop.tabletop.layout import DECK, DISCARDS, LOG, PILES, TRAY
from game.desktop.tabletop.sprites import draw_card
from game.desktop.tabletop.table_stage import Key, TableStage
from game.session.table.narration import narrate
from resources.words import say


def draw_piles(canvas: Canvas, stage: TableStage) -> None:
    view, game = stage.view, stage.game
    canvas.panel(PILES)
    turn = say("table.turn", turn=view.turns.count) if view.turns.count else ""
    if not stage.layout.has_cards:
        centred(canvas, game.name, Box(PILES.x + 10, PILES.y + 20, PILES.w - 20, 70), 28, GOLD, 0.5)
        canvas.text(turn, PILES.cx, PILES.y + 102, 20, PILES.w - 24, FADED, align=0.5)
        return
    canvas.text(
        turn or clipped(game.name, PILES.w - 20),
        PILES.cx,
        PILES.y + 19,
        17,
        PILES.w - 20,
        GOLD,
        align=0.5,
    )
    discards = [card if up else None for card, up in view.discards[-3:]]
    for spot, cards in ((DECK, [None] * min(3, len(view.deck))), (DISCARDS, discards)):
        canvas.art("card/slot", *spot)
        for height, card in enumerate(cards):
            askew = (height * 7 - 6) * (spot is DISCARDS)
            draw_card(canvas, card, spot._replace(y=spot.y + 3 - 3 * height), angle=askew)
    medal(canvas, len(view.deck), DECK.x + 28, DECK.y + 42, 34)


def draw_tray(canvas: Canvas, heading: str, tint: Colour = CREAM, *, alone: bool = False) -> None:
    """`alone` if nothing else will be put in it."""
    canvas.panel(TRAY, edge=GOLD if tint == GOLD else EDGE)
    y, size = (TRAY.cy, 26) if alone else (TRAY.y + 22, 20)
    canvas.text(clipped(heading, TRAY.w - 30), TRAY.cx, y, size, TRAY.w - 30, tint, align=0.5)


def draw_hand(canvas: Canvas, stage: TableStage, raised: Collection[Key] = ()) -> None:
    canvas.layer()
    for key in stage.hand():
        if (sprite := stage.sprites[key]).delay <= 0:
            sprite.draw_as_card(canvas, 6 * (key in raised))


def draw_log(
    canvas: Canvas, stage: TableStage, events: Sequence[Event], names: Sequence[str]
) -> None:
    """The newest line is at the top."""
    canvas.panel(LOG)
    y, width = LOG.y + 10, LOG.w - 24
    told = filter(None, (narrate(event, stage.view, names) for event in reversed(events)))
    for number, line in enumerate(told if events else (say("log.empty"),)):
        height = canvas.height(line, width, 16)
        if y + height > LOG.bottom - 4:
            return
        y = (
            canvas.paragraph(
                line, Box(LOG.x + 12, y, width, height + 1), 16, FADED if number else CREAM
            )
            + 1
        )
