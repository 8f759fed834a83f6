"""What each thing that a bot counts is worth to it. The numbers are in `resources/bots`."""

from functools import cache
from pathlib import Path

import msgspec

import resources

FOLDER = Path(resources.__file__).parent / "bots"
Table = tuple[float, ...]  # a worth for each count, from 0


class GangTerms(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """Says what a gang's position adds to the bot's score. A leader is worth 1,000."""

    mushroom: float  # for each on the field
    frozen: float  # for each that is frozen
    web: Table  # for each web, by its strength
    guarded: Table  # for each leader on the field, by the strength of its web
    poised: Table  # by the strength of the largest web that one move could make
    second_leader: float  # for having two leaders on the field
    threatened: float  # for each mushroom that one move could take
    threatened_now: float  # and besides, if that move is the next
    threatened_leader: float  # and besides, if it is a leader
    room: Table  # by the safe tiles round the leader that has fewest
    room_in_siege: Table  # the same, with two enemies or more within three steps of a leader
    besiegers: Table  # by the enemies within three steps of a leader
    close_besiegers: Table  # and by those within two
    guards: Table  # by its own followers within two steps of a leader, in a siege


class Terms(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """Holds the terms for the bot's gang and for each enemy, and those that are the bot's alone."""

    own: GangTerms
    enemy: GangTerms
    to_move: float  # for having the next move
    distance: float  # for each step from each of its mushrooms to an enemy leader
    trap: float  # for each of its traps within two steps of an enemy
    square: Table  # by the most patches that it has in one square
    home: float  # for each tile of its homes
    hidden: float  # for each of its mushrooms in cover
    on_hole: float  # for each of them on a hole


@cache
def terms_named(name: str) -> Terms:
    return msgspec.toml.decode((FOLDER / f"{name}.toml").read_bytes(), type=Terms)


HAND_SET = terms_named("hand-set")
