"""Works out the name of a mod that does not state one, so that renaming its file changes nothing.

Every id that a mod adds must start with its name, so its code usually gives the name away.
"""

import ast
import re
from collections import Counter
from collections.abc import Collection, Iterator, Sequence

from game.mods.manifest import mod_name

_ADDERS = re.compile(r"add_(role|ground|action|field|art|sound|text)|add")


def name_from(label: str, trees: Sequence[ast.Module], needed: Collection[str]) -> str:
    """Choose the name that the ids in the code start with, or else the file's `label`."""
    nodes = [node for tree in trees for node in ast.walk(tree)]
    as_named = mod_name(label)
    texts = (node.value for node in nodes if isinstance(node, ast.Constant))
    if any(isinstance(text, str) and text.startswith(f"{as_named}:") for text in texts):
        return as_named
    authors = Counter(it for it in _authors(nodes) if it != "core" and it not in needed)
    if as_named in authors:
        return as_named
    return authors.most_common(1)[0][0] if authors else as_named


def _authors(nodes: Sequence[ast.AST]) -> Iterator[str]:
    """Yield the mod's name that each added id starts with."""
    for thing in ids_added(nodes):
        found = re.match(r"(\w{1,30}):\S", thing)
        if found and found[1] == mod_name(found[1]):
            yield found[1]


def ids_added(nodes: Sequence[ast.AST]) -> Iterator[str]:
    """Yield each id that is handed to a method which adds something."""
    known: dict[str, str] = {}
    for node in nodes:
        match node:
            case ast.Assign([ast.Name(name)], value) | ast.AnnAssign(ast.Name(name), _, value):
                known.setdefault(name, _text(value, known))
    for node in nodes:
        match node:
            case ast.Call(ast.Attribute(_, method), given, named) if _ADDERS.fullmatch(method):
                # A system's id comes after its stage, and a ground's is given by name.
                ids = given[1:2] if method == "add" else given[:1]
                for value in (*ids, *(it.value for it in named if it.arg == "name")):
                    if ":" in (thing := _text(value, known)):
                        yield thing


def _text(node: ast.AST | None, known: dict[str, str]) -> str:
    """Spell out the start of a text without running anything. An unknown piece becomes `?`."""
    match node:
        case ast.Constant(str(text)):
            return text[:80]
        case ast.Name(name) | ast.Attribute(_, name):
            return known.get(name, "?")
        case ast.FormattedValue(value):
            return _text(value, known)
        case ast.JoinedStr(pieces):
            return "".join(_text(piece, known) for piece in pieces)[:80]
        case ast.BinOp(left, ast.Add(), right):
            return (_text(left, known) + _text(right, known))[:80]
    return "?"
