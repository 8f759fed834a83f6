"""Stands between a picked move and the party, and asks first where a move needs that."""

from collections.abc import Callable
from functools import partial

from components.actions import Action
from components.lobby import Secrecy
from components.tiles import Tile, column_row, holds
from components.views import View
from components.world import PUBLIC
from game.desktop.party.field_question import NO, YES, FieldQuestion
from game.rounds.history import RoundHistory
from game.rounds.notes import Note
from game.rounds.warning_notes import blunder_note
from game.session.party.hot_seat import PartyHotSeat
from resources.words import say

GUARD_SECONDS = 0.3  # the second half of a double press must not say yes


class MoveChecks:
    """Asks again before a blunder, and keeps a crowd from seeing where a mushroom hides."""

    def __init__(
        self,
        party: PartyHotSeat,
        history: RoundHistory,
        set_focus: Callable[[str], None],
        has_pointer: Callable[[], bool],
    ) -> None:
        self._party, self._history = party, history
        self._set_focus, self._has_pointer = set_focus, has_pointer
        self.question: FieldQuestion | None = None
        self._age = 0.0

    def update(self, seconds: float) -> None:
        self._age += seconds

    def attempt(self, action: Action) -> None:
        """Play a move, or ask about it. Only the view on the screen decides which."""
        view = self._history.view(self._party.viewer)
        blunder = self._history.blunder(view, action, self._party.actions())
        if blunder is None or not self._party.shows_whole_gang:
            self._play_unseen(action)
            return
        place = _away_from(view, blunder.leader.at if blunder.leader else action.target)
        note, play = blunder_note(blunder), partial(self._play_unseen, action)
        yes, no = say("blunder.yes"), say("blunder.no")
        self._ask(FieldQuestion(note, yes, no, play, action, place, grave=True))

    def ask_to_look_away(self, origin: Tile | None, then: Callable[[], object]) -> None:
        """Tell the room to look away, and call `then` once the mover says that it has."""
        view, mover = self._history.view(self._party.viewer), self._party.session.mover or 0
        about = say("secret.look_away_about", name=self._party.session.players[mover].name)
        note, yes = Note(say("secret.look_away"), about), say("secret.look_away_yes")
        self._ask(
            FieldQuestion(note, yes, say("button.back"), then, None, _away_from(view, origin))
        )

    def answer(self, yes: bool) -> None:
        question = self.question
        if question is None or (yes and self._age < GUARD_SECONDS):
            return
        self.question = None
        if yes:
            question.then()

    def _play_unseen(self, action: Action) -> None:
        """A mouse's pointer would still lie on a hiding place when the crowd looks up."""
        party = self._party
        cover = self._history.cover(self._history.view(party.viewer))
        hides = action.target is not None and holds(cover, action.target)
        crowd = party.secrecy is Secrecy.CROWD and party.soloist is None
        unwatched = party.viewer is not PUBLIC
        if hides and crowd and unwatched and self._has_pointer():
            note, yes = (
                Note(say("secret.ready"), say("secret.ready_about")),
                say("secret.ready_yes"),
            )
            play = partial(party.play, action)
            self._ask(FieldQuestion(note, yes, say("button.back"), play, action))
        else:
            party.play(action)

    def _ask(self, question: FieldQuestion) -> None:
        self.question, self._age = question, 0
        self._set_focus(NO if question.grave else YES)


def _away_from(view: View, at: Tile | None) -> float:
    """Choose the top or the bottom of the field, so that a tile stays in sight."""
    return 1 if at is not None and column_row(at)[1] >= view.size // 2 else 0
