"""Plugs mods into the field's rules and into the table's language."""

from collections.abc import Callable
from functools import lru_cache
from pathlib import PurePosixPath
from typing import Any

from components.mods import Mod, Mods
from components.world import Luck
from game.base.mod_entries import entering
from game.base.mod_errors import ModError, Where, blame
from game.mods.code import code_of
from game.mods.data_rules import add_pieces
from game.mods.declared_settings import values_by_id
from game.mods.files import folder_of, reading
from game.mods.load_order import with_needs
from game.mods.manifest import mod_name
from systems.field.core import CORE, core_rules
from systems.field.rules import Rules
from systems.table.core import ENGLISH, core_language
from systems.table.language import Language

_WORDS = ("occasions", "conditions", "deeds", "counts", "whoms")


@lru_cache(maxsize=32)
def on_the_field(mods: Mods) -> Mods:
    """Pick the mods that a round depends on. The rest can change without spoiling its replay."""
    playing = (m for m in mods if m.fields or m.pieces or code_of(m, mods).hooks["plugin"])
    return with_needs(playing, mods)


@lru_cache(maxsize=32)
def at_the_table(mods: Mods) -> Mods:
    """Pick the mods that add to the table's language, and those that they need."""
    return with_needs((mod for mod in mods if code_of(mod, mods).hooks["table_plugin"]), mods)


@lru_cache(maxsize=32)
def rules_of(mods: Mods) -> Rules:
    """Return the field's rules with these mods. They are shared, so do not change them."""
    return fresh_rules(mods) if mods else CORE


def fresh_rules(mods: Mods) -> Rules:
    rules = core_rules()
    if mods:  # a mod may roll dice, so positions keep the luck
        rules.components["core:luck"] = Luck
    rules.settings = values_by_id(mods)
    for mod in mods:
        code, rules.schedule.author = code_of(mod, mods), mod.name
        rules.components |= code.components
        add_pieces(mod, rules)
        for plugin in code.hooks["plugin"]:
            call(mod, plugin, rules)
        for path, picture in mod.fields:
            with reading(mod.name, folder_of(mod) / path):
                rules.add_field(file_id(mod, path), picture)
    return rules


@lru_cache(maxsize=32)
def language_of(mods: Mods) -> Language:
    language = core_language() if mods else ENGLISH
    language.settings = values_by_id(mods)
    for mod in mods:
        code, language.schedule.author = code_of(mod, mods), mod.name
        language.components |= code.components
        for plugin in code.hooks["table_plugin"]:
            _add_words(mod, plugin, language)
    return language


def _add_words(mod: Mod, plugin: Callable[[Language], None], language: Language) -> None:
    """Run a plugin, which may add words to the language but not replace or remove any."""
    before = {kind: dict(getattr(language, kind)) for kind in _WORDS}
    call(mod, plugin, language)
    for kind, words in before.items():
        for word, meaning in words.items():
            if getattr(language, kind).get(word) is not meaning:
                raise ModError(defined_at(mod, plugin), f'the language already has "{word}"')


def file_id(mod: Mod, path: str) -> str:
    """Make the `mod:name` id of the art, sound or field in one of a mod's files."""
    stem = PurePosixPath(path).stem
    return f"{mod.name}:{'-'.join(map(mod_name, stem.split('-')))}"


def defined_at(mod: Mod, hook: Callable[..., object]) -> Where:
    code = getattr(hook, "__code__", None)
    if code is None:
        return Where(mod.name, mod.path)
    return Where(mod.name, code.co_filename, code.co_firstlineno)


def call(mod: Mod, hook: Callable[[Any], None], argument: object) -> None:
    """Call one of a mod's hooks, and put any error down to the mod."""
    entering(mod)
    try:
        hook(argument)
    except (Exception, SystemExit) as error:
        raise blame(error, defined_at(mod, hook)) from error
