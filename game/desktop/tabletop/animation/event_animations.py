"""Gives each type of event its animation, over and above the sprites moving to their new places."""

from functools import singledispatch

from components.events import Ended, Event
from components.table import events
from game.desktop.figures.spots import Spot
from game.desktop.render.colours import ALARM, GLOW, GOLD, VIOLET
from game.desktop.render.particles import CLOUD, FIREWORK, RAYS, RING, SPARKS, SPORES
from game.desktop.tabletop.animation.effects import TableEffects
from game.desktop.tabletop.layout import DECK, DISCARDS
from game.session.table.game_features import announced_rule, is_about_magic, passes_gems
from resources.words import say

_CARD_STAGGER = 0.05  # seconds between cards that fly together


@singledispatch
def animate(event: Event, effects: TableEffects) -> None:
    """Start the animation that is registered for the event's type. Many types need none."""


# Turns and rules


@animate.register
def _clear_table(event: events.TurnBegan | events.Cleared, effects: TableEffects) -> None:
    effects.stage.throws.clear()
    for sprite in effects.stage.sprites.values():
        sprite.mood = ""


@animate.register
def _announce_rule(event: events.Fired, effects: TableEffects) -> None:
    rule = announced_rule(event, effects.stage.game)
    if rule is None:
        return
    spot = effects.team_centre(event.seat)
    tint, spray = (VIOLET, SPARKS) if is_about_magic(rule) else (ALARM, RING)
    effects.call_out(f"{rule.name}!", spot._replace(y=spot.y + 70), tint, 26)
    effects.stage.halos.burst(RAYS, spot.x, spot.y, tint)
    effects.burst(spray, spot, GOLD)


@animate.register
def _roll(event: events.Rolled, effects: TableEffects) -> None:
    effects.throw_dice(event.seat, event.dice)


@animate.register
def _end_game(event: Ended, effects: TableEffects) -> None:
    if event.winner is not None:
        effects.cheer(event.winner)


# Cards, Gems and points


@animate.register
def _shuffle(event: events.Shuffled, effects: TableEffects) -> None:
    for number in range(8):
        effects.fly_card(None, DISCARDS, DECK, _CARD_STAGGER * number)


@animate.register
def _discard(event: events.Discarded, effects: TableEffects) -> None:
    hand = effects.stage.held_spot(event.seat)
    for number in range(min(3, event.count)):
        effects.fly_card(None, hand, DISCARDS, _CARD_STAGGER * number)


@animate.register
def _play_cards(event: events.Played, effects: TableEffects) -> None:
    hand = effects.stage.held_spot(event.seat)
    spots = effects.stage.layout.shown(event.seat, len(event.cards))
    for card, spot in zip(event.cards, spots, strict=True):
        effects.fly_card(card, hand, spot, route=[(0.5, DISCARDS)])


@animate.register
def _lose_gems(event: events.Lost | events.Paid, effects: TableEffects) -> None:
    dish = effects.stage.dishes[event.seat].spot
    effects.fly_gems(event.count, dish, dish._replace(y=dish.y - 70), fades=True)
    effects.call_out(f"−{event.count}", dish._replace(y=dish.y - 6), ALARM)


@animate.register
def _pass_things(event: events.Passed, effects: TableEffects) -> None:
    stage = effects.stage
    dish = stage.dishes[event.seat].spot
    if passes_gems(event):
        effects.fly_gems(event.count, dish, stage.dishes[event.taker].spot, fades=False)
    else:
        effects.fly_card(None, stage.held_spot(event.seat), stage.held_spot(event.taker))
    if event.stolen:
        effects.call_out(say("table.call.stolen"), dish._replace(y=dish.y - 52), ALARM, 20)


@animate.register
def _score(event: events.Scored, effects: TableEffects) -> None:
    effects.call_out(f"{event.count:+}", effects.team_centre(event.seat), GOLD, 28)


# The row of cards


@animate.register
def _sparkle_row_card(event: events.RowEvent, effects: TableEffects) -> None:
    effects.spark(("row", event.seat, event.slot), SPARKS, GOLD)


@animate.register
def _protect(event: events.Protected, effects: TableEffects) -> None:
    for spray in (SPARKS, RING):
        effects.spark(("row", event.seat, event.slot), spray, GOLD)
    effects.call_out(say("table.call.protected"), _above_row_card(event, effects), GOLD)


@animate.register
def _turn_down(event: events.TurnedDown, effects: TableEffects) -> None:
    effects.spark(("row", event.seat, event.slot), CLOUD, ALARM)
    effects.call_out(say("table.call.turned_down"), _above_row_card(event, effects), ALARM)


def _above_row_card(event: events.RowEvent, effects: TableEffects) -> Spot:
    spot = effects.stage.sprites["row", event.seat, event.slot].goal
    return spot._replace(y=spot.card().y - 10)


# Battles


@animate.register
def _boost(event: events.Boosted, effects: TableEffects) -> None:
    effects.spark(("battle", event.seat), SPARKS, GOLD)


@animate.register
def _tie_for_first(event: events.Tied, effects: TableEffects) -> None:
    _show_tie(say("table.call.tied"), event, effects)


@animate.register
def _tie_for_last(event: events.TiedLast, effects: TableEffects) -> None:
    _show_tie(say("table.call.tied_last"), event, effects)


def _show_tie(text: str, event: events.GroupEvent, effects: TableEffects) -> None:
    effects.stage.throws.clear()
    for seat in event.seats:
        pen = effects.stage.layout.dice(seat)
        effects.call_out(text, Spot(pen.cx, pen.cy, 0), GLOW, 22)
        effects.spark(("battle", seat), RING, GLOW)


@animate.register
def _win_battle(event: events.BattleWon, effects: TableEffects) -> None:
    for seat in event.seats:
        effects.spark(("battle", seat), FIREWORK, GOLD)
        effects.cheer(seat)


# Shroomiez


@animate.register
def _evolve(event: events.Evolved, effects: TableEffects) -> None:
    spot = _shroom_spot(event, effects)
    effects.stage.halos.burst(RAYS, spot.x, spot.y, VIOLET)
    for spray in (RING, SPORES):
        effects.spark(("shroom", event.shroom), spray, VIOLET)
    effects.call_out(say("table.call.evolved"), _above_shroom(spot), VIOLET, 24)


@animate.register
def _eliminate(event: events.Eliminated, effects: TableEffects) -> None:
    _show_lost_shroom(say("table.call.eliminated"), event, effects)


@animate.register
def _capture(event: events.Captured, effects: TableEffects) -> None:
    _show_lost_shroom(say("table.call.captured"), event, effects)


def _show_lost_shroom(text: str, event: events.ShroomEvent, effects: TableEffects) -> None:
    spot = _shroom_spot(event, effects)
    effects.burst(CLOUD, spot)
    effects.call_out(text, _above_shroom(spot), ALARM, 20)


def _shroom_spot(event: events.ShroomEvent, effects: TableEffects) -> Spot:
    """Find the Shroom, which may be fading from the table already."""
    stage = effects.stage
    sprite = stage.sprites.get(("shroom", event.shroom)) or dict(stage.leaving)[event.shroom]
    return sprite.at


def _above_shroom(spot: Spot) -> Spot:
    return spot._replace(y=spot.figure().y - 8)


# Attacks


@animate.register
def _attack(event: events.Attacked, effects: TableEffects) -> None:
    _show_blow(say("table.call.attacked"), event.seat, effects)


@animate.register
def _block_attack(event: events.AttackBlocked, effects: TableEffects) -> None:
    _show_blow(say("table.call.blocked"), event.seat, effects)


@animate.register
def _go_out(event: events.WentOut, effects: TableEffects) -> None:
    _show_blow(say("table.call.went_out"), event.seat, effects)


def _show_blow(text: str, seat: int, effects: TableEffects) -> None:
    spot = effects.team_centre(seat)
    effects.call_out(text, spot, ALARM, 26)
    effects.burst(CLOUD, spot)
