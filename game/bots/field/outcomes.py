"""Pictures what each action would do to the mover's own gang, without playing it."""

from collections.abc import Iterable, Sequence
from itertools import filterfalse

import msgspec

from components.actions import Action
from components.field import LEADER
from components.tiles import Mask, Tile
from game.bots.field.formations import Formation, distances, formation_of
from game.bots.field.weights import BotWeights

COMFORT = 0.3  # how much a bot cares for its own web, beside an enemy's
DEPLOYING, NEARING = 12, 3  # for a deployment, and for each step nearer

# A gang, with its mushrooms, its leaders and its frozen ones, and the holes and its open homes.
GangMasks = tuple[int, Mask, Mask, Mask, Mask, Mask]


class GangAfter(msgspec.Struct, frozen=True, gc=False):
    """Holds a gang as it would be after an action."""

    mushrooms: Mask
    leaders: Mask
    formation: Formation
    comfort: float  # what those alone promise
    deploying: float
    origin: Tile  # the two are alike unless a mushroom moves
    target: Tile


class Outcomes:
    """Keeps the outcomes of one gang's actions, since a search meets the gang many times."""

    __slots__ = (
        "_actions",
        "_before",
        "_known",
        "_progress",
        "_weights",
        "comforts",
        "listed",
        "mushrooms",
        "reach",
        "weaker_leaders",
    )

    def __init__(self, weights: BotWeights, before: GangMasks) -> None:
        self._weights, self._before = weights, before
        self._known: dict[Action, GangAfter] = {}
        self._actions: Sequence[Action] = ()
        self._progress: dict[Mask, list[float]] = {}
        self.listed: list[GangAfter] = []  # one for each of the actions last considered
        self.comforts: list[float] = []
        # These join the masks of every outcome, so one test can rule them all out.
        self.mushrooms = self.weaker_leaders = self.reach = 0

    def consider(self, actions: Sequence[Action]) -> None:
        """List the outcomes of some actions. They are usually those of last time."""
        if actions != self._actions:
            self._picture(filterfalse(self._known.__contains__, actions))
            self._actions, self._progress = actions, {}
            self.listed = list(map(self._known.__getitem__, actions))
            self.comforts = [it.comfort for it in self.listed]

    def progress(self, targets: Mask) -> list[float]:
        """What each action promises for deploying, or for coming nearer to some targets."""
        if targets not in self._progress:
            far = distances(targets)
            self._progress[targets] = [
                it.deploying or NEARING * (far[it.origin] - far[it.target]) for it in self.listed
            ]
        return self._progress[targets].copy()

    def _picture(self, actions: Iterable[Action]) -> None:
        gang, mine, leaders, frozen, holes, homes = self._before
        plan = self._weights.plan if gang == self._weights.seat else None
        hunger, steps_to_go = self._weights.hunger, plan.cost(mine, leaders) if plan else 0
        for action in actions:
            _, role, origin, target = action
            after, led, deploying, start, end = mine, leaders, 0, 0, 0
            if target is not None and origin is None and role:
                after |= 1 << target
                led |= (role == LEADER) << target
                deploying = DEPLOYING if after != mine else 0
            elif target is not None and origin is not None and mine >> origin & 1:
                after, start, end = (mine | 1 << target) ^ 1 << origin, origin, target
                if leaders >> origin & 1:
                    led ^= 1 << origin | 1 << target  # flipping both bits moves it
            formation = formation_of(after, led, 0, frozen, holes, homes)
            comfort = formation.worth
            if plan:
                comfort = COMFORT * comfort - hunger * (plan.cost(after, led) - steps_to_go)
            self._known[action] = GangAfter(after, led, formation, comfort, deploying, start, end)
            self.mushrooms |= after
            self.weaker_leaders |= formation.weaker_leaders
            self.reach |= formation.reach
