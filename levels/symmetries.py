"""Turns and mirrors a puzzle. The rules have no up or down, so its solution goes with it."""

import re
from collections.abc import Iterable
from dataclasses import replace

from components.tiles import Tile, column_row, parse_tile, tile, tile_name
from components.views import GangView
from levels.puzzles import Puzzle

SYMMETRIES = 8  # of a square; the first changes nothing
_TILE_NAME = re.compile(r"\b[a-m]\d+\b")


def turned_puzzle(puzzle: Puzzle, symmetry: int) -> Puzzle:
    position, last = puzzle.position, puzzle.position.size - 1
    mirrored, quarter_turns = divmod(symmetry, 4)

    def moved(at: Tile) -> Tile:
        x, y = column_row(at)
        for _ in range(quarter_turns):
            x, y = y, last - x
        return tile(last - x if mirrored else x, y)

    def all_moved(tiles: Iterable[Tile]) -> tuple[Tile, ...]:
        return tuple(sorted(map(moved, tiles)))

    def gang_moved(gang: GangView) -> GangView:
        caps = (replace(cap, at=moved(cap.at)) for cap in gang.mushrooms)
        return replace(
            gang,
            homes=all_moved(gang.homes),
            mushrooms=tuple(sorted(caps, key=lambda cap: cap.at)),
            traps=tuple(map(moved, gang.traps)),  # these go by age
            patches=all_moved(gang.patches),
        )

    def renamed(action: str) -> str:
        return _TILE_NAME.sub(lambda name: tile_name(moved(parse_tile(name[0]))), action)

    span = range(position.size)
    ground = {moved(tile(x, y)): position.ground(tile(x, y)) for x in span for y in span}
    terrain = tuple("".join(ground[tile(x, y)] for x in span) for y in reversed(span))
    return replace(
        puzzle,
        position=replace(position, terrain=terrain, gangs=tuple(map(gang_moved, position.gangs))),
        answer=renamed(puzzle.answer),
        then=tuple(map(renamed, puzzle.then)),
    )
