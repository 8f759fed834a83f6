"""What a viewer can work out: the real rules, run on a world imagined from their view."""

from dataclasses import replace

from components.actions import Action
from components.events import Died
from components.field import STUMPLING, Blocked, Ground, Mushroom, Options, Role
from components.foresight import Blunder
from components.tiles import Tile, holds, tiles_of, without
from components.views import Fate, Group, Preview, View
from components.world import At
from systems.field.blunders import blunder
from systems.field.core import CORE
from systems.field.geometry import NEAR, around
from systems.field.imagined_round import ImaginedRound
from systems.field.mechanics import charge
from systems.field.mechanics.teams import enemies_of
from systems.field.rules import Rules

MOST_GUESSES = 243  # past this, a preview tries each cap's roles in turn, and promises nothing


class Previewer:
    """Tells what an action would do, and why a mushroom died, from one view alone."""

    def __init__(self, view: View, options: Options, rules: Rules = CORE) -> None:
        self.view = view
        self._round = ImaginedRound(view, options, rules)
        self._world = self._round.world
        self._previews: dict[Action, Preview] = {}
        self._blunders: dict[Action, Blunder | None] = {}
        self.groups: tuple[Group, ...] = self._round.find_doomed().groups

    def preview(self, action: Action) -> Preview:
        """Try the action under every role that the caps in the moss could have."""
        if action not in self._previews:
            self._previews[action] = self._imagine(action)
        return self._previews[action]

    def blunder(self, action: Action) -> Blunder | None:
        """Say why an action is sure to lose a leader for nothing, or the round, if it is."""
        if action not in self._blunders:
            self._blunders[action] = blunder(self._round, action, MOST_GUESSES)
        return self._blunders[action]

    def view_after(self, action: Action) -> View:
        """Return the view that an action would leave, if no hidden role made a difference."""
        self._round.push(action)
        view = self._round.position()
        self._round.undo()
        return view

    def explain(self, death: Died) -> Fate:
        """Say why a mushroom died in the wave that followed this view."""
        mark = self._world.mark()
        if not holds(self._world.layers[Mushroom].all, death.at):
            self._world.spawn(Mushroom(death.gang), At(death.at))
        self._world.set(self._world.on(death.at, Mushroom), Role(death.role))
        arrived = NEAR[death.at] if death.cause == charge.CAUSE else 0
        fate = self._round.fates(self._round.find_doomed(arrived)).get(death.at)
        self._world.undo(mark)
        if fate is None or fate.cause != death.cause:
            return Fate(death.at, death.gang, death.cause, None, 0, 0)
        return fate

    def dangers(self, gang: int) -> dict[Tile, bool]:
        """The empty tiles where one more stumpling of `gang` would die (True) or may (False)."""
        world, round_ = self._world, self._round
        mushrooms = world.layers[Mushroom]
        enemies = enemies_of(world, gang)
        free = without(world.layers[Ground].all, mushrooms.all, world.layers[Blocked].all)
        found = {}
        for at in tiles_of(around(enemies) & free):
            mark = world.mark()
            world.spawn(Mushroom(gang), Role(STUMPLING), At(at))
            deaths = []
            for guess in round_.guesses(NEAR[at] & enemies, MOST_GUESSES):
                with round_.supposing(guess):
                    deaths.append(at in round_.find_doomed().doomed)
            world.undo(mark)
            if any(deaths):
                found[at] = all(deaths)
        return found

    def _imagine(self, action: Action) -> Preview:
        round_ = self._round
        first = round_.trial(action)
        deciders = first.deciders(action)
        guesses = round_.guesses(deciders, MOST_GUESSES)
        outcomes = [round_.trial(action, guess).fates for guess in guesses]
        fates = {at: fate for outcome in reversed(outcomes) for at, fate in outcome.items()}
        certain = not first.lucky and round_.can_guess_all(deciders, MOST_GUESSES)
        return Preview(
            action,
            first.groups,
            tuple(
                replace(fate, sure=certain and all(at in outcome for outcome in outcomes))
                for at, fate in sorted(fates.items())
            ),
            first.landing,
        )
