"""Draws the pieces in one player's lane: Shroomiez, Gems, points, counters, shields and cards."""

from game.desktop.render.canvas import Canvas
from game.desktop.render.colours import FADED, GOLD, WELL
from game.desktop.tabletop.battle_card import draw_battle_card
from game.desktop.tabletop.card_piles import draw_face_down_pile
from game.desktop.tabletop.counters import as_read, draw_chip, tally_of
from game.desktop.tabletop.medal import medal
from game.desktop.tabletop.stat_cards import draw_stats
from game.desktop.tabletop.table_stage import TableStage
from game.desktop.tabletop.team_member import draw_team_member
from game.session.table.game_features import fate_of, goal_progress, hand_total
from resources.words import say

_MOST_SHIELDS = 3  # that are drawn
_COUNTED_FROM = 6  # fewer cards than this can be counted at a glance


def draw_pieces(canvas: Canvas, stage: TableStage, seat: int, time: float) -> None:
    seat_view = stage.view.seats[seat]
    mood = {"": "", "safe": "happy"}.get(fate_of(stage.view, seat), "dizzy")
    for number in seat_view.team:
        if ("shroom", number) in stage.sprites:
            draw_team_member(canvas, stage, number, mood, time)
    _draw_score(canvas, stage, seat)
    if not seat_view.out:
        _draw_gems(canvas, stage, seat)
        _draw_own_pile(canvas, stage, seat)
        _draw_counters(canvas, stage, seat)
        for shield in range(min(_MOST_SHIELDS, seat_view.shields)):
            canvas.art("table/shield", stage.layout.plate(seat).x + 20 + 16 * shield, 88, 34)
    _draw_row(canvas, stage, seat)
    if stage.spread != seat:
        _draw_hand(canvas, stage, seat)
    draw_stats(canvas, stage, seat)
    if (card := stage.sprites.get(("battle", seat))) and card.arrived:
        draw_battle_card(canvas, stage, seat, card)


def _draw_gems(canvas: Canvas, stage: TableStage, seat: int) -> None:
    if stage.layout.has_gems:
        dish = stage.dishes[seat]
        dish.draw(canvas)
        medal(canvas, stage.view.seats[seat].gems, dish.spot.x, dish.spot.y + 12, 30)


def _draw_own_pile(canvas: Canvas, stage: TableStage, seat: int) -> None:
    """A pile of hidden Shroomiez is counted with its top one, whether or not that is showing."""
    seat_view, spot = stage.view.seats[seat], stage.layout.pile(seat)
    if stage.layout.parts.own_piles:
        draw_face_down_pile(canvas, spot, len(seat_view.pile))
    elif stage.view.hidden_teams and not stage.layout.teams_in_piles:
        draw_face_down_pile(canvas, spot, len(seat_view.team) + len(seat_view.hidden_team))


def _draw_counters(canvas: Canvas, stage: TableStage, seat: int) -> None:
    """A counter that starts at nothing stays out of the way while it is at nothing."""
    layout = stage.layout
    for counter, box in zip(layout.parts.own_counters, layout.chips(seat), strict=True):
        tally = tally_of(stage.view.seats[seat].counters, counter.name)
        if counter.start or counter.secret or tally.value:
            draw_chip(canvas, box, as_read(stage, tally))


def _draw_score(canvas: Canvas, stage: TableStage, seat: int) -> None:
    spot, seat_view = stage.layout.score(seat), stage.view.seats[seat]
    if spot is None:
        return
    x, y, size = spot
    if progress := goal_progress(stage.game, seat_view):
        canvas.dial(x, y, round(size * 0.44), 1, WELL)
        canvas.dial(x, y, round(size * 0.44), min(1, progress.have / progress.need), GOLD)
        have, words = progress.have, say("felt.aim", number=progress.need)
    else:
        have, words = seat_view.points, say("felt.points", count=seat_view.points)
    medal(canvas, have, x, y, round(size * 0.74))
    canvas.text(words, x, y + size / 2 + 14, 18, 96, FADED, align=0.5)


def _draw_hand(canvas: Canvas, stage: TableStage, seat: int) -> None:
    cards = [sprite for key, sprite in stage.sprites.items() if key[:2] == ("held", seat)]
    for sprite in cards:
        if sprite.arrived:
            sprite.draw_as_card(canvas)
    if not cards:
        return
    seat_view, last = stage.view.seats[seat], cards[-1].goal.card()
    total = hand_total(stage.game, seat_view) if cards[-1].wanted else None
    if stage.layout.parts.totals and total is not None:
        medal(canvas, total, last.right + 16, last.cy, 44)
    elif len(seat_view.hand) >= _COUNTED_FROM:
        medal(canvas, len(seat_view.hand), last.right - 10, last.bottom - 14, 32)


def _draw_row(canvas: Canvas, stage: TableStage, seat: int) -> None:
    for slot, row_card in enumerate(stage.view.seats[seat].row[: stage.layout.parts.row], 1):
        sprite = stage.sprites["row", seat, slot]
        sprite.draw_as_card(canvas)
        x, y, size = sprite.at
        if sprite.face is None and not sprite.flip:
            canvas.art(f"table/die-{slot}", x, y, round(size * 0.46), alpha=0.9)
        if row_card.locked:
            grow = 1 + sprite.hop**2 * 2
            canvas.art("table/lock", x + size * 0.2, y + size * 0.42, round(size * 0.56), sx=grow)
