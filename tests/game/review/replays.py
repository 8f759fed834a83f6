"""Short replays with something planted in them."""

from components.field import Options
from components.lobby import Person
from components.world import PUBLIC
from game.base.background_worker import InlineWorker
from game.formats.field.replays import FieldReplay
from game.review.round_review import RoundReview
from game.rounds.history import RoundHistory
from game.rounds.replaying import _legal_move
from levels.diagram import diagram

NAMES = ("Ann", "Ben", "Cyd", "Dee")
PLAIN = Options()
# Red's leader is safe in its web. On d5 it is alone, and blue's web of two can step beside it.
HANGING = """
7 | .  .  .  .  T1 .
6 | .  .  .  .  S1 .
4 | S0 L0 .  .  .  .
    b  c  d  e  f  g"""
HUNG = ("step c4 d5", "step f7 e6")


def replay_of(position, moves, names=NAMES, bots=(), mods=(), options=PLAIN):
    """Play the moves. A round that they do not finish is abandoned."""
    history = RoundHistory(position, options, mods)
    for written in moves:
        move = _legal_move(history, written, {})
        assert move is not None, written
        history.play_move(move)
    result = history.view(PUBLIC).result
    players = tuple(
        Person(name, gang, colour=gang, bot="easy" if gang in bots else None)
        for gang, name in enumerate(names[: len(position.gangs)])
    )
    moves = tuple(history.moves)
    return FieldReplay("ab-1", players, options, history.opening, moves, result, not result, mods)


def hung_leader(gangs=2, **settings):
    """Red hangs a leader, blue takes it, and everyone but blue resigns."""
    resignations = [f"resign {gang}" for gang in range(gangs) if gang != 1]
    return replay_of(diagram(HANGING, gangs=gangs), [*HUNG, *resignations], **settings)


def reviewed(replay):
    review = RoundReview(replay)
    while review.advance(InlineWorker(), 0):
        pass
    return review
