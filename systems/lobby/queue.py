"""Decides who sits next and who stays on. Those who wait for a seat are on the balcony."""

import math
from collections.abc import Sequence
from dataclasses import replace

from components.field import Result
from components.lobby import (
    SEATS,
    Backing,
    Bot,
    Clock,
    Declined,
    HouseRules,
    Missed,
    PartyProgress,
    Phase,
    Player,
    Score,
    SeatHolder,
    SeatHolders,
    SitsOut,
    StandIn,
    Tally,
    Ticket,
)
from components.world import Entity
from systems.engine.world import System, World
from systems.lobby.tick import LobbyTick


def seated(world: World) -> dict[int, Entity]:
    """Return each gang's player, leaving out any who have signed out."""
    seats = enumerate(world.one(SeatHolders).seats)
    return {gang: seat.player for gang, seat in seats if world.find(seat.player, Player)}


def standing(world: World) -> dict[int, Entity]:
    """Return the player of each gang that has not fallen."""
    return {g: player for g, player in seated(world).items() if g not in world.one(Tally).fallen}


def is_bot(world: World, player: Entity) -> bool:
    return world.find(player, Bot) is not None


def humans(world: World, players: dict[int, Entity]) -> dict[int, Entity]:
    """Leave out the bots, and anyone who has handed their gang to one."""
    return {
        gang: player
        for gang, player in players.items()
        if not is_bot(world, player) and world.find(player, StandIn) is None
    }


def next_round(world: World) -> int:
    """Return the number of the next round to begin."""
    progress = world.one(PartyProgress)
    return progress.round + (progress.phase in (Phase.PLAYING, Phase.OVER))


def sits_out(world: World, player: Entity, round_: int) -> bool:
    until = world.find(player, SitsOut)
    return until is not None and until.round >= round_


def replaceable_bots(world: World) -> list[Entity]:
    """List the seated bots that would give way to a person. A winner never does."""
    bots = (player for player in seated(world).values() if is_bot(world, player))
    return [player for player in bots if not world.get(player, Score).streak]


def balcony(world: World) -> list[Entity]:
    """List those who are waiting, in the order that they will sit: people come before bots."""
    at_table = seated(world).values()
    return [player for player in in_line(world) if player not in at_table]


def in_line(world: World) -> list[Entity]:
    """List everyone who holds a ticket, as the losers do before they have left their seats."""
    line = sorted(world.query(Ticket), key=lambda held: (is_bot(world, held[0]), held[1].number))
    return [player for player, _ in line]


def ready_to_sit(world: World) -> list[Entity]:
    """List those on the balcony who would take a seat in this round, in order."""
    round_ = world.one(PartyProgress).round
    return [player for player in balcony(world) if not sits_out(world, player, round_)]


def join_queue(world: World, player: Entity) -> None:
    last = max((ticket.number for _, ticket in world.query(Ticket)), default=0)
    world.set(player, Ticket(last + 1))


def enter(world: World, phase: Phase, result: Result | None = None) -> None:
    """Begin a phase of the party, with the clock at zero."""
    world.put(replace(world.one(PartyProgress), phase=phase, result=result))
    world.put(Clock())
    if phase is Phase.GATHERING:  # after a restart, the next round has the same number again
        round_ = world.one(PartyProgress).round
        for player, until in world.query(SitsOut):
            world.set(player, SitsOut(min(until.round, round_)))
    if phase is not Phase.OVER:
        world.put(Tally())
        world.put(Declined())
        for player, _ in world.query(StandIn):
            world.remove(player, StandIn)
        for player in seated(world).values():
            world.set(player, Missed())


def reorder(world: World, line: Sequence[Entity]) -> None:
    """Hand the tickets of some players out again, in this order."""
    tickets = sorted(world.get(player, Ticket).number for player in line)
    for player, number in zip(line, tickets, strict=True):
        world.set(player, Ticket(number))


def gives_up_seat(house: HouseRules, result: Result, streak: int) -> bool:
    """A winner queues at the limit of wins in a row, or if every seat won and none came free."""
    return len(result.winners) == SEATS or streak >= (house.streak_limit or math.inf)


def finish_round(world: World, result: Result) -> None:
    """Score a round. The losers queue now, ahead of anyone who signs in before the next."""
    players = seated(world)
    for gang in (*world.one(Tally).fallen, *standing(world)):
        if gang not in result.winners and gang in players:
            _send_to_queue(world, players[gang])
    for winner in (players[gang] for gang in result.winners if gang in players):
        score = world.get(winner, Score)
        world.set(winner, Score(score.wins + 1, score.streak + 1))
        if gives_up_seat(world.one(HouseRules), result, score.streak + 1):
            join_queue(world, winner)
    enter(world, Phase.OVER, result)


def clear_table(world: World) -> None:
    """Empty the seats for the next round. Only winners stay on."""
    seats = [world.one(SeatHolders).seats[gang] for gang in seated(world)]
    staying = tuple(seat for seat in seats if world.find(seat.player, Ticket) is None)
    for seat in seats:
        if seat not in staying:
            _end_streak(world, seat.player)
    world.put(SeatHolders(staying))
    for player, _ in world.query(Backing):
        world.remove(player, Backing)
    for player, _ in world.query(SitsOut):
        if not sits_out(world, player, next_round(world)):
            world.remove(player, SitsOut)
    world.put(PartyProgress(round=world.one(PartyProgress).round + 1))
    enter(world, Phase.GATHERING)


def _send_to_queue(world: World, player: Entity) -> None:
    join_queue(world, player)
    _end_streak(world, player)


def _end_streak(world: World, player: Entity) -> None:
    world.set(player, replace(world.get(player, Score), streak=0))


def _in_order_of_play(world: World, seats: list[SeatHolder]) -> tuple[SeatHolder, ...]:
    """Winners move last. In two against two, a winning pair sits opposite, and so stays a team."""
    winners = [seat for seat in seats if world.get(seat.player, Score).streak]
    others = [seat for seat in seats if seat not in winners]
    if world.one(HouseRules).two_against_two and len(winners) == len(others) == SEATS // 2:
        return others[0], winners[0], others[1], winners[1]
    return (*others, *winners)


class StandAside(System[LobbyTick]):
    """Moves whoever sits this round out from their seat to the head of the queue."""

    def process(self, world: World, turn: LobbyTick) -> None:
        progress = world.one(PartyProgress)
        if progress.phase not in (Phase.GATHERING, Phase.COUNT_IN):
            return
        for player in reversed(seated(world).values()):
            if sits_out(world, player, progress.round):
                for other, ticket in world.query(Ticket):
                    world.set(other, Ticket(ticket.number + 1))
                world.set(player, Ticket(0))
                _end_streak(world, player)
                seats = world.one(SeatHolders).seats
                world.put(SeatHolders(tuple(seat for seat in seats if seat.player != player)))


class FillSeats(System[LobbyTick]):
    """Fills the seats between rounds, and starts or stops the count-in."""

    def process(self, world: World, turn: LobbyTick) -> None:
        phase = world.one(PartyProgress).phase
        if phase not in (Phase.GATHERING, Phase.COUNT_IN):
            return
        seats = [world.one(SeatHolders).seats[gang] for gang in seated(world)]
        waiting = sum(not is_bot(world, player) for player in ready_to_sit(world))
        seats_short = max(0, waiting + len(seats) - SEATS)
        for bot in replaceable_bots(world)[::-1][:seats_short]:  # the last to sit gives way first
            seats = [seat for seat in seats if seat.player != bot]
            join_queue(world, bot)
        for player in ready_to_sit(world)[: SEATS - len(seats)]:
            colour = min(set(range(SEATS)) - {seat.colour for seat in seats})
            seats.append(SeatHolder(player, world.get(player, Player).name, colour))
            world.remove(player, Ticket)
        world.put(SeatHolders(_in_order_of_play(world, seats)))
        wanted = Phase.COUNT_IN if len(seats) >= 2 else Phase.GATHERING
        if wanted is not phase:
            enter(world, wanted)
