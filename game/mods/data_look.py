"""Gives the pieces of a mod's data files their words."""

from collections.abc import Iterator

from components.field import LEADER, STUMPLING, TRAPPER
from components.mods import Mod
from game.mods.built_ins import longest_for
from game.mods.data_pieces import DataRole, data_roles, data_tiles
from game.mods.toml_tables import HeadedTable
from resources.grammar import run_on
from resources.language_codes import ENGLISH
from resources.phrase_files import shipped_phrases
from resources.words import active_language, say, speaking

_LONGEST_HELP = 300


def piece_words(mod: Mod) -> Iterator[tuple[str, HeadedTable, str, dict[str, str]]]:
    """Yield the file, table, id and words of each piece, and of what the roles' traits add."""
    for file, role in data_roles(mod):
        if _is_in_play(role):
            written = _written_for(mod, role, ENGLISH)
            yield file, role.table, role.id, written.pop(role.id, {}) | role.words
            yield from ((file, role.table, thing, words) for thing, words in written.items())
    for file, tile in data_tiles(mod):
        yield file, tile.table, tile.id, tile.words


def written_words(mod: Mod, language: str) -> Iterator[tuple[str, str, str]]:
    """Yield the id, key and text of what the game writes for roles that have no words of theirs."""
    with speaking(language):
        leap = say("mod_data.leap")  # in English, the action goes by its id
    yield f"{mod.name}:leap", "name", leap
    for role in (role for _, role in data_roles(mod) if _is_in_play(role)):
        for thing, words in _written_for(mod, role, language).items():
            own = role.words if thing == role.id else {}
            yield from ((thing, key, text) for key, text in words.items() if key not in own)


def _is_in_play(role: DataRole) -> bool:
    return role.count != 0 or ":" not in role.id


def _written_for(mod: Mod, role: DataRole, language: str) -> dict[str, dict[str, str]]:
    with speaking(language):
        described = _described(role)
        written = {role.id: {"about": described}} if described else {}
        if role.pores:
            written[f"{mod.name}:pores"] = {"why": say("mod_data.pores")}
    return written


def drops_like(mod: Mod) -> dict[str, str]:
    """Give each role that drops something the built-in role that drops the same."""
    usual = {"trap": TRAPPER, "patch": STUMPLING}
    return {role.id: usual[role.drops] for _, role in data_roles(mod) if role.drops in usual}


def _described(role: DataRole) -> str:
    """Write a role's help from its traits. A built-in role keeps as much of its own as is true."""
    sentences, longest = list(_trait_sentences(role)), _LONGEST_HELP
    if usual := shipped_phrases(active_language()).get(f"role.{role.id}.about"):
        longest = longest_for(usual)
        if sentences and (role.drops is None or role.id == LEADER):
            sentences.insert(0, usual)
    while len(run_on(*sentences)) > longest:
        sentences.pop()
    return run_on(*sentences)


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
            yield say(f"mod_data.resists.{danger}")
