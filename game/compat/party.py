"""`Evening`, which is now a `PartySession` and its `PartyHotSeat`, and the save's functions."""

from typing import Any

from components.actions import Action
from components.lobby import HouseRules, RefusedError, Secrecy
from components.views import Story, View
from game.compat.forwarding import attribute_at, method_of
from game.formats.field.party_saves import SavedParty
from game.rounds.history import RoundHistory
from game.session.party.hot_seat import PartyHotSeat
from game.session.party.session import PartySession
from resources.words import say


class Evening(PartyHotSeat):
    """A hot seat that makes its own session, and answers for it."""

    # Every turn is handed over, on a clock that runs at once, and a peek outlasts its move.
    _full_grace = 0

    def _known_to_have_no_secret(self) -> bool:
        return False

    def _plays_out_in_private(self, story: Story) -> bool:
        return story.why == "action"

    def __init__(self, seed: int, house: HouseRules, secrecy: Secrecy) -> None:
        super().__init__(PartySession(seed, house), secrecy)

    @classmethod
    def __subclasshook__(cls, other: type) -> bool:
        """The app's own hot seat passes for one of these."""
        return (PartyHotSeat if cls is Evening else cls) in other.__mro__

    @classmethod
    def resumed(cls, saved: SavedParty, house: HouseRules, secrecy: Secrecy) -> "Evening":
        evening = cls(saved.seed, house, secrecy)
        PartyHotSeat.__init__(evening, PartySession.resumed(saved, house), secrecy)
        return evening

    @property
    def bout(self) -> RoundHistory | None:
        return self.session.round

    @bout.setter
    def bout(self, history: RoundHistory) -> None:
        self.session.replace_round(history)

    def next_field(self) -> View:
        return self.session.next_opening().position

    def next_view(self) -> View:
        return self.session.next_opening().public_view

    def play_for_bot(self, action: Action) -> None:
        asked = self.session.seat_of(self.session.mover).asked()
        if not (self.bot_to_move and asked and action in asked.answers):
            raise RefusedError(say("refusal.action"))
        self._submit(self.session.mover, action)

    fault = attribute_at("session.next_field.fault")


for _name in ("can_take_back", "finished", "house", "lobby", "round_name"):
    setattr(Evening, _name, attribute_at(f"session.{_name}"))
for _name in (
    *("abandon", "add_bot", "call_vote", "check_name", "check_saveable", "clock", "coming_down"),
    *("move_on", "pause", "resign", "resume", "sign_in", "sign_out", "snapshot", "take_back"),
    "vote",
):
    setattr(Evening, _name, method_of("session", getattr(PartySession, _name)))


def snapshot_json(saved: SavedParty) -> dict[str, Any]:
    return saved.as_json()


def read_snapshot(stored: dict[str, Any]) -> SavedParty:
    saved = SavedParty.read(stored)
    saved.history()
    return saved
