"""How good a position looks to a bot.

This runs for every position searched, so it uses masks directly. `whole ^ part` is the rest of the
whole, `mask >> at & 1` is `holds(mask, at)`, and `1 << at` is `tile_mask(at)`.
"""

from collections.abc import Sequence
from functools import lru_cache

from components import field
from components.actions import Action
from components.field import LEADER, Frozen, Mushroom
from components.presets import CHARGE
from components.tiles import Mask, tiles_of
from components.world import ROOT
from game.bots.field.dusk_sense import dusk_sense
from game.bots.field.formations import (
    STRONGEST,
    Formation,
    best_square,
    distances_for,
    formation_of,
)
from game.bots.field.move_order import MoveOrder
from game.bots.field.terms import GangTerms
from game.bots.field.weights import PRIZE, WON, BotWeights
from systems.engine.world import World
from systems.field.geometry import NEAR, around, gaps
from systems.field.mechanics.teams import enemies_of

MOST_BESIEGERS, MOST_GUARDS = 5, 3  # more are counted as this many
FALLEN = 1000  # what it costs to leave allies to play on alone, besides the leaders lost


class Evaluation:
    """Scores one position for a bot, and ranks the moves that could be made in it."""

    __slots__ = (
        "_charging",
        "_dusk",
        "_holes",
        "_weights",
        "_world",
        "formations",
        "gangs",
        "open_homes",
        "prey",
        "score",
        "team",
    )

    def __init__(self, world: World, weights: BotWeights) -> None:
        self._world, self._weights = world, weights
        self.gangs = world.one(field.Standing).gangs
        self.prey: dict[int, Mask] = dict.fromkeys(self.gangs, 0)  # leaders that each could take
        self.formations: dict[int, Formation] = {}
        self.open_homes: dict[int, Mask] = {}  # none for a gang with an empty reserve
        self._holes = world.layers[field.Mouth].all
        self._charging = CHARGE in world.one(field.OptionalRules).names
        dusk = world.find(ROOT, field.Dusk)
        self._dusk = dusk and dusk_sense(world.one(field.Field).size, dusk)
        teams = world.one(field.Teams)
        self.team = teams.of(weights.seat) if teams.groups else (weights.seat,)
        if teams.groups and self.gangs:
            self.score = self._weigh_teams(teams)
        elif weights.seat not in self.gangs:
            self.score = -WON * (1.0 if self.gangs else 0.02)
        else:
            self.score = self._weigh(len(self.gangs) - 1) if len(self.gangs) > 1 else WON

    def _weigh_teams(self, teams: field.Teams) -> float:
        """The bot plays for its team, which can still win after the bot's own gang has fallen."""
        sides = teams.among(self.gangs)
        rival_sides = sum(side[0] not in self.team for side in sides)
        if rival_sides in (0, len(sides)):
            return -WON if rival_sides else WON
        return self._weigh(rival_sides) - FALLEN * (self._weights.seat not in self.gangs)

    def _weigh(self, rival_sides: int) -> float:
        """Add up the terms. It only adds and scales them, which the fitting relies on."""
        world, terms = self._world, self._weights.terms
        me, dread, hunger, plan, hints = self._weights[:5]
        layers, entities = world.layers, world.one(field.Field).gangs
        by, everyone = layers[Mushroom].by, layers[Mushroom].all
        leaders, frozen = layers[field.Role].by[LEADER], layers[Frozen].all
        homes, mover = layers[field.Home].by, world.one(field.Progress).to_move or 0
        each_rival, score, team = 1 / rival_sides, 0.0, self.team
        for gang in self.gangs:
            mine, entity = by[gang], entities[gang]
            stocked = _holds_any(world.get(entity, field.Reserve).counts)
            open_homes = self.open_homes[gang] = homes[gang] if stocked else 0
            if cuts := gaps(mine) & (everyone ^ mine):
                cuts &= enemies_of(world, gang)
            formation = self.formations[gang] = formation_of(
                mine, mine & leaders, cuts, mine & frozen, self._holes, open_homes
            )
            ours = gang in team
            its, share = (terms.own, 1) if ours else (terms.enemy, each_rival)
            score += share * (_worth_of(formation, its) + its.mushroom * mine.bit_count())
            score += (dread if ours else -PRIZE) * world.get(entity, field.Leaders).left
            if frozen:
                score += its.frozen * (mine & frozen).bit_count()
            sign = 1 if ours else -share
            if self._dusk:
                turns = self._dusk.turns_for(gang, mover)
                score += sign * self._dusk.worth(mine, mine & leaders, everyone ^ mine, turns)
            for worth in hints:
                score += sign * worth(world, gang)
        free = layers[field.Ground].all & ~(layers[field.Blocked].all | everyone)
        friends = team if len(team) == 1 else [it for it in team if it in self.gangs]
        for gang in self.gangs:
            if gang not in team:
                for friend in friends:
                    score += self._pressure(friend, gang, free, leaders, terms.enemy, mover)
                    score += self._pressure(gang, friend, free, leaders, terms.own, mover)
        mine, far = by[me], distances_for(world, me)
        score += terms.distance * sum([far[at] for at in tiles_of(mine)])
        score += terms.to_move * (mover == me) + terms.home * homes[me].bit_count()
        score += terms.hidden * (mine & layers[field.Cover].all).bit_count()
        score += terms.on_hole * (mine & self._holes).bit_count()
        score += terms.square[best_square(layers[field.Patch].by[me])]
        if traps := layers[field.Trap].by[me]:
            score += terms.trap * (traps & around(around(enemies_of(world, me)))).bit_count()
        return score - hunger * plan.cost(mine, mine & leaders)

    def _pressure(
        self, hunter: int, hunted: int, free: Mask, leaders: Mask, terms: GangTerms, mover: int
    ) -> float:
        """Score how one gang threatens another. It also notes the leaders at risk, in `prey`."""
        by, attack, defence = (
            self._world.layers[Mushroom].by,
            self.formations[hunter],
            self.formations[hunted],
        )
        hunters, theirs, weaker = by[hunter], by[hunted], defence.weaker
        their_leaders, beside_them, threatened, watched = theirs & leaders, around(theirs), 0, 0
        for strength, tiles, _ in attack.strikes:
            if tiles & beside_them or tiles & defence.by_leaders[0]:
                tiles &= free
                near = around(tiles)
                threatened |= near & weaker[min(STRONGEST, strength + self._charging)]
                if weaker[strength] & leaders:
                    watched |= near
                if cutting := tiles & gaps(theirs):
                    threatened |= around(cutting) & theirs
        if self._charging:  # even a lone mushroom can charge another
            threatened |= around(around(hunters) & free) & weaker[1]
        self.prey[hunter] |= threatened & leaders
        if attack.by_leaders[0] & theirs:  # then pores may reach them
            threatened |= around(around(hunters & leaders) & free) & (theirs ^ their_leaders)
        room, safe = 8, free & ~watched
        for at in tiles_of(their_leaders):
            room = min(room, (NEAR[at] & safe).bit_count())
        close, nearby = defence.by_leaders
        besiegers = min(MOST_BESIEGERS, (hunters & nearby).bit_count())
        score = terms.besiegers[besiegers]
        # The fitting's terms are arrays, which `+=` would change in place.
        score = score + terms.close_besiegers[min(besiegers, (hunters & close).bit_count())]
        if besiegers > 1:
            guards = min(MOST_GUARDS, ((theirs ^ their_leaders) & close).bit_count())
            score += terms.room_in_siege[room] + terms.guards[guards]
        else:
            score += terms.room[room]
        if threatened:
            each = terms.threatened + terms.threatened_now * (mover == hunter)
            score += each * threatened.bit_count()
            score += terms.threatened_leader * (threatened & leaders).bit_count()
        return score

    def ranked(self, gang: int, actions: Sequence[Action]) -> list[tuple[float, Action]]:
        """Rate each action, and put the best first. Above `PRIZE / 2`, it should take a leader."""
        order = MoveOrder(self._weights)
        ranked = order.ranked(self._world, self.formations, self.open_homes, gang, actions)
        return [(promise, action) for promise, action, _ in ranked]


@lru_cache(maxsize=1 << 8)
def _holds_any(reserve: tuple[tuple[str, int], ...]) -> bool:
    return any(count for _, count in reserve)


def _worth_of(formation: Formation, terms: GangTerms) -> float:
    leaders, webs, poised = formation.kind
    worth = terms.poised[poised] + terms.guarded[0] * leaders
    for strength, guarded in webs:
        worth += terms.web[strength] + terms.guarded[strength] * guarded
        leaders += guarded
    return worth + terms.second_leader if leaders > 1 else worth
