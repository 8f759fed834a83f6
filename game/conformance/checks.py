"""Each check plays one game at random, and raises if the rules break a promise."""

import json
from collections.abc import Callable
from dataclasses import is_dataclass
from functools import partial

from components.world import PUBLIC, Viewer
from game.base.errors import BadInputError
from game.base.mod_errors import Where, blame, suspects
from game.conformance.checked_game import CheckedGame

LONGEST_GAME, TRIES_TO_END = 4000, 4
_ADVICE = "Keep all state in components, and roll dice with api.roll"


def determinism(run: CheckedGame) -> None:
    """A seed gives one game, whether or not anyone is watching."""
    first, cause = run.trace, f"one seed gave two games. {_ADVICE}"
    twin = run.new()
    run.agree((run.game.position(), first), (twin.position(), run.trace), cause)
    for move in run.walk():
        run.agree(run.offers(twin), run.offers(run.game), cause)
        run.agree(run.outcome(twin, move, watched=True), run.outcome(run.game, move), cause)


def undo(run: CheckedGame) -> None:
    """Undo is exact, and the move then does just the same again."""
    game = run.game
    for move in run.walk():
        state, mark = game.world.state(), game.world.mark()
        first = run.outcome(game, move)
        for kind, component in game.world.written(mark):
            if component is not None and not _is_component(kind):
                cause = f"a {kind.__name__} is in the world, but only an @api.component is saved"
                raise run.fail(cause, first[1].last_effect())
        game.undo()
        if game.world.state() != state:
            raise run.fail(f"undo left something changed. {_ADVICE}", first[1].last_effect())
        run.agree(first, run.outcome(game, move), f"after undo, a move went otherwise. {_ADVICE}")


def _is_component(kind: type) -> bool:
    built_in = kind.__module__.startswith(("components.", "systems."))
    return built_in or (is_dataclass(kind) and "mod_id" in vars(kind))


def saving(run: CheckedGame) -> None:
    """A position is all that there is, and a replay plays back."""
    subject, game, moves = run.subject, run.game, []
    cause = f"a saved game went on differently. {_ADVICE}; an entity's number is not kept"
    last: Where | None = None
    for move in run.walk():
        if game.depth % 4 != 1:  # loading is slow, so only every fourth position is tried
            run.outcome(game, move)
        else:
            try:
                copy = subject.reloaded(game)
            except BadInputError as error:
                raise run.fail(f"this position cannot be loaded: {error}", last) from None
            run.agree(run.outcome(copy, move), run.outcome(game, move), cause)
        moves.append(str(move))
        last = run.trace.last_effect() or last
    stored = json.loads(subject.file(run.players, run.seed, tuple(moves), game.result))
    if subject.rerun(stored) != game.position():
        raise run.fail(f"its replay ended differently. {_ADVICE}", last)


def secrecy(run: CheckedGame) -> None:
    """What a seat cannot see changes nothing that it is offered or told."""
    subject, game = run.subject, run.game
    for move in run.walk():
        for event, cause in run.traced(partial(list, subject.leaks(game, move))):
            advice = "Announce it only to those who may know"
            raise run.fail(f"{cause}. {advice}", getattr(event, "defined_at", None))
        if game.depth % 3 == 1:
            if not subject.mods:
                _compare_with_other_secrets(run, PUBLIC)
            _compare_with_other_secrets(run, subject.mover(game))
        run.outcome(game, move)


def _compare_with_other_secrets(run: CheckedGame, viewer: Viewer) -> None:
    """Draw again all that a viewer cannot see, and fail if they could tell the difference."""
    other = run.subject.with_other_secrets(run.game, viewer, run.luck)
    if other.view(viewer) != run.game.view(viewer):
        if not run.subject.mods:  # a mod is free to let a seat see more
            raise run.fail("a secret shows in a view", None)
    elif viewer is not PUBLIC:
        run.agree(run.offers(other), run.offers(run.game), "the moves on offer give a secret away")


def bots(run: CheckedGame) -> None:
    """Previews and bots can work from a view."""
    for move in run.walk():
        if run.game.depth in (0, 7, 30):
            level = "normal" if (run.game.depth, run.players) == (7, 2) else "easy"
            try:
                chosen = run.subject.bot_move(run.game, level)
            except (Exception, SystemExit) as error:
                fault = blame(error, suspects(run.subject.mods))
                hidden = "In a preview or a bot's search, what is hidden is missing"
                raise run.fail(f"{fault.cause}. {hidden}", fault.where) from error
            if chosen not in run.subject.moves(run.game):
                raise run.fail(f"a bot chose {chosen}, which is not on offer", None)
        elif run.game.depth > 30:
            return
        run.outcome(run.game, move)


def ending(run: CheckedGame) -> None:
    """Random play reaches a result, with no limit on turns."""
    subject = run.subject
    for number in range(TRIES_TO_END):
        game = run.game = run.traced(partial(subject.endless, run.players, run.seed + number))
        while game.depth < LONGEST_GAME and (moves := run.traced(partial(subject.moves, game))):
            run.traced(partial(game.push, run.luck.choice(moves)))
        if game.result is not None:
            return
        if not moves:
            raise run.fail(
                "the game is stuck: it has no result, and no move",
                run.offers(game)[1].last_effect(),
            )
    where = None
    for move in subject.moves(game):
        where = run.outcome(game, move)[1].last_effect() or where
        game.undo()
    raise run.fail(f"none of {TRIES_TO_END} games ended within {LONGEST_GAME:,} moves", where)


CHECKS: dict[str, Callable[[CheckedGame], None]] = {
    "determinism": determinism,
    "undo": undo,
    "save and load": saving,
    "secrecy": secrecy,
    "previews and bots": bots,
    "games end": ending,
}
