"""The stack of scenes, and what they share: settings, the evening, sound and notices."""

from __future__ import annotations

import math
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from enum import Enum, auto
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING, Any

from components.lobby import SLEEP_SECONDS, Pause
from game.base.background_worker import BackgroundWorker
from game.base.mod_errors import ModError
from game.base.running_mods import running
from game.desktop.core.tweens import ease_out
from game.desktop.render.boxes import PAGE, Box
from game.desktop.render.canvas import Canvas
from game.desktop.render.colours import GOLD, NIGHT
from game.storage.mod_library import ModLibrary, ModListing
from game.storage.save_store import SaveStore, Slot
from resources.words import say

if TYPE_CHECKING:  # the title screen opens without the rules
    from game.desktop.core.scene import Scene
    from game.session.party.session import PartySession
    from game.session.table.session import TableSession

FADE_SECONDS, SLIDE_SECONDS = 0.45, 0.2


class Device(Enum):
    KEYBOARD = auto()
    PAD = auto()
    MOUSE = auto()
    TOUCH = auto()


class App:
    def __init__(
        self,
        folder: Path,
        seed: int,
        play: Callable[[str, float], None],
        mods: ModLibrary | None = None,
    ) -> None:
        self._play, self._seeds = play, Random(seed)
        self.scenes: list[Scene] = []
        self.device = Device.KEYBOARD
        self.time = 0.0  # drives idle motion, and stands still when that should
        self.focused = True
        self.quitting = False
        self.stirred = 0.0  # seconds for which the screen may still be changing
        self.notice = ""
        self._notice_left = 0.0
        self.keeper = SaveStore(folder, lambda notice: self.notify(notice, 10))
        self.thinker = BackgroundWorker()
        self.settings, notice = self.keeper.settings.load()
        self.keeper.tell(notice)
        self.dev = self.inspecting = False
        self.report: Callable[[App, ModError], None] = lambda app, fault: app.notify(str(fault), 10)
        self.mods = mods or ModLibrary(folder)
        self.keeper.tell(self.mods.notice)
        for fault in self.mods.start():
            self.keeper.tell(say("mods.broken", name=fault.where.mod))
        self.sitting: TableSession | None = None
        self.slot = Slot.PARTY
        self.evenings: dict[Slot, PartySession] = {}
        self._first_seed = seed

    @property
    def evening(self) -> PartySession:
        if self.slot not in self.evenings:
            self.evenings[self.slot] = self._new_evening(self._first_seed)
        return self.evenings[self.slot]

    def fresh_seed(self) -> int:
        return self._seeds.getrandbits(32)

    def begin(self, slot: Slot) -> None:
        self.slot = slot
        self.evenings[slot] = self._new_evening(self.fresh_seed())

    def resume(self, slot: Slot) -> bool:
        """Returns whether there was an evening to go back to."""
        house, secrecy = self.settings.house, self.settings.secrecy
        if not (slot in self.evenings and self.evenings[slot].lobby.people):
            if (saved := self.keeper.saved(slot)) is None:
                return False
            from game.session.party.session import PartySession

            self.evenings[slot] = PartySession.resumed(saved, house, secrecy)
        self.slot = slot
        self.evening.set_rules(house, secrecy)
        return True

    def switch_mod(self, listing: ModListing) -> None:
        self.keeper.tell(self.mods.switch(listing, keep=not self.keeper.second_copy))
        self.restart_mods()

    def restart_mods(self) -> None:
        """A game that needs a mod which has stopped is left on the disk, for when it is back."""
        self._keep(always=True)
        self.mods.start()
        for slot, evening in self.evenings.items():
            if evening.bout and not set(evening.bout.mods) <= set(running()):
                self.evenings[slot] = self._new_evening(self.fresh_seed())
                self.keeper.spare(slot)
        if self.sitting and not set(self.sitting.game.mods) <= set(running()):
            self.sitting = None
            self.keeper.spare(None)
        self.keeper.shelf.look_again()

    def turn_off(self, names: Collection[str]) -> None:
        for listing in [it for it in self.mods.listings if it.name in names]:
            if self.mods.is_running(listing):
                self.switch_mod(listing)

    @contextmanager
    def guarded(self) -> Iterator[None]:
        """A mod that fails has had its turn taken back. All that is left is to say so."""
        try:
            yield
        except ModError as fault:
            self.report(self, fault)

    def _new_evening(self, seed: int) -> PartySession:
        from game.session.party.session import PartySession

        return PartySession(seed, self.settings.house, self.settings.secrecy)

    def rescue(self) -> None:
        """After an unexpected error. A game that it left unsound keeps its last save."""
        for slot, evening in self.evenings.items():
            with suppress(Exception):
                evening.check_saveable()
                self.keeper.keep(slot, evening, always=True)
        with suppress(Exception):
            if self.sitting is not None:
                self.sitting.replay().choices()
                self.keeper.keep_table(self.sitting)
        self.evenings, self.sitting = {}, None

    def close(self) -> None:
        self._keep(always=True)
        self.keeper.close()
        self.thinker.close()

    @property
    def scene(self) -> Scene:
        return self.scenes[-1]

    @property
    def _base(self) -> Scene:
        return next(scene for scene in reversed(self.scenes) if not scene.overlay)

    @property
    def lively(self) -> bool:
        paused = self.scene.overlay and self._base.paused
        return self.focused and not (paused or self.settings.reduced_motion)

    def go(self, scene: Scene) -> None:
        self.scenes = [scene]
        self.stir()

    def push(self, scene: Scene) -> None:
        self.scene.leave()
        self.scenes.append(scene)
        self.stir()

    def pop(self) -> None:
        if not self.scenes.pop().overlay:
            self._base.age = 0
        self.stir()

    def unwind(self, scene: Scene) -> None:
        """Close everything above a scene."""
        while self.scene is not scene:
            self.pop()

    def close_base(self) -> None:
        """Close a screen, with any dialogs over it."""
        base = self._base
        self.unwind(base)
        self.pop()

    def stir(self) -> None:
        self.stirred = FADE_SECONDS + 0.1

    def pulse(self) -> object:
        """It changes when a still screen does."""
        clock = self.evening.clock() if self.slot in self.evenings else None
        return self.scene, self.notice, clock and math.ceil(clock[0])

    def ready(self) -> Scene:
        """The top scene with its controls up to date, about to be given some input."""
        self.compose()
        self.stir()
        return self.scene

    def change(self, **values: Any) -> None:
        self.settings = replace(self.settings, **values)
        self.keeper.tell(self.keeper.settings.save(self.settings))

    def sound(self, name: str) -> None:
        self._play(name, (self.settings.sound / 100) ** 2)

    def blip(self, name: str) -> None:
        """A control's sound. In a private view, the room could count the steps of the cursor."""
        if not self.scene.private:
            self.sound(name)

    def notify(self, text: str, seconds: float = 4) -> None:
        self.notice, self._notice_left = text, seconds
        self.stir()

    def interrupt(self, why: Pause) -> None:
        for scene in self.scenes:
            scene.interrupt(why)
        self.stir()

    def update(self, seconds: float) -> None:
        if seconds >= SLEEP_SECONDS:
            self.interrupt(Pause.SLEPT)
            seconds = 0
        self.time += seconds * self.lively
        self.stirred -= seconds
        self._notice_left -= seconds
        if self._notice_left <= 0:
            self.notice = ""
        for scene in self.scenes:
            scene.age += seconds
        if self.scene.overlay:
            self._base.behind(seconds)
        updated = None
        while updated is not self.scene:  # one that only leads on to another is never seen
            updated = self.scene
            with self.guarded():
                updated.update(seconds)
            seconds = 0
        if self.slot in self.evenings and (fault := self.evening.fault):
            self.evening.fault = None
            self.report(self, fault)
        self._keep()

    def _keep(self, *, always: bool = False) -> None:
        if self.slot in self.evenings:
            self.keeper.keep(self.slot, self.evening, always=always)
        if self.sitting is not None:
            self.keeper.keep_table(self.sitting)

    def compose(self) -> Canvas:
        canvas = self._compose()
        return self._compose() if self.scene.refocus() else canvas

    def _compose(self) -> Canvas:
        settings = self.settings
        canvas = Canvas(large_text=settings.large_text, high_contrast=settings.high_contrast)
        base = self._base
        base.compose(canvas)
        canvas.layer()
        calm = settings.reduced_motion
        canvas.veil(NIGHT, 0 if calm else 1 - ease_out(min(1, base.age / FADE_SECONDS)))
        if self.scene is not base:
            arrived = 1 if calm else ease_out(min(1, self.scene.age / SLIDE_SECONDS))
            canvas.veil(NIGHT, self.scene.dimming * (arrived if self.scenes[-2] is base else 1))
            canvas.cover(PAGE.inset(-1000))
            canvas.opacity, canvas.drop = max(0.02, arrived), 36 * (1 - arrived)
            self.scene.compose(canvas)
            canvas.opacity, canvas.drop = 1, 0
        if self.notice:
            self._draw_notice(canvas)
        return canvas

    def _draw_notice(self, canvas: Canvas) -> None:
        width = min(680, round(canvas.width(self.notice, 18)) + 4)
        box = Box(640 - width / 2 - 22, 10, width + 44, canvas.height(self.notice, width, 18) + 24)
        canvas.layer()
        canvas.cover(box)
        canvas.panel(box, edge=GOLD)
        canvas.paragraph(self.notice, Box(box.x + 22, 22, width, box.h), 18, align=0.5)
