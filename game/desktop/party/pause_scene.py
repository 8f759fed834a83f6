"""The pause menu. The clock stands still, and only the public view shows behind it."""

from collections.abc import Callable
from functools import partial

from components.lobby import Motion, Pause, Phase
from game.compat.drawn_controls import button, dialog, menu_prompts
from game.desktop.core.app import App
from game.desktop.core.scene import Scene
from game.desktop.dialogs.question_scene import QuestionScene
from game.desktop.learn.rulebook_scene import RulebookScene
from game.desktop.party.people_scene import PeopleScene
from game.desktop.render.boxes import Box
from game.desktop.render.canvas import Canvas
from game.desktop.render.colours import FADED
from game.desktop.settings.settings_scene import SettingsScene
from resources.words import say

Press = Callable[[], object] | None


class PauseScene(Scene):
    overlay = True

    def __init__(self, app: App) -> None:
        super().__init__(app)
        app.games.party.session.pause(Pause.ASKED)

    def back(self) -> None:
        self.app.games.party.session.resume()
        self.app.stack.pop()

    def draw(self, canvas: Canvas) -> None:
        app, evening = self.app, self.app.games.party
        lobby = evening.session.lobby
        dialog(canvas, Box(290, 110, 700, 540), say("pause.title"))
        canvas.text(say(f"pause.why.{lobby.paused}"), 640, 200, 18, 640, FADED, align=0.5)
        resume = Box(326, 236, 628, 68)
        button(
            self,
            canvas,
            "resume",
            resume,
            say("pause.resume"),
            self.back,
            "play",
            lit=True,
            size=26,
        )
        choices: list[tuple[str, str, Press]] = [
            ("people", "people", lambda: app.stack.push(PeopleScene(app))),
            (
                "take_back",
                "undo",
                self._then(evening.session.take_back, evening.session.can_take_back),
            ),
            ("restart", "vote", self._motion(Motion.RESTART)),
            ("draw", "vote", self._motion(Motion.DRAW)),
            ("rulebook", "book", lambda: app.stack.push(RulebookScene(app))),
            ("resign", "flag", self._ask_who if lobby.phase is Phase.PLAYING else None),
            ("settings", "gear", lambda: app.stack.push(SettingsScene(app))),
            ("title_screen", "house", lambda: app.stack.close_all_but_first()),
        ]
        for number, (name, icon, press) in enumerate(choices):
            box = Box(326, 328 + number // 2 * 74, 628, 60).columns(2, 14)[number % 2]
            button(self, canvas, name, box, say(f"pause.{name}"), press, icon)
        menu_prompts(self, canvas)

    def _then(self, deed: Callable[[], object], allowed: bool = True) -> Callable[[], None] | None:
        return partial(self._resume_after, deed) if allowed else None

    def _resume_after(self, deed: Callable[[], object]) -> None:
        deed()
        self.back()

    def _motion(self, motion: Motion) -> Press:
        evening = self.app.games.party
        return self._then(
            partial(evening.session.call_vote, motion), motion in evening.session.lobby.motions
        )

    def _ask_who(self) -> None:
        evening = self.app.games.party
        answers = [
            (
                say("pause.resigns", name=person.name),
                partial(self._resume_after, partial(evening.session.resign, person.name)),
            )
            for gang, person in enumerate(evening.session.lobby.seats)
            if gang not in evening.session.lobby.fallen
        ]
        self.app.stack.push(
            QuestionScene(self.app, say("pause.who"), say("pause.resigning"), answers)
        )
