"""Turns text into SVG outlines, so that a drawing needs no font and text is never markup."""

import struct
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import accumulate
from typing import Any

from resources import lettering

Point = tuple[float, float, bool]  # x, y, and whether it lies on the curve

# These bits of a glyph's flags are named in the `glyf` chapter of the OpenType specification.
_ON_CURVE, _REPEATS = 1, 8
_SHORT_X, _SHORT_Y, _SAME_X, _SAME_Y = 2, 4, 16, 32
_WIDE_OFFSETS, _ONE_SCALE, _MORE_PARTS, _TWO_SCALES, _MATRIX = 1, 8, 32, 64, 128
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
    path, pen = [], 0.0
    for face, run in lettering.runs(text):
        font = _font(face)
        for character in run:
            scale = _EM / font.unitsPerEm
            for contour in _contours(face, font.charToGlyph.get(ord(character), 0)):
                path.append(_path([(pen + x * scale, -y * scale, on) for x, y, on in contour]))
            pen += lettering.width(character) * _EM
    return "".join(path)


def _path(contour: list[Point]) -> str:
    """Write a contour as curves. Between two points off the curve, it passes through the middle."""
    points: list[Point] = []
    for (x, y, on), (next_x, next_y, next_on) in zip(
        contour, contour[1:] + contour[:1], strict=True
    ):
        points.append((x, y, on))
        if not (on or next_on):
            points.append(((x + next_x) / 2, (y + next_y) / 2, True))
    first = next(number for number, (_, _, on) in enumerate(points) if on)
    steps, command = [], "M"
    for x, y, on in points[first:] + points[: first + 1]:
        steps.append(f"{command if on else 'Q'}{x:.0f} {y:.0f}")
        command = "L" if on else " "
    return "".join(steps) + "z"


@cache
def _font(face: int) -> Any:
    from reportlab.pdfbase.ttfonts import TTFontFile  # it is slow to import, and seldom needed

    return TTFontFile(str(lettering.FOLDER / lettering.FACES[face]))


@lru_cache(maxsize=1024)
def _contours(face: int, glyph: int) -> list[list[Point]]:
    """Read a glyph's points. reportlab finds the glyph, but neither it nor Pillow unpacks one."""
    font = _font(face)
    start, end = font.glyphPos[glyph : glyph + 2]
    if start == end:
        return []
    data = font.get_chunk(font.get_table_pos("glyf")[0] + start, end - start)
    (count,) = struct.unpack_from(">h", data)
    return _simple(data, count) if count >= 0 else list(_composite(face, data))


def _simple(data: bytes, count: int) -> list[list[Point]]:
    *lasts, hints = struct.unpack_from(f">{count + 1}H", data, 10)
    ends, rest = [0, *(last + 1 for last in lasts)], iter(data[12 + 2 * count + hints :])
    flags: list[int] = []
    while len(flags) < ends[-1]:
        flag = next(rest)
        flags += [flag] * (1 + next(rest) if flag & _REPEATS else 1)

    def step(flag: int, short: int, same: int) -> int:
        if flag & short:
            return next(rest) if flag & same else -next(rest)
        return 0 if flag & same else int.from_bytes((next(rest), next(rest)), signed=True)

    xs = list(accumulate(step(flag, _SHORT_X, _SAME_X) for flag in flags))
    ys = list(accumulate(step(flag, _SHORT_Y, _SAME_Y) for flag in flags))
    points: list[Point] = list(zip(xs, ys, (bool(flag & _ON_CURVE) for flag in flags), strict=True))
    return [points[ends[number] : ends[number + 1]] for number in range(count)]


def _composite(face: int, data: bytes) -> Iterator[list[Point]]:
    """Unpack a glyph that is made of others, such as a letter with an accent."""
    at, flags = 10, _MORE_PARTS
    while flags & _MORE_PARTS:
        flags, part = struct.unpack_from(">HH", data, at)
        scales = {_ONE_SCALE: 1, _TWO_SCALES: 2, _MATRIX: 4}.get(
            flags & (_ONE_SCALE | _TWO_SCALES | _MATRIX), 0
        )
        layout = f">{'hh' if flags & _WIDE_OFFSETS else 'bb'}{scales}h"
        across, down, *fixed = struct.unpack_from(layout, data, at + 4)
        at += 4 + struct.calcsize(layout)
        factors = [number / (1 << 14) for number in fixed] or [1]
        a, b, c, d = factors if scales == 4 else (factors[0], 0, 0, factors[-1])
        for contour in _contours(face, part):
            yield [(a * x + c * y + across, b * x + d * y + down, on) for x, y, on in contour]
