"""Says how one kind of JSON file is stored."""

from typing import NamedTuple


class JsonFormat(NamedTuple):
    version: int  # the one that is written; all older ones are read too
    largest: int  # in bytes
