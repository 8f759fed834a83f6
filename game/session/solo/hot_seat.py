"""A solo game on the screen."""

from components.lobby import HouseRules, Motion, Person, Phase, Secrecy
from components.rivals import rival_of
from components.world import PUBLIC
from game.session.party.hot_seat import PartyHotSeat
from game.session.party.session import PartySession


def solo_house(optional_rules: tuple[str, ...] = ()) -> HouseRules:
    return HouseRules(turn_seconds=None, take_backs=True, optional_rules=optional_rules)


def is_solo(session: PartySession) -> bool:
    """Whether one person faces only bots. Earlier versions let others join a solo game."""
    lobby = session.lobby
    people = [seat for seat in lobby.seats if not seat.bot]
    all_here = all(seat.present and not seat.stand_in for seat in lobby.seats)
    return len(people) == 1 < len(lobby.seats) and all_here and not lobby.balcony


class SoloHotSeat(PartyHotSeat):
    """Plays one round with no clock and no votes, whatever the settings, and waits at its end."""

    def __init__(self, session: PartySession) -> None:
        super().__init__(session, Secrecy.PASS)
        session.set_house(solo_house(session.house.optional_rules))

    @property
    def gang(self) -> int:
        return next(gang for gang, seat in enumerate(self.session.lobby.seats) if not seat.bot)

    @property
    def player(self) -> Person:
        return self.session.lobby.seats[self.gang]

    @property
    def rivals(self) -> dict[int, str]:
        """These gangs are played by rivals. In an earlier version's game, plain bots play."""
        seats = enumerate(self.session.lobby.seats)
        return {gang: rival for gang, seat in seats if (rival := rival_of(seat))}

    @property
    def decided(self) -> bool:
        """Whether the round is over for the player, though the others may still be standing."""
        history = self.session.round
        view = history.view(PUBLIC) if history else None
        return view is not None and (view.result is not None or view.gangs[self.gang].out)

    @property
    def can_take_back(self) -> bool:
        return self.session.can_take_back and not self.decided

    @property
    def timed(self) -> bool:
        """Not even a mod's clock runs in a solo game."""
        return False

    def set_rules(self, house: HouseRules, secrecy: Secrecy) -> None:
        """The house rules in the settings are for parties."""

    def tick(self, seconds: float) -> None:
        """Nothing is timed. Bots agree to any draw, which would be a free half point."""
        if ballot := self.session.lobby.ballot:
            self.cast_vote(ballot.voters[0].name, False)

    def call_dusk(self) -> None:
        self.session.call_vote(Motion.DUSK)
        self.cast_vote(self.player.name, True)

    def take_up(self) -> None:
        """Go straight to the round, from wherever a save was left."""
        self.session.resume()
        if self.session.lobby.phase is Phase.COUNT_IN:
            self.session.move_on()

    def close(self) -> None:
        """Leave nothing to go back to. A round that the others had not finished is kept too."""
        self.session.abandon()
        for person in self.session.lobby.people:
            self.session.sign_out(person.name)
