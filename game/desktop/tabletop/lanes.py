"""Draws the pieces in one player's lane: Shroomiez, Gems, shields, cards and their pawn."""

from components.lobby import Person
from game.desktop.figures.portraits import portrait
from game.desktop.figures.shroomiez import draw_shroom
from game.desktop.figures.spots import Spot
from game.desktop.render.canvas import Canvas
from game.desktop.render.colours import FADED, GOLD, WELL
from game.desktop.tabletop.battle_card import draw_battle_card
from game.desktop.tabletop.medal import medal
from game.desktop.tabletop.table_stage import TableStage
from game.desktop.tabletop.team_member import draw_team_member
from game.session.table.game_features import goal_progress
from resources.words import say

_MOST_SHIELDS = 3  # that are drawn


def draw_pieces(canvas: Canvas, stage: TableStage, seat: int, person: Person, time: float) -> None:
    seat_view = stage.view.seats[seat]
    for number in seat_view.team:
        draw_team_member(canvas, stage, number, "dizzy" if seat_view.out else "", time)
    if not seat_view.out:
        _draw_gems(canvas, stage, seat)
        _draw_goal_dial(canvas, stage, seat)
        for shield in range(min(_MOST_SHIELDS, seat_view.shields)):
            canvas.art("table/shield", stage.layout.plate(seat).x + 20 + 16 * shield, 88, 34)
    _draw_row(canvas, stage, seat)
    for key, sprite in stage.sprites.items():
        if key[:2] == ("held", seat) and sprite.arrived:
            sprite.draw_as_card(canvas)
    _draw_pawn(canvas, stage, seat, person, time)
    if (card := stage.sprites.get(("battle", seat))) and card.arrived:
        draw_battle_card(canvas, stage, seat, card)


def _draw_gems(canvas: Canvas, stage: TableStage, seat: int) -> None:
    if stage.layout.has_gems:
        dish = stage.dishes[seat]
        dish.draw(canvas)
        medal(canvas, stage.view.seats[seat].gems, dish.spot.x, dish.spot.y + 16, 30)


def _draw_goal_dial(canvas: Canvas, stage: TableStage, seat: int) -> None:
    spot = stage.layout.score(seat)
    progress = spot and goal_progress(stage.game, stage.view.seats[seat])
    if not (spot and progress):
        return
    x, y = spot.x, spot.y - 14
    canvas.dial(x, y, 74, 1, WELL)
    canvas.dial(x, y, 74, min(1, progress.have / progress.need), GOLD)
    medal(canvas, progress.have, x, y, 108)
    aim = say("table.aim", number=progress.need, things=progress.things)
    canvas.text(aim, x, y + 102, 18, 196 if canvas.largest_text else 190, FADED, align=0.5)


def _draw_row(canvas: Canvas, stage: TableStage, seat: int) -> None:
    for slot, row_card in enumerate(stage.view.seats[seat].row, 1):
        sprite = stage.sprites["row", seat, slot]
        sprite.draw_as_card(canvas)
        x, y, size = sprite.at
        if sprite.face is None and not sprite.flip:
            canvas.art(f"table/die-{slot}", x, y, round(size * 0.46), alpha=0.9)
        if row_card.locked:
            grow = 1 + sprite.hop**2 * 2
            canvas.art("table/lock", x + size * 0.2, y + size * 0.42, round(size * 0.56), sx=grow)


def _draw_pawn(canvas: Canvas, stage: TableStage, seat: int, person: Person, time: float) -> None:
    pawn, team = stage.sprites.get(("pawn", seat)), stage.view.seats[seat].team
    if pawn is None:
        return
    x, y, size = pawn.at
    if len(team) == 1:  # there are only four badges, but every Shroom is different
        draw_shroom(canvas, stage.view.cast[team[0]].shroom, Spot(x, y, size), time)
    else:
        portrait(canvas, person, x, y, size, time)
