"""Hooks into `import`, so that the old modules and names in the table lead to today's."""

import importlib
import sys
from collections.abc import Sequence
from functools import partial
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec
from types import ModuleType
from typing import Any

from game.compat.forwarding import add_members, copy_members, with_old_arguments
from game.compat.table import ADAPTERS, ARGUMENTS, MEMBERS, MODULES, NAMES

_CHANGED = {path.partition(":")[0] for path in (*NAMES, *MEMBERS, *ADAPTERS, *ADAPTERS.values())}
_OLD_PACKAGES = {module.rpartition(".")[0] for module in MODULES}
_adapted: dict[str, Any] = {}  # so that an old name gives the same object each time


def _load(path: str) -> Any:
    module, _, name = path.partition(":")
    return getattr(importlib.import_module(module), name)


def _today(module: str, name: str) -> str:
    """Today's `module:name` for an old one."""
    new = NAMES.get(f"{module}:{name}", name)
    return new if ":" in new else f"{MODULES.get(module, module)}:{new}"


def _old_name(module: str, name: str) -> Any:
    path = f"{module}:{name}"
    if path not in NAMES and (module not in MODULES or name.startswith("__")):
        raise AttributeError(f"module {module!r} has no attribute {name!r}")
    thing = _load(_today(module, name))
    if path in ARGUMENTS and path not in _adapted:
        _adapted[path] = with_old_arguments(thing, ARGUMENTS[path])
    return _adapted.get(path, thing)


class MovedModule(ModuleType):
    """Stands at a module's old path, and passes reads and writes on to today's names."""

    def __getattr__(self, name: str) -> Any:
        if name == "__all__":
            return self.__dir__()
        # Tools that patch a module restore only what they find in its dictionary.
        return vars(self).setdefault(name, _old_name(self.__name__, name))

    def __setattr__(self, name: str, value: object) -> None:
        super().__setattr__(name, value)
        if not name.startswith("__"):
            module, _, name = _today(self.__name__, name).partition(":")
            setattr(importlib.import_module(module), name, value)

    def __dir__(self) -> list[str]:
        kept = vars(importlib.import_module(MODULES[self.__name__]))
        renamed = (path.partition(":")[2] for path in NAMES if path.startswith(f"{self.__name__}:"))
        return sorted(name for name in {*kept, *renamed} if not name.startswith("_"))


class _MovedLoader(Loader):
    """Makes the stand-in for a module or a package that has no file any more."""

    def create_module(self, spec: ModuleSpec) -> ModuleType:
        return (MovedModule if spec.name in MODULES else ModuleType)(spec.name)

    def exec_module(self, module: ModuleType) -> None:
        """There is nothing to run."""


class _ChangedLoader(Loader):
    """Loads one of today's modules as usual, and then adds the old names that it has lost."""

    def __init__(self, usual: Loader) -> None:
        self._usual = usual

    def exec_module(self, module: ModuleType) -> None:
        assert module.__spec__ is not None
        module.__loader__ = module.__spec__.loader = self._usual
        self._usual.exec_module(module)
        vars(module)["__getattr__"] = partial(_old_name, module.__name__)
        for path in (path for path in MEMBERS if path.startswith(f"{module.__name__}:")):
            add_members(_load(path), MEMBERS[path])
        for path, adapter in ADAPTERS.items():
            if module.__name__ in (path.partition(":")[0], adapter.partition(":")[0]):
                # A class and its adapter import each other, so whichever ends last joins them.
                adapters, _, name = adapter.partition(":")
                if name in vars(importlib.import_module(adapters)):
                    copy_members(_load(path), _load(adapter))


class OldNameFinder(MetaPathFinder):
    """Answers only for the modules that the table mentions, and leaves the rest to Python."""

    def find_spec(
        self, fullname: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        if fullname in MODULES:
            return ModuleSpec(fullname, _MovedLoader())
        if fullname not in _CHANGED and fullname not in _OLD_PACKAGES:
            return None
        others = (finder for finder in sys.meta_path if finder is not self)
        spec = next(filter(None, (it.find_spec(fullname, path, target) for it in others)), None)
        if spec is None or spec.loader is None:
            return ModuleSpec(fullname, _MovedLoader(), is_package=True)
        if fullname in _CHANGED:
            spec.loader = _ChangedLoader(spec.loader)
        return spec
