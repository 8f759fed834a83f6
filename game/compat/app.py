"""Gives `App` back the methods that it has handed to its parts."""

from collections.abc import Collection
from contextlib import AbstractContextManager

from components.lobby import Pause
from game.compat.keeper import Slot
from game.desktop.core.app import App
from game.desktop.core.scene import Scene
from game.storage.mod_library import ModListing
from game.storage.saved_games import SaveSlot


class WholeApp(App):
    """These members are copied onto `App`."""

    @property
    def slot(self) -> Slot:
        return Slot(self.games.slot)

    @slot.setter
    def slot(self, slot: Slot) -> None:
        self.games.slot = SaveSlot(slot)

    def go(self, scene: Scene) -> None:
        self.stack.go(scene)

    def push(self, scene: Scene) -> None:
        self.stack.push(scene)

    def pop(self) -> None:
        self.stack.pop()

    def unwind(self, scene: Scene) -> None:
        self.stack.unwind(scene)

    def close_base(self) -> None:
        self.stack.close_base()

    def interrupt(self, why: Pause) -> None:
        self.stack.interrupt(why)

    def sound(self, name: str) -> None:
        self.sounds.play(name)

    def blip(self, name: str) -> None:
        self.sounds.blip(name)

    def notify(self, text: str, seconds: float = 4) -> None:
        self.notices.show(text, seconds)

    def fresh_seed(self) -> int:
        return self.games.fresh_seed()

    def begin(self, slot: str) -> None:
        self.games.begin(SaveSlot(slot))

    def resume(self, slot: str) -> bool:
        return self.games.resume(SaveSlot(slot))

    def rescue(self) -> None:
        self.games.rescue()

    def switch_mod(self, listing: ModListing) -> None:
        self.mod_runner.switch(listing)

    def restart_mods(self) -> None:
        self.mod_runner.restart()

    def turn_off(self, names: Collection[str]) -> None:
        self.mod_runner.turn_off(names)

    def guarded(self) -> AbstractContextManager[None]:
        return self.mod_runner.guarded()
