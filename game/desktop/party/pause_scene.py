"""The pause menu of a party."""

from functools import partial

from components.lobby import Motion, Pause, Phase
from game.desktop.core.app import App
from game.desktop.dialogs.question_scene import QuestionScene
from game.desktop.learn.rulebook_scene import RulebookScene
from game.desktop.party.people_scene import PeopleScene
from game.desktop.settings.settings_scene import SettingsScene
from game.desktop.ui.buttons import Button, Press
from game.desktop.ui.containers import Column, Grid
from game.desktop.ui.panels import dialog
from game.desktop.ui.spacing import Margin
from game.desktop.ui.text import Text
from game.desktop.ui.theme import BIG_BUTTON, EXPLANATION, Gap
from game.desktop.ui.widget import Widget
from game.desktop.ui.widget_scene import WidgetScene
from resources.words import say


class PauseScene(WidgetScene):
    """Stops the clock while it is open. Only the public view shows behind it."""

    overlay = True

    def __init__(self, app: App) -> None:
        super().__init__(app)
        app.games.party.session.pause(Pause.ASKED)

    def back(self) -> None:
        self.app.games.party.session.resume()
        self.app.stack.pop()

    def layout(self) -> Widget:
        session = self.app.games.party.session
        playing = session.lobby.phase is Phase.PLAYING
        choices = [
            _choice("people", self._open_people, "people"),
            _choice("take_back", self._take_back if session.can_take_back else None, "undo"),
            _choice("restart", self._vote_if_allowed(Motion.RESTART), "vote"),
            _choice("draw", self._vote_if_allowed(Motion.DRAW), "vote"),
            _choice("rulebook", self._open_rulebook, "book"),
            _choice("resign", self._ask_who_resigns if playing else None, "flag"),
            _choice("settings", self._open_settings, "gear"),
            _choice("title_screen", self.app.stack.close_all_but_first, "house"),
        ]
        content = Column(
            Text(say(f"pause.why.{session.lobby.paused}"), EXPLANATION, 0.5),
            Button("resume", say("pause.resume"), self.back, "play", lit=True, style=BIG_BUTTON),
            Grid(choices, columns=2),
            gap=Gap.LARGE,
        )
        return dialog(say("pause.title"), Margin(content, bottom=Gap.MEDIUM))

    def _open_people(self) -> None:
        self.app.stack.push(PeopleScene(self.app))

    def _open_rulebook(self) -> None:
        self.app.stack.push(RulebookScene(self.app))

    def _open_settings(self) -> None:
        self.app.stack.push(SettingsScene(self.app))

    def _take_back(self) -> None:
        self.app.games.party.session.take_back()
        self.back()

    def _vote_if_allowed(self, motion: Motion) -> Press | None:
        allowed = motion in self.app.games.party.session.lobby.motions
        return partial(self._call_vote, motion) if allowed else None

    def _call_vote(self, motion: Motion) -> None:
        self.app.games.party.session.call_vote(motion)
        self.back()

    def _ask_who_resigns(self) -> None:
        lobby = self.app.games.party.session.lobby
        answers = [
            (say("pause.resigns", name=person.name), partial(self._resign, person.name))
            for gang, person in enumerate(lobby.seats)
            if gang not in lobby.fallen
        ]
        question = QuestionScene(self.app, say("pause.who"), say("pause.resigning"), answers)
        self.app.stack.push(question)

    def _resign(self, name: str) -> None:
        self.app.games.party.session.resign(name)
        self.back()


def _choice(name: str, press: Press | None, icon: str) -> Widget:
    return Button(name, say(f"pause.{name}"), press, icon)
