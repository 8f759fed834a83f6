"""How good a position looks to a bot, and which moves look worth trying first."""

from collections.abc import Sequence
from typing import NamedTuple

from components import field
from components.actions import Action
from components.field import LEADER, Frozen, Mushroom
from components.tiles import Mask, tiles_of
from game.bots.field.formations import STRONGEST, Formation, best_square, distances, stance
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
SQUARE = (0, 1, 6, 16, 16)


class BotWeights(NamedTuple):
    """Whose side the bot is on, and how badly it wants a fight."""

    seat: int
    dread: float  # what losing a leader costs
    hunger: float  # for each step of the plan
    plan: Plan
    hints: tuple[Hint, ...] = ()  # from mods


class Evaluation:
    __slots__ = ("_holes", "_nests", "_stances", "_temper", "_world", "gangs", "prey", "score")

    def __init__(self, world: World, temper: BotWeights) -> None:
        self._world, self._temper = world, temper
        self.gangs = world.one(field.Standing).gangs
        self.prey: dict[int, Mask] = dict.fromkeys(self.gangs, 0)  # leaders that each could take
        self._stances: dict[int, Formation] = {}
        self._nests: dict[int, Mask] = {}
        self._holes = world.layers[field.Mouth].all
        if temper.seat not in self.gangs:
            self.score = -WON * (1.0 if self.gangs else 0.02)
        else:
            self.score = self._weigh() if len(self.gangs) > 1 else WON

    def _weigh(self) -> float:
        world, (me, dread, hunger, plan, hints) = self._world, self._temper
        layers, entities = world.layers, world.one(field.Field).gangs
        by, everyone = layers[Mushroom].by, layers[Mushroom].all
        leaders, frozen = layers[field.Role].by[LEADER], layers[Frozen].all
        homes, score = layers[field.Home].by, 0.0
        for gang in self.gangs:
            mine = by[gang]
            stock = sum([count for _, count in world.get(entities[gang], field.Reserve).counts])
            nests = self._nests[gang] = homes[gang] if stock else 0
            cuts = gaps(mine) & (everyone ^ mine)
            its = stance(mine, mine & leaders, cuts, mine & frozen, self._holes, nests)
            self._stances[gang] = its
            left, held = world.get(entities[gang], field.Leaders).left, (mine & frozen).bit_count()
            if gang == me:
                score += dread * left + COMFORT * its.worth - FROZEN * held + 12 * mine.bit_count()
            else:
                share = 0.6 / (len(self.gangs) - 1)
                score -= PRIZE * left + (its.worth + 25 * mine.bit_count()) * share - FROZEN * held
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
        by, weaker = self._world.layers[Mushroom].by, self._stances[hunted].weaker
        theirs, hit, watched = by[hunted], 0, 0
        for strength, tiles, _ in self._stances[hunter].strikes:
            tiles &= free
            near = around(tiles)
            hit |= near & weaker[strength]
            if weaker[strength] & leaders:
                watched |= near
            if cutting := tiles & gaps(theirs):
                hit |= around(cutting) & theirs
        self.prey[hunter] |= hit & leaders
        hit |= around(around(by[hunter] & leaders) & free) & theirs & ~leaders
        room = [(NEAR[at] & free & ~watched).bit_count() for at in tiles_of(theirs & leaders)]
        threats = THREAT * (hit & leaders).bit_count() + NUISANCE * hit.bit_count()
        return threats - ESCAPE * min(room, default=8)

    def ranked(self, gang: int, actions: Sequence[Action]) -> list[tuple[float, Action]]:
        """The best hunch first. One above `PRIZE / 2` expects to take a leader."""
        layers, me = self._world.layers, self._temper.seat
        by, leaders = layers[Mushroom].by, layers[field.Role].by[LEADER]
        mine, stuck, nests = by[gang], by[gang] & layers[Frozen].all, self._nests[gang]
        foes = [other for other in self.gangs if other != gang] if gang == me else [me]
        enemies, weaker, threads = 0, [0] * (STRONGEST + 1), 0
        bites = [bite for foe in foes for bite in self._stances[foe].bites]
        zones = [zone for foe in foes for zone in self._stances[foe].strikes]
        for foe in foes:
            its = self._stances[foe]
            enemies, threads = enemies | by[foe], threads | gaps(by[foe])
            weaker = [a | b for a, b in zip(weaker, its.weaker, strict=True)]
        prizes, pores, frontier = enemies & leaders, around(enemies & leaders), around(enemies)
        far, (_, _, hunger, plan, _) = self._distances(gang), self._temper
        march, hunches = plan.cost(by[me], by[me] & leaders), []
        for action in actions:
            _, role, origin, target = action
            after, led, hunch, prey, lost = mine, mine & leaders, 0.0, 0, 0
            if target is not None and (role if origin is None else mine >> origin & 1):
                after |= 1 << target
                if origin is None:
                    hunch, led = 12, led | (role == LEADER) << target
                else:
                    after ^= 1 << origin
                    led ^= (1 << origin | 1 << target) * (led >> origin & 1)
                    hunch = 3 * (far[origin] - far[target])
            its = stance(after, led, 0, stuck, self._holes, nests)
            if after & frontier:
                touched = around(after) & enemies
                cutting = target is not None and threads >> target & 1
                for strength, tiles in its.bites:
                    prey |= tiles & (enemies if cutting else weaker[strength])
                for strength, tiles in () if cutting else bites:
                    lost |= tiles & its.weaker[strength]
                prey |= around(led) & touched & ~leaders
                lost |= pores & after & ~led
                hunch += PRIZE * ((prey & prizes).bit_count() - 0.4 * (lost & led).bit_count())
                hunch += 60 * (prey.bit_count() - lost.bit_count())
            for strength, _, zone in its.strikes:
                if zone & weaker[strength] & prizes:
                    hunch += THREAT
                    break
            for strength, _, zone in zones:
                if zone & its.weaker[strength] & led:
                    hunch -= 3 * THREAT
                    break
            if gang == me:
                hunch += COMFORT * its.worth - hunger * (plan.cost(after, led) - march)
            else:
                hunch += its.worth
            hunches.append((hunch, action))
        hunches.sort(key=lambda pair: -pair[0])
        return hunches
