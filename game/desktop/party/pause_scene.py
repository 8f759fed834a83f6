"""The pause menu of a party."""

from functools import partial

from components.lobby import LobbyView, Motion, Pause, Phase
from components.world import PUBLIC
from game.desktop.core.app import App
from game.desktop.dialogs.question_scene import QuestionScene
from game.desktop.learn.rulebook_scene import RulebookScene
from game.desktop.party.finale.opening import ask_to_end_evening, can_end_evening
from game.desktop.party.people_scene import PeopleScene
from game.desktop.phones.opening import offers_phones, open_phones, phones_label
from game.desktop.render.colours import WELL
from game.desktop.settings.settings_scene import SettingsScene
from game.desktop.ui.buttons import Button, Press
from game.desktop.ui.containers import Column, Grid
from game.desktop.ui.panels import Panel, dialog
from game.desktop.ui.spacing import Margin
from game.desktop.ui.text import Paragraph, Text
from game.desktop.ui.theme import BIG_BUTTON, EXPLANATION, NOTE, Gap, Width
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
        lobby = self.app.games.party.session.lobby
        elsewhere = [
            _choice("people", self._open_people, "people"),
            _choice("rulebook", self._open_rulebook, "book"),
            _choice("settings", self._open_settings, "gear"),
        ]
        phones = Button("phones", phones_label(self.app), partial(open_phones, self.app), "phone")
        leaving = [
            phones if offers_phones(self.app) else None,
            _choice("title_screen", self.app.stack.close_all_but_first, "house"),
            _choice("end_evening", self._end_evening, "goodnight")
            if can_end_evening(self.app)
            else None,
        ]
        content = Column(
            Text(self._why(lobby), EXPLANATION, 0.5),
            Button("resume", say("pause.resume"), self.back, "play", lit=True, style=BIG_BUTTON),
            self._this_round(lobby) if lobby.phase is Phase.PLAYING else None,
            Column(Grid(elsewhere), Grid(leaving)),
            gap=Gap.LARGE,
        )
        return dialog(say("pause.title"), Margin(content, bottom=Gap.MEDIUM), Width.MEDIUM)

    def _why(self, lobby: LobbyView) -> str:
        """Say why the party is paused, and speak of a clock only if there is one."""
        untimed = lobby.phase is Phase.PLAYING and not self.app.games.party.timed
        if untimed and lobby.paused in (Pause.ASKED, Pause.UNFOCUSED):
            return say("pause.untimed")
        return say(f"pause.why.{lobby.paused}")

    def _this_round(self, lobby: LobbyView) -> Widget:
        """Gather what can be done about the round being played."""
        session = self.app.games.party.session
        votes = (self._vote(motion, lobby) for motion in Motion)
        take_back = _choice("take_back", self._take_back if session.can_take_back else None, "undo")
        resign = _choice("resign", self._ask_who_resigns, "flag")
        others = Grid([take_back if session.house.take_backs else None, resign])
        return Panel(Column(Grid(votes), others, gap=Gap.SMALL), WELL)

    def _vote(self, motion: Motion, lobby: LobbyView) -> Widget:
        """Make a vote's button, with a line below it on what it does, or on why it is grey."""
        press: Press | None
        if motion in lobby.motions:
            press, about = partial(self._call_vote, motion), f"pause.vote.{motion}"
        else:
            press, about = None, f"pause.no_vote.{self._why_no_vote(motion, lobby)}"
        button = _choice(motion, press, "vote")
        return Column(button, Paragraph(say(about), NOTE, 0.5), gap=Gap.SMALL)

    def _why_no_vote(self, motion: Motion, lobby: LobbyView) -> str:
        history = self.app.games.party.session.round
        if lobby.ballot:
            return "under_way"
        if motion is Motion.RESTART:
            return "no_seat" if lobby.balcony else "nobody_waiting"
        if motion is Motion.DUSK and history and history.view(PUBLIC).dusk:
            return "dusk_already"
        return "not_now"

    def _end_evening(self) -> None:
        ask_to_end_evening(self.app, self.back)

    def _open_people(self) -> None:
        self.app.stack.push(PeopleScene(self.app))

    def _open_rulebook(self) -> None:
        self.app.stack.push(RulebookScene(self.app))

    def _open_settings(self) -> None:
        self.app.stack.push(SettingsScene(self.app))

    def _take_back(self) -> None:
        self.app.games.party.session.take_back()
        self.back()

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
        outcome = say("pause.resigning") if len(answers) > 2 else say("pause.resigning_last")
        self.app.stack.push(QuestionScene(self.app, say("pause.who"), outcome, answers))

    def _resign(self, name: str) -> None:
        self.app.games.party.session.resign(name)
        self.back()


def _choice(name: str, press: Press | None, icon: str) -> Widget:
    return Button(name, say(f"pause.{name}"), press, icon)
