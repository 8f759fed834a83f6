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
from game.bots.field.formations import Formation, targets_for
from game.bots.field.outcomes import GangAfter, GangMasks, Outcomes
from game.bots.field.stacks import EVERY_STRENGTH, STRONGEST, flattened, mask_at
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
        if outcomes.mushrooms & around(enemies.all):
            charging = CHARGE in world.one(field.OptionalRules).names
            enemies.rate_fights(promises, outcomes.listed, actions, charging)
        if within_reach := outcomes.reach & enemies.weaker_leaders:
            for number, after in enumerate(outcomes.listed):
                if after.formation.reach & within_reach:
                    promises[number] += THREAT
                    threatening.append(number)
        if in_danger := outcomes.weaker_leaders & enemies.reach:
            for number, after in enumerate(outcomes.listed):
                if after.formation.weaker_leaders & in_danger:
                    promises[number] -= 3 * THREAT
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

    __slots__ = ("all", "leaders", "reach", "strands", "weaker", "weaker_leaders", "webs")

    def __init__(self, stands: list[Stand]) -> None:
        self.all = self.leaders = self.strands = 0
        self.webs = self.weaker = self.weaker_leaders = self.reach = 0
        for stand in stands:
            self.all |= stand.mushrooms
            self.leaders |= stand.leaders
            self.strands |= stand.gaps
            self.webs |= stand.formation.webs
            self.weaker |= stand.formation.weaker
            self.weaker_leaders |= stand.formation.weaker_leaders
            self.reach |= stand.formation.reach

    def rate_fights(
        self,
        promises: list[float],
        outcomes: list[GangAfter],
        actions: Sequence[Action],
        charging: bool,
    ) -> None:
        """Add the worth of the deaths on both sides, where an action ends next to an enemy."""
        frontier, pores, snares = around(self.all), around(self.leaders), around(self.webs)
        for number, after in enumerate(outcomes):
            if after.mushrooms & frontier:
                formation, arrived = after.formation, actions[number].target
                if arrived is not None and self.strands >> arrived & 1:  # their web is cut
                    prey, lost = around(flattened(formation.webs)) & self.all, 0
                else:
                    prey = formation.webs and around(formation.webs) & self.weaker
                    lost = snares & formation.weaker
                    prey, lost = prey and flattened(prey), lost and flattened(lost)
                if charging and arrived is not None:
                    prey |= self._charged(formation, arrived)
                if after.leaders & frontier:
                    prey |= around(after.leaders) & (self.all ^ self.leaders)
                lost |= pores & (after.mushrooms ^ after.leaders)
                if prey or lost:
                    taken, given = prey & self.leaders, lost & after.leaders
                    promises[number] += PRIZE * (taken.bit_count() - 0.4 * given.bit_count())
                    promises[number] += KILLING * (prey.bit_count() - lost.bit_count())

    def _charged(self, formation: Formation, arrived: Tile) -> Mask:
        """The enemies next to a newcomer that are no stronger than it is."""
        strength = STRONGEST - (formation.weaker >> arrived & EVERY_STRENGTH).bit_count()
        return NEAR[arrived] & mask_at(self.weaker, min(STRONGEST, strength + 1))
