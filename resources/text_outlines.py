"""Turns text into SVG outlines, so that a drawing needs no font and text is never markup."""

from functools import cache, lru_cache
from typing import Any

from resources import lettering

_EM = 1000  # outlines are written at this size, in whole numbers


def text_svg(
    text: str, x: float, y: float, size: float, fill: str, *, align: float = 0.5, halo: str = ""
) -> str:
    """Draw one line with its middle at `y`. `halo` is the colour of a rim around the letters.

    `align` is 0 to start at `x`, 0.5 to centre on it and 1 to end there.
    """
    left, baseline = x - lettering.width(text) * size * align, y + lettering.BASELINE * size
    start = f'<path transform="translate({left:.2f} {baseline:.2f}) scale({size / _EM:.5f})" '
    start += f'd="{_line(text)}" stroke-linejoin="round" '
    rim = (
        f'{start}fill="{halo}" stroke="{halo}" stroke-width="{min(280, 8000 / size):.0f}"/>'
        if halo
        else ""
    )
    return f'{rim}{start}fill="{fill}" stroke="{fill}" stroke-width="36"/>'


@lru_cache(maxsize=512)
def _line(text: str) -> str:
    from fontTools.pens.svgPathPen import SVGPathPen  # it is slow to import, and seldom needed
    from fontTools.pens.transformPen import TransformPen

    path, x = [], 0.0
    for face, run in lettering.runs(text):
        glyphs, names, scale = _font(face)
        pen = SVGPathPen(glyphs, "{:.0f}".format)
        for character in run:
            glyph = glyphs[names.get(ord(character), ".notdef")]
            glyph.draw(TransformPen(pen, (scale, 0, 0, -scale, x, 0)))
            x += lettering.width(character) * _EM
        path.append(pen.getCommands())
    return "".join(path)


@cache
def _font(face: int) -> tuple[Any, dict[int, str], float]:
    """Return a font's glyphs, their names by code point, and what scales them to `_EM`."""
    from fontTools.ttLib import TTFont

    font = TTFont(lettering.FOLDER / lettering.FACES[face], fontNumber=0)
    return font.getGlyphSet(), font.getBestCmap(), _EM / font["head"].unitsPerEm
