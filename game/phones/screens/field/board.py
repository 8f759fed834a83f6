"""Describes what lies on the field in one view: ground, pieces, mushrooms, threads and dusk."""

from collections.abc import Sequence
from functools import lru_cache

from components.field import GRASS, HOLE, LEADER
from components.tiles import Tile, column_label, holds, middle_of, tiles_of, tiles_with
from components.views import Group, View
from game.phones.screens.drawings import Json
from game.phones.screens.field.numbering import Art, ArtSheet, square
from game.rounds import field_art
from game.rounds.dusk_notes import SOON, countdown, dark_in, going_dark
from game.rounds.mod_marks import fog_in, numbers_in
from game.rounds.web_layout import fewest_links, number_spot
from resources import dusk_art
from resources.figure_layers import figure
from resources.mod_assets import active_assets

MOST_BESIDE = 3  # of the small pictures at a mushroom's side


def board(view: View, groups: Sequence[Group], sheet: ArtSheet) -> Json:
    grounds = tuple(active_assets().grounds.items())
    return {
        "size": view.size,
        "columns": [column_label(column) for column in range(view.size)],
        "frame": {"art": sheet.art("ui/frame"), "opening": field_art.OPENING},
        "ground": [
            {"art": sheet.art(name), "shift": shift, "tiles": tiles}
            for (name, shift), tiles in _ground(view.terrain, grounds).items()
        ],
        "dusk": _dusk(view, sheet),
        "pieces": _pieces(view, sheet),
        "mushrooms": _mushrooms(view, sheet),
        "groups": threads(groups, view.size),
        "numbers": [
            {"at": square(at, view.size), "text": text} for at, text in numbers_in(view).items()
        ],
    }


def threads(groups: Sequence[Group], size: int) -> list[Json]:
    """Describe each web and each loose chain. A web's strength is written at its `spot`."""
    described = []
    for group in (it for it in groups if it.links or it.strength):
        links = group.links if group.strength else fewest_links(group.links)
        column, row = number_spot(group.members, size)
        described.append(
            {
                "gang": group.gang,
                "strength": group.strength,
                "members": [square(at, size) for at in tiles_of(group.members)],
                "links": [[square(at, size) for at in link] for link in links],
                "spot": [column, size - 1 - row],
            }
        )
    return described


def mushroom_art(sheet: ArtSheet, gang: int, role: str | None, face: str = "calm") -> Json:
    return {"art": sheet.art(figure(role, face), gang), "crowned": role == LEADER}


@lru_cache(maxsize=4)
def _ground(
    terrain: tuple[str, ...], mods_grounds: tuple[tuple[str, str], ...]
) -> dict[tuple[str, float], list[int]]:
    """List the tiles of each drawing. `mods_grounds` keeps other mods' fields out of the cache."""
    drawings = list(field_art.ground_drawings(terrain))
    for part in ("back", "front"):
        drawings += [(f"ground/grass-{part}", at, 0) for at in tiles_with(terrain, GRASS)]
    tiles: dict[tuple[str, float], list[int]] = {}
    for name, at, shift in drawings:
        tiles.setdefault((name, shift), []).append(square(at, len(terrain)))
    return tiles


def _dusk(view: View, sheet: ArtSheet) -> Json | None:
    if (dusk := view.dusk) is None:
        return None
    shape = (view.size, dusk.rings)
    return {
        "sunset": sheet.svg(dusk_art.sunset(*shape)),
        "opacity": dusk_art.sunset_opacity(dusk.turns_left),
        "boundary": sheet.svg(dusk_art.boundary(*shape)),
        "dark": sheet.svg(dusk_art.dark(*shape)) if dusk.rings else [],
        "middle": square(middle_of(view.size), view.size),
        "closing": [square(at, view.size) for at in tiles_of(going_dark(view))],
        "words": "" if view.result else countdown(view),
        "soon": dusk.turns_left <= SOON,
    }


def _pieces(view: View, sheet: ArtSheet) -> list[Json]:
    placed = [
        (f"piece/{name}", at, gang, field_art.HOME_SHIFTS.get(name, 0))
        for name, at, gang in field_art.pieces_in(view)
    ]
    placed += [(*thing, 0) for thing in field_art.mods_things_in(view)]
    placed += [(name, at, 0, 0) for at, name in fog_in(view).items()]
    return [
        {"at": square(at, view.size), "art": sheet.art(name, gang), "shift": shift}
        for name, at, gang, shift in placed
    ]


def _mushrooms(view: View, sheet: ArtSheet) -> list[Json]:
    covered = _covered(view, sheet)
    return [
        {
            "at": square(at, view.size),
            **mushroom_art(sheet, gang, cap.role, "scared" if cap.frozen else "calm"),
            "scared": sheet.art(figure(cap.role, "scared"), gang),
            "sunk": cap.role is None,
            "frozen": cap.frozen,
            "inGrass": view.ground(at) == GRASS and not holds(dark_in(view), at),
            "beside": covered[at][:MOST_BESIDE],
        }
        for at, (gang, cap) in view.caps().items()
    ]


def _covered(view: View, sheet: ArtSheet) -> dict[Tile, list[Art]]:
    """List what each mushroom stands on or carries, which is drawn small at its side."""
    covered = {
        at: [sheet.art("ground/hole-0")] if view.ground(at) == HOLE else [] for at in view.caps()
    }
    for at, (gang, _) in view.caps().items():
        if emblem := field_art.team_emblem(view, gang):
            covered[at].insert(0, sheet.art(emblem))
    dropped = (
        (f"piece/{name}", at, gang)
        for name, at, gang in field_art.pieces_in(view)
        if name not in field_art.HOME_SHIFTS
    )
    for name, at, gang in (*dropped, *field_art.mods_things_in(view), *field_art.badges_in(view)):
        if at in covered:
            covered[at].append(sheet.art(name, gang))
    return covered
