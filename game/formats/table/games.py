"""Opens a table game by name or from a file, and deals out its Shroomiez."""

import os
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import islice
from pathlib import Path
from random import Random

from components.mods import Mods
from components.table.games import Game
from components.table.pieces import Shroom
from game.base import files
from game.base.errors import BadInputError, too_large
from game.base.file_warnings import collected_warnings, warn
from game.base.json_values import quoted
from game.base.running_mods import running
from game.formats.png_text import is_png
from game.formats.table.game_boxes import LARGEST_PICTURE, GameBox, read_box
from game.formats.table.game_warnings import game_warnings
from game.mods.plugins import at_the_table, file_id, language_of
from levels.shroomiez import shroomiez
from levels.table_games import game_texts
from resources.catalogue import Catalogue
from resources.grammar import with_commas
from resources.words import catalogue, say
from systems.table import file_shape, reading
from systems.table.phrases import GameError
from systems.table.table import Table

LARGEST_FILE = 100_000
MOST_SHROOMIEZ = file_shape.MOST_SHROOMIEZ
Teams = tuple[tuple[Shroom, ...], ...]
has_battles = reading.has_battles
decoded = files.decoded


def game_of(text: str, mods: Mods | None = None) -> Game:
    """Read a game, and report its warnings. By default it may use any running mod's words."""
    game, warnings = _read(text, at_the_table(running()) if mods is None else mods, catalogue())
    for warning in warnings:
        warn(warning)
    return game


@lru_cache(maxsize=32)
def _read(text: str, mods: Mods, _warned_in: Catalogue) -> tuple[Game, tuple[str, ...]]:
    """The warnings are cached with the game, so that each later reader hears them too."""
    try:
        size = len(text.encode())
    except UnicodeEncodeError:  # JSON can carry half of a surrogate pair, which no file can
        raise BadInputError(say("bad_game.unsavable")) from None
    if size > LARGEST_FILE:
        raise too_large(LARGEST_FILE)
    try:
        language = language_of(mods)
        with collected_warnings() as warnings:
            game = replace(reading.read_game(text, language), mods=mods)
    except GameError as error:
        raise BadInputError(str(error)) from None
    return game, (*warnings, *game_warnings(game))


def games_on_offer() -> dict[str, str]:
    """The TOML of those that ship, and of those that running mods bring."""
    return game_texts() | {
        file_id(mod, path): text for mod in running() for path, text in mod.games
    }


def new_table(game: Game, teams: Teams, seed: str) -> Table:
    return Table.new(game, teams, seed, language=language_of(game.mods))


def game_text(path: Path) -> str:
    return _box_at(path).text


def _box_at(path: Path) -> GameBox:
    """Read a game's TOML, or a picture that carries it, whatever the file is called."""
    data = files.read_at_most(path, LARGEST_PICTURE)
    if is_png(data):
        return read_box(data)
    if len(data) > LARGEST_FILE:
        raise too_large(LARGEST_FILE)
    return GameBox(decoded(data))


def open_game(path: Path) -> Game:
    return _open_with_shroomiez(path)[0]


def _open_with_shroomiez(path: Path) -> tuple[Game, tuple[Shroom, ...]]:
    try:
        box = _box_at(path)
        return game_of(box.text), box.shroomiez
    except BadInputError as error:
        raise BadInputError(f"{path}: {error}") from None


def game_named(asked: str) -> Game | None:
    """Find a game that ships, or that a running mod brings."""
    name = "-".join(asked.lower().replace("_", " ").split())
    for known, text in games_on_offer().items():
        if name == known.replace("_", "-"):
            return game_of(text)
    return None


def find_game(asked: str) -> Game:
    """Open the game of that name, or else the file."""
    return find_game_and_shroomiez(asked)[0]


def find_game_and_shroomiez(asked: str) -> tuple[Game, tuple[Shroom, ...]]:
    """Like `find_game`, with any Shroomiez that are packed in the game's picture."""
    if game := game_named(asked):
        return game, ()
    if os.path.lexists(asked) or Path(asked).suffix or Path(asked).name != asked:
        return _open_with_shroomiez(Path(asked))
    known = with_commas(games_on_offer())
    raise BadInputError(say("command.unknown_game", value=quoted(asked), known=known))


def lets_players_pick(game: Game) -> bool:
    """Say whether each player picks a Shroom. A pick would give a hidden one away."""
    return bool(game.setup.shroomiez) and not game.setup.hidden_shroomiez


def deal_teams(
    game: Game,
    picks: Sequence[Shroom | None],
    seed: str,
    shared: int = 0,
    home_made: Sequence[Shroom] = (),
) -> Teams:
    """Each player's own pick, if the game lets them pick, and the rest by chance.

    `shared` replaces the game's number of shared Shroomiez. `home_made` ones are dealt first.
    """
    size, luck = game.setup.shroomiez, Random(seed)
    if game.setup.shared_shroomiez:
        size = (shared or game.setup.shared_shroomiez) // len(picks)
    if not lets_players_pick(game):
        picks = [None] * len(picks)
    own = [(pick,) if pick else () for pick in picks]
    piles = (
        [shroom for shroom in pile if shroom not in picks] for pile in (home_made, shroomiez())
    )
    dealt = [shroom for pile in piles for shroom in luck.sample(pile, len(pile))]
    dealt = dealt[: size * len(picks) - sum(map(len, own))]
    pool = iter(luck.sample(dealt, len(dealt)))
    return tuple((*first, *islice(pool, size - len(first))) for first in own)
