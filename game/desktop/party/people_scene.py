"""Everyone who is signed in, for signing out."""

from functools import partial

from components.lobby import Person, RefusedError
from game.bots.field.levels import LEVELS
from game.compat.drawn_controls import Pager, back_button, button, dialog, menu_prompts, plate
from game.desktop.core.app import App
from game.desktop.core.control import Control
from game.desktop.core.scene import Scene
from game.desktop.dialogs.question_scene import QuestionScene
from game.desktop.figures.portraits import portrait
from game.desktop.party.sign_in_scene import SignInScene
from game.desktop.render.boxes import Box
from game.desktop.render.canvas import Canvas
from game.desktop.render.colours import FADED
from resources.words import say

COLUMNS, ROWS = 3, 6


def ask_for_bot(app: App) -> None:
    def add(level: str) -> None:
        try:
            app.games.party.session.add_bot(level)
            app.sounds.play("join")
        except RefusedError as refusal:
            app.notices.show(str(refusal))

    answers = [(say(f"title.bot.{level}"), partial(add, level)) for level in LEVELS]
    app.stack.push(QuestionScene(app, say("lobby.add_bot"), say("lobby.bots"), answers, "answer 0"))


class PeopleScene(Scene):
    overlay = True

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._pager = Pager(self, COLUMNS * ROWS)

    def draw(self, canvas: Canvas) -> None:
        lobby = self.app.games.party.session.lobby
        dialog(canvas, Box(190, 40, 900, 700), say("people.title"))
        about = say("people.about" if lobby.people else "people.nobody")
        canvas.text(about, 640, 128, 18, 820, FADED, align=0.5)
        for number, person in enumerate(self._pager.part(lobby.people)):
            row, column = divmod(number, COLUMNS)
            box = Box(226, 160 + row * 80, 828, 68).columns(COLUMNS, 12)[column]
            plate(self, canvas, f"person {number}", Control(box, partial(self._ask, person)))
            portrait(canvas, person, box.x + 36, box.cy + 3, 52, self.app.time)
            canvas.text(person.name, box.x + 70, box.y + 22, 21, box.w - 82)
            place = say("people.seated")
            if person in lobby.balcony:
                place = say("people.waiting", place=lobby.balcony.index(person) + 1)
            wins = say("card.wins", count=person.wins)
            canvas.text(f"{place} · {wins}", box.x + 70, box.y + 48, 16, box.w - 82, FADED)
        back_button(self, canvas, Box(226, 658, 160, 56))
        self._pager.draw(canvas, Box(404, 658, 240, 56))
        add = partial(ask_for_bot, self.app)
        button(self, canvas, "bot", Box(662, 658, 200, 56), say("lobby.add_bot"), add, "bot")
        box, join = Box(876, 658, 178, 56), lambda: self.app.stack.push(SignInScene(self.app))
        button(self, canvas, "join", box, say("lobby.sign_in"), join, "plus", lit=True)
        menu_prompts(self, canvas)

    def _ask(self, person: Person) -> None:
        evening = self.app.games.party
        playing = evening.session.round is not None and person in evening.session.lobby.seats
        body = say("people.leaving_seat" if playing else "people.leaving")
        answers = [(say("people.sign_out"), partial(self._sign_out, person.name))]
        self.app.stack.push(
            QuestionScene(self.app, say("people.ask", name=person.name), body, answers)
        )

    def _sign_out(self, name: str) -> None:
        self.app.games.party.session.sign_out(name)
        self.app.sounds.play("leave")
