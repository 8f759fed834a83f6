"""How good a position looks to a bot.

This runs for every position searched, so it uses masks directly. `whole ^ part` is the rest of the
whole, `mask >> at & 1` is `holds(mask, at)`, and `1 << at` is `tile_mask(at)`.
"""

from collections.abc import Sequence

from components import field
from components.actions import Action
from components.field import LEADER, Frozen, Mushroom
from components.tiles import Mask
from game.bots.field.circumstances import Circumstances
from game.bots.field.formations import targets_for, total_distance
from game.bots.field.move_order import MoveOrder
from game.bots.field.stacks import STRONGEST
from game.bots.field.stands import Stand
from game.bots.field.terms import GangTerms
from game.bots.field.weights import BotWeights
from systems.engine.world import World
from systems.field.geometry import NEAR, around, gaps
from systems.field.mechanics.teams import enemies_of

MOST_BESIEGERS = 5  # more are counted as this many
_BESIEGERS = tuple(min(count, MOST_BESIEGERS) for count in range(len(NEAR)))  # quicker than `min`

# The stands met so far under one bot's weights: by whether they are its own side's, and by masks.
KnownStands = dict[tuple[bool, Mask, Mask, Mask, Mask, Mask, Mask], Stand]


class Evaluation:
    """Scores one position for a bot, and ranks the moves that could be made in it."""

    __slots__ = ("_weights", "_world", "circumstances", "gangs", "prey", "score", "stands", "team")

    def __init__(
        self,
        world: World,
        weights: BotWeights,
        known: KnownStands | None = None,
        circumstances: Circumstances | None = None,
    ) -> None:
        """A search hands in the stands that it has met, and circumstances that still hold."""
        self._world, self._weights = world, weights
        self.circumstances = circumstances = circumstances or Circumstances(world, weights)
        self.gangs, self.team = circumstances.gangs, circumstances.team
        self.prey: dict[int, Mask] = {}  # the leaders that each gang could take
        self.stands: dict[int, Stand] = {}
        if circumstances.final_score is None:
            self.score = self._weigh({} if known is None else known) - circumstances.fallen
        else:
            self.score, self.prey = circumstances.final_score, dict.fromkeys(self.gangs, 0)

    def _weigh(self, known: KnownStands) -> float:
        """Add up the terms. It only adds and scales them, which the fitting relies on."""
        world, weights, given = self._world, self._weights, self.circumstances
        me, terms, layers = weights.seat, weights.terms, world.layers
        by, everyone = layers[Mushroom].by, layers[Mushroom].all
        leaders, frozen = layers[field.Role].by[LEADER], layers[Frozen].all
        mover, score = world.one(field.Progress).to_move or 0, 0.0
        for gang, ours, its, share, open_homes, leaders_worth in given.counted:
            mine = by[gang]
            if cuts := gaps(mine) & (everyone ^ mine):
                cuts &= enemies_of(world, gang)
            key = (ours, mine, mine & leaders, cuts, mine & frozen, given.holes, open_homes)
            stand = known.get(key) or known.setdefault(key, Stand(its, *key[1:]))
            self.stands[gang], self.prey[gang] = stand, 0
            score = score + share * stand.worth + leaders_worth
            if frozen:
                score += its.frozen * (mine & frozen).bit_count()
            if given.dusk:
                turns = given.dusk.turns_for(gang, mover)
                shelter = given.dusk.worth(mine, stand.leaders, everyone ^ mine, turns)
                score += shelter if ours else -share * shelter
            for worth in weights.hints:
                score += (1 if ours else -share) * worth(world, gang)
        free, charging = given.open_ground & ~everyone, given.charging
        for friend, rival in given.matches:
            score += self._pressure(friend, rival, free, charging, terms.enemy, mover)
            score += self._pressure(rival, friend, free, charging, terms.own, mover)
        mine = by[me]
        score += terms.distance * total_distance(mine, targets_for(world, me))
        score += terms.to_move * (mover == me) + terms.home * given.homes
        if hidden := mine & given.cover:
            score += terms.hidden * hidden.bit_count()
        if on_holes := mine & given.holes:
            score += terms.on_hole * on_holes.bit_count()
        score += terms.square[given.square]
        if traps := given.traps:
            score += terms.trap * (traps & around(around(enemies_of(world, me)))).bit_count()
        return score - weights.hunger * weights.plan.cost(mine, mine & leaders)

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
