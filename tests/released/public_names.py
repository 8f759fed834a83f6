"""Lists every public name in a checkout, with its arguments.

To pin a release, run `python tests/released/public_names.py CHECKOUT > tests/released/NAMES.txt`.
A line is `module:name kind detail`. The detail of a function is its arguments, where `=` marks one
that has a default, and the detail of a class is its bases.
"""

import ast
import importlib
import inspect
import sys
import textwrap
from pathlib import Path

PACKAGES = ("components", "game", "levels", "resources", "systems")
NOT_MODULES = ("resources/starter", "game/__main__")


def is_public(name):
    return not name.startswith("_")


def arguments(function):
    """The arguments as they would be written, without their types or default values."""
    bare = [
        parameter.replace(
            annotation=parameter.empty,
            default=parameter.empty if parameter.default is parameter.empty else ...,
        )
        for parameter in inspect.signature(function).parameters.values()
    ]
    return str(inspect.Signature(bare)).replace("=Ellipsis", "=")


def _stored(node):
    """The names that one statement defines."""
    if isinstance(node, ast.FunctionDef | ast.ClassDef):
        return [node.name]
    if isinstance(node, ast.ImportFrom):
        return [alias.name for alias in node.names if alias.asname == alias.name]
    if isinstance(node, ast.Assign | ast.AnnAssign):
        names = (n for n in ast.walk(node) if isinstance(n, ast.Name))
        own = {n.id for c in ast.walk(node) if isinstance(c, ast.comprehension) for n in _in(c)}
        return [n.id for n in names if isinstance(n.ctx, ast.Store) and n.id not in own]
    return []


def _in(comprehension):
    return (node for node in ast.walk(comprehension.target) if isinstance(node, ast.Name))


def attributes(kind):
    """The names that a class's own source defines, in its body or on `self`."""
    tree = ast.parse(textwrap.dedent(inspect.getsource(kind))).body[0]
    found = [name for node in tree.body for name in _stored(node)]
    for node in ast.walk(tree):
        stored = isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Store)
        if stored and isinstance(node.value, ast.Name) and node.value.id == "self":
            found.append(node.attr)
    return list(dict.fromkeys(found))


def is_ours(kind):
    return kind.__module__.partition(".")[0] in PACKAGES


def _class_lines(path, kind):
    bases = (f"{base.__module__}:{base.__name__}" for base in kind.__bases__ if is_ours(base))
    yield f"{path} class {' '.join(bases)}".rstrip()
    if any(is_ours(base) and {"__init__", "_fields"} & set(vars(base)) for base in kind.__mro__):
        yield f"{path} call {arguments(kind)}"
    for name in filter(is_public, attributes(kind)):
        member = inspect.getattr_static(kind, name, None)
        if inspect.isfunction(member) or isinstance(member, classmethod | staticmethod):
            yield f"{path}.{name} call {arguments(getattr(kind, name))}"
        else:
            yield f"{path}.{name} attribute"


def lines(root):
    for file in sorted(file for package in PACKAGES for file in (root / package).rglob("*.py")):
        place = file.relative_to(root).with_suffix("").as_posix()
        if place.startswith(NOT_MODULES):
            continue
        module = importlib.import_module(place.removesuffix("/__init__").replace("/", "."))
        yield f"{module.__name__}: module"
        body = ast.parse(file.read_text("utf-8")).body
        names = [name for node in body for name in _stored(node)]
        for name in filter(is_public, dict.fromkeys([*names, *getattr(module, "__all__", ())])):
            path, thing = f"{module.__name__}:{name}", getattr(module, name)
            if any(isinstance(node, ast.ClassDef) and node.name == name for node in body):
                yield from _class_lines(path, thing)
            elif inspect.isfunction(inspect.unwrap(thing)):
                yield f"{path} call {arguments(thing)}"
            else:
                yield f"{path} value"


if __name__ == "__main__":
    sys.path.insert(0, sys.argv[1])
    print(*lines(Path(sys.argv[1])), sep="\n")
