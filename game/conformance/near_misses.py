"""Finds the names in a mod's code that were meant for the game, which will never notice them."""

import ast
from collections.abc import Iterable, Iterator
from difflib import get_close_matches

from game.base.mod_errors import Where
from game.conformance.mod_source import ModSource
from game.mods.code import HOOKS
from game.mods.files import is_one_file

_DETAILS = ("TITLE", "VERSION", "API", "NEEDS", "MOD_SETTINGS")
_HOOK_THAT_GETS = {"rules": "plugin", "language": "table_plugin", "look": "dress"}
_TRAITS = ("Blocked", "Soft", "Veil", "Cover", "Mouth")
_CALLBACKS_GET = ("choice", "world", "now")


def did_you_mean(name: str, known: Iterable[str]) -> str:
    """Suggest the nearest of some names, as a sentence to add, or return nothing."""
    by_end = {it.rpartition(":")[2]: it for it in sorted(known)}  # a mod's ids all start alike
    nearest = get_close_matches(name.rpartition(":")[2], by_end, 1, 0.75)
    return "".join(f'. Did you mean "{by_end[end]}"?' for end in nearest)


def near_misses(source: ModSource) -> Iterator[str]:
    """Yield a warning for each. None of the mod's code is run."""
    used = source.names_used()
    top = {node for tree in source.trees.values() for node in tree.body}
    classes = {*_TRAITS, *(node.name for node in top if isinstance(node, ast.ClassDef))}
    for where, node in source.nodes():
        match node:
            case ast.FunctionDef(name) if name not in used:
                yield from _uncalled(where, node, is_at_top=node in top)
            case ast.ClassDef(name, bases, decorator_list=[]) if _has_fields(node):
                if any(ast.unparse(base).endswith("Event") for base in bases):
                    yield f"{where}: {name} needs @api.component above it, or it has no new fields"
            case ast.Call(ast.Attribute(_, "add_ground"), [_, *traits]):
                yield from (f"{where}: {it}" for it in _bad_traits(traits, classes))
            case ast.Assign([ast.Name(name)]) if node in top and is_one_file(source.mod):
                meant = did_you_mean(name.upper(), _DETAILS)
                if meant and name not in (*_DETAILS, *used):
                    yield f"{where}: the game does not read {name}{meant}"


def _bad_traits(traits: Iterable[ast.expr], classes: set[str]) -> Iterator[str]:
    for trait in traits:
        match trait:
            case ast.Name(name) | ast.Attribute(_, name) if name in classes:
                yield f"a trait needs its brackets: write {name}()"
            case ast.Constant(str()):
                yield "text is not a trait. A tile's id is given as name=..."


def _has_fields(kind: ast.ClassDef) -> bool:
    return any(isinstance(node, ast.AnnAssign) for node in kind.body)


def _uncalled(where: Where, function: ast.FunctionDef, *, is_at_top: bool) -> Iterator[str]:
    name, first = function.name, next((it.arg for it in function.args.args), "")
    if not is_at_top:
        if name in HOOKS and first != "self":
            yield f"{where}: {name} is never called if it is indented. Move it to the margin"
        elif name in HOOKS:
            yield f"{where}: {name} is never called inside a class. Make it a plain function"
    elif name not in HOOKS and not function.decorator_list:
        meant = did_you_mean(name.lower(), HOOKS)
        if first in _HOOK_THAT_GETS:
            meant = f'. Did you mean "{_HOOK_THAT_GETS[first]}"?'
        if meant or first in _CALLBACKS_GET:
            yield f"{where}: nothing calls {name}, so it never ran{meant}"
