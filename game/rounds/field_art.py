"""Says which art shows a view of the field, for any screen that draws one."""

from collections.abc import Iterable, Iterator

from components.actions import Action
from components.extras import GANG, MUSHROOM, THING, Part
from components.field import DEADWOOD, FULL_GANG, GRASS, HOLE, LEADER, MOSS, TRAPPER, WATER
from components.presets import ONE_LEADER
from components.tiles import STRIDE, Tile, tile, tiles_with
from components.views import View
from game.rounds.mod_marks import number_shown
from resources import art
from resources.figure_layers import figure
from resources.mod_assets import active_assets, dropping_as

Placed = tuple[str, Tile, int]  # a picture's name, its tile and its gang

# How far each picture of a home lies from its tile's centre, in tiles. A block is two tiles square.
HOME_SHIFTS = {"home-tile": 0, "home-block": 0.5}
OPENING = 716  # of the frame, in its own units
# The picture for each kind of ground, and how many variants of it there are.
_PICTURES = {MOSS: ("moss", 4), GRASS: ("grass", 1), WATER: ("water", 1), HOLE: ("hole", 1)}
_SQUARE = (0, 1, STRIDE, STRIDE + 1)  # the steps from a tile to the four of its block
_MOST_HOLDINGS = 2
_EMBLEMS = ("team/daisy", "team/plum")  # four gangs make two teams at most


def blocks(tiles: Iterable[Tile]) -> Iterator[tuple[Tile, bool]]:
    """Cover tiles with stumps: each one's bottom left tile, and whether it is two by two."""
    left = set(tiles)
    for at in sorted(left):
        if at in left:
            whole = all(at + step in left for step in _SQUARE)
            left -= {at + step for step in _SQUARE[: 4 if whole else 1]}
            yield at, whole


def ground_drawings(terrain: tuple[str, ...]) -> Iterator[tuple[str, Tile, float]]:
    """Yield each drawing, its tile, and how far up and right of that tile's centre it goes."""

    def pick(at: Tile, count: int) -> int:
        # Knuth's multiplicative hash scatters the variants. The shift drops its low bits,
        # which would repeat in stripes.
        return (at * 2654435761 >> 9) % count

    span = range(len(terrain))
    yield from ((f"ground/mud-{pick(tile(x, y), 4)}", tile(x, y), 0) for x in span for y in span)
    for letter, (name, _) in _PICTURES.items():
        if art.exists(f"ground/{name}-under"):
            yield from ((f"ground/{name}-under", at, 0) for at in tiles_with(terrain, letter))
    for letter, (name, count) in _PICTURES.items():
        yield from (
            (f"ground/{name}-{pick(at, count)}", at, 0) for at in tiles_with(terrain, letter)
        )
    for letter, name in active_assets().grounds.items():
        yield from ((name, at, 0) for at in tiles_with(terrain, letter))
    for at, whole in blocks(tiles_with(terrain, DEADWOOD)):
        yield ("ground/deadwood-block", at, 0.5) if whole else ("ground/deadwood-0", at, 0)


def pieces_in(view: View) -> Iterator[Placed]:
    """Yield homes, then patches, then traps, so that no trap is drawn under a patch."""
    for gang, its in enumerate(view.gangs):
        for at, whole in blocks(its.homes):
            yield "home-block" if whole else "home-tile", at, gang
    for gang, its in enumerate(view.gangs):
        yield from (("patch", at, gang) for at in its.patches)
    for gang, its in enumerate(view.gangs):
        yield from (("trap", at, gang) for at in its.traps)


def team_emblem(view: View, gang: int) -> str | None:
    """Name the picture that a gang shares with its allies, if it has any."""
    teams = zip(view.teams.groups, _EMBLEMS, strict=False)
    return next((emblem for team, emblem in teams if gang in team), None)


def mods_things_in(view: View) -> Iterator[Placed]:
    """A mod's component on the ground is drawn if it has art. A thing with none is a plug."""
    for (on, at, owner), parts in view.extras or ():
        if at is None or on == MUSHROOM:
            continue
        clear = [part.kind for part in parts if part.kind not in active_assets().fogs]
        kinds = [kind for kind in clear if art.exists(kind)]
        if on == THING and clear and not kinds:
            kinds = ["icon/plug"]
        gang = _owner(parts, len(view.gangs)) if owner is None else owner
        yield from ((kind, at, gang) for kind in kinds)


def badges_in(view: View) -> Iterator[Placed]:
    """Yield the mods' components on mushrooms that have art."""
    for (on, at, owner), parts in view.extras or ():
        if at is not None and on == MUSHROOM:
            yield from ((part.kind, at, owner or 0) for part in parts if art.exists(part.kind))


def _owner(parts: tuple[Part, ...], gangs: int) -> int:
    """A mod's thing with a `gang` is drawn in that gang's colours."""
    named = (dict(part.values).get("gang") for part in parts)
    return next((gang for gang in named if gang in range(gangs)), None) or 0


def holdings(view: View, gang: int) -> list[tuple[str, str]]:
    """List the mods' components on a gang that have art, each with its first number."""
    held = []
    for place, parts in view.extras or ():
        for part in parts if place == (GANG, None, gang) else ():
            if art.exists(part.kind):
                numbers = (it for name, it in part.values if type(it) is int and name != "gang")
                held.append((part.kind, number_shown(part) or str(next(numbers, ""))))
    return held[:_MOST_HOLDINGS]


def crown_count(view: View, gang: int) -> int:
    """Count the crowns on a gang's card, with those of the leaders that it has lost."""
    with_mods = view.extras is not None and active_assets().leaders
    usual = 1 if ONE_LEADER in view.optional_rules else with_mods or dict(FULL_GANG)[LEADER]
    return max(view.gangs[gang].leaders, usual)


def action_picture(view: View, action: Action) -> str:
    """Name the art for an action's button."""
    if action.verb == "deploy":
        return figure(action.role)
    role = view.role_at(action.origin)
    if action.verb == "drop" and role is None:
        return "mushroom/sunk"
    if action.verb == "drop" and ":" not in str(dropping_as(role)):  # a mod's may drop anything
        return "piece/trap" if dropping_as(role) == TRAPPER else "piece/patch"
    if art.exists(action.verb):
        return action.verb
    if action.role or action.origin in view.caps():
        return figure(action.role or role)
    return "icon/star"
