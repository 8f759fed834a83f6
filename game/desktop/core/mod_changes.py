"""Notices when a mod's files are saved, for `--dev`."""

from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from game.base.errors import BadInputError
from game.mods.files import all_files

LOOK_SECONDS = 0.3

Stamps = dict[Path, frozenset[tuple[Path, int, int]]]  # for each mod, its files' times and sizes


class ModChanges:
    """Looks at some mods' files a few times a second."""

    def __init__(self) -> None:
        self._stamps: Stamps = {}
        self._waited = LOOK_SECONDS
        self._changing = False

    def settled(self, seconds: float, mods: Iterable[Path]) -> bool:
        """Say whether files have changed, and then stayed so: an editor saves in several steps."""
        self._waited += seconds
        if self._waited < LOOK_SECONDS:
            return False
        before, self._stamps = self._stamps, {mod: _stamp(mod) for mod in mods}
        was_changing, self._waited = self._changing, 0
        self._changing = any(before.get(mod, now) != now for mod, now in self._stamps.items())
        return was_changing and not self._changing


def _stamp(mod: Path) -> frozenset[tuple[Path, int, int]]:
    found = set()
    with suppress(OSError, BadInputError):
        for path in all_files(mod) if mod.is_dir() else [mod]:
            if not path.name.endswith("~"):  # an editor's backup
                with suppress(OSError):
                    found.add((path, (status := path.stat()).st_mtime_ns, status.st_size))
    return frozenset(found)
