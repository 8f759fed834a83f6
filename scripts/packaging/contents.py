"""Lists what is frozen: the game, its dependencies and the standard library.

Packages are taken whole, not traced through their imports. That is quicker, misses nothing that is
imported by name, and leaves a mod free to import what the game does not.
"""

import sys
import sysconfig
import tomllib
from collections.abc import Iterator
from dataclasses import dataclass, field
from fnmatch import fnmatchcase
from importlib import metadata
from importlib.machinery import EXTENSION_SUFFIXES
from importlib.util import find_spec
from pathlib import Path, PurePosixPath

from packaging.requirements import Requirement

from game.mods.api_sources import FROZEN_FOLDER, source_file
from game.mods.stubs import stubbed_modules

ROOT = Path(__file__).parents[2]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
PACKAGES = PROJECT["tool"]["importlinter"]["root_packages"]
TEMPLATES = "resources/starter/*"  # its .py files are copied for the player, not imported

UNWANTED_STANDARD = (
    *("tkinter", "_tkinter", "idlelib", "turtle", "turtledemo", "antigravity"),
    *("test", "lib2to3", "ensurepip", "venv", "distutils", "pydoc_data"),
    # These would bring libraries that are under the GPL, or that clash with the system's own.
    *("readline", "curses", "_curses", "_curses_panel", "_dbm", "_gdbm"),
    *("nis", "crypt", "_crypt", "_uuid"),
)
DEAD_WEIGHT = (
    *("../*", "*.dist-info/*", "*/__pycache__/*", "__pycache__/*", "*/.DS_Store"),
    *("*/test/*", "*/tests/*", "*/examples/*", "*/_examples/*", "*_pyinstaller/*"),
    *("*.pyi", "*.pxd", "*.h", "*.a", "*.lib", "*/py.typed"),
    *("arcade/lib/*", "arcade/resources/assets/*", "arcade/resources/system/fonts/*"),
    # Each of fontTools' compiled modules has a Python twin, which is far smaller.
    *("fontTools/*.so", "fontTools/*.pyd", "fontTools/*.c"),
    # The game only reads outlines with it, and these are for making fonts.
    *(f"fontTools/{it}/*" for it in ("feaLib", "ufoLib", "subset", "voltLib", "merge", "mtiLib")),
    *(f"fontTools/{it}/*" for it in ("varLib", "designspaceLib", "cffLib", "otlLib", "colorLib")),
    *("cffi/*", "pycparser/*"),
    *("numpy/distutils/*", "numpy/f2py/*", "numpy/_core/include/*", "numpy/_core/lib/*"),
    *("numpy/_core/_simd.*", "numpy/_core/_umath_tests.*"),
    *("PIL/_avif.*", "*/libavif*", "PIL/_imagingtk.*", "reportlab/fonts/*"),
)


@dataclass
class Contents:
    """Each maps a name or place in the bundle to a source file."""

    modules: dict[str, Path | None] = field(default_factory=dict)  # None: it has no __init__.py
    binaries: dict[PurePosixPath, Path] = field(default_factory=dict)
    data: dict[PurePosixPath, Path] = field(default_factory=dict)

    def add(self, place: PurePosixPath, source: Path) -> None:
        if place.suffix == ".py" and not fnmatchcase(str(place), TEMPLATES):
            parts = place.parent.parts if place.stem == "__init__" else place.with_suffix("").parts
            self.modules[".".join(parts)] = source
            for depth in range(1, len(parts)):
                self.modules.setdefault(".".join(parts[:depth]), None)
        elif {".so", ".pyd", ".dll", ".dylib"} & set(place.suffixes):
            self.binaries[place] = source
        else:
            self.data[place] = source


def _wanted(place: PurePosixPath) -> bool:
    return not any(fnmatchcase(str(place), pattern) for pattern in DEAD_WEIGHT)


def files_in(base: Path, name: str) -> Iterator[tuple[PurePosixPath, Path]]:
    for source in sorted((base / name).rglob("*")):
        place = PurePosixPath(source.relative_to(base).as_posix())
        if source.is_file() and _wanted(place):
            yield place, source


def bundled_files(distribution: metadata.Distribution) -> dict[PurePosixPath, Path]:
    return {
        PurePosixPath(file): Path(file.locate()) for file in distribution.files if _wanted(file)
    }


def distributions() -> list[metadata.Distribution]:
    """What the game depends on, directly or not."""
    found, waiting = {}, list(PROJECT["project"]["dependencies"])
    while waiting:
        requirement = Requirement(waiting.pop())
        if requirement.marker is None or requirement.marker.evaluate({"extra": ""}):
            distribution = metadata.distribution(requirement.name)
            if distribution.name not in found:
                found[distribution.name] = distribution
                waiting += distribution.requires or []
    return [found[name] for name in sorted(found) if bundled_files(found[name])]


def _standard_names() -> list[str]:
    return sorted(sys.stdlib_module_names - set(UNWANTED_STANDARD))


def standard_extensions() -> list[str]:
    specs = filter(None, map(find_spec, _standard_names()))
    return [spec.name for spec in specs if str(spec.origin).endswith(tuple(EXTENSION_SUFFIXES))]


def gather() -> Contents:
    contents, standard = Contents(), Path(sysconfig.get_path("stdlib"))
    for name in _standard_names():
        if (source := standard / f"{name}.py").is_file():
            contents.add(PurePosixPath(source.name), source)
        elif name != "encodings":  # PyInstaller keeps those in a file of their own
            for place, source in files_in(standard, name):
                if place.suffix == ".py":
                    contents.add(place, source)
    for distribution in distributions():
        for place, source in bundled_files(distribution).items():
            contents.add(place, source)
    for package in PACKAGES:
        for place, source in files_in(ROOT, package):
            contents.add(place, source)
    for module in stubbed_modules():  # `mods new` makes type stubs from their text
        contents.data[PurePosixPath(FROZEN_FOLDER, f"{module}.txt")] = source_file(module)
    return contents
