"""A scene draws on a canvas, which only lists pictures. The renderer turns them into sprites.

Every frame is listed afresh from the view, so nothing private can linger from an earlier one.
"""

import math
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from game.desktop.render import pictures
from game.desktop.render.boxes import PAGE, Box
from game.desktop.render.colours import CREAM, EDGE, HIGH_CONTRAST, PANEL, WHITE, Colour
from game.desktop.render.pictures import Picture
from resources import lettering

SMALLEST_TEXT = 16
SMALLEST_WHEN_LARGEST = 22  # the least size at which a lower-case letter is 12 pixels high
LAST_RESORT = 18  # what the largest text shrinks to where a translation would otherwise be lost
UNNOTICED_SQUEEZE = 0.9
LONGEST_WORD = 14  # in ems; anything longer is a path or the like, which may break
LEADING = 1.36  # a line's height, as a multiple of its text's size
TIGHT_LEADING = 1.2  # the same for the largest text, which is short of room
_FAINTEST, _LEAST_SCALE = 0.004, 0.01  # anything less cannot be seen
# A mark is one picture on the page: the picture, x, y, its scale across and down, its angle, tint
# and opacity, and whether it adds light. It is a plain tuple, since a frame makes hundreds.
Mark = tuple[Picture, float, float, float, float, float, Colour, float, bool]


class Label(NamedTuple):
    """A line of text as it was laid out, kept for the layout tests."""

    text: str
    box: Box
    size: float
    squeeze: float
    spills: bool


def depth(lines: Iterable[str], size: float, leading: float = LEADING) -> float:
    """Measure the height of lines of text. A blank line is a small gap between paragraphs."""
    return sum(1 if line else 0.4 for line in lines) * size * leading


@lru_cache(maxsize=512)
def fit(
    text: str,
    w: float,
    h: float,
    size: float,
    smallest: float = SMALLEST_TEXT,
    leading: float = LEADING,
    tightest: float = 1,
) -> tuple[float, tuple[str, ...]]:
    """Find the largest size up to `size` at which a paragraph fits, and its lines at that size.

    Rather than be broken, a long word is shrunk, and then squeezed as far as `tightest`.
    """
    widest = lettering.widest_word(text)
    saves_a_word = widest * smallest * tightest <= w < widest * size and widest <= LONGEST_WORD
    lines = lettering.wrap(text, widest + 0.01 if saves_a_word else w / size)
    if size > smallest and (saves_a_word or depth(lines, size, leading) > h):
        return fit(text, w, h, size - 1, smallest, leading, tightest)
    return size, lines


@lru_cache(maxsize=1024)  # most text stays put from frame to frame
def _laid_out(
    text: str, x: float, y: float, size: float, width: float, align: float, spills: bool
) -> tuple[Label, Picture]:
    natural = lettering.width(text) * size
    squeeze = min(1.0, width / natural) if natural else 1.0
    box = Box(x - natural * squeeze * align, y - size * 0.55, natural * squeeze, size * 1.1)
    return Label(text, box, size, squeeze, spills), (lettering.draw, (text, size, squeeze))


class Canvas:
    """Collects one frame's pictures, in the order that they are drawn, in the page's units."""

    def __init__(
        self,
        *,
        large_text: bool = False,
        high_contrast: bool = False,
        largest_text: bool = False,
        translated: bool = False,
    ) -> None:
        self.layers: list[list[Mark]] = [[]]
        self.underlay: list[Mark] | None = None  # one of the layers, once it has been started
        self._labels: list[Label] = []
        self._covers: list[tuple[int, Box]] = []  # each hides that many of the labels
        self.backdrop = "scene/floor"
        self.large_text = large_text or largest_text
        self.largest_text = largest_text  # layouts then give up decoration to make room for words
        self.smallest = SMALLEST_WHEN_LARGEST if largest_text else SMALLEST_TEXT  # as a rule
        self.last_resort = min(self.smallest, LAST_RESORT) if translated else self.smallest
        self.tightest = 1 if largest_text and not translated else UNNOTICED_SQUEEZE
        self.leading = TIGHT_LEADING if largest_text else LEADING
        self.high_contrast = high_contrast
        self.opacity = 1.0
        self.drop = 0.0  # moves everything down, for a panel that slides in

    @property
    def labels(self) -> list[Label]:
        """List the lines that can be seen. Only tests ask, so covers are applied only then."""
        if covers := self._covers:
            self._covers = []
            self._labels = [
                label
                for number, label in enumerate(self._labels)
                if all(number >= count or max(label.box.gaps(box)) >= 0 for count, box in covers)
            ]
        return self._labels

    def layer(self) -> None:
        """Start a new sprite list, so that a changing count of sprites disturbs no others."""
        self.layers.append([])

    def start_underlay(self) -> None:
        """Add a layer under all the others, for the plates of `side_panel`.

        They are large and seldom change, so the renderer blends them once and then copies them.
        """
        self.underlay = []
        self.layers.insert(0, self.underlay)

    def cover(self, box: Box) -> None:
        """Note that something opaque is about to be laid over this box, on purpose."""
        self._covers.append((len(self._labels), box))

    def put(
        self,
        picture: Picture,
        x: float,
        y: float,
        *,
        sx: float = 1,
        sy: float | None = None,
        angle: float = 0,
        tint: Colour = WHITE,
        alpha: float = 1,
        glow: bool = False,
    ) -> None:
        """List any picture, unless it is too faint or too small to see."""
        alpha = (alpha if alpha < 1 else 1) * self.opacity
        if sy is None:
            sy = sx
        if alpha > _FAINTEST and sx > _LEAST_SCALE and sy > _LEAST_SCALE:
            self.layers[-1].append((picture, x, y + self.drop, sx, sy, angle, tint, alpha, glow))

    def scatter(
        self,
        picture: Picture,
        spots: Iterable[Sequence[float]],
        *,
        tint: Colour = WHITE,
        alpha: float = 1,
        glow: bool = False,
    ) -> None:
        """List one picture many times, far sooner than `put` would.

        Each spot has an x, a y, a scale and an angle.
        """
        alpha, drop = min(alpha, 1) * self.opacity, self.drop
        if alpha > _FAINTEST:
            self.layers[-1] += [
                (picture, x, y + drop, scale, scale, angle, tint, alpha, glow)
                for x, y, scale, angle in spots
                if scale > _LEAST_SCALE
            ]

    def art(
        self,
        names: str,
        x: float,
        y: float,
        size: float = 100,
        colour: int = 0,
        *,
        sx: float = 1,
        sy: float | None = None,
        angle: float = 0,
        tint: Colour = WHITE,
        alpha: float = 1,
        glow: bool = False,
    ) -> None:
        """Draw layers of art, sharp at `size`. Animate with `sx` and `sy`, which only stretch."""
        picture = (pictures.drawing, (names, size, colour))
        self.put(picture, x, y, sx=sx, sy=sy, angle=angle, tint=tint, alpha=alpha, glow=glow)

    def icon(self, name: str, x: float, y: float, size: float, tint: Colour = CREAM) -> None:
        self.art(f"icon/{name}", x, y, size * 1.25, tint=self._tone(tint))

    def panel(
        self,
        box: Box,
        fill: Colour | None = PANEL,
        edge: Colour = EDGE,
        *,
        radius: float = 16,
        line: float = 2,
        alpha: float = 1,
    ) -> None:
        """Draw a rounded plate, or only its outline if it has no `fill`."""
        if self.high_contrast:
            fill, edge = fill and self._tone(fill), self._tone(edge)
        x, y, w, h = box
        self.put((pictures.plate, (w, h, radius, fill, edge, line)), x, y, alpha=alpha)

    def side_panel(self, box: Box) -> None:
        """Draw a plain plate that covers only the backdrop, in the underlay if there is one."""
        self.layer()
        self.panel(box)
        plate = self.layers.pop()
        (self.layers[-1] if self.underlay is None else self.underlay).extend(plate)

    def dial(self, x: float, y: float, radius: float, share: float, tint: Colour) -> None:
        """Draw that share of a ring, clockwise from the top."""
        if share > 0:
            self.put(
                (pictures.dial, (radius, radius / 4.5, math.ceil(share * 60))), x, y, tint=tint
            )

    def veil(self, tint: Colour, alpha: float) -> None:
        """Lay a see-through colour over the whole window."""
        self.put((pictures.solid, ()), PAGE.cx, PAGE.cy, sx=1000, tint=tint, alpha=alpha)

    def sized(self, size: float) -> float:
        """Return the size that text really gets. The large text setting raises small sizes."""
        return max(size, min(size + 3, 25), self.smallest) if self.large_text else size

    def text(
        self,
        text: str,
        x: float,
        y: float,
        size: float,
        width: float,
        tint: Colour = CREAM,
        *,
        align: float = 0,
    ) -> float:
        """Draw one line, shrunk and then squeezed to fit `width`. Returns how wide it is.

        `align` is 0 to start at `x`, 0.5 to centre on it and 1 to end there.
        """
        ems = lettering.width(text)
        size = self.sized(size)
        if ems * size > width:
            size = max(self.last_resort, math.floor(width / ems))
        return self.line(text, x, y, size, width, tint, align)

    def paragraph(
        self, text: str, box: Box, size: float, tint: Colour = CREAM, *, align: float = 0
    ) -> float:
        """Draw wrapped text, shrunk to fit the box. Returns the y at which it ends."""
        size, lines = self.fit(text, box, size)
        y = box.y
        for line in lines:
            y += self.depth([line], size)
            x, spills = box.x + box.w * align, y > box.bottom + 1
            self.line(line, x, y - size * self.leading / 2, size, box.w, tint, align, spills)
        return y

    def fit(self, text: str, box: Box, size: float) -> tuple[float, tuple[str, ...]]:
        """Return the size that a paragraph would get in a box, and its lines."""
        return fit(
            text, box.w, box.h, self.sized(size), self.last_resort, self.leading, self.tightest
        )

    def depth(self, lines: Iterable[str], size: float) -> float:
        return depth(lines, size, self.leading)

    def fits(self, text: str, width: float) -> bool:
        """Say whether one line can be drawn in `width` without being squeezed."""
        return lettering.width(text) * self.smallest <= width

    def height(self, text: str, width: float, size: float) -> float:
        size = self.sized(size)
        return self.depth(lettering.wrap(text, width / size), size)

    def width(self, text: str, size: float) -> float:
        return lettering.width(text) * self.sized(size)

    def line(
        self,
        text: str,
        x: float,
        y: float,
        size: float,
        width: float,
        tint: Colour,
        align: float,
        spills: bool = False,
    ) -> float:
        """Draw one line at exactly `size`, squeezed if it is wider than `width`."""
        if not text:
            return 0
        label, picture = _laid_out(text, x, y, size, width, align, spills)
        self._labels.append(label)
        self.put(picture, label.box.x, y, tint=self._tone(tint))
        return label.box.w

    def _tone(self, colour: Colour) -> Colour:
        return HIGH_CONTRAST.get(colour, colour) if self.high_contrast else colour
