"""Cuts a turn down to the part of the field where it happened, so that it can be shown small."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import fields, replace
from typing import TypeVar

from components.events import Died, DuskFell, Event, Hardened, MoveEvent, NightFell, TileEvent
from components.tiles import Tile, column_row, mask_of, middle_of, steps_between, tile, tiles_of
from components.views import Beat, Fate, GangView, Group, Story, View

Placed = TypeVar("Placed", bound=Event | Fate)

SMALLEST = 5  # tiles a side
_NEXT_TO = 1  # tiles


class CloseUp:
    """Holds a square part of a story as if it were a whole field, with the webs of the real one."""

    def __init__(self, story: Story, groups: Callable[[View], Sequence[Group]]) -> None:
        self._left, self._bottom, self._size = _window(story, groups)
        self._whole = self._size == story.before.size
        self._rings_cut = _depth(self._left, self._bottom, self._size, story.before.size)
        self._shows_dusk = (story.after.dusk.rings if story.after.dusk else 0) > self._rings_cut
        self._groups = {
            self._view(view): tuple(filter(None, map(self._group, groups(view))))
            for view in (*story.views, story.after)
        }
        beats = (Beat(self._events(beat.events), self._view(beat.view)) for beat in story.beats)
        self.story = replace(
            story,
            before=self._view(story.before),
            beats=tuple(beats),
            after=self._view(story.after),
            fates=tuple(filter(None, map(self._moved, story.fates))),
        )

    def groups(self, view: View) -> Sequence[Group]:
        """A web keeps its real strength, though some of it may lie outside the picture."""
        return self._groups[view]

    def _tiles(self, tiles: Iterable[Tile]) -> tuple[Tile, ...]:
        """Return the new place of each tile that is in the picture."""
        spots = ((x - self._left, y - self._bottom) for x, y in map(column_row, tiles))
        return tuple(tile(x, y) for x, y in spots if 0 <= x < self._size and 0 <= y < self._size)

    def _view(self, view: View) -> View:
        if self._whole:
            return view
        rows = view.terrain[::-1][self._bottom :][: self._size][::-1]
        dusk = view.dusk if self._shows_dusk else None
        return replace(
            view,
            terrain=tuple(row[self._left :][: self._size] for row in rows),
            gangs=tuple(map(self._gang, view.gangs)),
            dusk=dusk and replace(dusk, rings=dusk.rings - self._rings_cut),
        )

    def _gang(self, gang: GangView) -> GangView:
        return replace(
            gang,
            homes=self._tiles(gang.homes),
            traps=self._tiles(gang.traps),
            patches=self._tiles(gang.patches),
            mushrooms=tuple(
                replace(cap, at=at) for cap in gang.mushrooms for at in self._tiles([cap.at])
            ),
        )

    def _group(self, group: Group) -> Group | None:
        members = mask_of(self._tiles(tiles_of(group.members)))
        links = tuple((it[0], it[1]) for it in map(self._tiles, group.links) if len(it) == 2)
        return replace(group, members=members, links=links) if members else None

    def _events(self, events: Iterable[Event]) -> tuple[Event, ...]:
        return tuple(filter(None, map(self._moved, events)))

    def _moved(self, it: Placed) -> Placed | None:
        """Move an event or a fate into the picture. One that lies outside it is dropped."""
        changes: dict[str, Tile | tuple[Tile, ...]] = {}
        for name in () if self._whole else (field.name for field in fields(it)):
            if name in ("at", "origin", "target", "tiles"):
                many = name == "tiles"
                if not (tiles := self._tiles(getattr(it, name) if many else [getattr(it, name)])):
                    return None
                changes[name] = tiles if many else tiles[0]
        return replace(it, **changes)  # type: ignore[arg-type]


def _window(story: Story, groups: Callable[[View], Sequence[Group]]) -> tuple[int, int, int]:
    """Choose the square to show: its left column, its bottom row and its side."""
    full, spots = story.before.size, [column_row(at) for at in _tiles_that_matter(story, groups)]
    if not spots or any(view.extras for view in story.views):  # a mod's things may name tiles
        return 0, 0, full
    columns, rows = zip(*spots, strict=True)
    size = min(full, max(SMALLEST, max(columns) - min(columns) + 2, max(rows) - min(rows) + 2))
    left, bottom = (
        max(0, min(full - size, (min(it) + max(it) + 1 - size) // 2)) for it in (columns, rows)
    )
    dark = story.after.dusk.rings if story.after.dusk else 0
    if _depth(left, bottom, size, full) >= dark:
        return left, bottom, size
    # The dusk is drawn in rings, so a picture with some of it in must share the field's middle.
    nearest_edge = min(_depth(x, y, 1, full) for x, y in spots)
    margin = max(0, min(nearest_edge, (full - SMALLEST) // 2))
    return margin, margin, full - 2 * margin


def _depth(left: int, bottom: int, size: int, full: int) -> int:
    """Count the rings of tiles between a square and the edge of the field."""
    return min(left, bottom, full - size - left, full - size - bottom)


def _tiles_that_matter(story: Story, groups: Callable[[View], Sequence[Group]]) -> set[Tile]:
    """Gather the move, each death, and the mushrooms and webs that stood next to it."""
    found: set[Tile] = set()
    if story.why == "resigned" and story.gang is not None:
        found.update(cap.at for cap in story.before.gangs[story.gang].mushrooms)
    elif not story.fates and NightFell() not in story.events:
        return found  # the whole field decided it
    for view, beat in zip(story.views, story.beats, strict=False):
        for event in beat.events:
            found.update(_tiles_of(event, view))
            if isinstance(event, Died):
                close = {at for at in view.caps() if steps_between(at, event.at) <= _NEXT_TO}
                webs = (it for it in groups(view) if it.strength and it.members & mask_of(close))
                found.update(close, *(tiles_of(web.members) for web in webs))
    return found


def _tiles_of(event: Event, view: View) -> tuple[Tile, ...]:
    if isinstance(event, MoveEvent):
        return event.origin, event.target
    if isinstance(event, NightFell | DuskFell):
        return (middle_of(view.size),)
    if isinstance(event, Hardened):
        return event.tiles
    return (event.at,) if isinstance(event, TileEvent) else ()
