"""Times the finale: the stumps rise from the last place to the first, and then the rest appears."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

from game.rounds.standings import Standings

FIRST_RISES_AT, BETWEEN_PLACES, SUSPENSE = 0.7, 1.1, 0.9
RISE_SECONDS, FADE_SECONDS, BETWEEN_AWARDS = 0.9, 0.4, 0.55


@dataclass(frozen=True, slots=True)
class Ceremony:
    """One moment of the finale. Each part has a progress, which runs from 0 to 1."""

    standings: Standings
    seconds: float = math.inf  # since it began

    def stump(self, place: int) -> float:
        return self._progress(self._rises_at(place), RISE_SECONDS)

    @property
    def crowned(self) -> float:
        """The crown, the title and the standings wait for the champion, whom they would name."""
        return self._progress(self._crowned_at, FADE_SECONDS)

    def award(self, number: int) -> float:
        return self._progress(self._awarded_at(number), FADE_SECONDS)

    @property
    def over(self) -> bool:
        return self.seconds >= self._awarded_at(len(self.standings.awards) - 1) + FADE_SECONDS

    def sounds_since(self, seconds: float) -> Iterator[str]:
        """Name the sounds that fall between an earlier moment and this one."""
        cues = [(self._rises_at(it), "showdown" if it == 1 else "deployed") for it in self._places]
        cues.append((self._crowned_at, "ended" if self._places else "drawn"))
        cues += [(self._awarded_at(number), "gem") for number in range(len(self.standings.awards))]
        return (name for at, name in cues if seconds < at <= self.seconds)

    @property
    def _places(self) -> set[int]:
        return {placing.place for placing in self.standings.podium}

    @property
    def _crowned_at(self) -> float:
        return self._rises_at(1) + RISE_SECONDS if self._places else FADE_SECONDS

    def _rises_at(self, place: int) -> float:
        earlier = sum(other > place for other in self._places)
        return FIRST_RISES_AT + earlier * BETWEEN_PLACES + SUSPENSE * (place == 1)

    def _awarded_at(self, number: int) -> float:
        return self._crowned_at + BETWEEN_AWARDS * (number + 2)

    def _progress(self, starts_at: float, lasts: float) -> float:
        return max(0, min(1, (self.seconds - starts_at) / lasts))
