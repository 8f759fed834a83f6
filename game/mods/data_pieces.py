"""Reads a mod's `roles.toml` and `tiles.toml`, which compose pieces from built-in traits."""

import re
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

from components.field import FULL_GANG, LEADER, Blocked, Cover, Mouth, Soft, Veil
from components.mods import Mod
from game.base.json_values import nearest, quoted
from game.mods.declared_settings import values_of
from game.mods.files import folder_of, reading
from game.mods.manifest import ManifestError, mod_name, read_toml
from game.mods.toml_tables import HeadedTable, headed_tables, typed
from resources.words import say
from systems.field.rules import LARGEST_SHARE, MOST_OF_A_ROLE
from systems.field.traits.long_moves import Gait
from systems.field.traits.resistance import DANGERS

ROLE_KEYS = (
    *("name", "about", "count", "step", "jumps", "crosses_water", "sprouts", "drops"),
    *("pores", "chills", "strength", "resists", "sees"),
)
TILE_TRAITS = {"blocked": Blocked, "soft": Soft, "veil": Veil, "cover": Cover, "mouth": Mouth}
TILE_KEYS = ("name", "about", "letter", "percent", *TILE_TRAITS, "fog")
DROPS = ("trap", "patch", "nothing")


@dataclass(frozen=True, slots=True)
class DataRole:
    """A new role, or the changes to a built-in one. What is None stays as it was."""

    id: str
    table: HeadedTable
    words: dict[str, str]
    count: int | None
    gait: Gait
    sprouts: bool
    drops: str | None
    pores: bool
    chills: bool
    strength: int
    resists: tuple[str, ...]
    sees: int


@dataclass(frozen=True, slots=True)
class DataTile:
    """A new kind of ground."""

    id: str
    table: HeadedTable
    words: dict[str, str]
    letter: str
    share: float
    traits: tuple[object, ...]
    fog: bool


def data_roles(mod: Mod) -> Iterator[tuple[str, DataRole]]:
    """Yield each of a mod's roles, after the name of its file."""
    for file, table in _tables(mod, "roles.toml", ROLE_KEYS):
        with reading(mod.name, folder_of(mod) / file):
            role = _role(mod, table)
        yield file, role


def data_tiles(mod: Mod) -> Iterator[tuple[str, DataTile]]:
    """Yield each of a mod's tiles, after the name of its file."""
    for file, table in _tables(mod, "tiles.toml", TILE_KEYS):
        with reading(mod.name, folder_of(mod) / file):
            tile = _tile(mod, table)
        yield file, tile


@contextmanager
def refused_at(mod: Mod, file: str, table: HeadedTable, key: str) -> Iterator[None]:
    """Put a refusal of a piece down to one key of its table."""
    with reading(mod.name, folder_of(mod) / file):
        try:
            yield
        except ValueError as error:
            raise table.mistake(key, say("mod_error.unusable", cause=error)) from None


def _tables(mod: Mod, name: str, keys: Collection[str]) -> Iterator[tuple[str, HeadedTable]]:
    for file, text in (it for it in mod.pieces if it[0].lower() == name):
        with reading(mod.name, folder_of(mod) / file):
            tables = list(headed_tables(_parsed(text), keys, text))
            for table in tables:
                table.values = {key: _filled_in(mod, table, key) for key in table.values}
        yield from ((file, table) for table in tables)


def _parsed(text: str) -> dict[str, Any]:
    """Parse a file, with advice on the slips of someone who is new to TOML."""
    try:
        return read_toml(text)
    except ManifestError as error:
        line = text.split("\n")[error.line - 1].strip()
        if heading := re.fullmatch(r"\[([\w ]{1,40})\]", line):
            cause = say("mod_error.fix_heading", cause=error, heading=mod_name(heading[1]))
        # The cause is tomllib's own error, which is English in any language.
        elif re.fullmatch(r"\w+\s*=\s*\[?\s*[A-Za-z{].*", line) and (
            "Invalid" in str(error.__cause__) or re.search(r"=\s*\{\w+\}", line)
        ):
            cause = say("mod_error.fix_value", cause=error)
        else:
            raise
        raise ManifestError(cause, error.line) from None


def _filled_in(mod: Mod, table: HeadedTable, key: str) -> Any:
    """Put each setting's value in place of its `{key}`."""
    value, settings = table.values[key], values_of(mod)

    def setting(blank: re.Match[str]) -> Any:
        if (name := mod_name(blank[1])) in settings:
            return settings[name]
        hint = (
            say("mod_error.nearest", nearest=nearest(name, settings))
            if settings
            else say("mod_error.no_settings")
        )
        raise table.mistake(
            key, say("mod_error.unknown_setting", value=quoted(blank[0]), hint=hint)
        )

    if not isinstance(value, str):
        return value
    if key in ("name", "about"):
        return re.sub(r"\{([^{}]*)\}", lambda blank: str(setting(blank)), value)
    whole = re.fullmatch(r"\s*\{([^{}]*)\}\s*", value)
    return setting(whole) if whole else value


def _role(mod: Mod, table: HeadedTable) -> DataRole:
    built_in, leader = table.name in dict(FULL_GANG), table.name == LEADER
    steps = table.option("step", range(1, 5), 1)
    role = DataRole(
        table.name if built_in else f"{mod.name}:{table.name}",
        table,
        _words(table),
        count=table.option("count", range(leader, MOST_OF_A_ROLE + 1), None if built_in else 1),
        gait=Gait(steps, table.switch("jumps"), table.switch("crosses_water")),
        sprouts=table.switch("sprouts"),
        drops=table.option("drops", DROPS, None),
        pores=table.switch("pores"),
        chills=table.switch("chills"),
        strength=table.option("strength", range(1, 4), 1),
        resists=_dangers(table),
        sees=table.option("sees", range(4), 0),
    )
    if leader and "webs" in role.resists:
        raise table.mistake("resists", say("mod_error.leader_resists"))
    if leader and "pores" in table.values and not role.pores:
        raise table.mistake("pores", say("mod_error.leader_pores"))
    return role


def _dangers(table: HeadedTable) -> tuple[str, ...]:
    """Read `resists`, which is one word or a list of them."""
    given, dangers = table.values.get("resists", []), []
    for word in given if isinstance(given, list) else [given]:
        table.values["resists"] = word
        dangers.append(table.option("resists", (*DANGERS, "nothing"), None))
    return tuple(dangers)


def _tile(mod: Mod, table: HeadedTable) -> DataTile:
    letter = table.words("letter", 20)
    if len(letter) != 1:
        raise table.mistake("letter", say("mod_error.bad_letter"))
    if isinstance(percent := table.values.get("percent"), str):
        table.values["percent"] = typed(percent.strip().removesuffix("%"), 0)
    share = table.option("percent", range(round(100 * LARGEST_SHARE) + 1), 5) / 100
    traits = tuple(trait() for key, trait in TILE_TRAITS.items() if table.switch(key))
    if Blocked() in traits and len(traits) > 1:
        raise table.mistake("blocked", say("mod_error.blocked"))
    name = f"{mod.name}:{table.name}"
    return DataTile(name, table, _words(table), letter, share, traits, table.switch("fog"))


def _words(table: HeadedTable) -> dict[str, str]:
    words = {"name": table.words("name", 40), "about": table.words("about", 300)}
    return {key: text for key, text in words.items() if text}
