"""Draws the track that some games race along."""

from itertools import pairwise

from game.desktop.render.canvas import SMALLEST_TEXT, Canvas
from game.desktop.render.colours import BARK, FADED, VIOLET, WHITE
from game.desktop.tabletop.table_stage import TableStage
from game.session.table.game_features import special_spaces


def draw_track(canvas: Canvas, stage: TableStage) -> None:
    spaces = stage.layout.spaces()
    if not spaces:
        return
    for here, there in pairwise(spaces):
        canvas.art("ui/dab", (here.x + there.x) / 2, (here.y + there.y) / 2, 9, tint=FADED)
    special = special_spaces(stage.game)
    for number, (x, y, size) in enumerate(spaces):
        canvas.art("table/space", x, y, size, tint=VIOLET if number in special else WHITE)
        if number > 0:  # the start has no number
            text_size = max(SMALLEST_TEXT, size // 3.3)
            canvas.text(str(number), x, y + 2, text_size, size, BARK, align=0.5)
    x, y, size = spaces[-1]
    canvas.art("table/finish", x - size * 0.3, y - size * 0.2, round(size * 0.8))
