"""The list of everyone who is signed in to the party."""

from functools import partial

from components.lobby import LobbyView, Person
from game.desktop.core.app import App
from game.desktop.dialogs.question_scene import QuestionScene
from game.desktop.party.add_bot import ask_for_bot
from game.desktop.party.sign_in_scene import SignInScene
from game.desktop.ui.buttons import Button, PlateButton, back_button
from game.desktop.ui.containers import Column, Row
from game.desktop.ui.panels import dialog
from game.desktop.ui.pictures import Portrait
from game.desktop.ui.scroll_list import ScrollList, ScrollPosition
from game.desktop.ui.spacing import Expand, Spacer
from game.desktop.ui.text import Text
from game.desktop.ui.theme import EXPLANATION, LEAD, NOTE, Gap, Height, PictureSize, Width
from game.desktop.ui.widget import Widget
from game.desktop.ui.widget_scene import WidgetScene
from resources.words import say

COLUMNS = 3


class PeopleScene(WidgetScene):
    """Signs out whoever is pressed, after asking, and lets more people and bots join."""

    overlay = True

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._scroll = ScrollPosition()

    def layout(self) -> Widget:
        lobby = self.app.games.party.session.lobby
        people = ScrollList(
            self._scroll,
            len(lobby.people),
            partial(self._person_button, lobby),
            columns=COLUMNS,
            row_height=Height.TALL_ROW,
        )
        footer = Row(
            back_button(self.back),
            Spacer(),
            Button("bot", say("lobby.add_bot"), partial(ask_for_bot, self.app), "bot"),
            Button("join", say("lobby.sign_in"), self._join, "plus", lit=True),
        )
        about = Text(say("people.about" if lobby.people else "people.nobody"), EXPLANATION, 0.5)
        content = Column(about, Expand(people), footer)
        return dialog(say("people.title"), content, Width.WIDE, tall=True)

    def _person_button(self, lobby: LobbyView, number: int) -> Widget:
        person, place = lobby.people[number], say("people.seated")
        if person in lobby.balcony:
            place = say("people.waiting", place=lobby.balcony.index(person) + 1)
        facts = f"{place} · {say('card.wins', count=person.wins)}"
        words = Column(Text(person.name, LEAD), Text(facts, NOTE), gap=Gap.NONE, align=0.5)
        face = Row(Portrait(person, PictureSize.MEDIUM), Expand(words))
        press = partial(self._ask_to_sign_out, person)
        return PlateButton(f"person {number}", press, face, padding=Gap.SMALL)

    def _join(self) -> None:
        self.app.stack.push(SignInScene(self.app))

    def _ask_to_sign_out(self, person: Person) -> None:
        session = self.app.games.party.session
        playing = session.round is not None and person in session.lobby.seats
        title = say("people.ask", name=person.name)
        body = say("people.leaving_seat" if playing else "people.leaving")
        answers = [(say("people.sign_out"), partial(self._sign_out, person.name))]
        self.app.stack.push(QuestionScene(self.app, title, body, answers))

    def _sign_out(self, name: str) -> None:
        self.app.games.party.session.sign_out(name)
        self.app.sounds.play("leave")
