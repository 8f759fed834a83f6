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
from components.tiles import Mask
from components.world import ROOT
from game.bots.field.dusk_sense import dusk_sense
from game.bots.field.formations import (
    best_square,
    targets_for,
    total_distance,
)
from game.bots.field.move_order import MoveOrder
from game.bots.field.stacks import STRONGEST
from game.bots.field.stands import Stand
from game.bots.field.terms import GangTerms
from game.bots.field.weights import PRIZE, WON, BotWeights
from systems.engine.world import World
from systems.field.geometry import NEAR, around, gaps
from systems.field.mechanics.teams import enemies_of

MOST_BESIEGERS = 5  # more are counted as this many
_BESIEGERS = tuple(min(count, MOST_BESIEGERS) for count in range(len(NEAR)))  # quicker than `min`
FALLEN = 1000  # what it costs to leave allies to play on alone, besides the leaders lost

# The stands met so far under one bot's weights: by whether they are its own side's, and by masks.
KnownStands = dict[tuple[bool, Mask, Mask, Mask, Mask, Mask, Mask], Stand]


class Evaluation:
    """Scores one position for a bot, and ranks the moves that could be made in it."""

    __slots__ = ("_known", "_weights", "_world", "gangs", "prey", "score", "stands", "team")

    def __init__(self, world: World, weights: BotWeights, known: KnownStands | None = None) -> None:
        self._world, self._weights, self._known = world, weights, {} if known is None else known
        self.gangs = world.one(field.Standing).gangs
        self.prey: dict[int, Mask] = dict.fromkeys(self.gangs, 0)  # leaders that each could take
        self.stands: dict[int, Stand] = {}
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
        world, terms, team, stands = self._world, self._weights.terms, self.team, self.stands
        me, dread, hunger, plan, hints = self._weights[:5]
        layers, board = world.layers, world.one(field.Field)
        by, everyone = layers[Mushroom].by, layers[Mushroom].all
        leaders, frozen = layers[field.Role].by[LEADER], layers[Frozen].all
        homes, holes = layers[field.Home].by, layers[field.Mouth].all
        mover, dusk = world.one(field.Progress).to_move or 0, world.find(ROOT, field.Dusk)
        score = 0.0
        for gang in self.gangs:
            mine, entity, ours = by[gang], board.gangs[gang], gang in team
            its, share = (terms.own, 1) if ours else (terms.enemy, 1 / rival_sides)
            open_homes = homes[gang] if _holds_any(world.get(entity, field.Reserve).counts) else 0
            if cuts := gaps(mine) & (everyone ^ mine):
                cuts &= enemies_of(world, gang)
            key = (ours, mine, mine & leaders, cuts, mine & frozen, holes, open_homes)
            stand = self._known.get(key) or self._known.setdefault(key, Stand(its, *key[1:]))
            stands[gang] = stand
            score += share * stand.worth
            score += (dread if ours else -PRIZE) * world.get(entity, field.Leaders).left
            if frozen:
                score += its.frozen * (mine & frozen).bit_count()
            if dusk:
                sense = dusk_sense(board.size, dusk)
                turns = sense.turns_for(gang, mover)
                shelter = sense.worth(mine, stand.leaders, everyone ^ mine, turns)
                score += shelter if ours else -share * shelter
            for worth in hints:
                score += (1 if ours else -share) * worth(world, gang)
        free = layers[field.Ground].all & ~(layers[field.Blocked].all | everyone)
        charging = CHARGE in world.one(field.OptionalRules).names
        friends = team if len(team) == 1 else [it for it in team if it in self.gangs]
        for gang in self.gangs:
            if gang not in team:
                for friend in friends:
                    score += self._pressure(friend, gang, free, charging, terms.enemy, mover)
                    score += self._pressure(gang, friend, free, charging, terms.own, mover)
        mine = by[me]
        score += terms.distance * total_distance(mine, targets_for(world, me))
        score += terms.to_move * (mover == me) + terms.home * homes[me].bit_count()
        if hidden := mine & layers[field.Cover].all:
            score += terms.hidden * hidden.bit_count()
        if on_holes := mine & holes:
            score += terms.on_hole * on_holes.bit_count()
        score += terms.square[best_square(layers[field.Patch].by.get(me, 0))]
        if traps := layers[field.Trap].by.get(me):
            score += terms.trap * (traps & around(around(enemies_of(world, me)))).bit_count()
        return score - hunger * plan.cost(mine, mine & leaders)

    def _pressure(
        self, hunter: int, hunted: int, free: Mask, charging: bool, terms: GangTerms, mover: int
    ) -> float:
        """Score how one gang threatens another. It also notes the leaders at risk, in `prey`."""
        attack, defence = self.stands[hunter], self.stands[hunted]
        hunters, weaker, threatened, safe = attack.mushrooms, defence.weaker, 0, free
        for strength, tiles in attack.strikes:
            if tiles & defence.surroundings:
                tiles &= free
                near = around(tiles)
                threatened |= near & weaker[strength + (charging and strength < STRONGEST)]
                if weaker[strength] & defence.leaders:
                    safe &= ~near
                if cutting := tiles & defence.gaps:
                    threatened |= around(cutting) & defence.mushrooms
        if charging:  # even a lone mushroom can charge another
            threatened |= around(around(hunters) & free) & weaker[1]
        if prey := threatened & defence.leaders:
            self.prey[hunter] |= prey
        if attack.close & defence.followers:  # then pores may reach them
            threatened |= around(attack.by_leaders & free) & defence.followers
        room = 8
        for tiles in defence.by_each_leader:
            if (its_room := (tiles & safe).bit_count()) < room:
                room = its_room
        besiegers = _BESIEGERS[(hunters & defence.nearby).bit_count()]
        close_besiegers = besiegers and _BESIEGERS[(hunters & defence.close).bit_count()]
        score = terms.besiegers[besiegers] + terms.close_besiegers[close_besiegers]
        if besiegers > 1:
            score += terms.room_in_siege[room] + terms.guards[defence.guards]
        else:
            score += terms.room[room]
        if threatened:
            each = terms.threatened + terms.threatened_now * (mover == hunter)
            score += each * threatened.bit_count()
            score += terms.threatened_leader * prey.bit_count()
        return score

    def is_hunted(self, gang: int) -> bool:
        """Whether any enemy could take one of a gang's leaders in one move."""
        return any(prey & self.stands[gang].leaders for prey in self.prey.values())

    def ranked(self, gang: int, actions: Sequence[Action]) -> list[tuple[float, Action]]:
        """Rate each action, and put the best first. Above `PRIZE / 2`, it should take a leader."""
        ranking = MoveOrder(self._weights).ranked(self._world, self.stands, gang, actions)
        return list(zip(ranking.promises, ranking.moves, strict=True))


@lru_cache(maxsize=1 << 8)
def _holds_any(reserve: tuple[tuple[str, int], ...]) -> bool:
    return any(count for _, count in reserve)
