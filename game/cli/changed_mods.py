"""Explains, for the commands, a save or a replay that its changed mods no longer play the same."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from game.base.errors import BadInputError
from game.base.files import read_at_most
from game.base.json_values import json_object
from game.base.mod_errors import ModChangedError
from game.formats.replays import LARGEST_OF_ANY
from game.formats.rescuing import rescued_replay, rescued_save
from game.formats.update_notes import rescue_note
from resources.grammar import run_on
from resources.words import say


@contextmanager
def saying_what_is_left(path: Path) -> Iterator[None]:
    """Add to such a refusal what the game can still do with the file. This tries any `migrate`."""
    try:
        yield
    except ModChangedError as error:
        stored = json_object(read_at_most(path, LARGEST_OF_ANY), LARGEST_OF_ANY)
        of_a_save = "replay" in stored
        try:
            rescue = rescued_save(stored) if of_a_save else rescued_replay(stored)
        except BadInputError as cause:
            raise BadInputError(say("command.no_update", cause=error, reason=cause)) from None
        place = say("saves.title" if of_a_save else "replay.title")
        way = run_on(
            rescue_note(rescue, of_a_save=of_a_save), say("updates.in_the_game", place=place)
        )
        raise BadInputError(say("command.with_remedy", cause=error, remedy=way)) from None
