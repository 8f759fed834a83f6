"""Gathers the players for a table game before it starts."""

from collections.abc import Collection, Sequence
from random import Random

from components.lobby import Person, RefusedError
from components.table.games import MOST_PLAYERS, Game
from components.table.pieces import Shroom
from game.session.bot_names import bot_name
from levels.shroomiez import shroomiez
from resources.words import say
from systems.lobby.names import folded


class Roster:
    """Lists who will sit down at the table, and the Shroom that each has picked."""

    def __init__(self, party: Sequence[Person], seed: int) -> None:
        """With nobody signed in, a stand-in faces a bot, so that a game is one press away."""
        self.people: list[Person] = []
        self.picks: dict[str, Shroom] = {}
        self._luck, self._welcomed = Random(seed), set[str]()
        self._stand_in = Person(say("title.soloist"), 0)
        self._spare_bot: Person | None = None  # it sat down unasked, to make up the numbers
        if all(person.bot for person in party):
            self.seat(self._stand_in)
        self.welcome(party)
        if len(self.people) < 2:
            self.add_bot("normal")
            self._spare_bot = self.people[-1]

    @property
    def full(self) -> bool:
        return len(self.people) >= MOST_PLAYERS

    def welcome(self, party: Sequence[Person], on_phones: Collection[str] = ()) -> None:
        """Whoever has just signed in sits down if there is room, and whoever has left gets up.

        Those `on_phones` cannot clear a seat for themselves, so bots make way for them.
        """
        gone = self._welcomed - {person.name for person in party}
        self._welcomed -= gone
        for person in [it for it in self.people if it.name in gone]:
            self.unseat(person)
        for person in sorted(party, key=lambda person: person.bot is not None):
            if person.name not in self._welcomed:
                self._welcomed.add(person.name)
                if person.bot is None and self._stand_in in self.people:
                    self.unseat(self._stand_in)
                if person.name in on_phones:
                    self._clear_a_bot_away()
                self.seat(person)

    def _clear_a_bot_away(self) -> None:
        """The spare bot leaves once it is not needed, and any other only if the table is full."""
        bots = [person for person in self.people if person.bot]
        if len(self.people) > 1 and (spare := [it for it in bots if it is self._spare_bot]):
            self.unseat(spare[0])
        elif self.full and bots:
            self.unseat(bots[-1])

    def standing(self, party: Sequence[Person]) -> list[Person]:
        """Return those of the party who have no seat."""
        seated = {folded(person.name) for person in self.people}
        return [person for person in party if folded(person.name) not in seated]

    def seat(self, person: Person) -> None:
        """Seat a person if there is room, in place of anyone who has the same name."""
        for namesake in [p for p in self.people if folded(p.name) == folded(person.name)]:
            self.unseat(namesake)
        if not self.full:
            self.people.append(Person(person.name, person.badge, bot=person.bot))
            self.surprise(person.name)

    def unseat(self, person: Person) -> None:
        self.people.remove(person)
        del self.picks[person.name]

    def add_bot(self, level: str) -> None:
        self.seat(Person(bot_name(level, self.people), None, bot=level))

    def surprise(self, name: str) -> None:
        """Give a player a random Shroom that nobody has picked."""
        self.picks[name] = self._luck.choice(
            [s for s in shroomiez() if s not in self.picks.values()]
        )

    def check(self, game: Game) -> None:
        """Raise `RefusedError` if there are too few or too many players for the game."""
        fewest, most = game.players
        if len(self.people) < fewest:
            raise RefusedError(say("table.setup.too_few", game=game.name, count=fewest))
        if len(self.people) > most:
            raise RefusedError(say("table.setup.too_many", game=game.name, count=most))
