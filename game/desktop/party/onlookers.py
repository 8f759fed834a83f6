"""The balcony beside a round that is being played."""

from collections.abc import Callable

from components.views import Story
from game.desktop.party.balcony import Balcony
from game.desktop.ui.buttons import Button
from game.desktop.ui.theme import COMPACT_BUTTON
from game.desktop.ui.widget import Widget
from game.session.party.session import PartySession
from resources.words import say


class Onlookers:
    """Shows those who watch a round. It is told only what the whole room has seen."""

    def __init__(self, session: PartySession, join: Callable[[], None]) -> None:
        self._session, self._join = session, join

    def watch(self, public: Story) -> None:
        """This turn's animation has just begun."""

    def shown(self) -> None:
        """That animation is over."""

    def update(self, seconds: float) -> bool:
        """Let time pass, and return whether anything is moving."""
        return False

    def layout(self, mood: str) -> Widget:
        """`mood` is the stage's, which follows the public events as they land."""
        join = Button("join", say("field.join"), self._join, "plus", style=COMPACT_BUTTON)
        return Balcony(self._session.lobby.balcony, mood, footer=join)
