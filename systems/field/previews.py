"""What a viewer can work out: the real rules, run on a world imagined from their view."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import product
from typing import NamedTuple

from components.actions import Action
from components.events import Died
from components.field import STUMPLING, Blocked, Ground, Mushroom, Options, Role
from components.tiles import Mask, Tile, holds, mask_of, tile_mask, tiles_of, without
from components.views import Fate, Group, Preview, View
from components.world import At, Luck
from systems.field.core import CORE
from systems.field.geometry import NEAR, around
from systems.field.round import Round
from systems.field.rules import Rules, Turn
from systems.field.setup import UNKNOWN, imagined

MOST_GUESSES = 243  # past this, a preview tries each cap's roles in turn, and promises nothing


class _Trial(NamedTuple):
    """What came of playing an action once, under one guess at the hidden roles."""

    groups: tuple[Group, ...]  # in the first wave
    fates: dict[Tile, Fate]
    involved: Mask  # the mushrooms that die, or touch an enemy
    landing: Tile | None
    lucky: bool  # a die was rolled, and the real one may fall otherwise


class Previewer:
    """Tells what an action would do, and why a mushroom died, from one view alone."""

    def __init__(self, view: View, options: Options, rules: Rules = CORE) -> None:
        self.view = view
        self._round = Round(imagined(view, rules, options), options, rules)
        self._world = self._round.world
        self._previews: dict[Action, Preview] = {}
        self.groups: tuple[Group, ...] = self._find_doomed().groups

    def preview(self, action: Action) -> Preview:
        """Try the action under every role that the caps in the moss could have."""
        if action not in self._previews:
            self._previews[action] = self._imagine(action)
        return self._previews[action]

    def explain(self, death: Died) -> Fate:
        """Say why a mushroom died in the wave that followed this view."""
        mark = self._world.mark()
        if not holds(self._world.layers[Mushroom].all, death.at):
            self._world.spawn(Mushroom(death.gang), At(death.at))
        self._world.set(self._world.on(death.at, Mushroom), Role(death.role))
        fate = self._fates(self._find_doomed()).get(death.at)
        self._world.undo(mark)
        if fate is None or fate.cause != death.cause:
            return Fate(death.at, death.gang, death.cause, None, 0, 0)
        return fate

    def dangers(self, gang: int) -> dict[Tile, bool]:
        """The empty tiles where one more stumpling of `gang` would die (True) or may (False)."""
        world = self._world
        mushrooms = world.layers[Mushroom]
        enemies = without(mushrooms.all, mushrooms.by[gang])
        free = without(world.layers[Ground].all, mushrooms.all, world.layers[Blocked].all)
        found = {}
        for at in tiles_of(around(enemies) & free):
            mark = world.mark()
            world.spawn(Mushroom(gang), Role(STUMPLING), At(at))
            deaths = [at in self._find_doomed().doomed for _ in self._guesses(NEAR[at] & enemies)]
            world.undo(mark)
            if any(deaths):
                found[at] = all(deaths)
        return found

    def _find_doomed(self) -> Turn:
        """Work out the webs, and who is doomed, as the world now stands."""
        turn = Turn(self._round.rules, 0, Action("pass"))
        self._round.rules.schedule.run(self._world, turn, "weave", "doom")
        return turn

    def _fates(self, turn: Turn) -> dict[Tile, Fate]:
        by = self._world.layers[Mushroom].by if turn.doomed else {}
        owner = {at: gang for gang, mine in by.items() for at in tiles_of(mine)}
        return {
            at: Fate(
                at, owner[at], cause, owner.get(killer), turn.strength(killer), turn.strength(at)
            )
            for at, (cause, killer) in sorted(turn.doomed.items())
        }

    def _hidden(self, among: Mask) -> tuple[Tile, ...]:
        return tiles_of(self._world.layers[Role].by[UNKNOWN] & among)

    def _too_many(self, among: Mask) -> bool:
        return bool(len(self._round.rules.roles) ** len(self._hidden(among)) > MOST_GUESSES)

    def _guesses(self, among: Mask) -> Iterator[None]:
        """Give the unknown caps each set of roles in turn. It deduces nothing from the reserves."""
        roles, tiles = list(self._round.rules.roles), self._hidden(among)
        guesses: Iterator[tuple[str, ...]] = product(roles, repeat=len(tiles))
        if self._too_many(among):
            guesses = (
                tuple(odd if at == chosen else rest for at in tiles)
                for rest, odd, chosen in product(roles, roles, tiles)
            )
        for guess in guesses:
            mark = self._world.mark()
            for at, role in zip(tiles, guess, strict=True):
                self._world.set(self._world.on(at, Mushroom), Role(role))
            yield
            self._world.undo(mark)

    def _try(self, action: Action) -> _Trial:
        waves: list[tuple[Group, ...]] = []
        fates: dict[Tile, Fate] = {}
        layer, luck = self._world.layers[Mushroom], self._world.one(Luck)
        touching = arrived = 0

        def watcher(stage: str, turn: Turn) -> None:
            nonlocal touching, arrived
            if stage == "react":
                arrived = turn.arrived & layer.by[turn.gang]
            elif stage == "doom":
                waves.append(turn.groups)
                fates.update(self._fates(turn))
                touching |= mask_of(turn.doomed)
                for mine in layer.by.values():
                    touching |= mine & around(without(layer.all, mine))

        self._round.push(action, watcher)
        lucky = self._world.one(Luck) != luck
        self._round.undo()
        return _Trial(waves[0], fates, touching, next(iter(tiles_of(arrived)), None), lucky)

    def _imagine(self, action: Action) -> Preview:
        groups, _, involved, landing, lucky = self._try(action)
        if action.origin is not None and landing is not None and holds(involved, landing):
            involved |= tile_mask(action.origin)  # roles are guessed before it moves
        outcomes = [self._try(action).fates for _ in self._guesses(involved)]
        fates = {at: fate for outcome in reversed(outcomes) for at, fate in outcome.items()}
        certain = not (lucky or self._too_many(involved))
        return Preview(
            action,
            groups,
            tuple(
                replace(fate, sure=certain and all(at in outcome for outcome in outcomes))
                for at, fate in sorted(fates.items())
            ),
            landing,
        )
