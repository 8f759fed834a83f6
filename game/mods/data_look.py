"""Gives the pieces of a mod's data files their words."""

from collections.abc import Iterator

from components.field import LEADER, STUMPLING, TRAPPER
from components.mods import Mod
from game.mods.built_ins import longest_for
from game.mods.data_pieces import DataRole, data_roles, data_tiles
from game.mods.toml_tables import HeadedTable
from resources.phrase_files import built_in_phrases
from resources.words import say

_LONGEST_HELP = 300


def piece_words(mod: Mod) -> Iterator[tuple[str, HeadedTable, str, dict[str, str]]]:
    """Yield the file, table, id and words of each piece, and of what the roles' traits add."""
    for file, role in data_roles(mod):
        if role.count == 0 and ":" in role.id:
            continue
        described = _described(role)
        yield file, role.table, role.id, ({"about": described} if described else {}) | role.words
        if role.pores:
            yield file, role.table, f"{mod.name}:pores", {"why": say("mod_data.pores")}
    for file, tile in data_tiles(mod):
        yield file, tile.table, tile.id, tile.words


def drops_like(mod: Mod) -> dict[str, str]:
    """Give each role that drops something the built-in role that drops the same."""
    usual = {"trap": TRAPPER, "patch": STUMPLING}
    return {role.id: usual[role.drops] for _, role in data_roles(mod) if role.drops in usual}


def _described(role: DataRole) -> str:
    """Write a role's help from its traits. A built-in role keeps as much of its own as is true."""
    sentences, longest = list(_trait_sentences(role)), _LONGEST_HELP
    if usual := built_in_phrases().get(f"role.{role.id}.about"):
        longest = longest_for(usual)
        if sentences and (role.drops is None or role.id == LEADER):
            sentences.insert(0, usual)
    while len(" ".join(sentences)) > longest:
        sentences.pop()
    return " ".join(sentences)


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
