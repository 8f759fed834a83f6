"""Asks the people on the balcony, one after another, which gang they back."""

from collections.abc import Callable, Collection

from components.lobby import LobbyView, Person
from game.desktop.render.colours import GOLD
from game.desktop.ui.buttons import Button
from game.desktop.ui.containers import Column, Row
from game.desktop.ui.panels import Panel
from game.desktop.ui.pictures import Glow, Portrait
from game.desktop.ui.spacing import Align, Expand, Sized
from game.desktop.ui.text import Paragraph, Text
from game.desktop.ui.theme import NOTE, SMALL_BUTTON, SUBHEADING, Gap, PictureSize
from game.desktop.ui.widget import Widget
from resources.words import say

_WIDTH = 560


class BackingCall:
    """Keeps track of whose turn it is to back a gang, so that each needs only one press."""

    def __init__(self) -> None:
        self._chosen: str | None = None  # someone who asked to go next, or to choose again
        self._skipped: set[str] = set()

    def asked(self, lobby: LobbyView, on_phones: Collection[str] = ()) -> Person | None:
        """Those `on_phones` are asked there, and here only if they are chosen."""
        passed_over = {*self._skipped, *on_phones}
        chosen = (person for person in lobby.backers if person.name == self._chosen)
        undecided = (it for it in lobby.backers if not it.backing and it.name not in passed_over)
        return next(chosen, None) or next(undecided, None)

    def choose(self, name: str) -> None:
        self._chosen = name

    def move_past(self, name: str) -> None:
        """That person has answered or would rather not, so ask the next."""
        self._chosen = None
        self._skipped.add(name)


def backing_question(person: Person, skip: Callable[[], None]) -> Widget:
    words = Column(
        Text(say("backing.ask", name=person.name), SUBHEADING),
        Paragraph(say("backing.about"), NOTE),
        gap=Gap.TINY,
        align=0.5,
    )
    button = Align(Button("skip", say("backing.skip"), skip, style=SMALL_BUTTON))
    row = Row(Glow(Portrait(person, PictureSize.LARGE)), Expand(words), button)
    return Align(Sized(Panel(row, edge=GOLD), width=_WIDTH))
