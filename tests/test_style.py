"""The whole source keeps to the rules that make it easy to find and to read."""

import ast
import re
from collections import defaultdict
from functools import cache
from pathlib import Path

import pytest

from game.compat.table import MODULES, NAMES

ROOT = Path(__file__).parents[1]
PACKAGES = ("components", "game", "levels", "resources", "systems")
SENTENCE = re.compile(r"[A-Z`].*\.[\"')]?", re.DOTALL)


@cache
def trees(*folders, leaving_out):
    """Parse the Python files in some folders, by their paths from the top of the project."""
    found = {}
    for path in sorted(path for folder in folders for path in (ROOT / folder).rglob("*.py")):
        name = path.relative_to(ROOT).as_posix()
        if not name.startswith(leaving_out):
            found[name] = ast.parse(path.read_text("utf-8"))
    return found


def source():
    return trees(*PACKAGES, leaving_out=("game/compat/", "resources/starter/"))


def classes(tree):
    return [node for node in ast.walk(tree) if isinstance(node, ast.ClassDef)]


def repeated_class_names(files):
    places = defaultdict(list)
    for path, tree in files.items():
        for node in classes(tree):
            places[node.name].append(path)
    return {name: paths for name, paths in places.items() if len(paths) > 1}


def unexplained(tree):
    """Name the module, and each class with a method, whose docstring opens with no sentence."""
    with_methods = (
        node for node in classes(tree) if any(isinstance(it, ast.FunctionDef) for it in node.body)
    )
    for node in (tree, *with_methods):
        first_paragraph = (ast.get_docstring(node) or "").partition("\n\n")[0]
        if not SENTENCE.fullmatch(first_paragraph):
            yield getattr(node, "name", "the module")


def old_names(tree):
    """Yield each old module or name that is imported, or read from a module that is."""
    modules = {}  # by the name that each goes by in this file
    used = []
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            used += [alias.name for alias in node.names]
            modules |= {alias.asname or alias.name: alias.name for alias in node.names}
        elif isinstance(node, ast.ImportFrom):
            used.append(node.module)
            for alias in node.names:
                used += [f"{node.module}:{alias.name}", f"{node.module}.{alias.name}"]
                modules[alias.asname or alias.name] = f"{node.module}.{alias.name}"
    for node in ast.walk(tree):
        if isinstance(node, ast.Attribute) and (owner := ast.unparse(node.value)) in modules:
            used.append(f"{modules[owner]}:{node.attr}")
    return [name for name in dict.fromkeys(used) if name in MODULES or name in NAMES]


def test_no_class_name_is_used_twice():
    assert len(source()) > 200
    assert repeated_class_names(source()) == {}


def test_every_module_and_every_class_with_a_method_says_what_it_is_for():
    faults = [f"{path}: {name}" for path, tree in source().items() for name in unexplained(tree)]
    assert not faults, "\n".join(faults)


def test_nothing_imports_an_old_name():
    allowed = ("game/compat/", "tests/released/")
    files = trees(*PACKAGES, "mods", "scripts", "tests", leaving_out=allowed)
    faults = [f"{path}: {name}" for path, tree in files.items() for name in old_names(tree)]
    assert not faults, "\n".join(faults)


def test_a_class_name_that_is_used_twice_is_noticed():
    files = {"a": ast.parse("class Twin: ...\nclass Only: ..."), "b": ast.parse("class Twin: ...")}
    assert repeated_class_names(files) == {"Twin": ["a", "b"]}


@pytest.mark.parametrize(
    ("code", "faults"),
    [
        ('"""Does a job."""\nclass Data:\n  size: int', []),
        ('"""`this` does a job.\n\n    a diagram\n"""', []),
        ("import os", ["the module"]),
        ('"""does a job."""', ["the module"]),
        ('"""Does a job"""', ["the module"]),
        ('"""Does a job."""\nclass Worker:\n  def work(self): ...', ["Worker"]),
    ],
)
def test_a_missing_sentence_is_noticed(code, faults):
    assert list(unexplained(ast.parse(code))) == faults


@pytest.mark.parametrize(
    ("code", "found"),
    [
        ("from components.lobby import SavedPlayer", []),
        ("import game.keeper", ["game.keeper"]),
        ("from game import keeper", ["game.keeper"]),
        ("from game.folders import home", ["game.folders"]),
        ("from components.lobby import Guest", ["components.lobby:Guest"]),
        ("from components import lobby as parts\nparts.Guest", ["components.lobby:Guest"]),
    ],
)
def test_an_old_name_is_noticed(code, found):
    assert old_names(ast.parse(code)) == found
