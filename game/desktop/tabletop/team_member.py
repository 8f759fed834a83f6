"""Draws one Shroom of a team on the felt, with its magic number, evolutions and name."""

from game.desktop.core.tweens import there_and_back
from game.desktop.figures.portraits import gang_mark
from game.desktop.figures.shroomiez import draw_mat, draw_shroom, magic_die
from game.desktop.figures.spots import FIGURE_FEET, Spot
from game.desktop.render.canvas import Canvas
from game.desktop.render.colours import FADED, GOLD, VIOLET
from game.desktop.render.text_fitting import clipped, crowded
from game.desktop.tabletop.medal import medal
from game.desktop.tabletop.table_stage import TableStage
from resources.table_art import colour_of

NAMED_FROM = 78  # a smaller Shroom has no room for its name
_MOST_GEMS = 3  # each evolution is shown as a Gem, and more than this as a number


def draw_team_member(
    canvas: Canvas, stage: TableStage, number: int, mood: str, time: float
) -> None:
    """`number` is the Shroom's place in the cast."""
    sprite = stage.sprites["shroom", number]
    shroom, evolutions, abilities = stage.view.cast[number]
    (x, y, size), goal = sprite.at, sprite.goal
    spot, large = Spot(x, y, goal.size), goal.size >= NAMED_FROM
    draw_mat(canvas, spot)
    if evolutions:
        glow, middle = 0.25 + 0.15 * min(_MOST_GEMS, evolutions), y - size * 0.1
        canvas.art("fx/glow", x, middle, 200, sx=size / 110, tint=VIOLET, alpha=glow, glow=True)
    scale = size / goal.size * (1 + 0.3 * there_and_back(sprite.hop))
    draw_shroom(
        canvas, shroom, spot, time, mood or sprite.mood or _blink(number, time), scale=scale
    )

    feet, chip = y + size * FIGURE_FEET, 26 if large else 20
    left, right = x - size * 0.44, x + size * 0.42
    magic_die(canvas, shroom, right, feet - chip * 0.4, chip)
    for gem in range(min(_MOST_GEMS, evolutions)):
        canvas.art("table/gem", left, feet - 8 - gem * chip * 0.66, chip - 4)
    if not any(part.startswith("cap/") for part in shroom.parts):  # colour never stands alone
        gang_mark(canvas, colour_of(shroom), right, feet - chip * 1.6, chip)
    if evolutions > _MOST_GEMS:
        medal(canvas, evolutions, left, feet - 8, 28)

    with_its_team = goal.y < stage.dishes[0].spot.y  # rather than down in the battle
    if large and with_its_team and sprite.arrived:
        label = abilities[-1] if abilities else shroom.name
        if not abilities and _most_names_crowded(canvas, stage, size * 1.19):
            label = ""  # a few names among many blanks would look like a fault
        elif not crowded(canvas, label, size * 1.19):
            label = clipped(label, size * 1.3)
        else:  # the picture tells who it is, but not what it can do
            label = clipped(label, size * 1.19, canvas.smallest) if abilities else ""
        canvas.text(label, x, feet + 24, 16, size * 1.19, GOLD if abilities else FADED, align=0.5)


def _most_names_crowded(canvas: Canvas, stage: TableStage, width: float) -> bool:
    cast = stage.view.cast
    return 2 * sum(crowded(canvas, shroom.name, width) for shroom, _, _ in cast) > len(cast)


def _blink(number: int, time: float) -> str:
    """Each Shroom blinks every few seconds, out of step with the others."""
    return "blink" if (time + number * 1.7) % 5.3 > 5.17 else ""
