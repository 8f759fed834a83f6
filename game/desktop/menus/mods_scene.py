"""The Mods screen: every mod that the player has, and a switch for each."""

from functools import partial
from pathlib import Path

from game.base.mod_errors import ModError
from game.compat.drawn_controls import Pager, back_button, button, menu_prompts, plate
from game.desktop.core.app import App
from game.desktop.core.control import Control
from game.desktop.core.open_folder import open_folder
from game.desktop.core.scene import Scene
from game.desktop.dialogs.question_scene import QuestionScene
from game.desktop.learn.mod_help import draw_help, things_with_help
from game.desktop.render import pictures
from game.desktop.render.boxes import Box
from game.desktop.render.canvas import Canvas
from game.desktop.render.colours import ALARM, CREAM, EDGE, FADED, GLOW, GOLD, NIGHT, WELL
from game.desktop.render.text_fitting import centred, clipped
from game.desktop.ui.menu_backdrop import menu_backdrop
from game.mods.look import icon_of
from game.storage.mod_library import ModListing
from resources.words import say

ROWS = 6
LIST, PAGE = Box(60, 158, 470, 502), Box(550, 158, 670, 502)


def fault_words(fault: ModError) -> str:
    """The file, the line and the error. The file's own name is enough beside its mod's."""
    file, line = Path(fault.where.file).name, fault.where.line
    return say("mods.fault_at" if line else "mods.fault", file=file, line=line, cause=fault.cause)


class ModsScene(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._library, self._pager = app.mod_runner.library, Pager(self, ROWS)
        self._icons: dict[Path, str | None] = {}
        self._shown = 0
        if not self._library.listings:
            self._library.look()

    def draw(self, canvas: Canvas) -> None:
        listings = self._library.listings
        about = say("mods.safe" if self._library.safe else "mods.about")
        menu_backdrop(canvas, say("mods.title"), about, self.app.time)
        if self.focus.startswith("mod "):
            self._shown = int(self.focus.split()[1])
        page = self._pager.part(list(enumerate(listings)))
        if page and self._shown not in dict(page):
            self._shown = page[0][0]
        for (number, listing), box in zip(page, LIST.cells(1, ROWS, 10), strict=False):
            self._draw_row(canvas, f"mod {number}", listing, box)
        canvas.panel(PAGE, radius=22)
        if listings:
            self._draw_page(canvas, listings[self._shown])
        else:
            centred(canvas, say("mods.none"), PAGE.inset(40), 21, FADED, 0.5)
        back_button(self, canvas, Box(60, 680, 200, 56))
        self._pager.draw(canvas, Box(280, 680, 250, 56))
        reload, folder = Box(550, 680, 670, 56).columns(2, 14)
        button(self, canvas, "reload", reload, say("mods.reload"), self._reload, "redo")
        button(self, canvas, "folder", folder, say("mods.folder"), self._open_folder, "folder")
        menu_prompts(self, canvas)

    def _draw_row(self, canvas: Canvas, name: str, listing: ModListing, box: Box) -> None:
        plate(self, canvas, name, Control(box, partial(self._press, listing), careful=True))
        self._draw_icon(canvas, listing, box.x + 42, box.cy, 58)
        on, title = self._library.is_on(listing), _title(listing)
        canvas.text(clipped(title, 280), box.x + 84, box.y + 25, 22, 280)
        state = "broken" if listing.fault else "off" if not on else "on"
        state = "waiting" if state == "on" and not self._library.is_running(listing) else state
        tint = {"broken": ALARM, "on": GLOW}.get(state, FADED)
        canvas.text(say(f"mods.state.{state}"), box.x + 84, box.y + 53, 17, 280, tint)
        track = Box.around(box.right - 54, box.cy, 72, 36)
        canvas.panel(track, GOLD if on else WELL, EDGE, radius=18)
        knob = Box.around(track.cx + (18 if on else -18), track.cy, 28, 28)
        canvas.panel(knob, CREAM if on else FADED, NIGHT, radius=14)

    def _draw_page(self, canvas: Canvas, listing: ModListing) -> None:
        mod, left, width = listing.mod, PAGE.x + 28, PAGE.w - 56
        self._draw_icon(canvas, listing, left + 56, PAGE.y + 78, 112)
        canvas.text(clipped(_title(listing), 480), left + 132, PAGE.y + 48, 34, 480, GOLD)
        facts = [say(f"mods.source.{listing.source}")]
        if mod is not None:
            facts.insert(0, say("title.version", version=mod.version))
            needs = ", ".join(need.name for need in mod.needs)
            facts += [say("mods.needs", names=needs)] * bool(needs)
        centred(canvas, " · ".join(facts), Box(left + 132, PAGE.y + 76, 480, 52), 17, FADED)
        centred(canvas, mod.about if mod else "", Box(left, PAGE.y + 140, width, 84), 20)
        rest = Box(left, PAGE.y + 236, width, PAGE.h - 256)
        if listing.fault:
            canvas.panel(rest, WELL, ALARM, radius=14)
            canvas.icon("warning", rest.x + 44, rest.cy, 44, ALARM)
            words = Box(rest.x + 88, rest.y + 12, rest.w - 108, rest.h - 24)
            centred(canvas, fault_words(listing.fault), words, 19)
        elif mod and self._library.is_running(listing):
            things = things_with_help(mod.name)  # the rulebook has room for them all
            draw_help(canvas, things, rest.cells(1, 2 if len(things) < 3 else 3, 3))
        else:
            canvas.panel(rest := rest._replace(h=132), WELL, WELL, radius=14)
            canvas.icon("lock", rest.x + 44, rest.cy, 40, GOLD)
            words = Box(rest.x + 88, rest.y + 8, rest.w - 108, rest.h - 16)
            centred(canvas, f"{say('mods.not_run')} {say('mods.warning')}", words, 18, FADED)

    def _draw_icon(
        self, canvas: Canvas, listing: ModListing, x: float, y: float, size: float
    ) -> None:
        if listing.path not in self._icons:
            self._icons[listing.path] = icon_of(listing.path)
        if svg := self._icons[listing.path]:
            canvas.put((pictures.svg, (svg, size)), x, y)
        else:
            canvas.icon("plug", x, y, size * 0.66, FADED)

    def _press(self, listing: ModListing) -> None:
        if self._library.is_on(listing):
            self.app.mod_runner.switch(listing)
        else:
            answers = [(say("mods.trust"), partial(self.app.mod_runner.switch, listing))]
            title = say("mods.ask", name=clipped(_title(listing), 220))
            self.app.stack.push(QuestionScene(self.app, title, say("mods.warning"), answers))

    def _reload(self) -> None:
        self._icons = {}
        self._library.look()
        self.app.mod_runner.restart()
        self.app.notices.show(say("mods.reloaded", count=len(self._library.listings)))

    def _open_folder(self) -> None:
        open_folder(self.app, self._library.folder)


def _title(listing: ModListing) -> str:
    return listing.mod.title if listing.mod else listing.name
