"""The table's pause menu. No hand shows behind it."""

from game.compat.drawn_controls import button, dialog, menu_prompts
from game.desktop.core.app import App
from game.desktop.core.scene import Scene
from game.desktop.render.boxes import Box
from game.desktop.render.canvas import Canvas
from game.desktop.render.colours import FADED
from game.desktop.settings.settings_scene import SettingsScene
from game.desktop.table.help_scene import TableHelpScene
from game.session.table.hot_seat import TableHotSeat
from resources.words import say


class TablePauseScene(Scene):
    overlay = True

    def __init__(self, app: App, sitting: TableHotSeat) -> None:
        super().__init__(app)
        self._sitting = sitting

    def draw(self, canvas: Canvas) -> None:
        app, sitting = self.app, self._sitting
        dialog(canvas, Box(290, 170, 700, 392), say("pause.title"))
        canvas.text(say("table.pause.about"), 640, 260, 18, 640, FADED, align=0.5)
        box, label = Box(326, 296, 628, 68), say("pause.resume")
        button(self, canvas, "resume", box, label, self.back, "play", lit=True, size=26)
        undoable = app.settings.take_backs and sitting.session.can_take_back
        choices = (
            (
                "help",
                say("table.help"),
                "book",
                lambda: app.stack.push(TableHelpScene(app, sitting.session.game)),
            ),
            ("take_back", say("pause.take_back"), "undo", self._take_back if undoable else None),
            ("settings", say("pause.settings"), "gear", lambda: app.stack.push(SettingsScene(app))),
            ("leave", say("table.pause.leave"), "door", app.stack.close_base),
        )
        for number, (name, label, icon, press) in enumerate(choices):
            box = Box(326, 388 + number // 2 * 74, 628, 60).columns(2, 14)[number % 2]
            button(self, canvas, name, box, label, press, icon)
        menu_prompts(self, canvas)

    def _take_back(self) -> None:
        self._sitting.take_back()
        self.back()
