"""Makes type stubs for `game.api` from its source, so that an editor knows it without the game."""

import ast
from collections import defaultdict

from game.mods.api_sources import is_the_games, source_file
from game.mods.stub_trees import name_of, stripped

API = "game.api"
_INSIDE = "game._inside"  # the rest goes here, since a mod may have its own `components.py`
_HEAD = "# Made by `sporefield mods new`.\n# mypy: ignore-errors\nfrom typing import Any\n"


class _StubModule:
    """Holds one module's stripped statements, and which of its names the API leads to."""

    def __init__(self, name: str) -> None:
        self.body = ast.parse(source_file(name).read_text("utf-8")).body
        self.wanted: set[str] = set()
        self.imports: dict[str, tuple[str, str]] = {}  # of the game's names: a module and a name
        self.defining: dict[str, list[ast.stmt]] = defaultdict(list)
        for node in self.body:
            match node:
                case ast.ImportFrom(str(module), names) if is_the_games(module):
                    self.imports |= {it.asname or it.name: (module, it.name) for it in names}
                case ast.Import(names) | ast.ImportFrom(_, names):
                    for alias in names:
                        self.defining[alias.asname or alias.name].append(node)
                case ast.Assign([ast.Tuple(targets)]):
                    for target in targets:
                        self.defining[ast.unparse(target)].append(node)
                case _:
                    self.defining[name_of(node)].append(stripped(node))

    def text(self) -> str:
        kept = {node for name in self.wanted for node in self.defining.get(name, ())}
        lines = [
            _import_line(*self.imports[name], name)
            for name in sorted(self.wanted & self.imports.keys())
        ]
        lines += [ast.unparse(node) for node in self.body if node in kept]
        return _HEAD + "\n".join(lines) + "\n"


def _import_line(module: str, name: str, alias: str) -> str:
    return f"from {_INSIDE}.{module} import {name} as {alias}"


def _names_in(node: ast.AST) -> set[str]:
    """Collect the names that a statement uses, with those in quoted annotations."""
    names = set()
    for part in ast.walk(node):
        match part:
            case ast.Name(name):
                names.add(name)
            case ast.Constant(str(name)) if name.isidentifier():
                names.add(name)
    return names


def _follow() -> dict[str, _StubModule]:
    """Go from the API's list of names to all that their signatures mention."""
    modules: dict[str, _StubModule] = {}
    waiting = [(API, "__all__")]
    while waiting:
        where, name = waiting.pop()
        if where not in modules:
            modules[where] = _StubModule(where)
        module = modules[where]
        if name in module.wanted:
            continue
        module.wanted.add(name)
        if name in module.imports:
            inner, its_name = module.imports[name]
            if source_file(inner).is_file():
                waiting.append((inner, its_name))
            else:  # a whole module was imported from a package, and any name of it may be used
                used = (it for node in module.body for it in _taken_from(name, node))
                waiting += [(f"{inner}.{its_name}", it) for it in used]
        for node in module.defining.get(name, ()):
            waiting += [(where, used) for used in _names_in(node)]
    return modules


def _taken_from(module: str, node: ast.AST) -> list[str]:
    attributes = (part for part in ast.walk(node) if isinstance(part, ast.Attribute))
    return [part.attr for part in attributes if ast.unparse(part.value) == module]


def stubbed_modules() -> list[str]:
    """Name the modules whose source the stubs are made from."""
    return sorted(_follow())


def stub_files() -> dict[str, str]:
    """Return the text of each stub, by its path inside the folder of stubs."""
    files: dict[str, str] = {}
    for name, module in _follow().items():
        parts = (name if name == API else f"{_INSIDE}.{name}").split(".")
        files |= {"/".join((*parts[:depth], "__init__.pyi")): "" for depth in range(1, len(parts))}
        files["/".join(parts) + ".pyi"] = module.text()
    return files
