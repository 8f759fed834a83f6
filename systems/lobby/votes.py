"""Runs the votes to restart, to draw or to call the dusk.

Every person must agree, and bots go along with them.
"""

from dataclasses import replace

from components.lobby import (
    SEATS,
    Declined,
    Hosted,
    Motion,
    PartyProgress,
    Phase,
    RoundSoFar,
    StandIn,
    Tally,
    Vote,
)
from components.world import ROOT, Entity
from systems.engine.world import System, World
from systems.lobby.queue import (
    enter,
    humans,
    is_bot,
    ready_to_sit,
    replaceable_bots,
    seated,
    standing,
)
from systems.lobby.tick import LobbyTick, Signal

QUIET_TURNS = 20  # for each gang
DRAGGING_TURNS = 100  # for all the gangs together, which is about a quarter of an hour


def motions(world: World) -> tuple[Motion, ...]:
    """Return the votes that can be called. A restart needs someone who would get a seat by it."""
    if world.one(PartyProgress).phase is not Phase.PLAYING:
        return ()
    allowed = {
        Motion.RESTART: _has_room_for_next(world),
        Motion.DRAW: True,
        Motion.DUSK: not world.one(RoundSoFar).dusk,
    }
    return tuple(motion for motion in Motion if allowed[motion])


def _has_room_for_next(world: World) -> bool:
    waiting = ready_to_sit(world)
    if not waiting:
        return False
    if len(seated(world)) < SEATS:
        return True
    return bool(replaceable_bots(world)) and not is_bot(world, waiting[0])


def voters(world: World, motion: Motion) -> dict[int, Entity]:
    return humans(world, seated(world) if motion is Motion.RESTART else standing(world))


def close_vote(world: World) -> None:
    """End the vote. After one on a draw or the dusk, the count of quiet turns starts again."""
    if world.one(Vote).motion is not Motion.RESTART:
        world.put(replace(world.one(Tally), quiet=Tally().quiet))
    world.remove(ROOT, Vote)


def defeat(world: World) -> None:
    """End the vote on somebody's no."""
    if (motion := world.one(Vote).motion) is not Motion.DRAW:  # a draw is offered again and again
        world.put(Declined(world.one(Declined).motions | {motion}))
    close_vote(world)


def _may_offer(world: World, turn: LobbyTick, motion: Motion) -> bool:
    """The host speaks up only between two turns, and never again after a no."""
    return (
        turn.turn_ended
        and world.find(ROOT, Hosted) is not None
        and world.find(ROOT, Vote) is None
        and motion in motions(world)
        and motion not in world.one(Declined).motions
    )


def _is_quiet(world: World) -> bool:
    return all(world.one(Tally).quiet[gang] >= QUIET_TURNS for gang in standing(world))


class CountVotes(System[LobbyTick]):
    """Carries out a vote that everyone has agreed to, and drops one that no longer makes sense."""

    def process(self, world: World, turn: LobbyTick) -> None:
        vote = world.find(ROOT, Vote)
        if vote is None:
            return
        if vote.motion not in motions(world):
            close_vote(world)
        elif vote.ayes.issuperset(voters(world, vote.motion).values()):
            close_vote(world)
            if vote.motion is Motion.DRAW:
                turn.signals.append(Signal.DRAW_AGREED)
            elif vote.motion is Motion.DUSK:
                turn.signals.append(Signal.DUSK_CALLED)
            else:
                enter(world, Phase.GATHERING)


class OfferRestart(System[LobbyTick]):
    """Calls a vote to restart when a person is waiting who would get a seat by it."""

    def process(self, world: World, turn: LobbyTick) -> None:
        if not _may_offer(world, turn, Motion.RESTART) or is_bot(world, ready_to_sit(world)[0]):
            return
        # With nobody to ask, the vote would pass at once, and end the round of an absent player.
        if voters(world, Motion.RESTART) or not any(world.query(StandIn)):
            world.put(Vote(Motion.RESTART, offered=True))


class OfferDusk(System[LobbyTick]):
    """Calls a vote on the dusk when a round has gone on for long, or has gone quiet."""

    def process(self, world: World, turn: LobbyTick) -> None:
        long = world.one(RoundSoFar).turns >= DRAGGING_TURNS
        if _may_offer(world, turn, Motion.DUSK) and (long or _is_quiet(world)):
            world.put(Vote(Motion.DUSK, offered=True))


class OfferDraw(System[LobbyTick]):
    """Calls a vote on a draw when nobody has died for a long time, and no dusk will end it."""

    def process(self, world: World, turn: LobbyTick) -> None:
        if world.find(ROOT, Vote) or world.one(PartyProgress).phase is not Phase.PLAYING:
            return
        if _is_quiet(world) and not world.one(RoundSoFar).dusk:
            world.put(Vote(Motion.DRAW, offered=True))
