"""Picks a move: search each guessed world, deeper and deeper, until the budget runs out."""

import gc
import itertools
import math
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from random import Random
from typing import NamedTuple

from components.actions import PASS, Action
from components.field import Mushroom, Options, Patch, Trap
from game.bots.field.duel.choosing import best_move
from game.bots.field.duel.rating import is_duel
from game.bots.field.guesses import likely_worlds
from game.bots.field.memory import Memory
from game.bots.field.plans import Plan
from game.bots.field.search import DECISIVE, BudgetSpentError, Search
from game.bots.field.terms import HAND_SET, Terms
from game.bots.field.weights import PRIZE, BotWeights
from systems.field.round import Round
from systems.field.rules import Rules

Worlds = list[tuple[Round, float]]
IDLING, REPEATING = 40, 14  # what it costs to waste a turn, and to stand as it lately stood
HUNGER = 18  # what each step of its plan is worth
PLAN_TURNS = 18  # with no leader fallen, before the other kind of plan gets its turn
CALM_TURNS, CROWD_CALM_TURNS = 40, 25  # with no leader fallen, before its boredom is 1
CROWD_BOREDOM = 2.0  # the most that it has in a round of three gangs or four
HUNT_TURNS = 12  # with no leader fallen in such a round, before a level that hunts does so
HASTE = 0.7  # the least boredom that a bot has while the dusk closes in
LEAST_DREAD = DECISIVE + 50  # however bored a bot is, its search must notice a lost leader
DUEL_WIN = 2500  # what winning a duel is worth, beside a whim or a wasted turn
SHORTLISTS = (14, 9, 7, 5)  # the moves kept for each deeper look


@dataclass(frozen=True, slots=True)
class FieldBotLevel:
    """How hard a bot thinks."""

    positions: int  # that it may search, beyond a first look at each move
    depth: int  # the most moves that it looks ahead
    chase: int  # further moves for which it follows a threat to a leader
    worlds: int  # guesses at the secrets
    whim: float  # the most that chance adds to a move's worth
    terms: Terms = HAND_SET
    learns: bool = False  # its search trusts what it has found before, and merges like guesses
    # What a style adds to the worth of each first move, given the likeliest guess at the secrets.
    liking: Callable[[Round, Memory, Action], float] | None = None
    # Once a crowd's round drags, it looks only at its own move, then at this many moves of threats.
    hunting_chase: int = 0
    threats: int = 0  # to a leader, that it checks beyond its usual few moves in a position
    patience: float = 1  # how many times as long as others it takes to grow bored
    # In a duel it uses its network instead, on this share of `positions`, since each takes longer.
    duel_share: float = 0


class Deliberation(NamedTuple):
    """An action that a bot has picked, and the guesses, search and weights that it used."""

    action: Action
    worlds: Worlds
    search: Search
    weights: BotWeights


@contextmanager
def _collector_paused() -> Iterator[None]:
    """A search keeps many objects and makes no cycles, so looking for those would waste a tenth."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()


@_collector_paused()  # until the search has been thrown away, so that it is never looked through
def think(
    level: FieldBotLevel, memory: Memory, seed: str, options: Options, rules: Rules
) -> Action:
    """The action that does best across the guesses. The same seed gives the same one."""
    if level.duel_share:
        luck = Random(f"{seed} {memory.view.turn}")
        worlds = likely_worlds(memory, level.worlds, luck, options, rules)
        if is_duel(likeliest := worlds[0][0]):
            bias = {
                move: (luck.random() * level.whim - _staleness(likeliest, memory, move)) / DUEL_WIN
                for move in likeliest.actions()
            }
            return best_move(worlds, bias, round(level.positions * level.duel_share))
    return deliberate(level, memory, seed, options, rules).action


@_collector_paused()
def deliberate(
    level: FieldBotLevel, memory: Memory, seed: str, options: Options, rules: Rules
) -> Deliberation:
    """Pick an action, and return it with the work that led to it."""
    luck = Random(f"{seed} {memory.view.turn}")
    worlds = likely_worlds(memory, level.worlds, luck, options, rules)
    moves = worlds[0][0].actions()
    # The longer nothing falls, the less a bot cares for its own safety and its habits.
    boredom = _boredom(memory, level.patience)
    if level.hunting_chase and _in_a_classic_crowd(memory) and memory.calm >= HUNT_TURNS:
        level = replace(level, depth=1, chase=level.hunting_chase)
    standing = [number for number, gang in enumerate(memory.view.gangs) if not gang.out]
    crowded = len(memory.view.teams.among(standing)) > 2
    dread = max(LEAST_DREAD, PRIZE * (1.6 if crowded else 0.95) * (1 - 0.35 * boredom))
    plan = Plan(worlds[0][0].world, memory.seat, peeling=bool(memory.calm // PLAN_TURNS % 2))
    weights = BotWeights(
        memory.seat, dread, HUNGER * (1 + 0.8 * boredom), plan, tuple(rules.hints), level.terms
    )
    whim = level.whim + 16 * boredom
    bias = {move: luck.random() * whim - _staleness(worlds[0][0], memory, move) for move in moves}
    if level.liking is not None:
        bias = {move: bias[move] + level.liking(worlds[0][0], memory, move) for move in moves}
    search = Search(weights, math.inf, level.chase, learns=level.learns, threats=level.threats)
    values = {m: [search.value(w, m, 0, -math.inf, math.inf) for w, _ in worlds] for m in moves}
    search.left = level.positions
    searched = _merged(worlds, values) if level.learns else worlds

    def worth(move: Action) -> float:
        return bias[move] + sum(
            v * share for v, (_, share) in zip(values[move], searched, strict=True)
        )

    moves.sort(key=worth, reverse=True)
    threats = search.threats(worlds[0][0]) if level.threats else []
    for depth in range(1, level.depth):
        keep = SHORTLISTS[min(depth, len(SHORTLISTS)) - 1]
        had, shortlist = search.left, {*moves[:keep], *threats}
        try:
            _deepen(search, searched, moves, shortlist, depth, values, bias)
        except BudgetSpentError:
            break
        if search.left < had - search.left:  # too little to get anywhere with a deeper look
            break
    return Deliberation(moves[0], searched, search, weights)


def _in_a_classic_crowd(memory: Memory) -> bool:
    """Whether the round began with three gangs or four, and has no dusk.

    Its field is large, so it pays everyone to wait, even when only two gangs are left.
    """
    return len(memory.view.gangs) > 2 and memory.view.dusk is None


def _boredom(memory: Memory, patience: float) -> float:
    """How restless a bot is, from 0 when a leader has just fallen."""
    calm = memory.calm / patience
    if _in_a_classic_crowd(memory):
        return min(CROWD_BOREDOM, calm / CROWD_CALM_TURNS)
    # Under the dusk there is no time to wait for a safe chance.
    return max(HASTE if memory.view.dusk else 0, min(1.0, calm / CALM_TURNS))


def _merged(worlds: Worlds, values: dict[Action, list[float]]) -> Worlds:
    """Search as one those guesses in which every first look came out alike. It trims `values`.

    The price is that a secret which only a deeper look would meet is taken from the likeliest.
    """
    looks = list(zip(*values.values(), strict=True))
    shares: dict[int, float] = {}
    for look, (_, share) in zip(looks, worlds, strict=True):
        shares[looks.index(look)] = shares.get(looks.index(look), 0) + share
    for move, row in values.items():
        values[move] = [row[number] for number in shares]
    return [(worlds[number][0], share) for number, share in shares.items()]


def _deepen(
    search: Search,
    worlds: Worlds,
    moves: list[Action],
    shortlist: set[Action],
    depth: int,
    values: dict[Action, list[float]],
    bias: dict[Action, float],
) -> None:
    """Look further ahead. A better move goes to the front at once, so it is safe to stop early."""
    shares, before = [share for _, share in worlds], dict(values)
    hoped = sum(v * share for v, share in zip(values[moves[0]], shares, strict=True))
    values[moves[0]] = [search.value(w, moves[0], depth, -math.inf, math.inf) for w, _ in worlds]
    for number, move in enumerate(moves[1:], 1):
        best = moves[0]
        found = sum(v * share for v, share in zip(values[best], shares, strict=True))
        if move not in shortlist and found > hoped - PRIZE / 3:
            continue  # it is looked into only if the best so far has turned out badly
        # What the worlds not yet searched might add, going by the shallower look.
        gains = [
            max(0, a - b + 15) * s
            for a, b, s in zip(before[move], before[best], shares, strict=True)
        ]
        hopes = [*itertools.accumulate(reversed(gains[1:]), initial=0)][::-1]
        lead = bias[move] - bias[best]
        row: list[float] = []
        for (world, share), rival, hope in zip(worlds, values[best], hopes, strict=True):
            low = (
                rival - (lead + hope + max(0, hoped - found) * (len(row) + 1 < len(worlds))) / share
            )
            row.append(search.value(world, move, depth, low, math.inf))
            lead += (row[-1] - rival) * share
            if row[-1] <= low:
                break
        else:
            values[move] = row
            moves.insert(0, moves.pop(number))


def _staleness(round_: Round, memory: Memory, move: Action) -> float:
    """What a move costs for being a pass, a drop that leaves nothing, or a step back."""

    def belongings() -> tuple[int, ...]:
        return tuple(round_.world.layers[kind].by[memory.seat] for kind in (Mushroom, Trap, Patch))

    before = belongings()
    round_.push(move)
    after = belongings()
    round_.undo()
    if after == before and (move == PASS or move.verb == "drop"):
        return IDLING + 2 * memory.calm
    return REPEATING * memory.habits.count(after[0])
