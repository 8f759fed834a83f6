"""Votes to restart or to draw. Every voter must agree, and bots go along with the people."""

from dataclasses import replace

from components.lobby import SEATS, Motion, PartyProgress, Phase, Tally, Vote
from components.world import ROOT, Entity
from systems.engine.world import System, World
from systems.lobby.queue import balcony, enter, humans, is_bot, seated, stand_ins, standing
from systems.lobby.tick import LobbyTick, Signal

QUIET_TURNS = 20


def motions(world: World) -> tuple[Motion, ...]:
    if world.one(PartyProgress).phase is not Phase.PLAYING:
        return ()
    line = balcony(world)
    room = line and (
        len(seated(world)) < SEATS or (stand_ins(world) and not is_bot(world, line[0]))
    )
    return (Motion.RESTART, Motion.DRAW) if room else (Motion.DRAW,)


def voters(world: World, motion: Motion) -> dict[int, Entity]:
    return humans(world, seated(world) if motion is Motion.RESTART else standing(world))


def close_vote(world: World) -> None:
    if world.one(Vote).motion is Motion.DRAW:
        world.put(replace(world.one(Tally), quiet=Tally().quiet))
    world.remove(ROOT, Vote)


class CountVotes(System[LobbyTick]):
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
    def process(self, world: World, turn: LobbyTick) -> None:
        if world.find(ROOT, Vote) is None and Motion.DRAW in motions(world):
            quiet = world.one(Tally).quiet
            if all(quiet[gang] >= QUIET_TURNS for gang in standing(world)):
                world.put(Vote(Motion.DRAW, offered=True))
