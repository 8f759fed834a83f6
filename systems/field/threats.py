"""Finds the mushrooms of a gang that an enemy could take with its next move.

Each enemy's actions are played by the real rules on a world imagined from one view. So optional
rules and mods are followed, and an enemy that the view does not show threatens nothing.
"""

from collections.abc import Iterator
from dataclasses import replace

from components.actions import PASS, Action
from components.field import Mushroom, Options, Progress, Standing
from components.foresight import Threat
from components.tiles import Mask, Tile, holds, mask_of
from components.views import Fate, View
from systems.field.core import CORE
from systems.field.imagined_round import Guess, ImaginedRound, Trial
from systems.field.mechanics import dusk
from systems.field.rules import Rules

MOST_GUESSES = 27  # past this, each cap's roles are tried in turn, and no threat is called sure


class ThreatSearch:
    """Looks for threats to one gang. It can stop and go on, so that it never holds up a frame."""

    def __init__(self, view: View, gang: int, options: Options, rules: Rules = CORE) -> None:
        self._view, self._gang = view, gang
        self._round = ImaginedRound(view, options, rules)
        self._mine = self._round.world.layers[Mushroom].by[gang]
        self._found: dict[Tile, Threat] = {}
        self._guesses: dict[tuple[Tile, ...], list[tuple[Guess, Mask]]] = {}
        self._steps = self._search()
        self.trials = 0  # how many times the rules have been run so far

    def advance(self, trials: int | None = None) -> tuple[Threat, ...] | None:
        """Run the rules about that many more times, or to the end. Returns None until the end.

        Then it returns one threat for each mushroom in danger: a sure one if there is one, and by
        the enemy that moves soonest.
        """
        last = None if trials is None else self.trials + trials
        for _ in self._steps:
            self.trials += 1
            if last is not None and self.trials >= last:
                return None
        return tuple(self._found[at] for at in sorted(self._found))

    def _search(self) -> Iterator[None]:
        """Yield each time that the rules have been run."""
        round_, view = self._round, self._view
        if (mover := view.to_move) is None or not self._mine:
            return
        standing = round_.world.one(Standing).gangs
        in_turn = sorted(standing, key=lambda gang: (gang - mover) % len(view.gangs))
        for wait, enemy in enumerate(in_turn):
            if not view.is_enemy(enemy, self._gang):
                continue
            if not self._wait_for(enemy, view.turn + wait):
                continue
            waiting = round_.trial(PASS)
            for action in round_.actions():
                first = round_.trial(action)
                yield
                is_new = action == PASS or _contacts(first) != _contacts(waiting)
                if is_new and first.involved & self._mine:
                    yield from self._weigh(enemy, action, first, waiting.involved)

    def _wait_for(self, enemy: int, turn: int) -> bool:
        """Make it an enemy's move. Returns whether that move would still come."""
        round_, dusk_now = self._round, self._view.dusk
        if dusk_now is None or dusk_now.turns_left > 1:
            round_.world.put(Progress(turn, enemy))
            return True
        # The dusk may fall first, so the turns between are played, as passes.
        while round_.to_move not in (None, enemy) and enemy not in round_.fallen:
            round_.push(PASS)
        self._guesses.clear()
        return round_.to_move == enemy

    def _weigh(self, enemy: int, action: Action, first: Trial, touching: Mask) -> Iterator[None]:
        """Try an action under each guess at the roles that matter, and note whom it takes."""
        deciders = first.deciders(action) | touching
        hidden = self._round.hidden(deciders)
        if hidden not in self._guesses:
            yield from self._find_guesses(hidden)
        outcomes: list[dict[Tile, Fate]] = []
        for guess, doomed_already in self._guesses[hidden]:
            trial = self._round.trial(action, guess) if guess else first
            outcomes.append(self._taken(trial, doomed_already))
            yield
        certain = not first.lucky and self._round.can_guess_all(deciders, MOST_GUESSES)
        for at, fate in {at: it for taken in outcomes[::-1] for at, it in taken.items()}.items():
            sure = certain and all(at in taken for taken in outcomes)
            if at not in self._found or sure > self._found[at].fate.sure:
                self._found[at] = Threat(replace(fate, sure=sure), enemy, action, first.landing)

    def _find_guesses(self, hidden: tuple[Tile, ...]) -> Iterator[None]:
        """Keep the guesses that doom the fewest as things stand, since nobody has died of them.

        A few may be doomed under every guess, where an unseen mushroom is what saves them.
        """
        weighed = []
        for guess in self._round.guesses(mask_of(hidden), MOST_GUESSES):
            with self._round.supposing(guess):
                weighed.append((guess, mask_of(self._round.find_doomed().doomed)))
            yield
        fewest = min(doomed.bit_count() for _, doomed in weighed)
        self._guesses[hidden] = [it for it in weighed if it[1].bit_count() == fewest]

    def _taken(self, trial: Trial, doomed_already: Mask) -> dict[Tile, Fate]:
        return {
            at: fate
            for at, fate in trial.fates.items()
            if fate.gang == self._gang
            and fate.cause != dusk.CAUSE
            and holds(self._mine, at)
            and not holds(doomed_already, at)
        }


def _contacts(trial: Trial) -> object:
    """Sum up who touches an enemy, and how strongly. A move that changes none of it is a wait."""
    webs = [(it.members & trial.involved, it.strength) for it in trial.groups if it.strength]
    return trial.involved, sorted(web for web in webs if web[0]), trial.fates
