"""The one import that a mod needs. docs/api.md explains every name.

The built-in rules are written with these same classes and functions.
"""

from dataclasses import dataclass
from typing import TypeVar, dataclass_transform

from components.actions import Action
from components.events import Died, Event, MoveEvent, TileEvent
from components.field import (
    LEADER,
    STUMPLING,
    TRAPPER,
    Blocked,
    Cover,
    Field,
    Frozen,
    Ground,
    Home,
    Leaders,
    Mouth,
    Mushroom,
    OptionalRules,
    Patch,
    Progress,
    Reserve,
    Role,
    Soft,
    Standing,
    Teams,
    Trap,
    Veil,
)
from components.lobby import Person
from components.table.agenda import Answer
from components.tiles import (
    EVERYWHERE,
    Mask,
    Tile,
    column_row,
    holds,
    mask_of,
    tile,
    tile_mask,
    tile_name,
    tiles_of,
    without,
)
from components.views import Group
from components.world import ROOT, At, Entity, Viewer
from game.mods.look import Look
from game.mods.manifest import API as VERSION
from resources.mod_assets import Tween
from resources.synth import mix, pluck, rustle, slide
from systems.engine.luck import roll, shuffled
from systems.engine.sight import owner_only
from systems.engine.world import System, World
from systems.field.geometry import NEAR, around, next_to
from systems.field.mechanics.gangs import restock
from systems.field.mechanics.grass import in_sight
from systems.field.mechanics.ground import change_ground
from systems.field.mechanics.moss import unveiled
from systems.field.mechanics.steps import move, step
from systems.field.mechanics.teams import ally, enemies_of, leave_team
from systems.field.mechanics.victory import end_round
from systems.field.rules import Choice, Rules, Turn
from systems.table.language import Condition, Deed, Language, Now, Occasion, Play
from systems.table.words.gems import gain_gems, take_gems

__all__ = [
    "EVERYWHERE",
    "LEADER",
    "NEAR",
    "ROOT",
    "STUMPLING",
    "TRAPPER",
    "VERSION",
    "Action",
    "Answer",
    "At",
    "Blocked",
    "Choice",
    "Condition",
    "Cover",
    "Deed",
    "Died",
    "Entity",
    "Event",
    "Field",
    "Frozen",
    "Ground",
    "Group",
    "Home",
    "Language",
    "Leaders",
    "Look",
    "Mask",
    "Mouth",
    "MoveEvent",
    "Mushroom",
    "Now",
    "Occasion",
    "OptionalRules",
    "Patch",
    "Person",
    "Play",
    "Progress",
    "Reserve",
    "Role",
    "Rules",
    "Soft",
    "Standing",
    "System",
    "Teams",
    "Tile",
    "TileEvent",
    "Trap",
    "Turn",
    "Tween",
    "Veil",
    "Viewer",
    "World",
    "ally",
    "around",
    "change_ground",
    "column_row",
    "component",
    "end_round",
    "enemies_of",
    "gain_gems",
    "holds",
    "in_sight",
    "leave_team",
    "mask_of",
    "mix",
    "move",
    "next_to",
    "owner_only",
    "pluck",
    "restock",
    "roll",
    "rustle",
    "shuffled",
    "slide",
    "step",
    "take_gems",
    "tile",
    "tile_mask",
    "tile_name",
    "tiles_of",
    "unveiled",
    "without",
]

_C = TypeVar("_C")


@dataclass_transform(frozen_default=True)
def component(kind: type[_C]) -> type[_C]:
    """Makes a class a frozen dataclass, as every component and event must be."""
    return dataclass(frozen=True)(kind)
