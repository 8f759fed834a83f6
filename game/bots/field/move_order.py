"""Guesses which moves are worth trying first, without playing any of them.

This runs for every position that a search goes on from, so it uses masks directly. `whole ^ part`
is the rest of the whole, `mask >> at & 1` is `holds(mask, at)`, and `1 << at` is `tile_mask(at)`.
"""

from collections.abc import Mapping, Sequence
from functools import partial
from operator import itemgetter

import msgspec

from components import field
from components.actions import Action
from components.field import LEADER, Frozen, Mushroom
from components.presets import CHARGE
from components.tiles import Mask, Tile
from components.world import ROOT
from game.bots.field.dusk_sense import dusk_sense
from game.bots.field.formations import STRONGEST, Formation, distances, formation_of, targets_for
from game.bots.field.stands import Stand
from game.bots.field.weights import PRIZE, BotWeights
from systems.engine.memo import Memo
from systems.engine.world import World
from systems.field.geometry import NEAR, around

THREAT = 55  # for threatening a leader
COMFORT = 0.3  # how much a bot cares for its own web, beside an enemy's
DEPLOYING, NEARING, KILLING = 12, 3, 60  # for a deployment, each step nearer and each death

# A gang, with its mushrooms, its leaders and its frozen ones, and the holes and its open homes.
_Gang = tuple[int, Mask, Mask, Mask, Mask, Mask]


class _Outcome(msgspec.Struct, frozen=True, gc=False):
    """Pictures a gang after an action."""

    mushrooms: Mask
    leaders: Mask
    formation: Formation
    comfort: float  # what those alone promise
    deploying: float
    origin: Tile  # the two are alike unless a mushroom moves
    target: Tile


class MoveOrder:
    """Rates moves for one search. It keeps what each does to the mover's own gang, which recurs."""

    def __init__(self, weights: BotWeights) -> None:
        self._seat = weights.seat
        self._outcomes: Memo[_Gang, Memo[Action, _Outcome]] = Memo(partial(_outcomes_for, weights))

    def ranked(
        self, world: World, stands: Mapping[int, Stand], gang: int, actions: Sequence[Action]
    ) -> list[tuple[float, Action, bool]]:
        """Rate each action, say if it threatens a leader, and put the best first.

        Above `PRIZE / 2`, it should take a leader.
        """
        layers, me, stand = world.layers, self._seat, stands[gang]
        mine, leaders = stand.mushrooms, stand.leaders
        frozen, holes = mine & layers[Frozen].all, layers[field.Mouth].all
        outcome_of = self._outcomes[gang, mine, leaders, frozen, holes, stand.open_homes]
        teams = world.one(field.Teams)
        if teams.groups:
            rivals = [other for other in stands if not teams.allied(gang, other)]
        else:
            rivals = [other for other in stands if other != gang] if gang == me else [me]
        enemy = _Enemies(world, [stands[rival] for rival in rivals])
        frontier, enemy_leaders, enemy_reach = enemy.frontier, enemy.leaders, enemy.reach
        far, rated = distances(targets_for(world, gang)), []
        if dusk := world.find(ROOT, field.Dusk):
            sense = dusk_sense(world.one(field.Field).size, dusk)
            others, turns = layers[Mushroom].all ^ mine, sense.turns_for(gang, gang) - 1
            shelter = sense.worth(mine, leaders, others, turns)
        for action in actions:
            after, threatens = outcome_of[action], False
            promise = after.deploying or NEARING * (far[after.origin] - far[after.target])
            if after.mushrooms & frontier:
                prey, lost = enemy.fight(after, action.target)
                if prey or lost:
                    taken, given = prey & enemy_leaders, lost & after.leaders
                    promise += PRIZE * (taken.bit_count() - 0.4 * given.bit_count())
                    promise += KILLING * (prey.bit_count() - lost.bit_count())
            if after.formation.reach & enemy_leaders:
                for strength, _, zone in after.formation.strikes:
                    if zone & enemy.weaker[strength] & enemy_leaders:
                        promise, threatens = promise + THREAT, True
                        break
            if exposed := enemy_reach & after.leaders:
                for strength, _, zone in enemy.strikes:
                    if zone & exposed & after.formation.weaker[strength]:
                        promise -= 3 * THREAT
                        break
            if dusk:
                promise += sense.worth(after.mushrooms, after.leaders, others, turns) - shelter
            rated.append((promise + after.comfort, action, threatens))
        rated.sort(key=itemgetter(0), reverse=True)
        return rated


def _outcomes_for(weights: BotWeights, before: _Gang) -> Memo[Action, _Outcome]:
    """Make the function that pictures a gang after each action, and keep what it finds."""
    gang, mine, leaders, frozen, holes, homes = before
    plan = weights.plan if gang == weights.seat else None
    steps_to_go = plan.cost(mine, leaders) if plan else 0

    def outcome(action: Action) -> _Outcome:
        _, role, origin, target = action
        after, moved_leaders, deploying, start, end = mine, leaders, 0, 0, 0
        if target is not None and origin is None and role:
            after |= 1 << target
            moved_leaders |= (role == LEADER) << target
            deploying = DEPLOYING if after != mine else 0
        elif target is not None and origin is not None and mine >> origin & 1:
            after, start, end = (mine | 1 << target) ^ 1 << origin, origin, target
            if leaders >> origin & 1:
                moved_leaders ^= 1 << origin | 1 << target  # flipping both bits moves it
        formation = formation_of(after, moved_leaders, 0, frozen, holes, homes)
        comfort = formation.worth
        if plan:
            extra_steps = plan.cost(after, moved_leaders) - steps_to_go
            comfort = COMFORT * comfort - weights.hunger * extra_steps
        return _Outcome(after, moved_leaders, formation, comfort, deploying, start, end)

    return Memo(outcome)


class _Enemies:
    """Joins the formations of the gangs that the mover is up against."""

    def __init__(self, world: World, stands: list[Stand]) -> None:
        self.all, self.strands, first = stands[0].mushrooms, stands[0].gaps, stands[0].formation
        self.weaker, self.bites, self.strikes = first.weaker, first.bites, first.strikes
        self.reach = first.reach
        for stand in stands[1:]:
            its = stand.formation
            self.all, self.strands = self.all | stand.mushrooms, self.strands | stand.gaps
            self.weaker = tuple([a | b for a, b in zip(self.weaker, its.weaker, strict=True)])
            self.bites, self.strikes = self.bites + its.bites, self.strikes + its.strikes
            self.reach |= its.reach
        self.leaders = self.all & world.layers[field.Role].by[LEADER]
        self.frontier, self._pores = around(self.all), around(self.leaders)
        self._charging = CHARGE in world.one(field.OptionalRules).names

    def fight(self, gang: _Outcome, arrived: Tile | None) -> tuple[Mask, Mask]:
        """Estimate who would die among the enemies, and in a gang that touches them."""
        leaders, formation = gang.leaders, gang.formation
        prey, lost = 0, self._pores & (gang.mushrooms ^ leaders)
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
