"""How good a position looks to a bot, and which moves look worth trying first.

This runs for every position searched, so it uses masks directly. `whole ^ part` is the rest of the
whole, `mask >> at & 1` is `holds(mask, at)`, and `1 << at` is `tile_mask(at)`.
"""

from collections.abc import Sequence
from typing import NamedTuple

from components import field
from components.actions import Action
from components.field import LEADER, Frozen, Mushroom
from components.presets import CHARGE
from components.tiles import Mask, tiles_of
from components.world import ROOT
from game.bots.field.dusk_sense import dusk_sense
from game.bots.field.formations import STRONGEST, Formation, best_square, distances, formation_of
from game.bots.field.plans import Plan
from systems.engine.world import World
from systems.field.geometry import NEAR, around, gaps
from systems.field.rules import Hint

WON = 20_000
PRIZE = 1000  # an enemy leader
THREAT, NUISANCE, FROZEN, TRAP = 55, 7, 30, 7
ESCAPE = 14  # for each tile that a leader can flee to
CAUTION = 0.3  # how an enemy's pressure weighs against the bot's own
COMFORT = 0.3  # how much a bot cares for its own web, beside an enemy's
DRIFT = 1.5  # for each step that each mushroom is from an enemy leader
SQUARE = (0, 1, 6, 16, 16)  # for the most patches that the bot has in one square


class BotWeights(NamedTuple):
    """Whose side the bot is on, and how badly it wants a fight."""

    seat: int
    dread: float  # what losing a leader costs
    hunger: float  # for each step of the plan
    plan: Plan
    hints: tuple[Hint, ...] = ()  # from mods


class Evaluation:
    """Scores one position for a bot, and ranks the moves that could be made in it."""

    __slots__ = (
        "_charging",
        "_dusk",
        "_formations",
        "_holes",
        "_open_homes",
        "_weights",
        "_world",
        "gangs",
        "prey",
        "score",
    )

    def __init__(self, world: World, weights: BotWeights) -> None:
        self._world, self._weights = world, weights
        self.gangs = world.one(field.Standing).gangs
        self.prey: dict[int, Mask] = dict.fromkeys(self.gangs, 0)  # leaders that each could take
        self._formations: dict[int, Formation] = {}
        self._open_homes: dict[int, Mask] = {}  # none for a gang with an empty reserve
        self._holes = world.layers[field.Mouth].all
        self._charging = CHARGE in world.one(field.OptionalRules).names
        dusk = world.find(ROOT, field.Dusk)
        self._dusk = dusk and dusk_sense(world.one(field.Field).size, dusk)
        if weights.seat not in self.gangs:
            self.score = -WON * (1.0 if self.gangs else 0.02)
        else:
            self.score = self._weigh() if len(self.gangs) > 1 else WON

    def _weigh(self) -> float:
        world = self._world
        me, dread, hunger, plan, hints = self._weights
        layers, entities = world.layers, world.one(field.Field).gangs
        by, everyone = layers[Mushroom].by, layers[Mushroom].all
        leaders, frozen = layers[field.Role].by[LEADER], layers[Frozen].all
        homes, score = layers[field.Home].by, 0.0
        for gang in self.gangs:
            mine = by[gang]
            stock = sum([count for _, count in world.get(entities[gang], field.Reserve).counts])
            open_homes = self._open_homes[gang] = homes[gang] if stock else 0
            cuts = gaps(mine) & (everyone ^ mine)
            formation = formation_of(
                mine, mine & leaders, cuts, mine & frozen, self._holes, open_homes
            )
            self._formations[gang] = formation
            left, held = world.get(entities[gang], field.Leaders).left, (mine & frozen).bit_count()
            webs, size = formation.worth, mine.bit_count()
            if gang == me:
                score += dread * left + COMFORT * webs - FROZEN * held + 12 * size
            else:
                share = 0.6 / (len(self.gangs) - 1)
                score -= PRIZE * left + (webs + 25 * size) * share - FROZEN * held
            if self._dusk:
                turns = self._dusk.turns_for(gang, world.one(field.Progress).to_move or 0)
                shelter = self._dusk.worth(mine, mine & leaders, everyone ^ mine, turns)
                score += shelter if gang == me else -shelter / (len(self.gangs) - 1)
            for worth in hints:
                score += worth(world, gang) * (1 if gang == me else -1 / (len(self.gangs) - 1))
        free = layers[field.Ground].all & ~(layers[field.Blocked].all | everyone)
        for gang in self.gangs:
            if gang != me:
                score += self._pressure(me, gang, free, leaders)
                score -= self._pressure(gang, me, free, leaders) * CAUTION
        far = self._distances(me)
        score -= DRIFT * sum([far[at] for at in tiles_of(by[me])])
        march = plan.cost(by[me], by[me] & leaders)
        traps = layers[field.Trap].by[me] & around(around(everyone ^ by[me]))
        building = SQUARE[best_square(layers[field.Patch].by[me])]
        return score - hunger * march + TRAP * traps.bit_count() + building

    def _distances(self, gang: int) -> tuple[float, ...]:
        layers = self._world.layers
        enemies = layers[Mushroom].all ^ layers[Mushroom].by[gang]
        homes = layers[field.Home].all ^ layers[field.Home].by[gang]
        return distances(enemies & layers[field.Role].by[LEADER] or enemies or homes)

    def _pressure(self, hunter: int, hunted: int, free: Mask, leaders: Mask) -> float:
        """How much one gang threatens another. It also notes the leaders at risk, in `prey`."""
        by, weaker = self._world.layers[Mushroom].by, self._formations[hunted].weaker
        theirs, threatened, watched = by[hunted], 0, 0
        for strength, tiles, _ in self._formations[hunter].strikes:
            tiles &= free
            near = around(tiles)
            threatened |= near & weaker[strength]
            if weaker[strength] & leaders:
                watched |= near
            if cutting := tiles & gaps(theirs):
                threatened |= around(cutting) & theirs
            if self._charging:
                threatened |= near & weaker[min(STRONGEST, strength + 1)]
        if self._charging:  # even a lone mushroom can charge another
            threatened |= around(around(by[hunter]) & free) & weaker[1]
        self.prey[hunter] |= threatened & leaders
        threatened |= around(around(by[hunter] & leaders) & free) & theirs & ~leaders
        room = [(NEAR[at] & free & ~watched).bit_count() for at in tiles_of(theirs & leaders)]
        threats = THREAT * (threatened & leaders).bit_count() + NUISANCE * threatened.bit_count()
        return threats - ESCAPE * min(room, default=8)

    def ranked(self, gang: int, actions: Sequence[Action]) -> list[tuple[float, Action]]:
        """Rate each action, and put the best first. Above `PRIZE / 2`, it should take a leader."""
        layers, me = self._world.layers, self._weights.seat
        by, leaders = layers[Mushroom].by, layers[field.Role].by[LEADER]
        mine, frozen, open_homes = by[gang], by[gang] & layers[Frozen].all, self._open_homes[gang]
        rivals = [other for other in self.gangs if other != gang] if gang == me else [me]
        enemies, weaker, strands = 0, [0] * (STRONGEST + 1), 0
        bites = [bite for rival in rivals for bite in self._formations[rival].bites]
        zones = [zone for rival in rivals for zone in self._formations[rival].strikes]
        for rival in rivals:
            formation = self._formations[rival]
            enemies, strands = enemies | by[rival], strands | gaps(by[rival])
            weaker = [a | b for a, b in zip(weaker, formation.weaker, strict=True)]
        enemy_leaders = enemies & leaders
        pores, frontier = around(enemy_leaders), around(enemies)
        far, hunger, plan = self._distances(gang), self._weights.hunger, self._weights.plan
        march, rated = plan.cost(by[me], by[me] & leaders), []
        if self._dusk:
            others, turns = layers[Mushroom].all ^ mine, self._dusk.turns_for(gang, gang) - 1
            shelter = self._dusk.worth(mine, mine & leaders, others, turns)
        for action in actions:
            _, role, origin, target = action
            after, my_leaders, promise, prey, lost = mine, mine & leaders, 0.0, 0, 0
            # Picture the gang after a deployment, or after a move by one of its own.
            if target is not None and (role if origin is None else mine >> origin & 1):
                after |= 1 << target
                if origin is None:
                    promise = 12
                    if role == LEADER:
                        my_leaders |= 1 << target
                else:
                    after ^= 1 << origin
                    if my_leaders >> origin & 1:
                        my_leaders ^= 1 << origin | 1 << target  # flipping both bits moves it
                    promise = 3 * (far[origin] - far[target])
            formation = formation_of(after, my_leaders, 0, frozen, self._holes, open_homes)
            if after & frontier:  # count who would die on each side
                touched = around(after) & enemies
                cutting = target is not None and strands >> target & 1
                for strength, tiles in formation.bites:
                    prey |= tiles & (enemies if cutting else weaker[strength])
                for strength, tiles in () if cutting else bites:
                    lost |= tiles & formation.weaker[strength]
                if self._charging and target is not None:
                    stronger = (
                        k for k, tiles in enumerate(formation.weaker) if tiles >> target & 1
                    )
                    prey |= NEAR[target] & weaker[next(stronger, STRONGEST)]
                prey |= around(my_leaders) & touched & ~leaders
                lost |= pores & after & ~my_leaders
                taken, given = (prey & enemy_leaders).bit_count(), (lost & my_leaders).bit_count()
                promise += PRIZE * (taken - 0.4 * given)
                promise += 60 * (prey.bit_count() - lost.bit_count())
            for strength, _, zone in formation.strikes:
                if zone & weaker[strength] & enemy_leaders:
                    promise += THREAT
                    break
            for strength, _, zone in zones:
                if zone & formation.weaker[strength] & my_leaders:
                    promise -= 3 * THREAT
                    break
            if self._dusk:
                promise += self._dusk.worth(after, my_leaders, others, turns) - shelter
            if gang == me:
                extra_steps = plan.cost(after, my_leaders) - march
                promise += COMFORT * formation.worth - hunger * extra_steps
            else:
                promise += formation.worth
            rated.append((promise, action))
        rated.sort(key=lambda pair: -pair[0])
        return rated
