"""Whole games between bots, with no display."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from random import Random

from components.field import Result
from components.mods import Mods
from game.base.mod_errors import blaming
from game.bots.field.levels import RANDOM, choose
from game.bots.field.remembered_round import RememberedRound
from game.mods.plugins import rules_of
from game.session.worker_pool import share_out
from systems.field.round import Round
from systems.field.rules import Rules


@dataclass(frozen=True, slots=True)
class Simulation:
    """Plays many rounds of the field game between the same bots, each from its own seed."""

    bots: tuple[str, ...]  # a level for each seat
    seed: int
    max_turns: int
    mods: Mods = field(default=(), kw_only=True)
    optional_rules: tuple[str, ...] = field(default=(), kw_only=True)

    def play(self, number: int) -> tuple[Result | None, int]:
        """One game's result and length. They depend on its number, not on who plays it when."""
        with blaming(self.mods):
            return self._play(f"{self.seed} {number}", rules_of(self.mods))

    def _play(self, name: str, rules: Rules) -> tuple[Result | None, int]:
        seed = Random(name).getrandbits(64)
        round_ = Round.new(len(self.bots), seed, rules=rules, optional_rules=self.optional_rules)
        dice = [Random(f"{name} {seat}") for seat in range(len(self.bots))]
        # Random bots remember nothing, and witnessing costs far more than playing.
        watched = None if set(self.bots) == {RANDOM} else RememberedRound(round_)
        play = watched.play if watched else round_.push
        for _ in range(self.max_turns):
            gang = round_.to_move
            if gang is None:
                break
            if watched is None or self.bots[gang] == RANDOM:
                play(dice[gang].choice(round_.actions()))
            else:
                play(choose(self.bots[gang], watched.mover, name, rules=rules))
        return round_.result, round_.turn

    def outcomes(self, games: int, jobs: int) -> Iterator[tuple[Result | None, int]]:
        """Play games in `jobs` processes. It raises `WorkerDiedError` if one of them dies."""
        jobs = min(jobs, games)
        if jobs == 1:
            yield from map(self.play, range(games))
        else:
            yield from share_out(self.play, games, jobs)
