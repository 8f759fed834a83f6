"""Makes a mod's SVG fit the game's conventions, whichever program drew it."""

import re
from xml.etree import ElementTree

from game.mods.manifest import ManifestError

SVG = "http://www.w3.org/2000/svg"
WIDEST = 400  # units from the anchor; a tile is 100

ElementTree.register_namespace("", SVG)
ElementTree.register_namespace("xlink", "http://www.w3.org/1999/xlink")


def drawing(text: str) -> str:
    """Check an SVG and return it ready to draw.

    One that starts at the origin, as drawing programs save them, is fitted to a tile.
    """
    try:
        root = ElementTree.fromstring(re.sub(r"^\s*<\?xml.*?\?>", "", text))
    except ElementTree.ParseError as error:
        raise ManifestError(
            f"it is not SVG: {str(error).partition(':')[0]}", error.position[0]
        ) from None
    size = " ".join(root.attrib.pop(side, "") for side in ("width", "height"))
    numbers = re.findall(r"-?[\d.]*\d(?:e-?\d+)?", root.attrib.pop("viewBox", f"0 0 {size}"))
    box = [float(number) for number in numbers]
    if root.tag not in ("svg", f"{{{SVG}}}svg") or len(box) != 4 or min(box[2:]) <= 0:
        raise ManifestError("it must be an <svg> with a viewBox")
    root.set("viewBox", " ".join(numbers))
    if box[:2] == [0, 0]:
        box = [-50, -50, 100, 100]
    if max(map(abs, box)) > WIDEST or min(box[2:]) < 4:
        raise ManifestError(f"its viewBox must be from 4 to {WIDEST} across; a tile is 100")
    root.attrib.update(zip(("x", "y", "width", "height"), map(str, box), strict=True))
    inner = ElementTree.tostring(root, encoding="unicode")
    return f'<svg xmlns="{SVG}" viewBox="{" ".join(map(str, box))}">{inner}</svg>'


def plain_tile(name: str) -> str:
    """Draw a square for a tile that has no art, in a colour that follows from its name."""
    hue = sum(name.encode()) * 47 % 360
    paint = f'fill="hsl({hue},45%,55%)" stroke="hsl({hue},45%,28%)" stroke-width="4"'
    square = f'<rect x="4" y="4" width="92" height="92" rx="16" {paint}/>'
    return drawing(f'<svg viewBox="0 0 100 100">{square}</svg>')
