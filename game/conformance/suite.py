"""Runs every check on every game that a mod touches."""

from collections.abc import Iterable, Iterator

from components.mods import Mod, Mods
from game.base.file_warnings import warn
from game.base.mod_errors import blaming
from game.base.running_mods import running
from game.conformance.checked_game import CheckedGame
from game.conformance.checks import CHECKS, ending
from game.conformance.declared import Declarations
from game.conformance.field import FieldSubject
from game.conformance.loose_ids import loose_blanks, loose_ids
from game.conformance.mod_source import ModSource
from game.conformance.near_misses import near_misses
from game.conformance.party_hooks import check_party_hooks
from game.conformance.subject import Subject
from game.conformance.survey import Sightings
from game.conformance.table import TableSubject
from game.mods import starting
from game.mods.code import code_of
from game.mods.plugins import at_the_table, on_the_field, rules_of
from levels.table_games import FIRST, game_texts

FIELD_GAMES = ((2, 0), (2, 1), (2, 2), (3, 3), (4, 5))  # gangs, and a seed
MOST_GAMES, MOST_MOVES = 200, 10_000  # in the search for what has not happened yet


def check_mods(mod: Mod, others: Iterable[Mod] = ()) -> Iterator[str]:
    """Yield the name of each check as it passes, and raise at the first that does not.

    What is odd in `mod`, and yet breaks nothing, becomes a warning.
    """
    source = ModSource(mod)
    for warning in near_misses(source):
        warn(warning)
    faults = starting.start((mod, *others), dressed=True)
    for fault in faults.values():
        raise fault
    yield "loading"
    mods = running()
    games = list(_games(mods))
    for name, check in CHECKS.items() if games else ():
        for subject, players, seed in games:
            # Playing to the end is slow, so it is done only with the fewest players.
            if check is not ending or (players, seed) == (subject.sizes[0], 0):
                with blaming(mods):
                    check(CheckedGame(subject, players, seed))
        yield name
    rules = rules_of(on_the_field(mods))
    if rules.clocks or rules.queue_orders:
        with blaming(mods):
            for gangs, seed in FIELD_GAMES:
                check_party_hooks(FieldSubject(on_the_field(mods)), gangs, seed)
        yield "the queue and the clock"
    with blaming(mods):
        warn_of_the_unused(source, mods)


def warn_of_the_unused(source: ModSource, mods: Mods) -> None:
    """Play on until all that a mod declares has happened, and warn of whatever never does."""
    declared, seen = Declarations(source, mods), Sightings()
    games = list(_games(mods))
    for seed in range(MOST_GAMES):
        if not (games and any(declared.never_seen(seen))) or seen.played.total() >= MOST_MOVES:
            break
        subject, players, _ = games[seed % len(games)]
        seen.watch(subject, players, seed)
    found = (*loose_ids(source, declared, seen), *loose_blanks(source, declared))
    for where, words in sorted((*found, *declared.never_seen(seen))):
        warn(f"{where}: {words}")
    mod = source.mod
    if mod.code and not any(code_of(mod, mods).hooks.values()):
        warn(
            "it has no plugin(rules), table_plugin(language) or dress(look), so its code is unused"
        )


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
