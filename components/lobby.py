"""Describes the people who share the device, and the state of their party."""

from dataclasses import dataclass, field
from enum import StrEnum

from components.field import Result
from components.world import Entity

SEATS = BADGES = 4
SILHOUETTES = 10
MOST_LETTERS = 8  # in a name
BOT_LEVELS = ("easy", "normal", "hard", "expert")
STAND_IN_LEVEL = "normal"  # of the bot that a person hands their gang to
SLEEP_SECONDS = 5  # a gap this long between frames means that the device slept


class RefusedError(ValueError):
    """The lobby says no. The message is fit to show to a player."""


class Phase(StrEnum):
    """A party goes through these phases in each round."""

    GATHERING = "gathering"
    COUNT_IN = "count_in"
    PLAYING = "playing"
    OVER = "over"


class Secrecy(StrEnum):
    """A party chooses one of these ways to keep secrets on a shared screen."""

    PASS = "pass"
    CROWD = "crowd"
    OPEN = "open"


class Motion(StrEnum):
    """A motion is what a vote would do."""

    DRAW = "draw"
    RESTART = "restart"
    DUSK = "dusk"


class Pause(StrEnum):
    """A party is paused for one of these reasons."""

    ASKED = "asked"
    SLEPT = "slept"
    UNFOCUSED = "unfocused"
    IDLE = "idle"
    RESUMED = "resumed"
    PAD_LOST = "pad_lost"


@dataclass(frozen=True, slots=True)
class HouseRules:
    turn_seconds: int | None = 30
    take_backs: bool = False
    leaders_may_hide: bool = False
    turn_limit: int | None = None
    streak_limit: int | None = None
    optional_rules: tuple[str, ...] = ()
    two_against_two: bool = False  # in rounds of four gangs


@dataclass(frozen=True, slots=True)
class Player:
    name: str


@dataclass(frozen=True, slots=True)
class Bot:
    level: str


@dataclass(frozen=True, slots=True)
class Badge:
    number: int


@dataclass(frozen=True, slots=True)
class Silhouette:
    """A person wears this silhouette, because the one that goes with their name was taken."""

    number: int


@dataclass(frozen=True, slots=True)
class Ticket:
    """A ticket holds a player's place in the queue. The lowest number is next."""

    number: int


@dataclass(frozen=True, slots=True)
class Score:
    wins: int = 0
    streak: int = 0


@dataclass(frozen=True, slots=True)
class Missed:
    """Counts the turns in a row on which a player ran out of time."""

    turns: int = 0


@dataclass(frozen=True, slots=True)
class Backing:
    """Someone on the balcony backs the gang of the player with this name."""

    name: str


@dataclass(frozen=True, slots=True)
class BackerPoints:
    """Counts the winners that a player has backed this evening."""

    points: int = 0


@dataclass(frozen=True, slots=True)
class SitsOut:
    """A player gets no seat until the round with this number is over."""

    round: int


@dataclass(frozen=True, slots=True)
class StandIn:
    """A bot of this level plays a person's gang, until they take it back or the round ends."""

    level: str


@dataclass(frozen=True, slots=True)
class SeatHolder:
    player: Entity
    name: str  # outlasts a player who signs out mid-round
    colour: int


@dataclass(frozen=True, slots=True)
class SeatHolders:
    seats: tuple[SeatHolder, ...] = ()  # in the order of play, so a seat's index is its gang


@dataclass(frozen=True, slots=True)
class PartyProgress:
    phase: Phase = Phase.GATHERING
    round: int = 1
    result: Result | None = None


@dataclass(frozen=True, slots=True)
class Clock:
    spent: float = 0.0


@dataclass(frozen=True, slots=True)
class Paused:
    why: Pause


@dataclass(frozen=True, slots=True)
class Tally:
    """Holds what the lobby knows of the round being played."""

    to_move: int | None = 0
    fallen: tuple[int, ...] = ()  # in the order that they fell
    quiet: tuple[int, ...] = (0,) * SEATS  # each gang's turns since the last death


@dataclass(frozen=True, slots=True)
class TurnSeconds:
    """A mod gives the present turn this long, in place of the house's clock. None is no limit."""

    seconds: int | None


@dataclass(frozen=True, slots=True)
class RoundSoFar:
    """Holds what the lobby is told of the round's public view. It is not saved."""

    turns: int = 0
    dusk: bool = False  # whether it is closing in
    clock: TurnSeconds | None = None


@dataclass(frozen=True, slots=True)
class Hosted:
    """The game plays host: it tops up the count-in, and offers a restart and the dusk."""


@dataclass(frozen=True, slots=True)
class Declined:
    """Somebody has said no to these motions in this round, so the host does not offer them."""

    motions: frozenset[Motion] = frozenset()


@dataclass(frozen=True, slots=True)
class Pace:
    """Counts the turns of a whole evening, and the time that they took."""

    turns: int = 0
    milliseconds: int = 0
    under_way: int = 0  # the milliseconds of the present turn, whether or not it has a clock


@dataclass(frozen=True, slots=True)
class Vote:
    motion: Motion
    offered: bool = False  # by the game itself
    ayes: frozenset[Entity] = frozenset()


@dataclass(frozen=True, slots=True)
class Person:
    """Describes a player as the screen shows them."""

    name: str
    badge: int | None
    wins: int = 0
    streak: int = 0
    colour: int = 0
    present: bool = True
    bot: str | None = None  # the level of a bot, or None for a person
    backing: str | None = None  # the name of the player whose gang they back in this round
    backer_points: int = 0  # how many winners they have backed this evening
    sitting_out: bool = False  # of the next round to begin
    stand_in: str | None = None  # the level of the bot that is playing their gang for them
    silhouette: int | None = field(default=None, compare=False)  # if not that of their name

    @property
    def silhouette_worn(self) -> int:
        """They are shown as this silhouette while they have no badge."""
        own = sum(map(ord, self.name)) % SILHOUETTES
        return own if self.silhouette is None else self.silhouette


@dataclass(frozen=True, slots=True)
class SavedPlayer:
    """Holds all that the lobby knows of one player, for saving."""

    name: str
    badge: int | None
    bot: str | None
    wins: int
    streak: int
    ticket: int | None
    missed: int
    backing: str | None = None
    backer_points: int = 0
    sits_out: int | None = None  # the number of the round
    stand_in: str | None = None
    silhouette: int | None = None


@dataclass(frozen=True, slots=True)
class SavedLobby:
    """Holds all that the lobby knows, for saving. A vote under way is left out."""

    guests: tuple[SavedPlayer, ...]  # in the order that they signed in
    seats: tuple[tuple[str, int, bool], ...]  # a name, a colour, and whether they are still here
    stage: PartyProgress
    spent: float
    tally: Tally
    declined: tuple[Motion, ...] = ()


@dataclass(frozen=True, slots=True)
class Ballot:
    """Describes a vote under way, as the screen shows it."""

    motion: Motion
    offered: bool
    voters: tuple[Person, ...]
    ayes: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class LobbyView:
    """Describes the whole lobby as the screen shows it. Nothing in it is secret."""

    phase: Phase
    round: int
    seats: tuple[Person, ...]
    balcony: tuple[Person, ...]
    fallen: tuple[int, ...]
    result: Result | None
    free_badges: tuple[int, ...]
    ballot: Ballot | None
    motions: tuple[Motion, ...]  # the votes that can be called now
    paused: Pause | None

    @property
    def people(self) -> tuple[Person, ...]:
        return (*(person for person in self.seats if person.present), *self.balcony)

    @property
    def winners(self) -> tuple[Person, ...]:
        return tuple(self.seats[gang] for gang in self.result.winners) if self.result else ()

    @property
    def backers(self) -> tuple[Person, ...]:
        """These people may back a gang now, or change their minds."""
        counting_in = self.phase is Phase.COUNT_IN
        return tuple(person for person in self.balcony if counting_in and not person.bot)
