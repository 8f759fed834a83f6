"""Runs every check on every game that a mod touches."""

from collections.abc import Iterable, Iterator

from components.mods import Mod, Mods
from game.base.mod_errors import blaming
from game.base.running_mods import running
from game.conformance.checked_game import CheckedGame
from game.conformance.checks import CHECKS, ending
from game.conformance.field import FieldSubject
from game.conformance.subject import Subject
from game.conformance.table import TableSubject
from game.mods import starting
from game.mods.plugins import at_the_table, on_the_field
from levels.table_games import FIRST, game_texts

FIELD_GAMES = ((2, 0), (2, 1), (2, 2), (3, 3), (4, 5))  # gangs, and a seed


def check_mods(mod: Mod, others: Iterable[Mod] = ()) -> Iterator[str]:
    """Yield the name of each check as it passes, and raise at the first that does not."""
    faults = starting.start((mod, *others), dressed=True)
    for fault in faults.values():
        raise fault
    yield "loading"
    mods = running()
    games = list(_games(mods))
    if not games:
        return
    for name, check in CHECKS.items():
        for subject, players, seed in games:
            # Playing to the end is slow, so it is done only with the fewest players.
            if check is not ending or (players, seed) == (subject.sizes[0], 0):
                with blaming(mods):
                    check(CheckedGame(subject, players, seed))
        yield name


def _games(mods: Mods) -> Iterator[tuple[Subject, int, int]]:
    """Yield each game that the mods could change, with a number of players and a seed."""
    if field_mods := on_the_field(mods):
        field = FieldSubject(field_mods)
        yield from ((field, gangs, seed) for gangs, seed in FIELD_GAMES)
    table_mods = at_the_table(mods)
    texts = [text for mod in mods for _, text in mod.games]
    for text in (*texts, *(game_texts()[name] for name in FIRST if table_mods)):
        table = TableSubject(text, table_mods)
        yield from ((table, players, 0) for players in dict.fromkeys(table.sizes))
