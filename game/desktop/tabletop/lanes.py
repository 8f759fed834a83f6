"""Draws the felt: each player's plate, Shroomiez, Gems, cards and dice."""

import math
from collections.abc import Hashable, Sequence
from itertools import pairwise

from components.lobby import Person
from components.table.views import SeatView
from game.desktop.core.tweens import smooth, there_and_back
from game.desktop.figures.callouts import draw_callouts
from game.desktop.figures.portraits import gang_mark, portrait
from game.desktop.figures.shroomiez import colour_of, draw_mat, draw_shroom, magic_die
from game.desktop.render.boxes import Box
from game.desktop.render.canvas import Canvas
from game.desktop.render.colours import (
    BARK,
    CREAM,
    EDGE,
    FADED,
    GOLD,
    NIGHT,
    PANEL,
    VIOLET,
    WELL,
    WHITE,
    blend,
)
from game.desktop.render.text_fitting import centred, clipped
from game.desktop.tabletop.layout import FELT, FIGURE_FEET, Spot
from game.desktop.tabletop.sprites import TableSprite
from game.desktop.tabletop.table_stage import TableStage
from game.session.table.narration import sum_text
from resources.words import say

NAMED_FROM = 78  # a smaller Shroom has no room for its name


def medal(canvas: Canvas, number: int, x: float, y: float, size: float) -> None:
    canvas.art("table/medal", x, y, size)
    canvas.text(str(number), x, y + 1, max(16, size * 0.46), size * 0.9, align=0.5)


def draw_felt(
    canvas: Canvas, stage: TableStage, players: Sequence[Person], time: float, waiting: int | None
) -> None:
    """`waiting` is the seat that the table is waiting for."""
    canvas.backdrop = "scene/table"
    view, layout = stage.view, stage.layout
    movers = view.turns.movers
    active = movers[0] if waiting is None and len(movers) == 1 else waiting
    for n, seat in enumerate(view.seats):
        lane, lit = layout.lanes[n], n == active and view.result is None
        canvas.art(
            "fx/glow",
            lane.cx,
            190,
            300,
            sx=lane.w / 240,
            sy=1.6,
            tint=GOLD,
            alpha=0.3 * lit,
            glow=True,
        )
        if n:
            canvas.panel(Box(lane.x - 5, 84, 2, 490), None, EDGE, radius=1, line=1, alpha=0.45)
        _plate(canvas, layout.plate(n), players[n], seat, time, lit)
        if layout.battles and not seat.out:
            canvas.art("card/slot", *layout.battle(n, stage.teamed)[0])
    _track(canvas, stage)
    stage.halos.draw(canvas)
    canvas.layer()
    for n, seat in enumerate(view.seats):
        canvas.opacity = 0.35 if seat.out else 1
        _seat(canvas, stage, n, players[n], time)
        canvas.opacity = 1
    for throw in stage.throws.values():
        throw.draw(canvas)
    canvas.layer()


def draw_flying(canvas: Canvas, stage: TableStage, time: float) -> None:
    """What passes over the panels as well as the felt."""
    canvas.layer()
    for key, sprite in stage.sprites.items():
        if key[0] in ("battle", "held") and not sprite.arrived and sprite.delay <= 0:
            sprite.draw_as_card(canvas)
    for number, sprite in stage.leaving:
        _leaving(canvas, stage, number, sprite, time)
    for flight in (flight for flight in stage.flights if flight.age >= 0):
        (x, y, _), (to_x, to_y, _), share = flight.origin, flight.target, smooth(flight.age)
        y += (to_y - y) * share - 20 - there_and_back(flight.age) * (0 if flight.fades else 110)
        alpha = 2 - 2 * flight.age if flight.fades else 1
        canvas.art("table/gem", x + (to_x - x) * share, y, 32, angle=400 * share, alpha=alpha)
    stage.particles.draw(canvas)
    canvas.layer()
    draw_callouts(canvas, stage.callouts, FELT)


def _leaving(
    canvas: Canvas, stage: TableStage, number: Hashable, sprite: TableSprite, time: float
) -> None:
    if isinstance(number, int):
        shroom, tilt = (
            stage.view.cast[number].shroom,
            0 if stage.calm else 9 * math.sin(sprite.alpha * 9),
        )
        scale = min(1, 0.4 + sprite.alpha * 0.6)
        draw_shroom(
            canvas, shroom, sprite.goal, time, "dizzy", scale=scale, angle=tilt, alpha=sprite.alpha
        )
    else:
        sprite.draw_as_card(canvas)


def _plate(
    canvas: Canvas, box: Box, person: Person, seat: SeatView, time: float, lit: bool
) -> None:
    canvas.panel(
        box, blend(PANEL, GOLD, 0.14) if lit else PANEL, GOLD if lit else EDGE, line=2 + lit
    )
    portrait(canvas, person, box.x + 28, box.cy + 2, 44, time, "gasp" * seat.out)
    canvas.text(person.name, box.x + 55, box.y + 18, 20, box.w - 63, FADED if seat.out else CREAM)
    facts = [say("table.points", count=seat.points)] * bool(seat.points) + list(seat.abilities)
    usual = say(f"title.bot.{person.bot}") if person.bot else say("card.wins", count=person.wins)
    line = say("table.out") if seat.out else " · ".join(facts) or usual
    canvas.text(
        clipped(line, box.w - 63), box.x + 55, box.y + 42, 16, box.w - 63, GOLD if facts else FADED
    )


def _track(canvas: Canvas, stage: TableStage) -> None:
    spaces, conditions = stage.layout.spaces(), (c for rule in stage.game.rules for c in rule.ifs)
    special = {phrase.number for phrase in conditions if "on space" in phrase.form}
    for here, there in pairwise(spaces):
        canvas.art("ui/dab", (here.x + there.x) / 2, (here.y + there.y) / 2, 9, tint=FADED)
    for number, spot in enumerate(spaces):
        canvas.art("table/space", *spot, tint=VIOLET if number in special else WHITE)
        if number:
            canvas.text(
                str(number),
                spot.x,
                spot.y + 2,
                max(16, spot.size // 3.3),
                spot.size,
                BARK,
                align=0.5,
            )
    for x, y, size in spaces[-1:]:
        canvas.art("table/finish", x - size * 0.3, y - size * 0.2, round(size * 0.8))


def _score(canvas: Canvas, stage: TableStage, n: int, spot: Spot) -> None:
    seat = stage.view.seats[n]
    for phrase in stage.game.goal[:1]:
        things = "".join(phrase.words[-1:]) if phrase.number else ""
        if (count := {"Gems": seat.gems, "points": seat.points}.get(things)) is not None:
            canvas.dial(spot.x, spot.y - 14, 74, 1, WELL)
            canvas.dial(spot.x, spot.y - 14, 74, min(1, count / phrase.number), GOLD)
            medal(canvas, count, spot.x, spot.y - 14, 108)
            aim = say("table.aim", number=phrase.number, things=things)
            canvas.text(aim, spot.x, spot.y + 88, 18, 190, FADED, align=0.5)


def _seat(canvas: Canvas, stage: TableStage, n: int, person: Person, time: float) -> None:
    seat, sprites = stage.view.seats[n], stage.sprites
    for number in seat.team:
        _shroom(canvas, stage, number, "dizzy" * seat.out, time)
    if stage.layout.has_gems and not seat.out:
        dish = stage.dishes[n]
        dish.draw(canvas)
        medal(canvas, seat.gems, dish.spot.x, dish.spot.y + 16, 30)
    if not seat.out:
        if spot := stage.layout.score(n):
            _score(canvas, stage, n, spot)
        for shield in range(min(3, seat.shields)):
            canvas.art("table/shield", stage.layout.plate(n).x + 20 + 16 * shield, 88, 34)
    for slot, lie in enumerate(seat.row, 1):
        sprite = sprites["row", n, slot]
        sprite.draw_as_card(canvas)
        x, y, size = sprite.at
        if sprite.face is None and not sprite.flip:
            canvas.art(f"table/die-{slot}", x, y, round(size * 0.46), alpha=0.9)
        if lie.locked:
            grow = 1 + sprite.hop**2 * 2
            canvas.art("table/lock", x + size * 0.2, y + size * 0.42, round(size * 0.56), sx=grow)
    for key, sprite in sprites.items():
        if key[:2] == ("held", n) and sprite.arrived:
            sprite.draw_as_card(canvas)
    if pawn := sprites.get(("pawn", n)):
        x, y, size = pawn.at
        if len(seat.team) == 1:  # there are only four badges, but every Shroom is different
            draw_shroom(canvas, stage.view.cast[seat.team[0]].shroom, Spot(x, y, size), time)
        else:
            portrait(canvas, person, x, y, size, time)
    if (card := sprites.get(("battle", n))) and card.arrived:
        _battle_card(canvas, stage, n, card)


def _shroom(canvas: Canvas, stage: TableStage, number: int, mood: str, time: float) -> None:
    sprite, (shroom, evolutions, abilities) = (
        stage.sprites["shroom", number],
        stage.view.cast[number],
    )
    (x, y, size), goal = sprite.at, sprite.goal
    draw_mat(canvas, Spot(x, y, goal.size))
    if evolutions:
        glow = 0.25 + 0.15 * min(3, evolutions)
        canvas.art(
            "fx/glow",
            x,
            y - size * 0.1,
            200,
            sx=size / 110,
            tint=VIOLET,
            alpha=glow,
            glow=True,
        )
    blink = "blink" * ((time + number * 1.7) % 5.3 > 5.17)
    scale = size / goal.size * (1 + 0.3 * there_and_back(sprite.hop))
    draw_shroom(
        canvas, shroom, Spot(x, y, goal.size), time, mood or sprite.mood or blink, scale=scale
    )
    feet, chip = y + size * FIGURE_FEET, 26 if goal.size >= NAMED_FROM else 20
    magic_die(canvas, shroom, x + size * 0.42, feet - chip * 0.4, chip)
    for gem in range(min(3, evolutions)):
        canvas.art("table/gem", x - size * 0.44, feet - 8 - gem * chip * 0.66, chip - 4)
    if not any(part.startswith("cap/") for part in shroom.parts):  # colour never stands alone
        gang_mark(canvas, colour_of(shroom), x + size * 0.42, feet - chip * 1.6, chip)
    if evolutions > 3:
        medal(canvas, evolutions, x - size * 0.44, feet - 8, 28)
    if goal.size >= NAMED_FROM and goal.y < stage.dishes[0].spot.y and sprite.arrived:
        label = clipped(abilities[-1] if abilities else shroom.name, size * 1.3)
        canvas.text(label, x, feet + 24, 16, size * 1.19, GOLD if abilities else FADED, align=0.5)


def _battle_card(canvas: Canvas, stage: TableStage, n: int, card: TableSprite) -> None:
    strength, battle, box = stage.view.seats[n].strength, stage.view.battle, card.goal.card()
    won = battle is not None and n in battle.winners
    if won:
        canvas.art("fx/glow", box.cx, box.cy, 300, sx=box.w / 110, tint=GOLD, alpha=0.8, glow=True)
    card.draw_as_card(canvas)
    if strength is None or card.face is None:
        return
    if battle is not None and n in battle.losers:
        canvas.panel(box, NIGHT, NIGHT, radius=box.w / 9, alpha=0.35)
    if won:
        canvas.art("ui/crown", box.cx, box.y - 8, 56)
    if not strength.unbeatable and (strength.total or card.face.colour):
        medal(canvas, strength.total, box.right - 12, box.bottom - 16, 46)
    if text := sum_text(strength):
        room = stage.layout.battle(n, stage.teamed)[2]
        width = round(min(room.w, canvas.width(text, 18) + 28))
        pill = Box.around(room.cx, room.y + 23, width, 30 if width < round(room.w) else 46)
        canvas.cover(pill)
        canvas.panel(pill, WELL, GOLD if won else EDGE, radius=12)
        tint = GOLD if won else CREAM
        centred(canvas, text, Box(pill.x + 4, pill.y, pill.w - 8, pill.h), 18, tint, 0.5)
