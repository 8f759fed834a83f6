"""Gives each type of event its animation, over and above the sprites moving to their new places."""

from functools import singledispatch

from components.events import Ended, Event
from components.table import events
from game.desktop.figures.spots import Spot
from game.desktop.render.colours import ALARM, GLOW, GOLD, VIOLET
from game.desktop.render.particles import CLOUD, DUST, FIREWORK, RAYS, RING, SPARKS, SPORES
from game.desktop.tabletop.animation.card_animations import CARD_ANIMATIONS
from game.desktop.tabletop.animation.effects import TableEffects
from game.desktop.tabletop.animation.event_timings import JUMP_SECONDS, walking_seconds
from game.desktop.tabletop.score_sheet import find_box
from game.session.table.game_features import announced_rule, is_about_magic, is_ominous, passes_gems
from game.session.table.shipped_words import own_words
from resources.words import say


@singledispatch
def animate(event: Event, effects: TableEffects) -> None:
    """Start the animation that is registered for the event's type. Many types need none."""


for _animation in CARD_ANIMATIONS:
    animate.register(_animation)


# Turns and rules


@animate.register
def _clear_table(event: events.TurnBegan | events.Cleared, effects: TableEffects) -> None:
    effects.emptied_pot = None
    effects.stage.speech.clear()
    if not effects.stage.layout.shared_dice:  # those stay in sight until they are rolled again
        effects.stage.throws.clear()
    for sprite in effects.stage.sprites.values():
        sprite.mood = ""


@animate.register
def _announce_rule(event: events.Fired, effects: TableEffects) -> None:
    rule = announced_rule(event, effects.stage.game)
    if rule is None:
        return
    spot = effects.team_centre(event.seat)
    tint, spray = (ALARM, RING) if is_ominous(rule) else (GOLD, SPARKS)
    if is_about_magic(rule):
        tint, spray = VIOLET, SPARKS
    effects.call_out(_aloud(rule.name, effects), spot._replace(y=spot.y + 70), tint, 26)
    effects.stage.halos.burst(RAYS, spot.x, spot.y, tint)
    effects.burst(spray, spot, GOLD)


@animate.register
def _roll(event: events.Rolled, effects: TableEffects) -> None:
    effects.throw_dice(event.seat, event.dice)


@animate.register
def _roll_again(event: events.Rerolled, effects: TableEffects) -> None:
    kept = set(range(1, len(event.dice) + 1)) - set(event.places)
    effects.throw_dice(event.seat, event.dice, kept)


@animate.register
def _stop(event: events.Stopped, effects: TableEffects) -> None:
    effects.speak(event.seat, _aloud(event.label, effects))


@animate.register
def _pick_stat(event: events.PickedStat, effects: TableEffects) -> None:
    effects.speak(event.seat, _aloud(event.stat, effects))


@animate.register
def _change_turns(event: events.TurnsChanged, effects: TableEffects) -> None:
    key, tint = ("again", GLOW) if event.count > 0 else ("misses", ALARM)
    effects.tell(event.seat, say(f"felt.call.{key}"), tint, 22)


@animate.register
def _claim_turn(event: events.ClaimedTurn, effects: TableEffects) -> None:
    effects.tell(event.seat, say("felt.call.next"), GLOW, 20)


@animate.register
def _reverse(event: events.Reversed, effects: TableEffects) -> None:
    _proclaim(say("felt.call.reversed"), effects)


@animate.register
def _begin_round(event: events.RoundBegan, effects: TableEffects) -> None:
    _proclaim(say("felt.round", number=event.number), effects)


def _aloud(text: str, effects: TableEffects) -> str:
    return say("felt.says.aloud", words=own_words(effects.stage.game, text))


def _proclaim(text: str, effects: TableEffects) -> None:
    felt = effects.stage.layout.felt
    spot = Spot(felt.cx, felt.cy, 0)
    effects.call_out(text, spot, GOLD, 36)
    effects.burst(RING, spot, GOLD)


@animate.register
def _go_safe(event: events.WentSafe, effects: TableEffects) -> None:
    effects.tell(event.seat, say("felt.call.safe"), GLOW, 30)
    effects.burst(FIREWORK, effects.team_centre(event.seat), GLOW)


@animate.register
def _end_game(event: Ended, effects: TableEffects) -> None:
    if event.winner is not None:
        effects.cheer(event.winner)


# Gems, points and counters


@animate.register
def _lose_gems(event: events.Lost | events.Paid, effects: TableEffects) -> None:
    dish = effects.stage.dishes[event.seat].spot
    effects.fly_gems(event.count, dish, dish._replace(y=dish.y - 70), fades=True)
    effects.call_out(f"−{event.count}", dish._replace(y=dish.y - 6), ALARM)


@animate.register
def _pass_things(event: events.Passed, effects: TableEffects) -> None:
    stage = effects.stage
    if passes_gems(event):
        origin = stage.dishes[event.seat].spot
        effects.fly_gems(event.count, origin, stage.dishes[event.taker].spot, fades=False)
    else:
        origin = stage.held_spot(event.seat)
        effects.bring_cards(stage.taken_from or origin)
        effects.send_cards(stage.held_spot(event.taker))
    if event.stolen and (passes_gems(event) or not stage.layout.parts.watched_hands):
        effects.call_out(say("table.call.stolen"), origin._replace(y=origin.y - 52), ALARM, 20)


@animate.register
def _score(event: events.Scored, effects: TableEffects) -> None:
    spot = effects.stage.layout.score(event.seat) or effects.team_centre(event.seat)
    if effects.emptied_pot:
        effects.fly_coins(event.count, effects.emptied_pot, spot)
    if event.count > 0:
        effects.burst(SPARKS, spot, GOLD)
    above = spot._replace(y=spot.y - spot.size / 2) if effects.stage.layout.score(0) else spot
    effects.call_out(_signed(event.count), above, GOLD if event.count > 0 else ALARM, 28)


@animate.register
def _count(event: events.Counted, effects: TableEffects) -> None:
    layout = effects.stage.layout
    own = [counter.name for counter in layout.parts.own_counters]
    if event.counter in own:
        box = layout.chips(event.seat)[own.index(event.counter)]
    else:
        box = layout.middle.counter(event.counter)
    spot, pot = Spot(box.cx, box.cy, 0), not event.shared and event.counter not in own
    if pot and event.total == 0:  # it was banked or lost, and the next event tells which
        effects.emptied_pot = spot
        effects.burst(CLOUD, spot)
    elif event.change:
        beside = spot._replace(x=box.right - box.w / 8, y=box.y + box.h / 5 * pot)
        effects.call_out(_signed(event.change), beside, GOLD if event.change > 0 else ALARM, 24)
        if pot and event.change > 0:
            pen = layout.dice(event.seat)
            effects.fly_coins(event.change, Spot(pen.cx, pen.cy, 0), spot._replace(y=spot.y - 40))
    else:
        effects.burst(SPARKS, spot, VIOLET)


@animate.register
def _cross_out(event: events.CrossedOut, effects: TableEffects) -> None:
    if found := find_box(effects.stage, event.rule, event.seat):
        effects.burst(DUST, Spot(found[1].cx, found[1].cy, 0), ALARM)
    effects.tell(event.seat, say("felt.call.crossed_out"), ALARM, 20)


def _signed(number: int) -> str:
    return f"{'+' if number > 0 else '−'}{abs(number)}"


# The board


@animate.register
def _move(event: events.Moved, effects: TableEffects) -> None:
    board, end = effects.stage.layout.board, effects.stage.view.seats[event.seat].space
    if board is not None:
        way = 1 if event.count > 0 else -1
        passed = range(end - event.count + way, end, way)
        path = [board.pawn_spot(space) for space in passed]
        effects.walk(event.seat, path, walking_seconds(event.count), hops=True)


@animate.register
def _jump(event: events.Jumped, effects: TableEffects) -> None:
    if (board := effects.stage.layout.board) is not None:
        effects.walk(event.seat, board.path(event.start, event.end)[1:-1], JUMP_SECONDS, hops=False)
        up, end = event.end > event.start, board.spot(event.end)
        words = say("felt.call.climbed" if up else "felt.call.slid", number=event.end)
        beside = end._replace(x=board.box.right + 110)  # over the board, it would hide the pawn
        effects.call_out(words, beside, GLOW if up else ALARM, 26)
        effects.burst(SPARKS if up else DUST, board.spot(event.start), GOLD if up else ALARM)


@animate.register
def _overshoot(event: events.Overshot, effects: TableEffects) -> None:
    spot = effects.stage.sprites["pawn", event.seat].goal
    effects.walk(event.seat, [spot], walking_seconds(2), hops=True)
    effects.call_out(say("felt.call.overshot"), spot._replace(y=spot.y + spot.size), ALARM, 22)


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
def _fall_silent(event: events.Revealed | events.RoundEnded, effects: TableEffects) -> None:
    effects.stage.speech.clear()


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
        if effects.stage.layout.parts.stat_cards:
            effects.burst(FIREWORK, effects.stage.layout.stat_card(seat), GOLD)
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
    if effects.stage.layout.teams_in_piles:
        effects.send_cards(effects.stage.layout.stat_card(event.by))
    else:
        _show_lost_shroom(say("table.call.captured"), event, effects)


def _show_lost_shroom(text: str, event: events.ShroomEvent, effects: TableEffects) -> None:
    spot = _shroom_spot(event, effects)
    effects.burst(CLOUD, spot)
    effects.call_out(text, _above_shroom(spot), ALARM, 20)


def _shroom_spot(event: events.ShroomEvent, effects: TableEffects) -> Spot:
    """Find the Shroom, which may be fading from the table already, or hidden in a pile."""
    stage = effects.stage
    sprite = stage.sprites.get(("shroom", event.shroom)) or dict(stage.leaving).get(event.shroom)
    return sprite.at if sprite else effects.team_centre(event.seat)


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
