"""Gives the pieces of a mod's data files their words."""

from collections.abc import Iterator

from components.mods import Mod
from game.mods.data_pieces import DataRole, data_roles, data_tiles
from resources.words import say

_LONGEST_HELP = 300


def piece_words(mod: Mod) -> Iterator[tuple[str, dict[str, str]]]:
    """Yield the id and the words of each piece, and of what the roles' traits add."""
    for _, role in data_roles(mod):
        if role.count == 0 and ":" in role.id:
            continue
        described = " ".join(_trait_sentences(role))[:_LONGEST_HELP] if ":" in role.id else ""
        yield role.id, ({"about": described} if described else {}) | role.words
        if role.pores:
            yield f"{mod.name}:pores", {"why": say("mod_data.pores")}
    for _, tile in data_tiles(mod):
        yield tile.id, tile.words


def _trait_sentences(role: DataRole) -> Iterator[str]:
    has = {
        "step": role.gait.step > 1,
        "jumps": role.gait.jumps,
        "crosses_water": role.gait.crosses_water,
        "sprouts": role.sprouts,
        "trap": role.drops == "trap",
        "patch": role.drops == "patch",
        "pores": role.pores,
        "chills": role.chills,
        "strength": role.strength > 1,
        "sees": role.sees > 0,
    }
    for trait in filter(has.get, has):
        count = role.strength if trait == "strength" else role.gait.step
        yield say(f"mod_data.trait.{trait}", count=count)
    for danger in role.resists:
        if danger != "nothing":
            yield say("mod_data.trait.resists", danger=danger)
