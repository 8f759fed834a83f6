"""Reads the parts of a game's TOML that say what is in its box."""

import re
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from components.table.games import Board, Finish, NamedCounter, OwnCard, Pieces
from components.table.pieces import COLOURS, LETTERS, NUMBERS, RANKS, STAR
from resources.words import say
from systems.table import file_shape
from systems.table.file_shape import BoardToml, CounterToml, GameToml, OwnCardToml, PiecesToml
from systems.table.phrases import LARGEST_NUMBER, GameError, one_of, plain
from systems.table.sections import read_number, read_section, read_word, some_of, within

# A made-up name stands inside the rules' sentences, where other marks would be misread.
_OWN_NAME = re.compile(r"[\w+][\w '’+!?-]*")


def read_pieces(top: GameToml, places: Mapping[str, str]) -> Pieces:
    """`places` says where to move each key that is under the wrong heading."""
    with within("[pieces]"):
        written = read_section(top.pieces, PiecesToml, places)
        numbers = some_of(written.numbers, "numbers", NUMBERS)
        letters = some_of(written.letters, "letters", LETTERS)
        colours = some_of(written.colours, "colours", COLOURS)
        stats = _own_names(written.stats)
    with within("[shroom_stats]"):
        shroom_stats = tuple(_shroom_stats(top.shroom_stats, len(stats)))
    with within("[card_values]"):
        card_values = _card_values(top.card_values)
    with within("[own_cards]"):
        own_cards = tuple(_own_cards(top.own_cards))
    with within("[counters]"):
        counters = tuple(_counters(top.counters))
    with within("[board]"):
        board = _board(read_section(top.board, BoardToml, places), written.track)
    return Pieces(
        numbers=numbers,
        letters=letters,
        colours=colours,
        copies=written.copies,
        stars=written.stars,
        wild_stars=written.wild_stars,
        dice=written.dice,
        row=written.row,
        track=written.track,
        reshuffle=written.reshuffle,
        stats=stats,
        shroom_stats=shroom_stats,
        card_values=card_values,
        own_cards=own_cards,
        counters=counters,
        board=board,
    )


def _entries(table: object, most: int) -> dict[str, Any]:
    if not isinstance(table, dict):
        raise GameError(say("bad_game.not_names"))
    if len(table) > most:
        raise GameError(say("bad_game.too_many", count=most))
    return table


def is_own_name(name: str) -> bool:
    """Say whether a game may give this name to a counter, a card or a number on its Shroomiez."""
    return len(name) <= file_shape.LONGEST_OWN_NAME and bool(_OWN_NAME.fullmatch(name))


def _own_names(written: Iterable[str]) -> tuple[str, ...]:
    """Check names that the game makes up, which must all differ."""
    names: dict[str, str] = {}
    for name in (" ".join(name.split()) for name in written):
        if not is_own_name(name):
            longest = file_shape.LONGEST_OWN_NAME
            raise GameError(say("bad_game.bad_name", name=name[:40], count=longest))
        if plain(name) in names:
            raise GameError(say("bad_game.twice", key=name))
        names[plain(name)] = name
    return tuple(names.values())


def _named_entries(table: object, most: int) -> Iterator[tuple[str, Any]]:
    entries = _entries(table, most)
    return zip(_own_names(entries), entries.values(), strict=True)


def _counters(table: object) -> Iterator[NamedCounter]:
    for name, entry in _named_entries(table, file_shape.MOST_COUNTERS):
        if name.isdecimal():
            raise GameError(say("bad_game.numeric_name", name=name))
        with within(name):
            keys = entry if isinstance(entry, dict) else {"start": entry}
            written = read_section(keys, CounterToml, {})
        yield NamedCounter(name, written.start, written.shared, written.secret)


def usual_value(name: str) -> int:
    """Return what a home-made card is worth if its file does not say."""
    return int(name) if re.fullmatch("[0-9]{1,3}", name) else 0


def _own_cards(table: object) -> Iterator[OwnCard]:
    for name, entry in _named_entries(table, file_shape.MOST_OWN_CARDS):
        with within(name):
            card = read_section(entry, OwnCardToml, {})
            value = usual_value(name) if card.value is None else card.value
            value = read_number(value, "value", 0, LARGEST_NUMBER)
        yield OwnCard(name, card.copies, card.coloured, card.wild, value, card.picture, card.words)


def _card_values(table: object) -> tuple[tuple[str, int], ...]:
    ranks, values = (*RANKS, STAR), {}
    for written, value in _entries(table, len(ranks)).items():
        if (rank := one_of(written, ranks, say("in_file.a_rank"))) in values:
            raise GameError(say("bad_game.twice", key=rank))
        values[rank] = read_number(value, rank, 0, LARGEST_NUMBER)
    return tuple((rank, values[rank]) for rank in ranks if rank in values)


def _shroom_stats(table: object, stats: int) -> Iterator[tuple[str, tuple[int, ...]]]:
    for written, listed in _entries(table, file_shape.MOST_LISTED_SHROOMIEZ).items():
        name, numbers = " ".join(written.split()), _as_list(listed)
        if len(numbers) > stats:
            raise GameError(say("bad_game.many_stats", name=name[:40]))
        yield name, tuple(read_number(number, name[:40], 0, LARGEST_NUMBER) for number in numbers)


def _as_list(value: object) -> list[object]:
    return value if isinstance(value, list) else [value]


def _board(written: BoardToml, track: int) -> Board:
    most, jumps = file_shape.MOST_SPECIAL_SPACES, {}
    if (written.jumps or written.star_spaces) and track < 2:
        raise GameError(say("bad_game.no_track"))
    with within("jumps"):
        for first, last in _entries(written.jumps, most).items():
            start = read_number(first, first[:40], 1, track - 1)
            end = read_number(last, say("in_file.jump_end", space=start), 0, track)
            if start in jumps or start == end:
                raise GameError(say("bad_game.bad_jump", space=start))
            jumps[start] = end
    if len(listed := _as_list(written.star_spaces)) > most:
        raise GameError(say("bad_game.long_list", key="star_spaces", count=most))
    stars = {read_number(space, "star_spaces", 1, track) for space in listed}
    finish = Finish(read_word(written.finish, "finish", Finish))
    return Board(finish, tuple(sorted(jumps.items())), tuple(sorted(stars)))
