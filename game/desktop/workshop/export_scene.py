"""Making a file in the background, and saying where it went."""

from collections.abc import Callable
from functools import partial
from typing import Any

from components.table.games import Game
from game.compat.drawn_controls import back_button, dialog, menu_prompts
from game.desktop.core.app import App
from game.desktop.core.open_folder import open_folder
from game.desktop.core.scene import Scene
from game.desktop.dialogs.question_scene import QuestionScene
from game.desktop.render.boxes import Box
from game.desktop.render.canvas import Canvas
from game.desktop.tabletop.layout import Spot
from game.desktop.tabletop.sprites import draw_card
from levels.shroomiez import shroomiez
from resources.words import say


def ask_to_print(app: App, game: Game) -> None:
    from game.workshop import printing  # reportlab is slow to load, and few need it

    def start(paper: str, colouring: bool) -> None:
        cast = (*app.store.creations.shroomiez.values(), *shroomiez())
        app.stack.push(
            ExportScene(app, game.name, ".pdf", printing.game_pdf, game, cast, paper, colouring)
        )

    answers = [
        (
            say(
                "editor.colouring" if colouring else "editor.colour",
                paper=say(f"editor.paper.{paper}"),
            ),
            partial(start, paper, colouring),
        )
        for paper in printing.PAPERS
        for colouring in (False, True)
    ]
    app.stack.push(
        QuestionScene(app, say("editor.print"), say("editor.print_about"), answers, "answer 0")
    )


def export(app: App, title: str, suffix: str, data: bytes) -> None:
    if path := app.store.creations.export(title, suffix, data):
        answers = [(say("workshop.open_folder"), partial(open_folder, app, path.parent))]
        app.sounds.play("join")
        app.stack.push(
            QuestionScene(app, say("workshop.saved"), say("workshop.saved_as", path=path), answers)
        )


class ExportScene(Scene):
    overlay = True

    def __init__(
        self, app: App, title: str, suffix: str, make: Callable[..., bytes], *arguments: Any
    ) -> None:
        super().__init__(app)
        self._title, self._suffix, self._job = title, suffix, (make, *arguments)

    def update(self, seconds: float) -> None:
        self.app.request_redraw()
        # No time is reported, since a big deck may outlast the patience that a bot is given.
        if (data := self.app.worker.ask(0, *self._job)) is not None:
            self.app.stack.pop()
            export(self.app, self._title, self._suffix, data)

    def back(self) -> None:
        self.app.worker.close()
        super().back()

    def draw(self, canvas: Canvas) -> None:
        dialog(canvas, Box.around(640, 384, 620, 340), say("editor.printing"))
        for number in range(5):
            lift = 16 * (int(self.age * 4) % 5 == number and self.app.lively)
            draw_card(canvas, None, Spot(480 + 80 * number, 380 - lift, 70))
        back_button(self, canvas, Box.around(640, 500, 300, 54))
        menu_prompts(self, canvas)
