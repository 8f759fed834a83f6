"""Changes a Shroom's creature and parts, and invents new Shroomiez."""

from dataclasses import replace
from random import Random

from components.table.pieces import COLOURS, SIGNS, SYMBOLS, Shroom
from game.formats.shroom_files import MOST_PARTS
from levels.shroomiez import shroomiez
from resources import shroom_art
from resources.words import say

SHARED_SLOT = "accessories"  # the one slot that holds several parts


def built_in_shroom(creature: str) -> Shroom | None:
    """Return the built-in Shroom that is this creature, if there is one."""
    return next((shroom for shroom in shroomiez() if shroom.creature == creature.lower()), None)


def first_shroom() -> Shroom:
    """Make the plain Shroom that the editor starts with."""
    name, creature = say("shroom.first_name"), say("shroom.first_creature")
    return Shroom(
        name,
        creature,
        COLOURS[0],
        1,
        SYMBOLS[0],
        SIGNS[0],
        shroom_art.DEFAULT_SKIN,
        shroom_art.PLAIN,
    )


def with_creature(shroom: Shroom, creature: str) -> Shroom:
    """Change a Shroom's creature, and its looks too unless the player has made them their own."""
    model, before = built_in_shroom(creature), built_in_shroom(shroom.creature) or first_shroom()
    if model and not shroom.paint and (shroom.parts, shroom.skin) == (before.parts, before.skin):
        shroom = replace(shroom, parts=model.parts, skin=model.skin)
    return replace(shroom, creature=model.creature if model else creature)


def with_part_toggled(parts: tuple[str, ...], part: str) -> tuple[str, ...]:
    """Put a part on, in place of any that it would clash with, or take it off if it is on."""
    if part in parts:
        return tuple(worn for worn in parts if worn != part)
    slot = part.partition("/")[0]
    kept = (
        worn
        for worn in parts
        if (slot == SHARED_SLOT or not worn.startswith(f"{slot}/"))
        and not (shroom_art.has_mouth(worn) and shroom_art.has_mouth(part))
    )
    return (*kept, part)[-MOST_PARTS:]


def surprise(luck: Random) -> Shroom:
    """Invent a Shroom from one creature and a part each from two others.

    Wholly random parts look a mess.
    """
    model, *others = luck.sample(shroomiez(), 3)
    parts = model.parts
    for other in others:
        spare = [p for p in other.parts if p not in parts and not p.startswith(("body/", "eyes/"))]
        parts = with_part_toggled(parts, luck.choice(spare))
    starts, ends = say("shroom.name_starts").split(), say("shroom.name_ends").split()
    name = luck.choice(starts) + luck.choice(ends)
    traits = (luck.choice(COLOURS), luck.randint(1, 6), luck.choice(SYMBOLS), luck.choice(SIGNS))
    return Shroom(name, model.creature, *traits, luck.choice(list(shroom_art.SKINS)), parts)
