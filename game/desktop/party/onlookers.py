"""The balcony beside a round that is being played."""

from collections.abc import Callable
from dataclasses import replace

from components.lobby import Person
from components.views import Story
from components.world import PUBLIC
from game.desktop.party.balcony import MOST_SHOWN, Balcony, Onlooker
from game.desktop.ui.buttons import Button
from game.desktop.ui.theme import COMPACT_BUTTON
from game.desktop.ui.widget import Widget
from game.session.party.reactions import Reaction, Reactions, Remark, reactions_to
from game.session.party.session import PartySession
from game.session.party.waits import guess_waits
from game.session.seats import TakenBack
from resources.words import say

REACTION_SECONDS = 2.6  # long enough to read, however fast the animation is


class Onlookers:
    """Shows those who watch a round. It is told only what the whole room has seen."""

    def __init__(self, session: PartySession, join: Callable[[], None]) -> None:
        self._session, self._join = session, join
        self._seat = session.seat_of(PUBLIC)
        self._version = self._seat.version
        # The session runs ahead of the screen, so this is the round as far as it has been shown.
        self._field = session.round.view(PUBLIC) if session.round else None
        self._story: Story | None = None
        self._coming: list[Reactions] = []  # to the beats that have not yet been animated
        self._reactions: Reactions = {}
        self._age = 0.0
        self._spoken_on = 0  # the turn of those reactions, which varies their wording
        self._mood = self._mood_answered = ""

    def watch(self, public: Story) -> None:
        """This turn's animation has just begun."""
        self._story, self._field, self._mood_answered = public, public.before, ""
        in_sight = [*self._session.lobby.balcony[:MOST_SHOWN], *self._fallen()]
        self._coming = reactions_to(public, {it.name: self._gang_backed(it) for it in in_sight})

    def shown(self) -> None:
        """That animation is over."""
        if self._story is None:
            return
        earlier = self._fallen()
        self._field, self._story, self._mood = self._story.after, None, ""
        if self._coming:  # the animation was skipped, or its beats ran together
            self._react(self._coming[-1])
            self._coming = []
        if newcomers := [person for person in self._fallen() if person not in earlier]:
            self._react(
                self._reactions | {it.name: Reaction("", Remark.JOINED) for it in newcomers}
            )

    def update(self, seconds: float) -> bool:
        """Let time pass, and return whether the picture has changed."""
        self._notice_take_backs()
        self._age += seconds
        landed, self._mood_answered = self._mood not in ("", self._mood_answered), self._mood
        if landed and self._coming:
            self._react(self._coming.pop(0))
            return True
        if self._reactions and self._age >= REACTION_SECONDS:
            self._reactions = {}
            return True
        return False

    def layout(self, mood: str) -> Widget:
        """`mood` is the stage's, which follows the public events as they land."""
        self._mood = mood
        return self._balcony(self.places())

    def coming_layouts(self) -> list[Widget]:
        """Lay out each reaction to the turn that is being animated, so it can be drawn ahead."""
        turn = self._field.turn if self._field else 0
        return [self._balcony(self._places(it, turn)) for it in self._coming if it]

    def places(self) -> list[Onlooker]:
        """List everyone on the balcony as the screen shows them now."""
        return self._places(self._reactions, self._spoken_on)

    def _balcony(self, places: list[Onlooker]) -> Widget:
        join = Button("join", say("field.join"), self._join, "plus", style=COMPACT_BUTTON)
        return Balcony(places, footer=join)

    def _places(self, reactions: Reactions, turn: int) -> list[Onlooker]:
        session, fallen = self._session, self._fallen()
        line = [*session.lobby.balcony, *fallen]
        waits = guess_waits(line, session.lobby, self._field, session.house, session.pace)
        places = []
        for person in line:
            mood, remark = reactions.get(person.name, Reaction(""))
            wait, says = waits.get(person.name), _wording(person, remark, turn)
            place = Onlooker(person, wait, fallen=person in fallen, mood=mood, says=says)
            places.append(self._with_backing(place))
        return places

    def _with_backing(self, place: Onlooker) -> Onlooker:
        person = place.person
        lobby, field, gang = self._session.lobby, self._field, self._gang_backed(person)
        if gang is None or field is None:
            return place
        if lobby.result and gang in lobby.result.winners and field.result is None:
            person = replace(person, backer_points=person.backer_points - 1)  # it is not won yet
        backs, hopeless = lobby.seats[gang].colour, field.is_beaten(gang)
        return place._replace(person=person, backs=backs, hopeless=hopeless)

    def _gang_backed(self, person: Person) -> int | None:
        seats = enumerate(self._session.lobby.seats)
        return next((gang for gang, seat in seats if seat.name == person.backing), None)

    def _fallen(self) -> list[Person]:
        """List the players who have been seen to lose, in the order that they will queue."""
        lobby, field = self._session.lobby, self._field
        fallen = (lobby.seats[gang] for gang in lobby.fallen if field and field.is_beaten(gang))
        return [person for person in fallen if person.present]

    def _react(self, reactions: Reactions) -> None:
        self._reactions, self._age = reactions, 0
        self._spoken_on = self._field.turn if self._field else 0

    def _notice_take_backs(self) -> None:
        if self._seat.version == self._version:
            return
        news, self._version = self._seat.events_since(self._version), self._seat.version
        if self._session.round and any(isinstance(it, TakenBack) for it in news):
            self._field, self._story = self._session.round.view(PUBLIC), None
            self._coming, self._reactions = [], {}


def _wording(person: Person, remark: Remark | None, turn: int) -> str:
    if remark is None:
        return ""
    wordings = say(f"balcony.says.{remark}").split("|")
    return wordings[(turn + len(person.name)) % len(wordings)]
