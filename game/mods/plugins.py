"""The field's rules and the table's language, with mods plugged in."""

from collections.abc import Callable
from functools import lru_cache
from pathlib import PurePosixPath
from typing import Any

from components.mods import Mod, Mods
from components.world import Luck
from game.base.mod_errors import ModError, Where, blame
from game.mods.code import code_of
from game.mods.files import folder_of, reading
from game.mods.load_order import with_needs
from game.mods.manifest import mod_name
from systems.field.core import CORE, core_rules
from systems.field.rules import Rules
from systems.table.core import ENGLISH, core_language
from systems.table.language import Language

_WORDS = ("occasions", "conditions", "deeds", "counts", "whoms")


def on_the_field(mods: Mods) -> Mods:
    """Those that a round depends on. The rest can come and go without spoiling its replay."""
    return with_needs((m for m in mods if m.fields or code_of(m, mods).hooks["plugin"]), mods)


def at_the_table(mods: Mods) -> Mods:
    return with_needs((mod for mod in mods if code_of(mod, mods).hooks["table_plugin"]), mods)


@lru_cache(maxsize=32)
def rules_of(mods: Mods) -> Rules:
    return fresh_rules(mods) if mods else CORE


def fresh_rules(mods: Mods) -> Rules:
    rules = core_rules()
    if mods:  # a mod may roll dice, so positions keep the luck
        rules.components["core:luck"] = Luck
    for mod in mods:
        code, rules.schedule.author = code_of(mod, mods), mod.name
        rules.components |= code.components
        for plugin in code.hooks["plugin"]:
            call(mod, plugin, rules)
        for path, picture in mod.fields:
            with reading(mod.name, folder_of(mod) / path):
                rules.add_field(file_id(mod, path), picture)
    return rules


@lru_cache(maxsize=32)
def language_of(mods: Mods) -> Language:
    language = core_language() if mods else ENGLISH
    for mod in mods:
        code, language.schedule.author = code_of(mod, mods), mod.name
        language.components |= code.components
        for plugin in code.hooks["table_plugin"]:
            known = [(kind, dict(getattr(language, kind))) for kind in _WORDS]
            call(mod, plugin, language)
            for kind, words in known:
                for word in (w for w in words if getattr(language, kind).get(w) is not words[w]):
                    raise ModError(defined_at(mod, plugin), f'the language already has "{word}"')
    return language


def file_id(mod: Mod, path: str) -> str:
    stem = PurePosixPath(path).stem
    return f"{mod.name}:{'-'.join(map(mod_name, stem.split('-')))}"


def defined_at(mod: Mod, hook: Callable[..., object]) -> Where:
    code = getattr(hook, "__code__", None)
    return Where(mod.name, *((code.co_filename, code.co_firstlineno) if code else (mod.path, 0)))


def call(mod: Mod, hook: Callable[[Any], None], argument: object) -> None:
    try:
        hook(argument)
    except (Exception, SystemExit) as error:
        raise blame(error, defined_at(mod, hook)) from error
