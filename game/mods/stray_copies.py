"""Tells a stray copy of a mod's file from a second file that only has a name like a copy's."""

import ast
from pathlib import Path

from game.mods.file_names import original_of
from game.mods.naming import ids_added
from game.mods.source_text import parsed, text_of


def copied_from(path: Path) -> Path | None:
    """Find the original of a stray copy. Code that can run beside its original is not one."""
    original = original_of(path)
    if original is None or path.suffix.lower() != ".py":
        return original
    try:
        return original if _declared_in(path) & _declared_in(original) else None
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return original


def _declared_in(path: Path) -> set[str]:
    """Collect the ids and the components of a file, which no other file may declare again."""
    nodes = list(ast.walk(parsed(text_of(path), path)))
    components = (it.name for it in nodes if isinstance(it, ast.ClassDef) and it.decorator_list)
    return {*ids_added(nodes), *components}
