"""Guesses which moves are worth trying first, without playing any of them.

This runs for every position that a search goes on from, so it uses masks directly. `whole ^ part`
is the rest of the whole, `mask >> at & 1` is `holds(mask, at)`, and `1 << at` is `tile_mask(at)`.
"""

from collections.abc import Mapping, Sequence
from operator import itemgetter

from components import field
from components.actions import Action
from components.field import LEADER, Frozen, Mushroom
from components.presets import CHARGE
from components.tiles import Mask, Tile
from components.world import ROOT
from game.bots.field.dusk_sense import dusk_sense
from game.bots.field.formations import STRONGEST, Formation, distances_for, formation_of
from game.bots.field.weights import PRIZE, BotWeights
from systems.engine.world import World
from systems.field.geometry import NEAR, around, gaps

THREAT = 55  # for threatening a leader
COMFORT = 0.3  # how much a bot cares for its own web, beside an enemy's
DEPLOYING, NEARING, KILLING = 12, 3, 60  # for a deployment, each step nearer and each death

# A gang, with its mushrooms, its leaders and its frozen ones, and the holes and its open homes.
_Gang = tuple[int, Mask, Mask, Mask, Mask, Mask]
# A gang's mushrooms, leaders and formation after an action, and what those alone promise.
_Outcome = tuple[Mask, Mask, Formation, float]


class MoveOrder:
    """Rates moves for one search. It keeps what each does to the mover's own gang, which recurs."""

    def __init__(self, weights: BotWeights) -> None:
        self._weights = weights
        self._outcomes: dict[_Gang, dict[Action, _Outcome]] = {}

    def ranked(
        self,
        world: World,
        formations: Mapping[int, Formation],
        open_homes: Mapping[int, Mask],
        gang: int,
        actions: Sequence[Action],
    ) -> list[tuple[float, Action, bool]]:
        """Rate each action, say if it threatens a leader, and put the best first.

        Above `PRIZE / 2`, it should take a leader.
        """
        layers, me = world.layers, self._weights.seat
        mine, leaders = layers[Mushroom].by[gang], layers[field.Role].by[LEADER]
        frozen, holes = mine & layers[Frozen].all, layers[field.Mouth].all
        before = (gang, mine, mine & leaders, frozen, holes, open_homes[gang])
        outcomes = self._outcomes.setdefault(before, {})
        teams = world.one(field.Teams)
        if teams.groups:
            rivals = [other for other in formations if not teams.allied(gang, other)]
        else:
            rivals = [other for other in formations if other != gang] if gang == me else [me]
        enemy = _Enemies(world, formations, rivals)
        frontier, enemy_leaders, enemy_reach = enemy.frontier, enemy.leaders, enemy.reach
        far, rated = distances_for(world, gang), []
        if dusk := world.find(ROOT, field.Dusk):
            sense, others = (
                dusk_sense(world.one(field.Field).size, dusk),
                layers[Mushroom].all ^ mine,
            )
            turns = sense.turns_for(gang, gang) - 1
            shelter = sense.worth(mine, mine & leaders, others, turns)
        for action in actions:
            outcome = outcomes.get(action) or outcomes.setdefault(action, self._try(before, action))
            after, my_leaders, formation, comfort = outcome
            _, _, origin, target = action
            promise, threatens = 0.0, False
            if target is not None and after != mine:
                promise = DEPLOYING if origin is None else NEARING * (far[origin] - far[target])
            if after & frontier:
                prey, lost = enemy.fight(after, my_leaders, formation, target)
                if prey or lost:
                    taken, given = prey & enemy_leaders, lost & my_leaders
                    promise += PRIZE * (taken.bit_count() - 0.4 * given.bit_count())
                    promise += KILLING * (prey.bit_count() - lost.bit_count())
            if formation.reach & enemy_leaders:
                for strength, _, zone in formation.strikes:
                    if zone & enemy.weaker[strength] & enemy_leaders:
                        promise, threatens = promise + THREAT, True
                        break
            if enemy_reach & my_leaders:
                for strength, _, zone in enemy.strikes:
                    if zone & formation.weaker[strength] & my_leaders:
                        promise -= 3 * THREAT
                        break
            if dusk:
                promise += sense.worth(after, my_leaders, others, turns) - shelter
            rated.append((promise + comfort, action, threatens))
        rated.sort(key=itemgetter(0), reverse=True)
        return rated

    def _try(self, before: _Gang, action: Action) -> _Outcome:
        """Picture a gang after a deployment, or after a move by one of its own."""
        gang, mine, leaders, frozen, holes, homes = before
        (_, role, origin, target), after, moved_leaders = action, mine, leaders
        if target is not None and origin is None and role:
            after |= 1 << target
            moved_leaders |= (role == LEADER) << target
        elif target is not None and origin is not None and mine >> origin & 1:
            after = (mine | 1 << target) ^ 1 << origin
            if leaders >> origin & 1:
                moved_leaders ^= 1 << origin | 1 << target  # flipping both bits moves it
        formation = formation_of(after, moved_leaders, 0, frozen, holes, homes)
        if gang != self._weights.seat:
            return after, moved_leaders, formation, formation.worth
        plan = self._weights.plan
        extra_steps = plan.cost(after, moved_leaders) - plan.cost(mine, leaders)
        comfort = COMFORT * formation.worth - self._weights.hunger * extra_steps
        return after, moved_leaders, formation, comfort


class _Enemies:
    """Joins the formations of the gangs that the mover is up against."""

    def __init__(self, world: World, formations: Mapping[int, Formation], gangs: list[int]) -> None:
        by, first = world.layers[Mushroom].by, formations[gangs[0]]
        self.all, self.strands = by[gangs[0]], gaps(by[gangs[0]])
        self.weaker, self.bites, self.strikes = first.weaker, first.bites, first.strikes
        self.reach = first.reach
        for gang in gangs[1:]:
            its = formations[gang]
            self.all, self.strands = self.all | by[gang], self.strands | gaps(by[gang])
            self.weaker = tuple([a | b for a, b in zip(self.weaker, its.weaker, strict=True)])
            self.bites, self.strikes = self.bites + its.bites, self.strikes + its.strikes
            self.reach |= its.reach
        self.leaders = self.all & world.layers[field.Role].by[LEADER]
        self.frontier, self._pores = around(self.all), around(self.leaders)
        self._charging = CHARGE in world.one(field.OptionalRules).names

    def fight(
        self, mushrooms: Mask, leaders: Mask, formation: Formation, arrived: Tile | None
    ) -> tuple[Mask, Mask]:
        """Estimate who would die among the enemies, and among some mushrooms that touch them."""
        prey, lost = 0, self._pores & (mushrooms ^ leaders)
        cutting = arrived is not None and self.strands >> arrived & 1
        for strength, tiles in formation.bites:
            prey |= tiles & (self.all if cutting else self.weaker[strength])
        for strength, tiles in () if cutting else self.bites:
            lost |= tiles & formation.weaker[strength]
        if self._charging and arrived is not None:
            stronger = (k for k, tiles in enumerate(formation.weaker) if tiles >> arrived & 1)
            prey |= NEAR[arrived] & self.weaker[next(stronger, STRONGEST)]
        if leaders & self.frontier:
            prey |= around(leaders) & (self.all ^ self.leaders)
        return prey, lost
