"""A mod, as read from its files. Reading one runs none of its code."""

from dataclasses import dataclass, field
from typing import NamedTuple

from components.mod_settings import ModSetting

Texts = tuple[tuple[str, str], ...]  # each file's path inside the mod, and its text


class Need(NamedTuple):
    """Another mod that must be loaded first."""

    name: str
    least: str = "0"  # version


class LanguageFile(NamedTuple):
    """One file of a language that a mod brings."""

    code: str
    path: str  # inside the mod
    text: str


@dataclass(frozen=True, slots=True)
class Mod:
    """All that is known of a mod from its files."""

    name: str
    version: str
    digest: str  # of its code and its fields: whatever can change how a game goes
    path: str
    needs: tuple[Need, ...] = ()
    title: str = ""
    about: str = ""
    code: Texts = field(default=(), repr=False)
    fields: Texts = field(default=(), repr=False)
    games: Texts = field(default=(), repr=False)
    unused: Texts = field(default=(), compare=False, repr=False)  # each file, with the reason
    pieces: Texts = field(default=(), repr=False)  # `roles.toml` and `tiles.toml`
    settings: tuple[ModSetting, ...] = ()
    languages: tuple[LanguageFile, ...] = field(default=(), repr=False)


class ModUpdate(NamedTuple):
    """A mod whose version or code is no longer what a file was played with."""

    name: str
    old_version: str
    version: str


Mods = tuple[Mod, ...]  # in the order that they load
