"""Finds the moves that are sure to lose a leader for nothing, or to lose the round.

A leader is lost for nothing when no enemy leader falls with it, since other mushrooms come back.
"""

from components.actions import PASS, Action
from components.events import Died, Ended
from components.field import LEADER, Dusk, Standing, Teams
from components.foresight import Blunder
from components.world import ROOT
from systems.field.imagined_round import Guess, ImaginedRound, Trial
from systems.field.mechanics import dusk


def blunder(round_: ImaginedRound, action: Action, most_guesses: int) -> Blunder | None:
    """Say why the mover's action is a blunder, if it is one whatever the hidden roles are."""
    first = round_.trial(action)
    deciders = first.deciders(action)
    if first.lucky or not round_.can_guess_all(deciders, most_guesses):
        return None
    found: list[Blunder] = []
    for guess in round_.guesses(deciders, most_guesses):
        if (outcome := _under_guess(round_, action, guess)) is None:
            return None
        found.append(outcome)
    return min(found, key=lambda outcome: outcome.loses_round)


def _under_guess(round_: ImaginedRound, action: Action, guess: Guess) -> Blunder | None:
    gang, depth = round_.to_move, round_.depth
    assert gang is not None
    with round_.supposing(guess):
        trial = round_.push_watched(action)
        found, team = _loss_in(round_, trial, gang), round_.world.one(Teams).of(gang)
        if found is None and all(death.gang in team for death in _dead_leaders(trial)):
            found = _loss_to_the_dusk(round_, gang)
        while round_.depth > depth:
            round_.undo()
    return found


def _dead_leaders(trial: Trial) -> list[Died]:
    return [event for event in trial.events if isinstance(event, Died) and event.role == LEADER]


def _is_beaten(round_: ImaginedRound, gang: int) -> bool:
    """Whether a gang has fallen, and has no ally left to win for it."""
    return set(round_.world.one(Teams).of(gang)).isdisjoint(round_.world.one(Standing).gangs)


def _loss_in(round_: ImaginedRound, trial: Trial, gang: int) -> Blunder | None:
    dead, team = _dead_leaders(trial), round_.world.one(Teams).of(gang)
    ours = next((trial.fates[death.at] for death in dead if death.gang == gang), None)
    ended = next((event for event in trial.events if isinstance(event, Ended)), None)
    if ended is not None:
        drawn_or_won = ended.winner is None or gang in ended.winners
        return None if drawn_or_won else Blunder(True, ours)
    if _is_beaten(round_, gang):
        return Blunder(True, ours)
    return Blunder(False, ours) if ours and all(death.gang in team for death in dead) else None


def _loss_to_the_dusk(round_: ImaginedRound, gang: int) -> Blunder | None:
    """A leader that the dusk will cover before its gang moves again is as good as lost."""
    while round_.to_move not in (None, gang) and round_.world.find(ROOT, Dusk) is not None:
        trial = round_.push_watched(PASS)
        for death in _dead_leaders(trial):
            if death.gang == gang and death.cause == dusk.CAUSE:
                return Blunder(_is_beaten(round_, gang), trial.fates[death.at])
    return None
