"""Says how long each event is shown for, and which sound it makes."""

from typing import NamedTuple

from components.events import Ended, Event, event_kind
from components.table import events
from components.table.games import Game
from game.session.table.game_features import announced_rule, is_about_magic, is_ominous
from game.session.table.table_parts import parts_of
from resources.mod_assets import active_assets


class EventTiming(NamedTuple):
    seconds: float
    sound: str = ""


TUMBLE_SECONDS = 0.7
JUMP_SECONDS = 1.1
_HOP_SECONDS, _LONGEST_WALK = 0.17, 1.8
_PAUSE = 0.25  # after a pawn arrives
_MOD_EVENT_SECONDS = 0.9
_MAGIC_RULE, _OMINOUS_RULE = EventTiming(0.8, "magic"), EventTiming(1.3, "showdown")
_NAMED_RULE = EventTiming(0.9, "cheer")

# One of the game's own events that is not here passes unseen.
TIMINGS: dict[type[Event], EventTiming] = {
    events.TurnBegan: EventTiming(0.12),
    events.TurnsChanged: EventTiming(0.7, "vote"),
    events.Rolled: EventTiming(TUMBLE_SECONDS + 0.25, "rolled"),
    events.Shuffled: EventTiming(0.7, "shuffled"),
    events.Drew: EventTiming(0.22, "dealt"),
    events.Discarded: EventTiming(0.08, "dealt"),
    events.Played: EventTiming(1.0, "flipped"),
    events.Gained: EventTiming(0.25, "gem"),
    events.Lost: EventTiming(0.3, "gem_lost"),
    events.Paid: EventTiming(0.25, "gem_lost"),
    events.Scored: EventTiming(0.6, "join"),
    events.Moved: EventTiming(_PAUSE, "stepped"),
    events.Jumped: EventTiming(JUMP_SECONDS + _PAUSE, "climbed"),
    events.Overshot: EventTiming(0.9, "refuse"),
    events.Rerolled: EventTiming(TUMBLE_SECONDS + 0.15, "rolled"),
    events.Counted: EventTiming(0.45, "coins"),
    events.Stopped: EventTiming(0.6, "spoke"),
    events.CrossedOut: EventTiming(0.7, "patch_gone"),
    events.RoundBegan: EventTiming(0.8, "turn"),
    events.RoundEnded: EventTiming(0.2),
    events.Gathered: EventTiming(0.8, "shuffled"),
    events.DealtPile: EventTiming(0.35, "dealt"),
    events.PileStarted: EventTiming(0.6, "flipped"),
    events.PileCleared: EventTiming(0.7, "shuffled"),
    events.TurnedOver: EventTiming(0.7, "flipped"),
    events.TookCards: EventTiming(0.7, "shuffled"),
    events.DrewFromPile: EventTiming(0.25, "dealt"),
    events.ShowedHand: EventTiming(1.0, "revealed"),
    events.NamedColour: EventTiming(1.0, "magic"),
    events.AskedFor: EventTiming(1.2, "spoke"),
    events.HadNone: EventTiming(1.0, "leave"),
    events.PickedStat: EventTiming(0.9, "spoke"),
    events.PutUnder: EventTiming(0.3, "dealt"),
    events.Reversed: EventTiming(1.0, "tunnelled"),
    events.ClaimedTurn: EventTiming(0.5, "turn"),
    events.WentSafe: EventTiming(1.4, "battle_won"),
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
        usual = _OMINOUS_RULE if is_ominous(rule) else _NAMED_RULE
        return _MAGIC_RULE if is_about_magic(rule) else usual
    usual = TIMINGS.get(type(event)) or _timing_from_mods(event)
    match event:
        case events.Passed(stolen=True):
            return usual._replace(sound="stolen")
        case events.Moved():
            return usual._replace(seconds=usual.seconds + walking_seconds(event.count))
        case events.Jumped() if event.end < event.start:
            return usual._replace(sound="slid")
        case events.Played(cards=[_]) if parts_of(game).shared_pile:
            return usual._replace(seconds=0.55)
        case events.Captured() if game.setup.hidden_shroomiez:
            return EventTiming(0.5, "dealt")
        case events.Counted(change=int(change)) if change < 0:
            return EventTiming(0.3, "gem_lost")
        case Ended(winner=None):
            return usual._replace(sound="drawn")
    return usual


def walking_seconds(spaces: int) -> float:
    return min(_LONGEST_WALK, _HOP_SECONDS * abs(spaces))


def _timing_from_mods(event: Event) -> EventTiming:
    """A mod's event gets time if the mod has words for it, and a sound if the mod has one."""
    kind, assets = event_kind(type(event)), active_assets()
    seconds = _MOD_EVENT_SECONDS if kind in assets.words else 0
    return EventTiming(seconds, kind if kind in assets.sounds else "")
