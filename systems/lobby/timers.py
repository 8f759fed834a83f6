"""Times the count-in, each turn and the break after a round. Time arrives as an input."""

from components.lobby import (
    SLEEP_SECONDS,
    Clock,
    Hosted,
    HouseRules,
    Missed,
    PartyProgress,
    Pause,
    Paused,
    Phase,
    RoundSoFar,
    Vote,
)
from components.world import ROOT
from systems.engine.world import System, World
from systems.lobby.queue import clear_table, enter, humans, standing
from systems.lobby.tick import LobbyTick, Signal

COUNT_IN_SECONDS = 20
SITTING_OUT_SECONDS = 10  # left of the count-in, at the least, when someone sits out or comes back
BREAK_SECONDS = 15
MISSES_TO_PAUSE = 2


def time_limit(world: World) -> int | None:
    """Return the seconds that this phase, or this turn, may last, if there is a limit."""
    modded = world.one(RoundSoFar).clock
    return {
        Phase.COUNT_IN: COUNT_IN_SECONDS,
        Phase.PLAYING: modded.seconds if modded else world.one(HouseRules).turn_seconds,
        Phase.OVER: BREAK_SECONDS,
    }.get(world.one(PartyProgress).phase)


def top_up(world: World, seconds: int) -> None:
    """Leave at least so many seconds of a hosted party's count-in."""
    if world.find(ROOT, Hosted) and world.one(PartyProgress).phase is Phase.COUNT_IN:
        world.put(Clock(min(world.one(Clock).spent, COUNT_IN_SECONDS - seconds)))


def move_on(world: World) -> None:
    """End a count-in, or the break after a round."""
    if world.one(PartyProgress).phase is Phase.COUNT_IN:
        enter(world, Phase.PLAYING)
    elif world.one(PartyProgress).phase is Phase.OVER:
        clear_table(world)


class RunClock(System[LobbyTick]):
    """Counts the time and acts when it runs out. It pauses the party if the device has slept."""

    def process(self, world: World, turn: LobbyTick) -> None:
        limit, phase = time_limit(world), world.one(PartyProgress).phase
        stopped = world.find(ROOT, Paused) is not None or world.find(ROOT, Vote) is not None
        if stopped or not turn.seconds:
            return
        if turn.seconds >= SLEEP_SECONDS and phase is not Phase.GATHERING:
            world.put(Paused(Pause.SLEPT))
        elif limit is not None:
            world.put(Clock(world.one(Clock).spent + turn.seconds))
            if world.one(Clock).spent >= limit:
                if phase is Phase.PLAYING:
                    turn.signals.append(Signal.TIME_UP)
                move_on(world)


class PauseWhenIdle(System[LobbyTick]):
    """Pauses the round when every person still in it keeps running out of time."""

    def process(self, world: World, turn: LobbyTick) -> None:
        players = humans(world, standing(world)).values()
        if (
            players
            and world.one(PartyProgress).phase is Phase.PLAYING
            and all(world.get(player, Missed).turns >= MISSES_TO_PAUSE for player in players)
        ):
            world.put(Paused(Pause.IDLE))
            for player in players:
                world.set(player, Missed())
