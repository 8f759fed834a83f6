"""Keeps the searches for threats in a round's latest views, finished or not."""

from components.field import Options
from components.foresight import Threat
from components.mods import Mods
from components.views import View
from game.base.mod_errors import ModError, blaming
from systems.field.rules import Rules
from systems.field.threats import ThreatSearch

MOST_KEPT = 64


class ThreatCache:
    """Goes on with a view's search each time that it is asked, and then remembers the answer."""

    def __init__(self, options: Options, rules: Rules, mods: Mods = ()) -> None:
        self._options, self._rules, self._mods = options, rules, mods
        self._kept: dict[tuple[View, int], ThreatSearch | tuple[Threat, ...]] = {}

    def threats(self, view: View, gang: int, trials: int | None) -> tuple[Threat, ...] | None:
        kept = self._kept.pop((view, gang), None)
        if not isinstance(kept, tuple):
            kept = self._advanced(kept, view, gang, trials)
        self._kept[view, gang] = kept
        if len(self._kept) > MOST_KEPT:
            del self._kept[next(iter(self._kept))]
        return kept if isinstance(kept, tuple) else None

    def _advanced(
        self, search: ThreatSearch | None, view: View, gang: int, trials: int | None
    ) -> ThreatSearch | tuple[Threat, ...]:
        try:
            with blaming(self._mods):
                search = search or ThreatSearch(view, gang, self._options, self._rules)
                found = search.advance(trials)
        except ModError:  # a mod may fail on a guess at the secrets, though the real game is sound
            return ()
        return search if found is None else found
