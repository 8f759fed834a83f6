"""Runs the votes to restart or to draw. Every person must agree, and bots go along with them."""

from dataclasses import replace

from components.lobby import SEATS, Motion, PartyProgress, Phase, Tally, Vote
from components.world import ROOT, Entity
from systems.engine.world import System, World
from systems.lobby.queue import balcony, enter, humans, is_bot, replaceable_bots, seated, standing
from systems.lobby.tick import LobbyTick, Signal

QUIET_TURNS = 20


def motions(world: World) -> tuple[Motion, ...]:
    """Return the votes that can be called. A restart needs someone who would get a seat by it."""
    if world.one(PartyProgress).phase is not Phase.PLAYING:
        return ()
    return (Motion.RESTART, Motion.DRAW) if _has_room_for_next(world) else (Motion.DRAW,)


def _has_room_for_next(world: World) -> bool:
    waiting = balcony(world)
    if not waiting:
        return False
    if len(seated(world)) < SEATS:
        return True
    return bool(replaceable_bots(world)) and not is_bot(world, waiting[0])


def voters(world: World, motion: Motion) -> dict[int, Entity]:
    return humans(world, seated(world) if motion is Motion.RESTART else standing(world))


def close_vote(world: World) -> None:
    """End the vote. After one on a draw, the count of turns without a death starts again."""
    if world.one(Vote).motion is Motion.DRAW:
        world.put(replace(world.one(Tally), quiet=Tally().quiet))
    world.remove(ROOT, Vote)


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
            else:
                enter(world, Phase.GATHERING)


class OfferDraw(System[LobbyTick]):
    """Calls a vote on a draw when nobody has died for a long time."""

    def process(self, world: World, turn: LobbyTick) -> None:
        if world.find(ROOT, Vote) is None and world.one(PartyProgress).phase is Phase.PLAYING:
            quiet = world.one(Tally).quiet
            if all(quiet[gang] >= QUIET_TURNS for gang in standing(world)):
                world.put(Vote(Motion.DRAW, offered=True))
