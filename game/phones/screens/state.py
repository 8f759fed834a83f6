"""Puts together the whole state of one phone. `page/types.d.ts` gives its shape."""

from typing import Any

import msgspec

from components.actions import Action
from components.lobby import Phase
from game.phones.big_screen import BigScreen
from game.phones.guests import Guest
from game.phones.screens.drawings import Drawings, Json
from game.phones.screens.field.previews import field_preview
from game.phones.screens.field.screen import field_screen
from game.phones.screens.party import PartyScreens
from game.phones.screens.table.screen import table_preview, table_screen
from game.phones.seating import AnySeat, PhoneQuestion, question_for, table_place
from game.session.party.seats import VOTE
from resources.words import say

_TableShown = tuple[Json, PhoneQuestion | None]


class Screens:
    """Describes what each phone shows at one moment. A state is whole, and never a change."""

    def __init__(self, screen: BigScreen, drawings: Drawings, earlier: "Screens | None") -> None:
        self._screen, self._drawings = screen, drawings
        self._party = PartyScreens(screen, drawings)
        # While the big screen builds up to a result, phones keep the table as it was.
        same_table = earlier is not None and earlier._screen.table is screen.table
        self._tables: dict[int, _TableShown] = earlier._tables if earlier and same_table else {}

    def state_for(self, guest: Guest) -> bytes:
        if not guest.name:
            return msgspec.json.encode({"screen": "signIn", "signIn": self._party.sign_in()})
        question = question_for(guest, self._screen)
        if (place := table_place(guest, self._screen)) is not None:
            name, (contents, question) = "table", self._table(place, question)
        elif self._has_a_gang(guest):
            seat = self._screen.party.seats[guest.name]
            name, contents = "field", field_screen(seat, self._screen, self._drawings)
        else:
            name, contents = "party", self._party.waiting(guest)
        state = {
            "screen": name,
            name: contents,
            "me": self._party.me(guest.name),
            "question": question and {"ticket": question.ticket, "topic": question.asked.topic},
            "vote": self._party.vote() if question and question.asked.topic == VOTE else None,
            "holdUp": self._party.hold_up(),
        }
        return msgspec.json.encode(state)

    def broken_state_for(self, guest: Guest) -> bytes:
        """Tell a guest that a mod has failed, and their own screen cannot be shown."""
        words = {"headline": say("phones.broken"), "detail": say("phones.broken_about")}
        party, me = self._party.waiting(guest) | words, self._party.me(guest.name)
        return msgspec.json.encode({"screen": "party", "party": party, "me": me})

    def _table(self, place: int, question: PhoneQuestion | None) -> _TableShown:
        """Hold back whatever follows from a roll or a battle that the room has yet to see."""
        table, revealing = self._screen.table, self._screen.revealing
        assert table is not None
        if not (revealing and place in self._tables):
            shown = table_screen(table, place, self._drawings, self._screen.home_made)
            self._tables[place] = shown, question
        contents, asked_before = self._tables[place]
        return contents | {"revealing": revealing}, question if question == asked_before else None

    def _has_a_gang(self, guest: Guest) -> bool:
        """A player keeps the field until the round is over, unless their gang falls sooner."""
        party, lobby = self._screen.party, self._screen.party.lobby
        if guest.taken_over or not self._screen.at_party or guest.name not in party.seats:
            return False
        gang = party.seats[guest.name].view().gang
        if gang is None or party.players[gang].bot:
            return False
        return lobby.phase is Phase.OVER or gang not in lobby.fallen


def preview_for(seat: AnySeat, answer: Any, screen: BigScreen) -> Json | None:
    """Describe what one of a seat's answers would do. A vote has no preview."""
    if screen.table is not None:
        return table_preview(screen.table, seat, answer)
    return field_preview(seat, answer, screen) if isinstance(answer, Action) else None
