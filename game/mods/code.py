"""Runs a mod's files as a package of their own, from the text that was read."""

import ast
import builtins
import importlib
import itertools
import re
import sys
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, is_dataclass
from functools import lru_cache, partial
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec
from pathlib import PurePosixPath
from types import ModuleType, SimpleNamespace
from typing import Any

from components.events import Event, event_kind
from components.mods import Mod, Mods
from game.base.mod_entries import entering
from game.base.mod_errors import MOD, PACKAGE, ModError, Where, blaming
from game.mods.files import folder_of, is_one_file
from game.mods.guards import STOPPABLE_TIME, run_guarded
from game.mods.load_order import with_needs
from systems.engine.world import System

HOOKS = ("plugin", "table_plugin", "dress", "migrate")
_PRIVATE = ("game", "systems", "components", "levels", "resources")
_serial = itertools.count(1)


@dataclass(frozen=True, slots=True)
class ModCode:
    """Holds what running a mod's files gave: its hooks and its components, each by name."""

    package: str
    hooks: dict[str, list[Callable[[Any], None]]]
    components: dict[str, type]


def code_of(mod: Mod, among: Mods) -> ModCode:
    """Run a mod's files, unless they have been run already. The mods it needs are `among` these."""
    return _run(with_needs([mod], among))


@lru_cache(maxsize=256)
def _run(mods: Mods) -> ModCode:
    """Run the files of the last mod. The others are those that it needs."""
    *others, mod = mods
    needed = {other.name: code_of(other, mods).package for other in others}
    importer = _ModImporter(mod, f"{PACKAGE}{next(_serial)}", needed)
    entering(mod)
    sys.meta_path.insert(0, importer)
    try:
        with blaming((mod,)):
            modules = [importlib.import_module(name) for name in importer.modules]
    finally:
        sys.meta_path.remove(importer)
    code = ModCode(importer.package, {hook: [] for hook in HOOKS}, {})
    systems = []
    for module in modules:
        for name, thing, where in _things_defined(module, *importer.modules[module.__name__]):
            if name in HOOKS:
                code.hooks[name].append(thing)
            elif isinstance(thing, type) and issubclass(thing, System):
                systems.append(where)
            elif isinstance(thing, type) and is_dataclass(thing):
                _register_dataclass(thing, where, code)
    if systems and not (code.hooks["plugin"] or code.hooks["table_plugin"]):
        raise ModError(systems[0], "nothing adds this system: the mod has no plugin(rules)")
    return code


def _things_defined(module: ModuleType, file: str, text: str) -> Iterator[tuple[str, Any, Where]]:
    """Yield each function and class that a module defines, with its name and its place."""
    lines = {n.name: n.lineno for n in ast.walk(ast.parse(text)) if isinstance(n, ast.ClassDef)}
    for name, thing in list(vars(module).items()):
        if getattr(thing, "__module__", None) == module.__name__:
            yield name, thing, Where(getattr(module, MOD), file, lines.get(name, 0))


def _register_dataclass(kind: Any, where: Where, code: ModCode) -> None:
    """Give a mod's component or event its `mod:name` id, and note where it was defined."""
    if not kind.__dataclass_params__.frozen:
        raise ModError(where, f"{kind.__name__} must be frozen: mark it with @api.component")
    kind.defined_at = where
    kind.mod_id = vars(kind).get("mod_id") or f"{where.mod}:{event_kind(kind)}"
    if not issubclass(kind, Event) and code.components.setdefault(kind.mod_id, kind) is not kind:
        raise ModError(where, f"two components are called {kind.__name__}")


class _ModImporter(MetaPathFinder, Loader):
    """Serves one mod's files to `import`, and keeps them from importing the game's private code."""

    def __init__(self, mod: Mod, package: str, needed: dict[str, str]) -> None:
        self._mod, self.package, self._needed = mod, package, needed | {mod.name: package}
        self.modules: dict[str, tuple[str, str]] = {package: (mod.path, "")}  # file and text
        for path, text in mod.code:
            parts = [re.sub(r"\W", "_", p) for p in PurePosixPath(path).with_suffix("").parts]
            parts = [] if is_one_file(mod) else [part for part in parts if part != "__init__"]
            for depth in range(1, len(parts)):
                self.modules.setdefault(".".join((package, *parts[:depth])), (mod.path, ""))
            self.modules[".".join((package, *parts))] = (str(folder_of(mod) / path), text)

    def find_spec(self, fullname: str, path: object, target: object = None) -> ModuleSpec | None:
        return ModuleSpec(fullname, self) if fullname in self.modules else None

    def exec_module(self, module: ModuleType) -> None:
        name, (file, text) = module.__name__, self.modules[module.__name__]
        holds_others = any(other.startswith(f"{name}.") for other in self.modules)
        module.__file__, module.__spec__ = file, None
        if holds_others or name == self.package:
            module.__path__, module.__package__ = [], name
        # A mod prints to standard error, because the referee's replies go to standard output.
        swapped = {"__import__": self._import, "print": partial(print, file=sys.stderr)}
        vars(module).update({MOD: self._mod.name, "__builtins__": vars(builtins) | swapped})
        run_guarded(text, file, vars(module))

    def _import(
        self,
        name: str,
        scope: Any = None,
        _: Any = None,
        fromlist: Sequence[str] | None = (),
        level: int = 0,
    ) -> Any:
        """Stand in for `__import__` in the mod's files.

        `mods.NAME` is a mod that this one needs, and a bare name may be one of its own files.
        """
        top, _, rest = name.partition(".")
        if level:
            return __import__(name, scope, None, fromlist, level)
        if name == "time":
            return STOPPABLE_TIME
        if top == "mods":
            return self._import_needed(rest, fromlist or ())
        if f"{self.package}.{top}" in self.modules and top not in sys.stdlib_module_names:
            own = __import__(f"{self.package}.{name}", fromlist=fromlist)
            return own if fromlist else getattr(own, top)
        is_api = name == "game.api" or (name == "game" and tuple(fromlist or ()) == ("api",))
        if top in _PRIVATE and not is_api:
            raise ImportError(f"Of the game's code, a mod imports only game.api, not {name}.")
        return __import__(name, scope, None, fromlist, level)

    def _import_needed(self, name: str, fromlist: Sequence[str]) -> Any:
        mod, dot, rest = name.partition(".")
        for wanted in [mod] if mod else fromlist:
            if wanted not in self._needed:
                raise ImportError(f'To import the mod {wanted}, list it in this mod\'s "needs".')
        if mod and fromlist:
            return __import__(self._needed[mod] + dot + rest, fromlist=fromlist)
        return SimpleNamespace(**{n: sys.modules[p] for n, p in self._needed.items()})
