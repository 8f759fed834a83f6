"""Changes a Shroom's creature and parts, and invents new Shroomiez."""

import re
from dataclasses import replace
from functools import cache
from itertools import chain
from random import Random

from components.table.pieces import COLOURS, SIGNS, SYMBOLS, Shroom
from game.formats.shroom_files import LONGEST_NAME, MOST_PARTS
from game.mods.manifest import plain_words
from game.workshop.part_painting import attached
from levels.creatures import Creature, creatures
from levels.shroomiez import shroomiez
from resources import shroom_art
from resources.creature_words import NOT_CHOSEN, creature_name
from resources.shroom_art import SHARED_SLOT
from resources.words import phrases, say


def built_in_shroom(creature: str) -> Shroom | None:
    """Return the built-in Shroom that is this creature, if there is one."""
    return next((shroom for shroom in shroomiez() if shroom.creature == creature.lower()), None)


def creature_named(name: str) -> Creature | None:
    """Return the creature that a name means, as "Puppy" means the dog, if it has parts."""
    typed = name.lower()
    spoken = (it for it in creatures() if typed == creature_name(it.name).lower())
    similar = (it for it in creatures() if typed in _other_names(it))
    english = (it for it in creatures() if typed in (it.name, *it.other_names))
    # A Shroom's file has a listed creature's English name, whatever that may mean in this language.
    listed = (it for it in creatures() if name == it.name)
    return next(chain(listed, spoken, similar, english), None)


def _other_names(creature: Creature) -> list[str]:
    names = phrases().get(f"creature_also.{creature.name}", "")
    return [name.strip() for name in re.split(r"[,，、]", names.lower()) if name]


@cache
def example_of(creature: Creature) -> Shroom:
    """Return a Shroom that shows what a creature looks like."""
    colour = COLOURS[creatures().index(creature) % len(COLOURS)]
    made_up = replace(first_shroom(), colour=colour, skin=creature.skin, parts=creature.parts)
    return built_in_shroom(creature.name) or made_up


def first_shroom() -> Shroom:
    """Make the plain Shroom that the editor starts with."""
    return Shroom(
        _as_a_name(say("shroom.first_name")),
        NOT_CHOSEN,
        COLOURS[0],
        1,
        SYMBOLS[0],
        SIGNS[0],
        shroom_art.DEFAULT_SKIN,
        shroom_art.PLAIN,
    )


def _as_a_name(words: str) -> str:
    """A Shroom's file refuses a name that is too long, or that has a soft hyphen."""
    return plain_words(words)[:LONGEST_NAME].strip()


def with_creature(shroom: Shroom, creature: str) -> Shroom:
    """Change a Shroom's creature, and its looks too unless the player has made them their own."""
    model, before = creature_named(creature), creature_named(shroom.creature) or first_shroom()
    same_parts = (set(shroom.parts), shroom.skin) == (set(before.parts), before.skin)
    if model and same_parts and shroom == unadorned(shroom):
        shroom = dressed_as(shroom, model)
    if model and creature.lower() in (model.name, creature_name(model.name).lower()):
        creature = model.name
    return replace(shroom, creature=creature)


def unadorned(shroom: Shroom) -> Shroom:
    """Return a Shroom with no paint, and with every part where it was drawn."""
    return replace(shroom, paint=b"", placements=(), part_paint=())


def dressed_as(shroom: Shroom, creature: Creature) -> Shroom:
    """Give a Shroom a creature's parts and skin. Its paint goes on to the new parts."""
    return replace(attached(shroom), parts=creature.parts, skin=creature.skin, placements=())


def toggled(shroom: Shroom, part: str) -> Shroom:
    """Put a part on a Shroom, or take it off, along with its paint."""
    return replace(attached(shroom), parts=with_part_toggled(shroom.parts, part))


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
    model, *others = luck.sample(creatures(), 3)
    parts = model.parts
    for other in others:
        spare = [p for p in other.parts if p not in parts and not p.startswith(("body/", "eyes/"))]
        parts = with_part_toggled(parts, luck.choice(spare))
    starts, ends = say("shroom.name_starts").split(), say("shroom.name_ends").split()
    name = _as_a_name(luck.choice(starts) + luck.choice(ends))
    traits = (luck.choice(COLOURS), luck.randint(1, 6), luck.choice(SYMBOLS), luck.choice(SIGNS))
    return Shroom(name, model.name, *traits, luck.choice(list(shroom_art.SKINS)), parts)
