"""The illustrated rulebook. Its pictures are real positions, and the real rules play them."""

from functools import partial

from components.lobby import BADGES, Person
from components.world import PUBLIC
from game.compat.drawn_controls import Pager, back_button, button, menu_prompts
from game.desktop.core.app import App
from game.desktop.core.scene import Scene
from game.desktop.field.board_widget import BoardWidget
from game.desktop.figures.portraits import portrait
from game.desktop.learn.mod_help import draw_help, things_with_help
from game.desktop.render.boxes import Box
from game.desktop.render.canvas import Canvas
from game.desktop.render.colours import FADED, GOLD
from game.rounds.history import RoundHistory
from levels.rulebook import RulebookFigure, chapters
from resources.controls import Intent
from resources.words import say

PLATES = (Box(372, 330, 330, 330), Box(848, 330, 330, 330))
MODS = "mods"
WAIT_SECONDS, LINGER_SECONDS = 2.6, 2.2


class Illustration:
    """Previews its move, plays it, and starts again."""

    def __init__(self, scene: Scene, box: Box, plate: RulebookFigure) -> None:
        self._bout, self._viewer = RoundHistory(plate.position), plate.viewer
        self._action = next((a for a in self._bout.actions(0) if str(a) == plate.move), None)
        names = say("lesson.cast").split()
        seats = [Person(names[gang], None, colour=gang * 2) for gang in range(2)]
        self.board = BoardWidget(
            scene, box, self._bout, self._bout.view(self._viewer), seats, mute=True
        )
        self.board.example = self._action
        self._still = 0.0

    def update(self, seconds: float) -> None:
        board, bout = self.board, self._bout
        board.update(seconds)
        self._still = 0 if board.busy else self._still + seconds
        if self._action and not bout.turns and self._still > WAIT_SECONDS:
            chapter, board.example = bout.play(self._action, 0), None
            board.perform(chapter[self._viewer], chapter[PUBLIC], lambda: None)
        elif bout.turns and self._still > LINGER_SECONDS:
            bout.undo()
            board.example, self._still = self._action, 0
        board.show(bout.view(self._viewer))


class RulebookScene(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._chapters = chapters() | ({MODS: ()} if things_with_help() else {})
        self._pager = Pager(self, 6)
        self.open_at(next(iter(self._chapters)))

    def open_at(self, chapter: str) -> None:
        self.chapter = self.focus = chapter
        plates = zip(PLATES, self._chapters[chapter], strict=False)
        self._pictures = [Illustration(self, box, plate) for box, plate in plates]

    def intend(self, intent: Intent) -> None:
        super().intend(intent)
        if self.focus in self._chapters and self.focus != self.chapter:
            self.open_at(self.focus)

    def repeat(self, direction: Intent) -> None:
        self.intend(direction)

    def update(self, seconds: float) -> None:
        for picture in self._pictures if self.app.lively else ():
            picture.update(seconds)

    def draw(self, canvas: Canvas) -> None:
        canvas.text(say("title.rulebook"), 138, 40, 32, 240, GOLD, align=0.5)
        pitch = 612 // len(self._chapters)
        for number, name in enumerate(self._chapters):
            box, label = Box(14, 76 + number * pitch, 248, pitch - 9), say(f"book.{name}.title")
            press = partial(self.open_at, name)
            button(self, canvas, name, box, label, press, lit=name == self.chapter, size=19)
        back_button(self, canvas, Box(14, 698, 248, 54))
        key = f"book.{self.chapter}"
        canvas.panel(Box(278, 10, 994, 742), radius=24)
        canvas.text(say(f"{key}.title"), 314, 52, 34, 900, GOLD)
        room = 228 if self._pictures else 500
        canvas.paragraph(say(f"{key}.text"), Box(314, 84, 924, room), 21)
        for number, picture in enumerate(self._pictures):
            picture.board.draw(canvas, live=False)
            caption = Box(PLATES[number].cx - 225, 676, 450, 72)
            canvas.paragraph(say(f"{key}.plate{number + 1}"), caption, 17, FADED, align=0.5)
        if self.chapter == MODS:
            draw_help(
                canvas, self._pager.part(things_with_help()), Box(314, 130, 924, 548).cells(1, 6, 8)
            )
            self._pager.draw(canvas, Box(978, 690, 260, 50))
        for badge in () if self._pictures or self.chapter == MODS else range(BADGES):
            x, mood = 520 + 170 * badge, "cheer" * (self.chapter == "party")
            canvas.art("ui/pedestal", x, 690, 80)
            portrait(canvas, Person("x" * badge, badge), x, 646, 112, self.app.time, mood)
        menu_prompts(self, canvas)
