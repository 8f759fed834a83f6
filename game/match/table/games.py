"""Opens a table game by name or from a file, and deals out its Shroomiez."""

import codecs
import os
from collections.abc import Sequence
from functools import lru_cache
from itertools import islice
from pathlib import Path
from random import Random

from components.table.games import Game
from components.table.pieces import Shroom
from game.folders import read_at_most
from game.match.checks import BadInputError, quoted
from levels.shroomiez import shroomiez
from levels.table_games import game_texts
from resources.words import say
from systems.table import reading
from systems.table.phrases import GameError

LARGEST_FILE = 100_000
MOST_SHROOMIEZ = reading.MOST_SHROOMIEZ
Teams = tuple[tuple[Shroom, ...], ...]
has_battles = reading.has_battles


@lru_cache(maxsize=32)
def game_of(text: str) -> Game:
    if len(text) > LARGEST_FILE:
        raise BadInputError(f"it is larger than {LARGEST_FILE:,} bytes")
    try:
        return reading.read_game(text)
    except GameError as error:
        raise BadInputError(str(error)) from None


def decoded(data: bytes) -> str:
    """Text, however an editor saved it."""
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        encodings: tuple[str, ...] = ("utf-16",)
    elif b"\0" in data[:2]:
        encodings = ("utf-16-le" if data[0] else "utf-16-be",)
    else:
        encodings = ("utf-8-sig", "cp1252")
    for encoding in encodings:
        try:
            text = data.decode(encoding)
        except UnicodeDecodeError:
            continue
        if "\0" not in text:
            return text.replace("\r\n", "\n").replace("\r", "\n")
    raise BadInputError("it is not a text file")


def game_text(path: Path) -> str:
    return decoded(read_at_most(path, LARGEST_FILE))


def open_game(path: Path) -> Game:
    try:
        return game_of(game_text(path))
    except BadInputError as error:
        raise BadInputError(f"{path}: {error}") from None


def find_game(asked: str) -> Game:
    """One that ships, or else a file."""
    name = "-".join(asked.lower().replace("_", " ").split())
    if name in game_texts():
        return game_of(game_texts()[name])
    if os.path.lexists(asked) or Path(asked).suffix or Path(asked).name != asked:
        return open_game(Path(asked))
    known = ", ".join(game_texts())
    raise BadInputError(f"there is no game {quoted(asked)}; the table games are {known}")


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
        size, picks = (shared or game.setup.shared_shroomiez) // len(picks), [None] * len(picks)
    own = [(pick,) if pick and size else () for pick in picks]
    piles = (
        [shroom for shroom in pile if shroom not in picks] for pile in (home_made, shroomiez())
    )
    dealt = [shroom for pile in piles for shroom in luck.sample(pile, len(pile))]
    dealt = dealt[: size * len(picks) - sum(map(len, own))]
    pool = iter(luck.sample(dealt, len(dealt)))
    return tuple((*first, *islice(pool, size - len(first))) for first in own)


def jam_message(game: Game, rule: int) -> str:
    name = game.rules[rule].name or game.rules[rule].may or f"when {game.rules[rule].when}"
    return say("table.jam", number=rule + 1, name=name)
