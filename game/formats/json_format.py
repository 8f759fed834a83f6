"""Says how one kind of JSON file is stored, and how long a stored game can be."""

from typing import NamedTuple

MOST_MOVES = 20_000


class JsonFormat(NamedTuple):
    version: int  # the one that is written; all older ones are read too
    largest: int  # in bytes
