"""Who else could sit down at the table: people who have signed in, and bots."""

from collections.abc import Callable
from functools import partial

from components.lobby import RefusedError
from game.bots.field.levels import LEVELS
from game.compat.drawn_controls import Pager, back_button, button, dialog, menu_prompts, plate
from game.desktop.core.app import App
from game.desktop.core.control import Control
from game.desktop.core.scene import Scene
from game.desktop.figures.portraits import portrait
from game.desktop.party.sign_in_scene import SignInScene
from game.desktop.render.boxes import Box
from game.desktop.render.canvas import Canvas
from game.desktop.render.colours import FADED
from game.session.table.roster import Roster
from resources.words import say

COLUMNS, ROWS = 3, 3


class AddPlayerScene(Scene):
    overlay = True

    def __init__(self, app: App, roster: Roster) -> None:
        super().__init__(app)
        self._roster, self._pager = roster, Pager(self, COLUMNS * ROWS)

    def draw(self, canvas: Canvas) -> None:
        standing = self._roster.standing(self.app.games.party.session.lobby.people)
        rows = min(ROWS, -(-len(standing) // COLUMNS))
        panel = Box.around(640, 384, 900, 296 + 78 * rows)
        dialog(canvas, panel, say("table.setup.who"))
        canvas.text(say("table.setup.who_about"), 640, panel.y + 90, 18, 820, FADED, align=0.5)
        for number, person in enumerate(self._pager.part(standing)):
            row, column = divmod(number, COLUMNS)
            box = Box(226, panel.y + 124 + row * 78, 828, 66).columns(COLUMNS, 12)[column]
            plate(
                self,
                canvas,
                f"guest {number}",
                Control(box, partial(self._add, partial(self._roster.seat, person))),
            )
            portrait(canvas, person, box.x + 36, box.cy + 3, 52, self.app.time)
            canvas.text(person.name, box.x + 70, box.cy, 21, box.w - 82)
        y = panel.bottom - 86
        box = Box(788, y, 266, 60)
        button(self, canvas, "join", box, say("lobby.sign_in"), self._sign_in, "plus", lit=True)
        for level, box in zip(
            LEVELS, Box(226, y - 82, 828, 62).columns(len(LEVELS), 12), strict=True
        ):
            add = partial(self._add, partial(self._roster.add_bot, level))
            button(self, canvas, level, box, say(f"title.bot.{level}"), add, "bot")
        back_button(self, canvas, Box(226, y, 200, 60))
        self._pager.draw(canvas, Box(510, y, 260, 60))
        menu_prompts(self, canvas)

    def _add(self, seat: Callable[[], None]) -> None:
        try:
            seat()
        except RefusedError as refusal:
            self.app.notices.show(str(refusal))
            return
        self.app.sounds.play("join")
        self.app.stack.pop()

    def _sign_in(self) -> None:
        self.app.stack.pop()
        self.app.stack.push(SignInScene(self.app))
