"""Guesses which moves are worth trying first, without playing any of them.

This runs for every position that a search goes on from, so it uses masks directly. `whole ^ part`
is the rest of the whole, `mask >> at & 1` is `holds(mask, at)`, and `1 << at` is `tile_mask(at)`.
"""

from collections.abc import Mapping, Sequence
from functools import partial
from operator import add

import msgspec

from components import field
from components.actions import Action
from components.field import Frozen, Mushroom
from components.presets import CHARGE
from components.tiles import Mask, Tile
from components.world import ROOT
from game.bots.field.dusk_sense import dusk_sense
from game.bots.field.formations import STRONGEST, Formation, targets_for
from game.bots.field.outcomes import GangMasks, Outcome, Outcomes
from game.bots.field.stands import Stand
from game.bots.field.weights import PRIZE, BotWeights
from systems.engine.memo import Memo
from systems.engine.world import World
from systems.field.geometry import NEAR, around

THREAT = 55  # for threatening a leader
KILLING = 60  # for each death


class Ranking(msgspec.Struct, frozen=True):
    """Holds a position's moves, with the most promising first."""

    moves: list[Action]
    promises: list[float]  # above `PRIZE / 2`, the move should take a leader
    threats: list[Action]  # those that should threaten one


class MoveOrder:
    """Rates moves for one search."""

    def __init__(self, weights: BotWeights) -> None:
        self._seat = weights.seat
        self._outcomes: Memo[GangMasks, Outcomes] = Memo(partial(Outcomes, weights))

    def ranked(
        self, world: World, stands: Mapping[int, Stand], gang: int, actions: Sequence[Action]
    ) -> Ranking:
        """Add up what each action promises, and put the best first."""
        layers, stand = world.layers, stands[gang]
        mine, frozen, holes = stand.mushrooms, layers[Frozen].all, layers[field.Mouth].all
        outcomes = self._outcomes[gang, mine, stand.leaders, mine & frozen, holes, stand.open_homes]
        outcomes.consider(actions)
        enemies = _Enemies(self._rivals(world, stands, gang))
        promises, threatening = outcomes.progress(targets_for(world, gang)), []
        if outcomes.mushrooms & enemies.frontier:
            charging = CHARGE in world.one(field.OptionalRules).names
            enemies.rate_fights(promises, outcomes.listed, actions, charging)
        if outcomes.reach & enemies.leaders:
            threatening = enemies.rate_threats(promises, outcomes.listed)
        if outcomes.leaders & enemies.reach:
            enemies.rate_dangers(promises, outcomes.listed)
        if dusk := world.find(ROOT, field.Dusk):
            sense = dusk_sense(world.one(field.Field).size, dusk)
            others, turns = layers[Mushroom].all ^ mine, sense.turns_for(gang, gang) - 1
            shelter = sense.worth(mine, stand.leaders, others, turns)
            for number, after in enumerate(outcomes.listed):
                later = sense.worth(after.mushrooms, after.leaders, others, turns)
                promises[number] += later - shelter
        promises = list(map(add, promises, outcomes.comforts))
        order = sorted(range(len(actions)), key=promises.__getitem__, reverse=True)
        threatening.sort(key=promises.__getitem__, reverse=True)
        promises.sort(reverse=True)
        action = actions.__getitem__
        return Ranking([*map(action, order)], promises, [*map(action, threatening)])

    def _rivals(self, world: World, stands: Mapping[int, Stand], gang: int) -> list[Stand]:
        """The gangs that the mover is taken to be up against. With no teams, all go for the bot."""
        teams = world.one(field.Teams)
        if teams.groups:
            return [stand for other, stand in stands.items() if not teams.allied(gang, other)]
        if gang != self._seat:
            return [stands[self._seat]]
        return [stand for other, stand in stands.items() if other != gang]


class _Enemies:
    """Joins the formations of the gangs that the mover is up against."""

    __slots__ = ("all", "bites", "frontier", "leaders", "reach", "strands", "strikes", "weaker")

    def __init__(self, stands: list[Stand]) -> None:
        stand, its = stands[0], stands[0].formation
        self.all, self.leaders, self.strands = stand.mushrooms, stand.leaders, stand.gaps
        self.weaker, self.bites, self.strikes = its.weaker, its.bites, its.strikes
        self.reach = its.reach
        for stand in stands[1:]:
            its = stand.formation
            self.all, self.leaders = self.all | stand.mushrooms, self.leaders | stand.leaders
            self.weaker = tuple([a | b for a, b in zip(self.weaker, its.weaker, strict=True)])
            self.bites, self.strikes = self.bites + its.bites, self.strikes + its.strikes
            self.strands, self.reach = self.strands | stand.gaps, self.reach | its.reach
        self.frontier = around(self.all)

    def rate_fights(
        self,
        promises: list[float],
        outcomes: list[Outcome],
        actions: Sequence[Action],
        charging: bool,
    ) -> None:
        """Add the worth of the deaths on both sides, where an action ends next to an enemy."""
        frontier, pores = self.frontier, around(self.leaders)
        for number, after in enumerate(outcomes):
            if after.mushrooms & frontier:
                prey, lost = self._snared(after.formation, actions[number].target, charging)
                lost |= pores & (after.mushrooms ^ after.leaders)
                if after.leaders & frontier:
                    prey |= around(after.leaders) & (self.all ^ self.leaders)
                if prey or lost:
                    taken, given = prey & self.leaders, lost & after.leaders
                    promises[number] += PRIZE * (taken.bit_count() - 0.4 * given.bit_count())
                    promises[number] += KILLING * (prey.bit_count() - lost.bit_count())

    def rate_threats(self, promises: list[float], outcomes: list[Outcome]) -> list[int]:
        """Reward the actions that would threaten an enemy leader, and return their numbers."""
        leaders, threatening = self.leaders, []
        for number, after in enumerate(outcomes):
            if near := after.formation.reach & leaders:
                for strike in after.formation.strikes:
                    if strike.zone & near & self.weaker[strike.strength]:
                        promises[number] += THREAT
                        threatening.append(number)
                        break
        return threatening

    def rate_dangers(self, promises: list[float], outcomes: list[Outcome]) -> None:
        """Mark down the actions that would leave one of the mover's leaders under threat."""
        reach = self.reach
        for number, after in enumerate(outcomes):
            if exposed := after.leaders & reach:
                for strike in self.strikes:
                    if strike.zone & exposed & after.formation.weaker[strike.strength]:
                        promises[number] -= 3 * THREAT
                        break

    def _snared(
        self, formation: Formation, arrived: Tile | None, charging: bool
    ) -> tuple[Mask, Mask]:
        """Estimate whom strength would kill among the enemies, and in a gang that touches them."""
        prey = lost = 0
        cutting = arrived is not None and self.strands >> arrived & 1
        for bite in formation.bites:
            prey |= bite.zone & (self.all if cutting else self.weaker[bite.strength])
        for bite in () if cutting else self.bites:
            lost |= bite.zone & formation.weaker[bite.strength]
        if charging and arrived is not None:
            stronger = (k for k, tiles in enumerate(formation.weaker) if tiles >> arrived & 1)
            prey |= NEAR[arrived] & self.weaker[next(stronger, STRONGEST)]
        return prey, lost
