"""Trouble that a gang can see coming from its own view."""

from dataclasses import dataclass

from components.actions import Action
from components.tiles import Tile
from components.views import Fate


@dataclass(frozen=True, slots=True)
class Threat:
    """A move by which an enemy could take a mushroom. Its fate is unsure if hidden roles decide."""

    fate: Fate
    enemy: int
    action: Action
    landing: Tile | None  # where the enemy's mushroom would end up, if one moves


@dataclass(frozen=True, slots=True)
class Blunder:
    """Why a move is sure to cost its gang a leader for nothing, or the whole round."""

    loses_round: bool
    leader: Fate | None  # None if the round is lost with no leader's death in plain sight
