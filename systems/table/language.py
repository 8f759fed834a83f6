"""The words that games are written in, and the systems that run them. Plugins fill it in."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from components.table.agenda import Answer
from systems.engine.schedule import Schedule
from systems.engine.sight import Secrets

if TYPE_CHECKING:
    from systems.table.play import Now, Play

# Each step on the agenda names the stage that runs it. `judge` follows whatever could win a game.
STAGES = (
    *("deal", "turn", "close", "rule", "menu", "deed", "release"),
    *("muster", "reveal", "rank", "tie roll", "first", "weakest", "last", "applaud", "clear"),
    "judge",
)

# What a word needs. These come from the game's pieces, setup and turns:
DICE, CARDS, SHROOMIEZ, ROW, TRACK, IN_TURN = (
    "dice",
    "cards",
    "Shroomiez",
    "row",
    "track",
    "in turn",
)
TWO_DICE = "two dice"
# and these from the event that its rule is on:
ROLL, CARD, RIVAL, STRENGTH, LOSERS = "roll", "card", "rival", "strength", "losers"
Needs = tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Occasion:
    """Something that a rule can be on."""

    needs: Needs = ()
    gives: Needs = ()
    causes: tuple[str, ...] = ()  # how the deeds that bring it about begin
    aside: bool = False  # its rules are only offered, beside another choice


@dataclass(frozen=True, slots=True)
class Condition:
    holds: Callable[["Now"], int]  # 0 if not. When two reach a goal at once, the higher wins
    needs: Needs = ()
    secret: bool = False  # it looks at the player's hand


@dataclass(frozen=True, slots=True)
class Deed:
    perform: Callable[["Now", Answer], None]
    offer: Callable[["Now"], Sequence[Answer]] | None = None  # with none on offer, nothing happens
    needs: Needs = ()
    secret: bool = False
    always_asks: bool = False  # even when there is only one way to do it
    aside: str = ""  # an occasion whose rules are offered beside it
    scales: bool = False  # it may end in "for each ..."


@dataclass(frozen=True, slots=True)
class Count:
    count: Callable[["Now"], int]
    one: str  # as it follows "for each"
    needs: Needs = ()


@dataclass(frozen=True, slots=True)
class Whom:
    seats: Callable[["Now"], Sequence[int]]
    picked: bool = False  # the player picks one of them
    needs: Needs = ()


class Language:
    def __init__(self, *plugins: Callable[["Language"], None]) -> None:
        self.schedule: Schedule[Play] = Schedule(STAGES)
        self.secrets = Secrets()
        self.occasions: dict[str, Occasion] = {}
        self.conditions: dict[str, Condition] = {}
        self.deeds: dict[str, Deed] = {}
        self.counts: dict[str, Count] = {}
        self.whoms: dict[str, Whom] = {}
        self.blanks: dict[str, dict[str, Needs]] = {"whom": {}, "things": {}, "each": {}}
        self.components: dict[str, type] = {}  # those that views carry as extras
        for plugin in plugins:
            plugin(self)

    def add_count(
        self, one: str, count: Callable[["Now"], int], *needs: str, many: str = ""
    ) -> None:
        """With a plural, it is also something that a player can be said to have."""
        self.counts[one] = self.counts[many or one] = Count(count, one, needs)
        self.blanks["each"][one] = needs
        if many:
            self.blanks["things"][many] = needs

    def add_whom(self, words: str, whom: Whom) -> None:
        self.whoms[words] = whom
        self.blanks["whom"][words] = whom.needs
