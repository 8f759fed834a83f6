"""Turns mods on and off while the window is open, and catches their failures."""

from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from pathlib import Path

from game.base.mod_errors import ModError, ModStuckError
from game.base.mod_watchdog import WATCHDOG
from game.desktop.core.mod_changes import ModChanges
from game.desktop.core.open_games import OpenGames
from game.storage.mod_library import ModLibrary, ModListing
from game.storage.save_store import SaveStore
from game.storage.saved_games import SaveSlot
from resources.words import say


class ModRunner:
    """Keeps the running mods in step with the player's switches, and the games with the mods."""

    def __init__(
        self,
        library: ModLibrary,
        store: SaveStore,
        games: OpenGames,
        failed: Callable[[ModError], None],
    ) -> None:
        self.library = library
        self._store, self._games, self._failed = store, games, failed
        self.waiting: SaveSlot | None = None  # a reload closed its game, and a mod is still broken
        self.carried_on: set[str] = set()  # the ids of games that `--dev` made from a position
        self.dialog: object = None  # the latest about a failure, which a reload closes
        self._changes = ModChanges()
        library.keep_in(store.folder)
        store.tell(library.notice)
        for fault in library.start():
            store.tell(_stuck_notice(fault) or say("mods.broken", name=fault.where.mod))

    def switch(self, listing: ModListing) -> None:
        self._store.tell(self.library.switch(listing))
        self.restart()

    def turn_off(self, names: Collection[str]) -> None:
        for listing in [it for it in self.library.listings if it.name in names]:
            if self.library.is_running(listing):
                self.switch(listing)

    def restart(self) -> None:
        """Read the mods again, and run those that are on."""
        for fault in self._restart():
            self._store.tell(_stuck_notice(fault))

    def reload(self, *, retry_stopped: bool) -> list[ModError]:
        """Restart from the disk, and return the faults. Mods that hung may be turned on again."""
        library = self.library
        for listing in library.listings if retry_stopped else ():
            if isinstance(listing.fault, ModStuckError) and not library.is_on(listing):
                self._store.tell(library.switch(listing))
        library.scan()
        return self._restart()

    def files_changed(self, seconds: float) -> bool:
        """Say whether a file has just been saved in a mod that is on, or was until it hung."""
        is_on, listings = self.library.is_on, self.library.listings
        paths = (it.path for it in listings if is_on(it) or isinstance(it.fault, ModStuckError))
        return self._changes.settled(seconds, paths)

    def _restart(self) -> list[ModError]:
        self._games.save(always=True)
        faults = self.library.start()
        self._games.close_those_without_their_mods()
        self._store.creations.look_again()
        return faults

    @contextmanager
    def guarded(self) -> Iterator[None]:
        """A mod that fails has had its turn taken back. All that is left is to say so."""
        try:
            yield
        except ModError as fault:
            self._report(fault)

    def report_quiet_stop(self) -> None:
        """Say so if a mod had to be stopped where a failure is passed over, as in a preview."""
        if WATCHDOG.unreported:
            self._report(WATCHDOG.unreported[0])

    def report_failed_setup(self) -> None:
        """Say so if a mod could not set up the next field, which is then played without mods."""
        party = self._games.party_so_far
        if party is not None and (fault := party.next_field.fault):
            party.next_field.fault = None
            self._report(fault)

    def _report(self, fault: ModError) -> None:
        WATCHDOG.unreported.clear()
        self._failed(fault)


def _stuck_notice(fault: ModError) -> str | None:
    if not isinstance(fault, ModStuckError):
        return None
    where = fault.where._replace(file=Path(fault.where.file).name)
    return say("mod_stops.stuck", name=where.mod, where=where)
