"""Describes the party for a phone with no gang to play: signing in, the lobby and the balcony."""

from functools import cached_property

from components.lobby import BADGES, Person, Phase
from components.world import PUBLIC
from game.phones.big_screen import BigScreen
from game.phones.guests import Guest
from game.phones.screens.drawings import Drawings, Json
from game.rounds.team_words import won_title
from game.session.party.waits import guess_waits, wait_in_words
from game.session.table.shipped_words import game_name
from resources.words import say

MOST_LISTED = 12  # of those on the balcony


class PartyScreens:
    """Describes one moment of a party. Nothing in it is secret, so every phone shares the work.

    What it keeps has no words in it, since each phone has its own language.
    """

    def __init__(self, screen: BigScreen, drawings: Drawings) -> None:
        self._screen, self._drawings = screen, drawings
        self._party, self._lobby = screen.party, screen.party.lobby

    def sign_in(self) -> Json:
        badges = [
            {"picture": self._drawings.art(f"badge/{it}"), "free": it in self._lobby.free_badges}
            for it in range(BADGES)
        ]
        return {"badges": badges}

    def me(self, name: str) -> Json:
        """Describe a guest for the top of their own page."""
        person = self._person(name) or Person(name, None)
        return {
            "name": name,
            "portrait": self._drawings.portrait(person),
            "sittingOut": person.sitting_out,
            "stars": person.backer_points,
            "wins": person.wins,
        }

    def waiting(self, guest: Guest) -> Json:
        """Describe the seats and the balcony, and say where one guest stands."""
        person = self._person(guest.name) or Person(guest.name, None)
        headline, detail = self._standing(person, guest)
        balcony = self._lobby.balcony if self._screen.at_party else ()
        winner = self._winner if self._screen.at_party and not guest.taken_over else None
        mover = self._party.mover
        return {
            "headline": headline,
            "detail": detail,
            "portrait": self._drawings.portrait(winner or person, "cheer" if winner else ""),
            "cheering": self._drawings.portrait(person, "cheer"),
            "gasping": self._drawings.portrait(person, "gasp"),
            "backing": person.backing,
            "seats": self._seats if self._screen.at_party else [],
            "balcony": [self._onlooker(it) for it in balcony[:MOST_LISTED]],
            "more": max(0, len(balcony) - MOST_LISTED),
            "mover": None if mover is None else self._lobby.seats[mover].name,
            "company": None if self._screen.at_party else self._company,
        }

    def vote(self) -> Json:
        ballot = self._lobby.ballot
        assert ballot is not None
        about = say(f"vote.{ballot.motion}.{'offered' if ballot.offered else 'about'}")
        return {"title": say(f"vote.{ballot.motion}.title"), "about": about}

    def hold_up(self) -> str:
        """Say why nothing is moving, if there is a reason."""
        screen, lobby = self._screen, self._lobby
        if screen.table_paused or (screen.at_party and lobby.paused):
            return say("phones.paused")
        if screen.at_party and lobby.ballot:
            title = say(f"vote.{lobby.ballot.motion}.title")
            return say("phones.voting", title=title)
        return ""

    def _person(self, name: str) -> Person | None:
        table = self._screen.table
        people = (*self._lobby.people, *(table.players if table else ()))
        return next((person for person in people if person.name == name), None)

    @cached_property
    def _seats(self) -> list[Json]:
        return [
            {
                "name": person.name,
                "portrait": self._drawings.portrait(person),
                "colour": person.colour,
                "mark": self._drawings.art("ui/mark", person.colour),
                "fallen": gang in self._lobby.fallen,
            }
            for gang, person in enumerate(self._lobby.seats)
        ]

    @property
    def _company(self) -> Json:
        """Away from the field, a guest sees who is at the table, or else who else has come."""
        title = say("phones.at_table" if self._screen.table else "phones.here")
        return {"title": title, "people": self._faces}

    @cached_property
    def _faces(self) -> list[Json]:
        people = self._screen.table.players if self._screen.table else self._lobby.people
        return [{"name": it.name, "portrait": self._drawings.portrait(it)} for it in people]

    @property
    def _winner(self) -> Person | None:
        result = self._lobby.result if self._lobby.phase is Phase.OVER else None
        return None if not result or result.winner is None else self._lobby.seats[result.winner]

    @cached_property
    def _waits(self) -> dict[str, float]:
        party, lobby = self._party, self._lobby
        field = party.seat_of(PUBLIC).view().field
        beaten = (gang for gang in lobby.fallen if field is None or field.is_beaten(gang))
        line = [*lobby.balcony, *(lobby.seats[gang] for gang in beaten)]
        return guess_waits(line, lobby, field, party.house, party.pace)

    def _has_an_ally_left(self, person: Person) -> bool:
        field, seats = self._party.seat_of(PUBLIC).view().field, self._lobby.seats
        return field is not None and person in seats and not field.is_beaten(seats.index(person))

    def _wait(self, person: Person, length: str) -> str:
        return wait_in_words(person, self._waits.get(person.name), length)

    def _onlooker(self, person: Person) -> Json:
        portrait = self._drawings.portrait(person)
        return {"name": person.name, "portrait": portrait, "wait": self._wait(person, "short")}

    def _standing(self, person: Person, guest: Guest) -> tuple[str, str]:
        """Return a headline and a line under it."""
        lobby, table = self._lobby, self._screen.table
        if guest.taken_over:
            return say("phones.on_the_big_screen"), say("phones.taken_over")
        if table is not None:
            return say("phones.watching", game=game_name(table.game)), say("phones.no_place")
        if not self._screen.at_party:
            return say("phones.signed_in"), say("phones.choosing")
        if lobby.phase is Phase.OVER and lobby.result:
            winners = [winner.name for winner in lobby.winners]
            detail = "star_earned" if person.backing in winners else "next_round"
            return won_title(winners), say(f"phones.{detail}")
        if person in lobby.balcony:
            place = say("phones.place", count=lobby.balcony.index(person) + 1)
            return place, self._plays_when(person)
        if person.stand_in:
            return say("phones.bot_plays"), say("phones.bot_gives_back")
        if lobby.phase is Phase.PLAYING and self._has_an_ally_left(person):
            return say("phones.fallen"), say("teams.ally_plays_on")
        if lobby.phase is Phase.PLAYING:
            return say("phones.fallen"), self._plays_when(person)
        detail = "counting" if lobby.phase is Phase.COUNT_IN else "gathering"
        return say("phones.seated"), say(f"phones.{detail}")

    def _plays_when(self, person: Person) -> str:
        if person.sitting_out:
            return say("phones.sitting_out")
        wait = self._wait(person, "long")
        return say("phones.plays_when", wait=wait) if wait else ""
