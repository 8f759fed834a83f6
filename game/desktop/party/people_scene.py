"""The list of everyone who is signed in to the party."""

from functools import partial

from components.lobby import LobbyView, Person, Phase
from game.desktop.core.app import App
from game.desktop.dialogs.question_scene import QuestionScene, Reply
from game.desktop.party.add_bot_scene import ask_for_bot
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
from resources.grammar import run_on
from resources.words import say

COLUMNS = 3


class PeopleScene(WidgetScene):
    """Lets whoever is pressed take a break or sign out, and lets more people and bots join."""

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
        if person.stand_in or person.sitting_out:
            place = say("people.stood_in" if person.stand_in else "people.resting")
        else:
            place += f" · {say('card.wins', count=person.wins)}"
        words = Column(Text(person.name, LEAD), Text(place, NOTE), gap=Gap.NONE, align=0.5)
        face = Row(Portrait(person, PictureSize.MEDIUM), Expand(words))
        press = partial(self._ask_about, person)
        return PlateButton(f"person {number}", press, face, padding=Gap.SMALL)

    def _join(self) -> None:
        self.app.stack.push(SignInScene(self.app))

    def _ask_about(self, person: Person) -> None:
        session = self.app.games.party.session
        playing = session.round is not None and person in session.lobby.seats
        leave: Reply = (say("people.sign_out"), partial(self._sign_out, person.name))
        choices = [(say("people.leaving_seat" if playing else "people.leaving"), leave)]
        choices.append(self._sitting_out(person))
        if _has_a_gang(session.lobby, person):
            choices.append(self._standing_in(person))
        title, body = say("people.ask", name=person.name), run_on(*(it for it, _ in choices))
        self.app.stack.push(QuestionScene(self.app, title, body, [it for _, it in choices]))

    def _sitting_out(self, person: Person) -> tuple[str, Reply]:
        """Return a sentence about sitting out, and the answer that changes whether they do."""
        press = partial(self.app.games.party.session.sit_out, person.name, not person.sitting_out)
        about = say("people.sitting_out_streak" if person.streak else "people.sitting_out")
        return about, (say("people.sit_in" if person.sitting_out else "people.sit_out"), press)

    def _standing_in(self, person: Person) -> tuple[str, Reply]:
        session = self.app.games.party.session
        reply: Reply = (say("people.hand_over"), partial(session.hand_to_bot, person.name))
        if person.stand_in:
            reply = (say("people.take_over"), partial(session.take_from_bot, person.name))
        return say("people.standing_in"), reply

    def _sign_out(self, name: str) -> None:
        self.app.games.party.session.sign_out(name)
        self.app.sounds.play("leave")


def _has_a_gang(lobby: LobbyView, person: Person) -> bool:
    standing = [seat for gang, seat in enumerate(lobby.seats) if gang not in lobby.fallen]
    return lobby.phase is Phase.PLAYING and person in standing and not person.bot
