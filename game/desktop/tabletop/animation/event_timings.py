"""Says how long each event is shown for, and which sound it makes."""

from typing import NamedTuple

from components.events import Ended, Event, event_kind
from components.table import events
from components.table.games import Game
from game.session.table.game_features import announced_rule, is_about_magic
from resources.mod_assets import active_assets


class EventTiming(NamedTuple):
    seconds: float
    sound: str = ""


TUMBLE_SECONDS = 0.7
_MOD_EVENT_SECONDS = 0.9
_MAGIC_RULE, _NAMED_RULE = EventTiming(0.8, "magic"), EventTiming(1.3, "showdown")

# One of the game's own events that is not here passes unseen.
TIMINGS: dict[type[Event], EventTiming] = {
    events.TurnBegan: EventTiming(0.12),
    events.TurnsChanged: EventTiming(0.7, "vote"),
    events.Rolled: EventTiming(TUMBLE_SECONDS + 0.25, "rolled"),
    events.Shuffled: EventTiming(0.7, "shuffled"),
    events.Drew: EventTiming(0.22, "dealt"),
    events.Discarded: EventTiming(0.08, "dealt"),
    events.Played: EventTiming(1.2, "flipped"),
    events.Gained: EventTiming(0.25, "gem"),
    events.Lost: EventTiming(0.3, "gem_lost"),
    events.Paid: EventTiming(0.25, "gem_lost"),
    events.Scored: EventTiming(0.6, "join"),
    events.Moved: EventTiming(0.55, "stepped"),
    events.Passed: EventTiming(0.9, "gem"),
    events.Swapped: EventTiming(0.9, "tunnelled"),
    events.Attacked: EventTiming(0.7, "knocked"),
    events.Shielded: EventTiming(0.5, "locked"),
    events.AttackBlocked: EventTiming(0.7, "locked"),
    events.TurnedUp: EventTiming(0.4, "flipped"),
    events.Protected: EventTiming(0.7, "locked"),
    events.TurnedDown: EventTiming(0.8, "knocked"),
    events.Committed: EventTiming(0.25, "dealt"),
    events.Revealed: EventTiming(0.9, "revealed"),
    events.Boosted: EventTiming(0.45, "boosted"),
    events.Tied: EventTiming(1.0, "tied"),
    events.TiedLast: EventTiming(1.0, "tied"),
    events.BattleWon: EventTiming(1.5, "battle_won"),
    events.Cleared: EventTiming(0.35, "dealt"),
    events.Evolved: EventTiming(1.2, "evolved"),
    events.Eliminated: EventTiming(1.2, "died"),
    events.Captured: EventTiming(1.0, "stolen"),
    events.Learned: EventTiming(0.7, "hardened"),
    events.Forgot: EventTiming(0.4, "leave"),
    events.WentOut: EventTiming(1.0, "collapsed"),
    Ended: EventTiming(1.0, "ended"),
}


def timing_of(event: Event, game: Game) -> EventTiming:
    if rule := announced_rule(event, game):
        return _MAGIC_RULE if is_about_magic(rule) else _NAMED_RULE
    usual = TIMINGS.get(type(event)) or _timing_from_mods(event)
    match event:
        case events.Passed(stolen=True):
            return usual._replace(sound="stolen")
        case Ended(winner=None):
            return usual._replace(sound="drawn")
    return usual


def _timing_from_mods(event: Event) -> EventTiming:
    """A mod's event gets time if the mod has words for it, and a sound if the mod has one."""
    kind, assets = event_kind(type(event)), active_assets()
    seconds = _MOD_EVENT_SECONDS if kind in assets.words else 0
    return EventTiming(seconds, kind if kind in assets.sounds else "")
