"""A round built from one view, on which actions can be tried under guesses at the hidden roles."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import product
from typing import NamedTuple

from components.actions import PASS, Action
from components.events import Event
from components.field import Mushroom, Options, Role
from components.tiles import Mask, Tile, holds, mask_of, tile_mask, tiles_of, without
from components.views import Fate, Group, View
from components.world import Luck
from systems.field.geometry import around
from systems.field.mechanics import dusk
from systems.field.round import Round
from systems.field.rules import Rules, Turn
from systems.field.setup import UNKNOWN, imagined

Guess = tuple[tuple[Tile, str], ...]  # a role for each of some hidden caps


class Trial(NamedTuple):
    """What came of playing an action once, under one guess at the hidden roles."""

    groups: tuple[Group, ...]  # in the first wave
    fates: dict[Tile, Fate]
    involved: Mask  # the mushrooms that die, or touch an enemy
    landing: Tile | None
    lucky: bool  # a die was rolled, and the real one may fall otherwise
    events: Sequence[Event]

    def deciders(self, action: Action) -> Mask:
        """The mushrooms whose roles may change the outcome, where they stand before the action."""
        if action.origin is None or self.landing is None or not holds(self.involved, self.landing):
            return self.involved
        return self.involved | tile_mask(action.origin)


class ImaginedRound(Round):
    """Holds only what a view shows, so nothing that is learnt from it can give a secret away."""

    def __init__(self, view: View, options: Options, rules: Rules) -> None:
        super().__init__(imagined(view, rules, options), options, rules)

    def find_doomed(self, arrived: Mask = 0) -> Turn:
        """Work out the webs, and who is doomed, as the world now stands.

        `arrived` is where the mover's mushroom may just have come to.
        """
        turn = Turn(self.rules, (self.to_move or 0) if arrived else 0, PASS)
        turn.arrived = arrived
        self.rules.schedule.run(self.world, turn, "weave", "doom")
        return turn

    def fates(self, turn: Turn) -> dict[Tile, Fate]:
        by = self.world.layers[Mushroom].by if turn.doomed else {}
        owner = {at: gang for gang, mine in by.items() for at in tiles_of(mine)}
        fates = {}
        for at, (cause, killer) in sorted(turn.doomed.items()):
            gang = None if cause == dusk.CAUSE else owner.get(killer)
            fates[at] = Fate(at, owner[at], cause, gang, turn.strength(killer), turn.strength(at))
        return fates

    def hidden(self, among: Mask) -> tuple[Tile, ...]:
        """Those of some tiles that hold a cap whose role is unknown."""
        return tiles_of(self.world.layers[Role].by[UNKNOWN] & among)

    def can_guess_all(self, among: Mask, most: int) -> bool:
        """Whether the unknown caps have no more than `most` sets of roles between them."""
        return bool(len(self.rules.roles) ** len(self.hidden(among)) <= most)

    def guesses(self, among: Mask, most: int) -> list[Guess]:
        """List each set of roles for the unknown caps. It deduces nothing from the reserves.

        If there are more than `most`, it lists those in which one cap at most is the odd one out.
        """
        roles, tiles = list(self.rules.roles), self.hidden(among)
        sets: Iterator[tuple[str, ...]] = product(roles, repeat=len(tiles))
        if not self.can_guess_all(among, most):
            sets = (
                tuple(odd if at == chosen else rest for at in tiles)
                for rest, odd, chosen in product(roles, roles, tiles)
            )
        return [tuple(zip(tiles, chosen, strict=True)) for chosen in dict.fromkeys(sets)]

    @contextmanager
    def supposing(self, guess: Guess) -> Iterator[None]:
        """Give some caps their guessed roles, and take back every change afterwards."""
        mark = self.world.mark()
        for at, role in guess:
            self.world.set(self.world.on(at, Mushroom), Role(role))
        yield
        self.world.undo(mark)

    def trial(self, action: Action, guess: Guess = ()) -> Trial:
        """Play an action under a guess, and take it back."""
        with self.supposing(guess):
            trial = self.push_watched(action)
            self.undo()
        return trial

    def push_watched(self, action: Action) -> Trial:
        """Play an action, and say what came of it."""
        waves: list[tuple[Group, ...]] = []
        fates: dict[Tile, Fate] = {}
        layer, luck = self.world.layers[Mushroom], self.world.one(Luck)
        touching = arrived = 0

        def watcher(stage: str, turn: Turn) -> None:
            nonlocal touching, arrived
            if stage == "react":
                arrived = turn.arrived & layer.by[turn.gang]
            elif stage == "doom":
                waves.append(turn.groups)
                if turn.doomed:
                    fates.update(self.fates(turn))
                    touching |= mask_of(turn.doomed)
                for mine in layer.by.values():
                    touching |= mine & around(without(layer.all, mine))

        events = self.push(action, watcher).events
        landing, lucky = next(iter(tiles_of(arrived)), None), self.world.one(Luck) != luck
        return Trial(waves[0], fates, touching, landing, lucky, events)
