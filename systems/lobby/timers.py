"""The count-in, the turn clock and the applause. Time arrives as an input."""

from components.lobby import SLEEP_SECONDS as SLEEP_SECONDS
from components.lobby import Clock, HouseRules, Missed, PartyProgress, Pause, Paused, Phase, Vote
from components.world import ROOT
from systems.engine.world import System, World
from systems.lobby.queue import clear_table, enter, humans, standing
from systems.lobby.tick import LobbyTick, Signal

COUNT_IN_SECONDS = 20
APPLAUSE_SECONDS = 15
MISSES_TO_PAUSE = 2


def allowance(world: World) -> int | None:
    return {
        Phase.COUNT_IN: COUNT_IN_SECONDS,
        Phase.PLAYING: world.one(HouseRules).turn_seconds,
        Phase.OVER: APPLAUSE_SECONDS,
    }.get(world.one(PartyProgress).phase)


def move_on(world: World) -> None:
    """End a count-in or the applause."""
    if world.one(PartyProgress).phase is Phase.COUNT_IN:
        enter(world, Phase.PLAYING)
    elif world.one(PartyProgress).phase is Phase.OVER:
        clear_table(world)


class RunClock(System[LobbyTick]):
    def process(self, world: World, turn: LobbyTick) -> None:
        limit, phase = allowance(world), world.one(PartyProgress).phase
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


class NoticeEmptyRoom(System[LobbyTick]):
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
