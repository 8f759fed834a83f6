"""The workshop's gallery of home-made Shroomiez and games."""

from functools import partial

from game.compat.drawn_controls import Pager, back_button, button, menu_prompts, plate, tabs
from game.desktop.core.app import App
from game.desktop.core.control import Control
from game.desktop.core.scene import Scene
from game.desktop.dialogs.pick_list_scene import PickListScene
from game.desktop.dialogs.question_scene import QuestionScene, Reply
from game.desktop.figures.shroomiez import draw_mat, draw_shroom, magic_die
from game.desktop.render.boxes import Box
from game.desktop.render.canvas import Canvas
from game.desktop.render.colours import ALARM, BARK, FADED, GOLD
from game.desktop.render.text_fitting import centred, clipped
from game.desktop.table.setup_scene import TableSetupScene
from game.desktop.tabletop.emblems import draw_emblem
from game.desktop.tabletop.layout import Spot
from game.desktop.workshop.export_scene import ask_to_print, export
from game.desktop.workshop.game.editor_scene import GameEditorScene
from game.desktop.workshop.shroom.editor_scene import ShroomEditorScene
from game.formats import shroom_files
from game.formats.table.games import game_of, games_on_offer
from game.workshop import edits, vocabulary
from game.workshop.card_pictures import shroom_card
from levels.table_games import blank_game
from resources.words import say

GALLERY = Box(60, 162, 1160, 490)
COLUMNS, ROWS = 5, 2
CARD_ZOOM = 7.44  # 300 pixels to the inch


class WorkshopScene(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._shelf, self.room = app.store.creations, "shroomiez"
        self._shelf.look_again()
        self._pager = Pager(self, COLUMNS * ROWS - 1)
        self.focus = "new"

    def draw(self, canvas: Canvas) -> None:
        canvas.backdrop = "scene/table"
        shelf, rooms = (
            self._shelf,
            {room: say(f"workshop.{room}") for room in ("shroomiez", "games")},
        )
        tabs(self, canvas, Box.around(640, 56, 720, 68), rooms, self.room, self._enter, 28)
        canvas.text(say(f"workshop.{self.room}_about"), 640, 124, 19, 1140, FADED, align=0.5)
        first, *cells = GALLERY.cells(COLUMNS, ROWS, 14)
        shroomiez = self.room == "shroomiez"
        plate(
            self,
            canvas,
            "new",
            Control(first, self._new_shroom if shroomiez else self._ask_start),
            lit=True,
        )
        canvas.icon("plus", first.cx, first.cy - 22, 64, BARK)
        label = say("workshop.new_shroom" if shroomiez else "workshop.new_game")
        canvas.text(label, first.cx, first.cy + 50, 25, first.w - 20, BARK, align=0.5)
        keys = self._pager.part(
            [*shelf.shroomiez][::-1] if shroomiez else [*[*shelf.games][::-1], *shelf.faults]
        )
        for number, (key, box) in enumerate(zip(keys, cells, strict=False)):
            (self._draw_shroom if shroomiez else self._draw_game)(
                canvas, f"made {number}", key, box
            )
        for box in cells[len(keys) :]:
            canvas.art("card/slot", box.cx, box.cy, 150)
        back_button(self, canvas, Box(60, 674, 240, 62))
        if shelf.can_undelete:
            button(
                self,
                canvas,
                "undelete",
                Box(500, 674, 280, 62),
                say("workshop.undelete"),
                self._undelete,
                "undo",
                lit=True,
            )
        self._pager.draw(canvas, Box(940, 677, 280, 56))
        menu_prompts(self, canvas)

    def _draw_shroom(self, canvas: Canvas, name: str, key: str, box: Box) -> None:
        shroom, spot = self._shelf.shroomiez[key], Spot(box.cx, box.y + 116, 136)
        focused = plate(self, canvas, name, Control(box, partial(self._ask_about_shroom, key)))
        draw_mat(canvas, spot)
        draw_shroom(canvas, shroom, spot, self.app.time, "happy" * focused)
        magic_die(canvas, shroom, box.right - 30, box.y + 170, 26)
        canvas.text(
            clipped(shroom.name, box.w - 12),
            box.cx,
            box.bottom - 24,
            21,
            box.w - 16,
            GOLD,
            align=0.5,
        )

    def _draw_game(self, canvas: Canvas, name: str, key: str, box: Box) -> None:
        caption = Box(box.x + 8, box.bottom - 58, box.w - 16, 52)
        if key in self._shelf.faults:
            ask = partial(
                QuestionScene,
                self.app,
                say("workshop.broken"),
                f"{key}: {self._shelf.faults[key]}",
                [],
            )
            plate(self, canvas, name, Control(box, lambda: self.app.stack.push(ask())))
            canvas.icon("warning", box.cx, box.y + 96, 80, ALARM)
            centred(canvas, key, caption, 18, ALARM, 0.5)
            return
        game = game_of(self._shelf.games[key])
        focused = plate(self, canvas, name, Control(box, partial(self._ask_about_game, key)))
        draw_emblem(
            canvas, game, Box(box.x + 12, box.y + 12, box.w - 24, 166), self.app.time * focused
        )
        centred(canvas, game.name, caption, 21, GOLD, 0.5)

    def _enter(self, room: str) -> None:
        self.room, self._pager.page = room, 0

    def _new_shroom(self) -> None:
        self.app.stack.push(ShroomEditorScene(self.app))

    def _ask_about_shroom(self, key: str) -> None:
        app, shroom = self.app, self._shelf.shroomiez[key]
        answers: list[Reply] = [
            (say("workshop.edit"), lambda: app.stack.push(ShroomEditorScene(app, key))),
            (say("workshop.copy"), partial(self._shelf.keep_shroom, None, shroom)),
            (
                say("workshop.export"),
                lambda: export(
                    app,
                    shroom.name,
                    ".png",
                    shroom_files.card_png(shroom, shroom_card(shroom, CARD_ZOOM)),
                ),
            ),
            (say("workshop.delete"), partial(self._delete, key, shroom.name)),
        ]
        app.stack.push(
            QuestionScene(
                app,
                shroom.name,
                say("table.pick.half", creature=shroom.creature),
                answers,
                "answer 0",
            )
        )

    def _ask_about_game(self, key: str) -> None:
        app, text = self.app, self._shelf.games[key]
        game = game_of(text)
        answers: list[Reply] = [
            (say("workshop.edit"), lambda: app.stack.push(GameEditorScene(app, key))),
            (say("editor.play"), lambda: app.stack.push(TableSetupScene(app, key))),
            (say("editor.print"), partial(ask_to_print, app, game)),
            (say("workshop.copy"), partial(self._shelf.keep_game, None, text)),
            (say("workshop.delete"), partial(self._delete, key, game.name)),
        ]
        app.stack.push(QuestionScene(app, game.name, game.about, answers, "answer 0"))

    def _ask_start(self) -> None:
        options = [(say("workshop.blank"), partial(self._start, blank_game()))]
        for text in games_on_offer().values():
            name = game_of(text).name
            mine = edits.with_values(
                text, name=say("workshop.mine", game=name)[: vocabulary.LONGEST_TITLE]
            )
            options.append((say("workshop.remix", game=name), partial(self._start, mine)))
        self.app.stack.push(PickListScene(self.app, say("workshop.start_from"), options))

    def _start(self, text: str) -> None:
        self._pager.page = 0
        self.app.stack.push(GameEditorScene(self.app, self._shelf.keep_game(None, text)))

    def _delete(self, key: str, name: str) -> None:
        self._shelf.delete(key)
        self.app.notices.show(say("workshop.deleted", name=name))
        self.focus = "undelete"

    def _undelete(self) -> None:
        self._enter("games" if self._shelf.undelete() in self._shelf.games else "shroomiez")
        self.focus = "made 0"
