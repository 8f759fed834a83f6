"""Tells a review's lines as turns that a field can animate."""

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from components.actions import Action
from components.views import Story, View
from components.world import EVERYTHING, PUBLIC, Viewer
from game.base.mod_errors import ModError
from game.review.round_review import RoundReview
from game.rounds.history import RoundHistory


class ShownTurn(NamedTuple):
    """One turn to animate. Its sounds and its length follow the public story."""

    story: Story
    public: Story


def after_played(review: RoundReview, turn: int, viewer: Viewer) -> list[ShownTurn]:
    """Tell a turn, and then its punishment if it was a mistake, or its bad luck."""
    move = review.moves.get(turn)
    if move and move.judgement and (fault := move.judgement.fault):
        return _imagined(review, fault.position, fault.punishment, move.gang)
    count = move.surprise.turns if move and move.surprise else 1
    return [ShownTurn(it[viewer], it[PUBLIC]) for it in review.history.turns[turn : turn + count]]


def after_better(review: RoundReview, turn: int, viewer: Viewer) -> list[ShownTurn]:
    """Tell the move that would have been best, and what it would have won."""
    move = review.moves[turn]
    assert move.judgement is not None
    if fault := move.judgement.fault:
        return _imagined(review, fault.position, fault.better, move.gang)
    position = review.history.turns[turn][EVERYTHING].before
    return _imagined(review, position, [move.judgement.best], viewer)


def _imagined(
    review: RoundReview, position: View, line: Sequence[Action], viewer: Viewer
) -> list[ShownTurn]:
    """A guess is shown through the mover's eyes, to which it looks just like the real field."""
    shown: list[ShownTurn] = []
    with suppress(ModError):  # a mod may fail on a guess, though the real game is sound
        history = RoundHistory(position, review.replay.options, review.replay.mods)
        for action in line:
            # Crowd play offers a few moves of its own.
            choosers = [it for it in (EVERYTHING, PUBLIC) if action in history.actions(it)]
            if not choosers:
                break
            told = history.play(action, choosers[0])
            shown.append(ShownTurn(told[viewer], told[PUBLIC]))
    return shown
