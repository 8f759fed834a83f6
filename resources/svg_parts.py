"""Puts SVG drawings together from smaller ones."""

import re

INK = "#2a1712"  # the outline of all the art
PAPER = "#fff8e6"
_CONTENTS = re.compile(r"<svg[^>]*>(.*)</svg>", re.DOTALL)
_ID = re.compile(r'( id="|href="#|url\(#)')


def drawing(width: float, height: float, body: str) -> str:
    """Make a whole drawing, whose origin is its centre."""
    box = f"{-width / 2:g} {-height / 2:g} {width:g} {height:g}"
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{box}" stroke-linecap="round" '
        f'stroke-linejoin="round">{body}</svg>'
    )


def placed(svg: str, label: str, x: float = 0, y: float = 0, size: float = 100) -> str:
    """Make a drawing a part of another, with its origin at x, y and 100 of its units as `size`.

    Each part needs a `label` of its own, which keeps its ids apart from those of the others.
    """
    contents = _CONTENTS.search(svg)
    body = _ID.sub(rf"\1{label}-", contents[1]) if contents else ""
    return f'<g transform="translate({x:g} {y:g}) scale({size / 100:g})">{body}</g>'


def plate(
    x: float, y: float, width: float, height: float, radius: float, fill: str, line: float = 0
) -> str:
    """Draw a rounded rectangle about a centre, with an outline that is `line` thick."""
    outline = f' stroke="{INK}" stroke-width="{line:g}"' if line else ""
    return (
        f'<rect x="{x - width / 2:g}" y="{y - height / 2:g}" width="{width:g}" '
        f'height="{height:g}" rx="{radius:g}" fill="{fill}"{outline}/>'
    )


def shape(path: str, fill: str, line: float = 0, transform: str = "") -> str:
    """Fill a path, with an outline that is `line` thick."""
    outline = f' stroke="{INK}" stroke-width="{line:g}"' if line else ""
    moved = f' transform="{transform}"' if transform else ""
    return f'<path d="{path}" fill="{fill}"{outline}{moved}/>'


def stroke(path: str, colour: str, width: float) -> str:
    return f'<path d="{path}" fill="none" stroke="{colour}" stroke-width="{width:g}"/>'
