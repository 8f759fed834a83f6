"""What an evaluation reads of a position besides where the mushrooms are, and who is to move.

A step changes none of it, so a search hands it on from one position to the next.
"""

from functools import lru_cache

from components import field
from components.presets import CHARGE
from components.tiles import Mask
from components.world import ROOT
from game.bots.field.dusk_sense import dusk_sense
from game.bots.field.formations import best_square
from game.bots.field.terms import GangTerms
from game.bots.field.weights import PRIZE, WON, BotWeights
from systems.engine.world import World

FALLEN = 1000  # what it costs to leave allies to play on alone, besides the leaders lost

# A standing gang; whether it is on the bot's side; its terms, and their share of the score; the
# homes on which it has anything to deploy; and what its leaders are worth.
Counted = tuple[int, bool, GangTerms, float, Mask, float]


class Circumstances:
    """Holds the gangs, the ground and the drops, as one bot counts them."""

    __slots__ = (
        "charging",
        "counted",
        "cover",
        "dusk",
        "fallen",
        "final_score",
        "gangs",
        "holes",
        "homes",
        "matches",
        "open_ground",
        "square",
        "team",
        "traps",
    )

    def __init__(self, world: World, weights: BotWeights) -> None:
        me, layers, teams = weights.seat, world.layers, world.one(field.Teams)
        self.gangs, self.team = world.one(field.Standing).gangs, teams.of(me)
        friends = [gang for gang in self.gangs if gang in self.team]
        rivals = [gang for gang in self.gangs if gang not in self.team]
        # The bot plays for its team, which can still win after the bot's own gang has fallen.
        self.final_score: float | None = None
        if not (friends and rivals):
            self.final_score = WON if friends else -WON * (1.0 if rivals else 0.02)
            return
        self.fallen = FALLEN * (me not in friends)
        self.matches = [(friend, rival) for rival in rivals for friend in friends]
        share = 1 / len(teams.among(rivals) if teams.groups else rivals)
        board, homes = world.one(field.Field), layers[field.Home].by
        self.counted: list[Counted] = []
        for gang in self.gangs:
            entity = board.gangs[gang]
            open_homes = homes[gang] if _holds_any(world.get(entity, field.Reserve).counts) else 0
            leaders = world.get(entity, field.Leaders).left
            self.counted.append(
                (gang, True, weights.terms.own, 1, open_homes, weights.dread * leaders)
                if gang in friends
                else (gang, False, weights.terms.enemy, share, open_homes, -PRIZE * leaders)
            )
        dusk = world.find(ROOT, field.Dusk)
        self.dusk = dusk and dusk_sense(board.size, dusk)
        self.charging = CHARGE in world.one(field.OptionalRules).names
        self.open_ground = layers[field.Ground].all & ~layers[field.Blocked].all
        self.holes, self.cover = layers[field.Mouth].all, layers[field.Cover].all
        self.homes, self.traps = homes[me].bit_count(), layers[field.Trap].by.get(me, 0)
        self.square = best_square(layers[field.Patch].by.get(me, 0))


@lru_cache(maxsize=1 << 8)
def _holds_any(reserve: tuple[tuple[str, int], ...]) -> bool:
    return any(count for _, count in reserve)
