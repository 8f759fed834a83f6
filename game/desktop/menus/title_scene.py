"""The first screen."""

import importlib
import math
from collections.abc import Callable
from functools import partial

from components.field import LEADER, STUMPLING, TRAPPER
from components.lobby import BOT_LEVELS
from game import VERSION
from game.base.running_mods import running
from game.compat.drawn_controls import button, menu_prompts, plate
from game.desktop.core.control import Control
from game.desktop.core.scene import Scene
from game.desktop.dialogs.question_scene import QuestionScene
from game.desktop.figures.portraits import figure, idle_face, standing
from game.desktop.figures.shroomiez import draw_shroom
from game.desktop.figures.spots import Spot
from game.desktop.figures.threads import draw_thread
from game.desktop.render.boxes import PAGE, Box
from game.desktop.render.canvas import Canvas
from game.desktop.render.colours import FADED, GOLD
from game.desktop.render.drifting_spores import drifting_spores
from game.storage.save_store import SaveSlot
from levels.shroomiez import shroomiez
from resources.words import say

# A role, a colour, and where it stands. Each pair is joined by a thread.
CAST = (
    ((TRAPPER, 2, 470, 620), (STUMPLING, 2, 262, 632)),
    ((STUMPLING, 1, 810, 620), (TRAPPER, 1, 1018, 632)),
    ((STUMPLING, 0, 372, 676), (LEADER, 0, 566, 684)),
    ((TRAPPER, 3, 908, 676), (LEADER, 3, 714, 684)),
)

DOORS: dict[str, tuple[str, str]] = {
    "lessons": ("cap", "learn.lesson_list_scene.LessonListScene"),
    "rulebook": ("book", "learn.rulebook_scene.RulebookScene"),
    "puzzles": ("question", "solo.puzzle_list_scene.PuzzleListScene"),
    "replays": ("eye", "replay.replay_list_scene.ReplayListScene"),
    "fame": ("star", "menus.hall_of_fame_scene.HallOfFameScene"),
}


class TitleScene(Scene):
    def back(self) -> None:
        """Escape never quits."""

    def draw(self, canvas: Canvas) -> None:
        time = self.app.time
        canvas.backdrop = "scene/glade"
        self._draw_cast(canvas, time)
        drifting_spores(canvas, PAGE, time, 40)
        canvas.layer()
        canvas.art("fx/glow", 640, 150, 300, sx=3.4, sy=1.3, tint=GOLD, alpha=0.22, glow=True)
        canvas.art("ui/logo", 640, 136 + 4 * math.sin(time * 0.9))
        canvas.text(say("title.tagline"), 640, 256, 23, 760, align=0.5)
        saved = self._saved()
        self._draw_party(canvas, Box(274, 293, 732, 66), saved[SaveSlot.PARTY])
        self._draw_solo(canvas, Box(274, 372, 732, 52), saved[SaveSlot.SOLO])
        self._draw_table(canvas, Box(1020, 293, 190, 131))
        self._draw_workshop(canvas, Box(70, 293, 190, 131))
        boxes = Box.around(640, 466, 1000, 52).columns(len(DOORS), 14)
        for (name, (icon, scene)), box in zip(DOORS.items(), boxes, strict=True):
            button(
                self, canvas, name, box, say(f"title.{name}"), self._opener(scene), icon, size=20
            )
        press = self._opener("settings.settings_scene.SettingsScene")
        button(self, canvas, "settings", Box(20, 18, 170, 50), say("title.settings"), press, "gear")
        label = say("title.mods_on", count=len(running())) if running() else say("title.mods")
        button(
            self,
            canvas,
            "mods",
            Box(20, 80, 170, 50),
            label,
            self._opener("menus.mods_scene.ModsScene"),
            "plug",
        )
        button(self, canvas, "quit", Box(1090, 18, 170, 50), say("title.quit"), self._quit, "door")
        canvas.text(say("title.version", version=VERSION), 1268, 782, 16, 200, FADED, align=1)
        menu_prompts(self, canvas)

    def _draw_party(self, canvas: Canvas, row: Box, saved: bool) -> None:
        if saved:
            more, row = row.columns(2, 14)
            press, label = partial(self._continue, SaveSlot.PARTY), say("title.continue")
            button(self, canvas, "continue", more, label, press, "play", lit=True, size=27)
        label, start = ("title.afresh", self._ask_first) if saved else ("title.play", self._party)
        button(self, canvas, "play", row, say(label), start, "people", lit=not saved, size=27)

    def _draw_solo(self, canvas: Canvas, row: Box, saved: bool) -> None:
        boxes = row.columns(len(BOT_LEVELS) + saved, 14)
        for level, box in zip(BOT_LEVELS, boxes, strict=False):
            label, press = say(f"title.bot.{level}"), partial(self._duel, level)
            button(self, canvas, level, box, label, press, "bot", size=20)
        if saved:
            press, label = partial(self._continue, SaveSlot.SOLO), say("title.continue_solo")
            button(self, canvas, "continue solo", boxes[-1], label, press, "play", size=20)

    def _draw_table(self, canvas: Canvas, box: Box) -> None:
        plate(
            self, canvas, "table", Control(box, self._opener("table.setup_scene.TableSetupScene"))
        )
        for name, colour, lean in (("5", 2, -1), ("a", 0, 1), ("star", 0, 0)):
            x, y = box.cx - 16 + 32 * lean, box.y + 48 + 4 * abs(lean)
            canvas.art(f"card/{name}", x, y, 50, colour, angle=14 * lean)
        canvas.art("table/die-3", box.cx + 56, box.y + 66, 38, angle=16)
        canvas.text(say("title.table"), box.cx, box.bottom - 22, 19, box.w - 20, align=0.5)

    def _draw_workshop(self, canvas: Canvas, box: Box) -> None:
        plate(
            self,
            canvas,
            "workshop",
            Control(box, self._opener("workshop.workshop_scene.WorkshopScene")),
        )
        for number, across in ((12, -38), (18, 34)):
            draw_shroom(
                canvas, shroomiez()[number], Spot(box.cx + across, box.y + 58, 68), self.app.time
            )
        canvas.text(say("title.workshop"), box.cx, box.bottom - 22, 19, box.w - 20, align=0.5)

    def _saved(self) -> dict[SaveSlot, bool]:
        app = self.app
        live = {slot for slot, evening in app.games.parties.items() if evening.session.lobby.people}
        return {slot: slot in live or app.store.has_save(slot) for slot in SaveSlot}

    def _continue(self, slot: SaveSlot) -> None:
        if self.app.games.resume(slot):
            self._open("party.lobby_scene.LobbyScene")

    def _ask_first(self) -> None:
        answers = [(say("title.afresh"), self._afresh)]
        self.app.stack.push(
            QuestionScene(self.app, say("title.replace"), say("title.replacing"), answers)
        )

    def _afresh(self) -> None:
        self.app.games.begin(SaveSlot.PARTY)
        self._party()

    def _party(self) -> None:
        app = self.app
        app.games.slot, self.focus = SaveSlot.PARTY, "continue"
        app.games.party.set_rules(app.settings.house, app.settings.secrecy)
        self._open("party.lobby_scene.LobbyScene")

    def _duel(self, level: str) -> None:
        app = self.app
        app.games.begin(SaveSlot.SOLO)
        self.focus = "continue solo"
        app.games.party.session.sign_in(say("title.soloist"))
        app.games.party.session.add_bot(level)
        app.games.party.session.move_on()
        self._open("party.lobby_scene.LobbyScene")

    def _opener(self, scene: str) -> Callable[[], None]:
        return partial(self._open, scene)

    def _open(self, scene: str) -> None:
        """By name, so that this screen shows before the rest of the game has been imported."""
        module, name = f"game.desktop.{scene}".rsplit(".", 1)
        self.app.stack.push(getattr(importlib.import_module(module), name)(self.app))

    def _quit(self) -> None:
        self.app.quitting = True

    def _draw_cast(self, canvas: Canvas, time: float) -> None:
        for one, other in CAST:
            draw_thread(canvas, 128, (one[2:], other[2:]), one[1], 2, time)
            for role, colour, x, y in (one, other):
                size, hop = (150 if role == LEADER else 120), (time * 1.6 + x * 0.37) % 9
                lift = 130 * hop * (1 - hop) if hop < 1 and self.app.lively else 0
                face = "happy" if lift else "fierce" if role == LEADER else idle_face(time, x)
                canvas.art("mushroom/shadow", x, y, size)
                standing(canvas, figure(role, face), x, y - lift, size, colour, time * 2 + x)
