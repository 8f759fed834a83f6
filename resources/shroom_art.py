"""Builds a Shroom's picture from the parts in `art/shroom`.

Any part fits any body, because all share these anchors: the cap's rim at y=-20 and its crown over
(0, -45), eyes at (±11.5, -4), mouth at (0, 8), shoulders at (±18, 15), hips at (±12, 28), back at
(14, 26) and the ground at y=46. A figure stays within x -62..62 and y -72..50.

Parts are drawn in red's colours and the default skin's shades. A part's root may carry
`data-depth`, to leave its slot's place in the stack, and `data-mouth`, if it brings its own mouth:
a "snout" always stays, but a "grin" goes when the Shroom is dizzy. Eyes are placed copies of one
`<g id="eye">`. A mood swaps only that, so a visor stays on.
"""

import re
from collections.abc import Sequence
from dataclasses import astuple, dataclass
from functools import cache, lru_cache

from resources import art
from resources.art import Cutout


@dataclass(frozen=True, slots=True)
class Skin:
    main: str
    light: str
    dark: str
    belly: str
    accent: str  # manes, spines and wing webs


SLOTS: tuple[str, ...] = (
    "body",
    "cap",
    "eyes",
    "arms",
    "legs",
    "wings",
    "fins",
    "tail",
    "accessories",
)
SHARED_SLOT = "accessories"  # the one slot that holds several parts
MOODS = ("happy", "dizzy", "blink")
DEFAULT_SKIN = "cream"
PLAIN = ("body/plain", "cap/dome", "eyes/bright", "arms/stubby", "legs/feet")
# None is darker than a mid tone, since the outline and the eyes must show on it.
SKINS: dict[str, Skin] = {
    "cream": Skin("#f6ddb0", "#fff1d4", "#d3a771", "#fffaec", "#b9713c"),
    "snow": Skin("#f4f0fa", "#ffffff", "#c3b8dc", "#ffffff", "#ff9ec4"),
    "silver": Skin("#bccbd6", "#eef5f9", "#7f92a6", "#e6eff4", "#f5a23c"),
    "slate": Skin("#566488", "#8392b8", "#37405e", "#fbf8f2", "#ffa62e"),
    "cocoa": Skin("#b27a4b", "#d6a470", "#7d4c2b", "#fbe6c2", "#8a5431"),
    "honey": Skin("#ffc652", "#ffe49a", "#dd9226", "#fff3cf", "#c85c24"),
    "ginger": Skin("#f98a35", "#ffb670", "#c85a1c", "#fff1dc", "#8f62d6"),
    "coral": Skin("#ff7059", "#ffa68c", "#cc4038", "#ffe0c4", "#ffcf5c"),
    "rose": Skin("#ffa9c6", "#ffd6e4", "#dd6f9b", "#fff0f3", "#ff9838"),
    "lilac": Skin("#b4a9d6", "#dcd4f2", "#8376ad", "#ece6fa", "#ffa9c0"),
    "plum": Skin("#a56be0", "#cba2f5", "#7340ad", "#efdcff", "#f58ac6"),
    "sky": Skin("#6fa9d6", "#a8d3f0", "#4374a6", "#f4faff", "#ffd15c"),
    "teal": Skin("#35b5b5", "#7fe0d8", "#1c7d8a", "#d2f7ea", "#ff8f7a"),
    "lime": Skin("#9bd649", "#cdf088", "#5f9f2e", "#f6f7bd", "#b9713c"),
    "fern": Skin("#55b85c", "#92dd84", "#2f8345", "#ffe9a6", "#ff9f3c"),
}

_DEPTHS = {
    "tail": 10,
    "wings": 20,
    "fins": 25,
    "legs": 30,
    "arms": 35,
    "body": 40,
    "cap": 60,
    "eyes": 70,
    "mouth": 72,
    "accessories": 80,
}
_NOTHING = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"/>'
_FILE = re.compile(r"<svg([^>]*)>(.*)</svg>", re.DOTALL)
_ATTRIBUTE = re.compile(r'([\w-]+)="([^"]*)"')
_ID = re.compile(r'( id="|href="#|url\(#)')
_EYE = re.compile(r'<g id="eye">.*?</g>', re.DOTALL)
_COLOUR = re.compile(r"#[0-9a-f]{6}")


@dataclass(frozen=True, slots=True)
class ShroomPart:
    """Holds one part's drawing, in a team's colours."""

    depth: int
    name: str
    box: tuple[float, ...]  # left, top, right, bottom
    mouth: str
    drawing: str
    transform: str = ""  # in SVG's words, if it has been moved


@cache
def parts(slot: str) -> tuple[str, ...]:
    """List the parts that a player may choose for a slot, named as in `body/round`."""
    if slot not in SLOTS:
        return ()
    files = (art.FOLDER / "shroom" / slot).glob("*.svg")
    return tuple(sorted(f"{slot}/{file.stem}" for file in files))


def place_of(part: str) -> str:
    """Name what a part's placement and paint belong to: its slot, or the accessory itself."""
    slot = part.partition("/")[0]
    return part if slot == SHARED_SLOT else slot


def has_mouth(part: str) -> bool:
    return is_known(part) and bool(_part(part, 0).mouth)


def is_known(name: str) -> bool:
    return name in parts(name.partition("/")[0])


@cache
def _part(name: str, colour: int) -> ShroomPart:
    file = _FILE.search(art.source(f"shroom/{name}", colour))
    if file is None:
        raise ValueError(f"{name} is not an SVG drawing.")
    root = dict(_ATTRIBUTE.findall(file[1]))
    x, y, width, height = (float(number) for number in root["viewBox"].split())
    depth = int(root.get("data-depth", _DEPTHS.get(name.partition("/")[0], 0)))
    return ShroomPart(
        depth, name, (x, y, x + width, y + height), root.get("data-mouth", ""), file[2]
    )


@lru_cache(maxsize=128)
def figure(zoom: float, parts: tuple[str, ...], skin: str, colour: int, mood: str = "") -> Cutout:
    """Draw a Shroom at `zoom` pixels a unit. The picture is shared, so copy it to change it."""
    return draw_figure(zoom, parts, skin, colour, mood)


def draw_figure(
    zoom: float, parts: tuple[str, ...], skin: str, colour: int, mood: str = ""
) -> Cutout:
    """Draw a Shroom afresh, and keep no copy of the picture."""
    drawing = figure_svg(parts, skin, colour, mood)
    return art.rasterise(drawing, 1 if drawing == _NOTHING else zoom)


def figure_svg(parts: tuple[str, ...], skin: str, colour: int, mood: str = "") -> str:
    """Join a Shroom's parts into one drawing."""
    return joined(worn_parts(parts, colour, mood), skin, colour, mood)


def worn_parts(parts: tuple[str, ...], colour: int = 0, mood: str = "") -> list[ShroomPart]:
    """List what is drawn for these parts, from the back to the front, with a mouth for a body."""
    worn = [_part(name, colour) for name in set(parts) if is_known(name)]
    if mood == "dizzy":
        worn = [part for part in worn if part.mouth != "grin"]
    if any(p.name.startswith("body/") for p in worn) and not any(p.mouth for p in worn):
        worn.append(_part(f"mouth/{mood if mood in ('happy', 'dizzy') else 'smile'}", colour))
    return sorted(worn, key=lambda part: (part.depth, part.name))


def part_svg(name: str, skin: str = DEFAULT_SKIN, colour: int = 0) -> str:
    """Draw one part by itself."""
    return joined([_part(name, colour)], skin, colour)


def joined(worn: Sequence[ShroomPart], skin: str, colour: int, mood: str = "") -> str:
    """Make one drawing of some parts, the first at the back."""
    if not worn:
        return _NOTHING
    # One drawing renders faster than a stack of them, but each part then needs ids of its own.
    layers = []
    for index, part in enumerate(worn):
        drawing = part.drawing
        if mood in MOODS:
            drawing = _EYE.sub(_part(f"mood/{mood}", colour).drawing, drawing)
        if part.transform:
            drawing = f'<g transform="{part.transform}">{drawing}</g>'
        layers.append(_ID.sub(rf"\1p{index}-", drawing))
    drawn = SKINS[DEFAULT_SKIN]
    shades = dict(zip(astuple(drawn), astuple(SKINS.get(skin, drawn)), strict=True))
    body = _COLOUR.sub(lambda found: shades.get(found[0], found[0]), "".join(layers))

    lefts, tops, rights, bottoms = zip(*(part.box for part in worn), strict=True)
    left, top = min(lefts), min(tops)
    box = f"{left} {top} {max(rights) - left} {max(bottoms) - top}"
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{box}" stroke-linecap="round" '
        f'stroke-linejoin="round">{body}</svg>'
    )
