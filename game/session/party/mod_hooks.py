"""Asks a round's mods who plays next and how long a turn may last, and checks their answers."""

from collections.abc import Callable, Iterable, Sequence
from itertools import islice

from components.lobby import Person, TurnSeconds
from components.world import PUBLIC
from game.base.mod_errors import ModError, blaming, defined_where
from game.mods.plugins import rules_of
from game.rounds.history import RoundHistory
from systems.field.rules import QueueOrder

FEWEST_SECONDS, MOST_SECONDS = 3, 999
_MOST_ANSWERS = 10_000


class PartyHooks:
    """If a mod fails in a hook, the usual queue or clock stands, and `failed` is told."""

    def __init__(self, failed: Callable[[ModError], None]) -> None:
        self._failed = failed
        self._asked: tuple[object, int | None] = (None, None)  # the last view and house clock
        self._seconds: TurnSeconds | None = None
        self._broken: RoundHistory | None = None  # its clock has failed, and is not asked again

    def sets_clocks(self, history: RoundHistory | None) -> bool:
        """Whether a mod has a say in this round's clock."""
        if history is None or history is self._broken:
            return False
        return bool(rules_of(history.mods).clocks)

    def turn_seconds(self, history: RoundHistory | None, usual: int | None) -> TurnSeconds | None:
        """Return the clock that mods set for the present turn, or None if the house's stands."""
        if history is None or not self.sets_clocks(history):
            return None
        view = history.view(PUBLIC)
        if view is not self._asked[0] or usual != self._asked[1]:  # it is wanted on every frame
            self._asked, self._seconds = (view, usual), self._ask_clocks(history, usual)
        return self._seconds

    def queue(self, history: RoundHistory, waiting: Sequence[Person]) -> list[str]:
        """Name those who are waiting, in the order that the mods put them in."""
        line = list(waiting)
        try:
            with blaming(history.mods):
                for order in rules_of(history.mods).queue_orders:
                    line = _reordered(line, order)
        except ModError as error:
            self._failed(error)
            line = list(waiting)
        return [person.name for person in line]

    def _ask_clocks(self, history: RoundHistory, seconds: int | None) -> TurnSeconds | None:
        if (choice := history.public_choice()) is None:
            return None
        try:
            with blaming(history.mods):
                for clock in rules_of(history.mods).clocks:
                    seconds = clock(choice, seconds)
                    if seconds is not None and type(seconds) is not int:
                        raise _wrong_answer(clock, f"whole seconds or None, not {seconds!r}")
        except ModError as error:
            self._broken = history
            self._failed(error)
            return None
        if seconds is None:
            return TurnSeconds(None)
        return TurnSeconds(max(FEWEST_SECONDS, min(MOST_SECONDS, seconds)))


def _reordered(line: list[Person], order: QueueOrder) -> list[Person]:
    """Put first those whom a hook returns. Anyone that it leaves out follows, as they stood."""
    answer = order(list(line))
    # An endless answer, such as a cycle, would hang here, where the mod's code is not watched.
    first = list(islice(answer, _MOST_ANSWERS)) if isinstance(answer, Iterable) else None
    if first is None or any(person not in line for person in first):
        raise _wrong_answer(order, "some of the people that it was given")
    return list(dict.fromkeys((*first, *line)))


def _wrong_answer(hook: Callable[..., object], wanted: str) -> Exception:
    """Make an error that points at the hook's own line, which is no longer on the stack."""
    cause = f"{getattr(hook, '__name__', 'The hook')} must return {wanted}."
    where = defined_where(hook)
    return ModError(where, cause) if where else TypeError(cause)
