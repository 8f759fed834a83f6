"""Numbers a new game or Shroom, or one in a friend's box, if the player has another of its name.

A game finds its Shroomiez by name, so it would otherwise show the player's in place of its own.
"""

from collections.abc import Iterable
from dataclasses import replace
from itertools import chain, count

from components.table.pieces import Shroom
from game.formats.shroom_files import LONGEST_NAME
from game.formats.table.game_boxes import GameBox, shroomiez_used
from game.formats.table.games import game_of
from game.session.table.shipped_words import game_name
from game.workshop import edits
from game.workshop.piece_edits import with_shroom_renamed
from game.workshop.vocabulary import LONGEST_TITLE


def with_free_name(text: str, name: str, owned: Iterable[str]) -> str:
    """Name a game, with a number after that if one of the `owned` games has the name already."""
    taken = {it for game in map(game_of, owned) for it in (game.name, game_name(game))}
    return edits.with_values(text, name=_free(name, taken, LONGEST_TITLE))


def freely_named(shroom: Shroom, owned: Iterable[Shroom]) -> Shroom:
    return replace(shroom, name=_free(shroom.name, {it.name for it in owned}, LONGEST_NAME))


def _free(name: str, taken: set[str], longest: int) -> str:
    numbered = (_numbered(name, number, longest) for number in count(2))
    return next(it for it in chain([name[:longest]], numbered) if it not in taken)


def without_namesakes(box: GameBox, owned: Iterable[Shroom]) -> tuple[GameBox, dict[str, str]]:
    """Return the box to unpack, and each new name by the old one.

    The same box gets the same names again, so unpacking it twice adds nothing.
    """
    game, renamed = game_of(box.text), dict[str, str]()
    mine = {shroom.name.casefold(): shroom for shroom in reversed(list(owned))}
    taken = {name.casefold() for name, _ in game.pieces.shroom_stats}
    taken |= {shroom.name.casefold() for shroom in box.shroomiez}

    def fits(shroom: Shroom) -> bool:
        return mine.get(shroom.name.casefold(), shroom) == shroom

    for shroom in shroomiez_used(game, box.shroomiez):
        if fits(shroom):
            continue
        numbered = (replace(shroom, name=_numbered(shroom.name, number)) for number in count(2))
        new = next(it for it in numbered if it.name.casefold() not in taken and fits(it))
        packed = tuple(new if it == shroom else it for it in box.shroomiez)
        box = GameBox(with_shroom_renamed(box.text, shroom.name, new), packed)
        renamed[shroom.name] = new.name
        taken.add(new.name.casefold())
    return box, renamed


def _numbered(name: str, number: int, longest: int = LONGEST_NAME) -> str:
    return f"{name[: longest - len(str(number)) - 1].rstrip()} {number}"
