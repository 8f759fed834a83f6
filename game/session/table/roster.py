"""Gathers the players for a table game before it starts."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from random import Random

from components.lobby import BADGES, Person, RefusedError
from components.table.games import FEWEST_PLAYERS, MOST_PLAYERS, Game
from components.table.pieces import Shroom
from game.formats.table.last_setup import REMEMBERED_PICKS, LastSeat, LastSetup
from game.session.bot_names import bot_name, is_placeholder_name, placeholder_name
from game.session.table.shipped_words import game_name
from levels.shroomiez import shroomiez
from resources.words import say
from systems.lobby.names import folded


class Roster:
    """Lists who will sit down at the table, and the Shroom that each has picked."""

    def __init__(
        self,
        party: Sequence[Person],
        seed: int,
        last: LastSetup | None = None,
        home_made: Mapping[str, Shroom] | None = None,
    ) -> None:
        """Seat people as they `last` sat. `home_made` holds the player's Shroomiez, by key.

        With nobody signed in, a stand-in faces a bot, so that a game is one press away.
        """
        last = last or LastSetup()
        self.people: list[Person] = []
        self.picks: dict[str, Shroom] = {}
        self._luck, self._welcomed = Random(seed), set[str]()
        self._cast = {shroom.name: shroom for shroom in shroomiez()} | dict(home_made or {})
        self._earlier_picks = {
            name: self._cast[key] for name, key in last.shroomiez.items() if key in self._cast
        }
        self._stand_in = Person(placeholder_name(), BADGES - 1)
        self._spares: list[str] = []  # they sat down unasked, to make up the numbers
        self._seat_as_before(last, party)
        self.welcome(party)
        bots_alone = len(self.people) >= FEWEST_PLAYERS and last.seats == self._seats()
        if all(person.bot for person in self.people) and not (bots_alone or self.full):
            self.seat(self._stand_in)
            self.people.insert(0, self.people.pop())
            self._spares.append(self._stand_in.name)
        if len(self.people) < FEWEST_PLAYERS:
            self.add_bot("normal")
            self._spares.append(self.people[-1].name)

    def _seat_as_before(self, last: LastSetup, party: Sequence[Person]) -> None:
        """Anyone who has left the party since is passed over."""
        here = {folded(it.name): it for it in (self._stand_in, *party) if not it.bot}
        for seat in last.seats:
            if seat.bot:
                self.seat(Person(seat.name, None, bot=seat.bot))
            elif person := here.get(folded(seat.name)):
                self.seat(person)
            elif is_placeholder_name(seat.name):  # the language has changed since
                self.seat(self._stand_in)
        unseated = self.standing(party)
        self._welcomed = {it.name for it in party if it not in unseated or it.name in last.standing}

    def to_remember(self, game: str) -> LastSetup:
        """Describe this setup for next time. People keep their Shroom even while they are away."""
        keys = {shroom: key for key, shroom in self._cast.items()}
        picks = {name: it for name, it in self._earlier_picks.items() if name not in self.picks}
        picks |= {name: it for name, it in self.picks.items() if name not in self._spares}
        known = [(name, keys[shroom]) for name, shroom in picks.items() if shroom in keys]
        standing = sorted(self._welcomed - set(self.picks))
        return LastSetup(game, self._seats(), standing, dict(known[-REMEMBERED_PICKS:]))

    def _seats(self) -> list[LastSeat]:
        return [LastSeat(it.name, it.bot) for it in self.people if it.name not in self._spares]

    def keep_spares(self) -> None:
        """Count whoever sat down unasked as a real player, who is remembered and never replaced."""
        self._spares = []

    @property
    def full(self) -> bool:
        return len(self.people) >= MOST_PLAYERS

    def welcome(self, party: Sequence[Person], on_phones: Collection[str] = ()) -> None:
        """Whoever has just signed in sits down if there is room, and whoever has left gets up.

        Those `on_phones` cannot clear a seat, so each takes the place of a spare if there is one.
        """
        gone = self._welcomed - {person.name for person in party}
        self._welcomed -= gone
        for person in [it for it in self.people if it.name in gone]:
            self.unseat(person)
        for person in sorted(party, key=lambda person: person.bot is not None):
            if person.name not in self._welcomed:
                self._welcomed.add(person.name)
                if person.name in on_phones and self._spares:
                    self.unseat(next(it for it in self.people if it.name == self._spares[0]))
                self.seat(person)

    def standing(self, party: Sequence[Person]) -> list[Person]:
        """Return those of the party who have no seat."""
        seated = {(folded(person.name), person.bot is None) for person in self.people}
        return [it for it in party if (folded(it.name), it.bot is None) not in seated]

    def seat(self, person: Person) -> None:
        """Seat a person if there is room. A bot that has their name takes another."""
        person = Person(person.name, person.badge, bot=person.bot, silhouette=person.silhouette)
        namesake = next((it for it in self.people if folded(it.name) == folded(person.name)), None)
        if namesake and not (namesake.bot and person.bot is None):
            if namesake.bot or person.bot is None:
                self._change(namesake, person)
        elif not self.full:
            if namesake and namesake.bot:
                name = bot_name(namesake.bot, self.people)
                self._change(namesake, replace(namesake, name=name))
            self._sit_down(person)

    def _sit_down(self, person: Person) -> None:
        if self._stand_in in self.people and person.badge == self._stand_in.badge:
            worn = {it.badge for it in self.people}
            spare_badge = next((it for it in range(BADGES) if it not in worn), None)
            place = self.people.index(self._stand_in)
            self.people[place] = self._stand_in = replace(self._stand_in, badge=spare_badge)
        self.people.append(person)
        earlier = self._earlier_picks.get(person.name)
        if earlier and earlier not in self.picks.values():
            self.picks[person.name] = earlier
        else:
            self.surprise(person.name)

    def _change(self, seated: Person, person: Person) -> None:
        """Give a seat a new name or face. It keeps its place and its Shroom."""
        self.people[self.people.index(seated)] = person
        self.picks[person.name] = self.picks.pop(seated.name)
        self._spares = [name for name in self._spares if name != seated.name]

    def unseat(self, person: Person) -> None:
        """Anyone who has already got up is passed over."""
        if person in self.people:
            self.people.remove(person)
            self._earlier_picks[person.name] = self.picks.pop(person.name)
            self._spares = [name for name in self._spares if name != person.name]

    def add_bot(self, level: str) -> None:
        self.seat(Person(bot_name(level, self.people), None, bot=level))

    def surprise(self, name: str) -> None:
        """Give a player a random Shroom that nobody has picked, now or if possible earlier."""
        free = [shroom for shroom in shroomiez() if shroom not in self.picks.values()]
        unclaimed = [shroom for shroom in free if shroom not in self._earlier_picks.values()]
        self.picks[name] = self._luck.choice(unclaimed or free)

    def give_to_first_person(self, shroom: Shroom) -> None:
        """Hand a Shroom to the first person, unless another has it. A bot has to give it up."""
        holder = next((it for it in self.people if self.picks[it.name] == shroom), None)
        if holder is None or holder.bot:
            if holder:
                self.surprise(holder.name)
            self.picks[min(self.people, key=lambda it: it.bot is not None).name] = shroom
        self.keep_spares()

    def misfit(self, game: Game) -> str:
        """Say so if there are too few or too many players for the game."""
        fewest, most = game.players
        if len(self.people) < fewest:
            return say("table.setup.too_few", game=game_name(game), count=fewest)
        if len(self.people) > most:
            return say("table.setup.too_many", game=game_name(game), count=most)
        return ""

    def check(self, game: Game) -> None:
        """Raise `RefusedError` if there are too few or too many players for the game."""
        if reason := self.misfit(game):
            raise RefusedError(reason)
