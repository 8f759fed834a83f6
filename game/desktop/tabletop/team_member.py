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
from game.session.table.shipped_words import own_words
from resources.table_art import colour_of

NAMED_FROM = 78  # a smaller Shroom has no room for its name
_STAGGERED_WIDTH = 1.76  # of a label that has no neighbour on its line, in Shroom sizes
_SECOND_LINE = 24
_ROOM_FOR_BOTH = 290  # a narrower lane cannot hold both a name and the words under a score
_MOST_GEMS = 3  # each evolution is shown as a Gem, and more than this as a number


def draw_team_member(
    canvas: Canvas, stage: TableStage, number: int, mood: str, time: float
) -> None:
    """`number` is the Shroom's place in the cast."""
    sprite = stage.sprites["shroom", number]
    shroom, evolutions, _ = stage.view.cast[number]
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
    if stage.layout.parts.magic:
        magic_die(canvas, shroom, right, feet - chip * 0.4, chip)
    for gem in range(min(_MOST_GEMS, evolutions)):
        canvas.art("table/gem", left, feet - 8 - gem * chip * 0.66, chip - 4)
    named = stage.layout.parts.named_shroomiez
    if named and not any(it.startswith("cap/") for it in shroom.parts):  # colour never stands alone
        gang_mark(canvas, colour_of(shroom), right, feet - chip * 1.6, chip)
    if evolutions > _MOST_GEMS:
        medal(canvas, evolutions, left, feet - 8, 28)

    with_its_team = goal.y < stage.layout.seat_box(0).bottom  # rather than down in the battle
    crowded_out = stage.layout.score(0) and stage.layout.lanes[0].w < _ROOM_FOR_BOTH
    if named and not crowded_out and large and with_its_team and sprite.arrived:
        _draw_label(canvas, stage, number, sprite.at)


def _draw_label(canvas: Canvas, stage: TableStage, number: int, at: Spot) -> None:
    """Where the largest text crowds a team, every other label drops a line, to make room."""
    seats, cast, (x, y, size) = stage.view.seats, stage.view.cast, at
    seat = next((place for place, it in enumerate(seats) if number in it.team), None)
    team = () if seat is None else seats[seat].team
    label, width, line = _label(stage, number), size * 1.19, y + size * FIGURE_FEET + 24
    if seat is not None and any(crowded(canvas, _label(stage, it), width) for it in team):
        lane = stage.layout.lanes[seat]
        width = min(size * _STAGGERED_WIDTH, lane.w)
        label = clipped(label, width, canvas.last_resort)
        half = min(width, canvas.width(label, 16)) / 2
        x = max(lane.x + half, min(x, lane.right - half))
        line += team.index(number) % 2 * _SECOND_LINE
    else:
        label = clipped(label, size * 1.3)
    canvas.text(label, x, line, 16, width, GOLD if cast[number].abilities else FADED, align=0.5)


def _label(stage: TableStage, number: int) -> str:
    member = stage.view.cast[number]
    return own_words(stage.game, member.abilities[-1]) if member.abilities else member.shroom.name


def _blink(number: int, time: float) -> str:
    """Each Shroom blinks every few seconds, out of step with the others."""
    return "blink" if (time + number * 1.7) % 5.3 > 5.17 else ""
