"""What each seat at a party sees, and what it is asked."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from components.actions import Action
from components.lobby import LobbyView, Person, Phase
from components.views import Preview, Story, View
from components.world import EVERYTHING, PUBLIC, Viewer
from game.rounds.history import RoundHistory, TurnViews
from game.session.seats import Asked, Events, LiveSeat, Seat, TakenBack

MOVE, VOTE, BACK = "move", "vote", "back"  # the topics of a party's questions

PartyAnswer = Action | bool | str  # a move, a vote for or against, or whose gang to back
PartyEvent = Story | TakenBack


@dataclass(frozen=True, slots=True)
class PartyView:
    """A party as one seat sees it. The clock is not here, since it changes all the time."""

    lobby: LobbyView
    field: View | None = None  # None between rounds
    gang: int | None = None  # None on the balcony


PartySeat = Seat[PartyView, PartyAnswer, Preview, PartyEvent]
_LivePartySeat = LiveSeat[PartyView, PartyAnswer, Preview, PartyEvent]


def mover_in(lobby: LobbyView, history: RoundHistory | None) -> int | None:
    """Return the gang whose move the party is waiting for. A pause or a vote holds it up."""
    if history is None or lobby.phase is not Phase.PLAYING or lobby.paused or lobby.ballot:
        return None
    return history.view(PUBLIC).to_move


class PartySeats:
    """Keeps a seat for everyone at a party, whether they have a gang or wait on the balcony."""

    def __init__(self, lobby: LobbyView, answer: Callable[[str, PartyAnswer], None]) -> None:
        self._answer = answer
        self._lobby = lobby
        self._history: RoundHistory | None = None
        self.by_name: dict[str, _LivePartySeat] = {}
        self.onlookers = {viewer: self._new_seat("") for viewer in (PUBLIC, EVERYTHING)}

    def update(
        self,
        lobby: LobbyView,
        history: RoundHistory | None,
        players: Sequence[Person],
        news: Sequence[TurnViews | TakenBack],
    ) -> None:
        """Tell every seat how things stand, and what has happened since the last time."""
        self._lobby, self._history = lobby, history
        gangs = {player.name: gang for gang, player in enumerate(players)}
        # Someone who signs out keeps their seat until the round is over.
        names = (*gangs, *(person.name for person in lobby.people))
        earlier = self.by_name
        self.by_name = {name: earlier.get(name) or self._new_seat(name) for name in names}
        for name in earlier.keys() - self.by_name.keys():  # whoever still holds it can do nothing
            earlier[name].update(PartyView(lobby), None, None)
        for viewer, seat in self.onlookers.items():
            seat.update(self._view(viewer, None), None, _seen_by(viewer, news))
        for name, seat in self.by_name.items():
            gang = gangs.get(name)
            seat.update(self._view(gang, gang), self._question(name, gang), _seen_by(gang, news))

    def _new_seat(self, name: str) -> _LivePartySeat:
        preview, play = partial(self._preview, name), partial(self._answer, name)
        return LiveSeat(PartyView(self._lobby), preview, play)

    def _view(self, viewer: Viewer, gang: int | None) -> PartyView:
        if self._history is None:
            return PartyView(self._lobby)
        over = self._lobby.phase is Phase.OVER  # then there is nothing left to hide
        return PartyView(self._lobby, self._history.view(EVERYTHING if over else viewer), gang)

    def _question(self, name: str, gang: int | None) -> Asked[PartyAnswer] | None:
        ballot, history = self._lobby.ballot, self._history
        if ballot and name not in ballot.ayes and any(v.name == name for v in ballot.voters):
            return Asked(VOTE, (True, False))
        if any(person.name == name and not person.backing for person in self._lobby.backers):
            return Asked(BACK, tuple(person.name for person in self._lobby.seats))
        if history is None or gang is None or gang != mover_in(self._lobby, history):
            return None
        own, public = history.actions(gang), history.actions(PUBLIC)
        return Asked(MOVE, tuple(own), public_answers=tuple(public))

    def _preview(self, name: str, answer: PartyAnswer) -> Preview | None:
        """Only a move has a preview, and only if the seat's own view does not rule it out."""
        seen = self.by_name[name].view()
        if not (isinstance(answer, Action) and self._history and seen.field):
            return None
        offered = answer in self._history.actions(seen.gang)
        return self._history.preview(seen.field, answer) if offered else None


def _seen_by(viewer: Viewer, news: Sequence[TurnViews | TakenBack]) -> Events[PartyEvent] | None:
    """Return a function that lists the news as a viewer saw it. Most seats never call theirs."""
    if not (kept := tuple(news)):
        return None
    return lambda: [it if isinstance(it, TakenBack) else it[viewer] for it in kept]
