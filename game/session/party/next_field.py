"""Sets up the field that a party's next round will be played on."""

from functools import lru_cache
from typing import NamedTuple

from components.mods import Mods
from components.views import View
from components.world import PUBLIC
from game.base.mod_errors import ModError, blaming
from game.base.running_mods import running
from game.mods.plugins import on_the_field, rules_of
from systems.field.round import Round


class Opening(NamedTuple):
    mods: Mods
    position: View
    public_view: View


@lru_cache(maxsize=4)  # the lobby shows the next field on every frame
def _opening(gangs: int, seed: int, optional_rules: tuple[str, ...], mods: Mods) -> Opening:
    with blaming(mods):
        round_ = Round.new(gangs, seed, rules=rules_of(mods), optional_rules=optional_rules)
        # If a mod is going to fail at offering moves, it should fail now.
        round_.actions()
        round_.actions(blind=True)
        return Opening(mods, round_.position(), round_.view(PUBLIC))


class NextField:
    """Makes openings with the running mods, or without them if they cannot set one up."""

    def __init__(self) -> None:
        self.fault: ModError | None = None  # whoever reports it clears this
        self._failed: tuple[int, int, tuple[str, ...], Mods] | None = None

    def note_fault(self, fault: ModError) -> None:
        """Keep a mod's failure, which the party has got past, until it is reported."""
        self.fault = fault

    def opening(self, gangs: int, seed: int, optional_rules: tuple[str, ...] = ()) -> Opening:
        wanted = (gangs, seed, optional_rules, on_the_field(running()))
        if wanted != self._failed:
            try:
                return _opening(*wanted)
            except ModError as error:
                self._failed, self.fault = wanted, error
        return _opening(gangs, seed, optional_rules, ())
