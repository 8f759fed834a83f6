"""Measures, wraps and draws text in the shipped fonts, falling back letter by letter."""

import math
from functools import lru_cache
from itertools import groupby
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

from resources.art import Cutout

FOLDER = Path(__file__).parent / "fonts"
FACES = ("Comfortaa-Bold.ttf", "wqy-microhei.ttc")
BASELINE = 0.37  # below the middle of a line, in ems
_REFERENCE = 96  # text is measured at this size, where hinting no longer matters


@lru_cache(maxsize=128)
def _font(face: int, size: float) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(FOLDER / FACES[face], size, layout_engine=ImageFont.Layout.BASIC)


def _glyph(face: int, character: str) -> tuple[bytes, float]:
    font = _font(face, 20)
    return bytes(font.getmask(character)), font.getlength(character)


@lru_cache(maxsize=4096)
def _face_for(character: str) -> int | None:
    """Return the first font that has a character, if any has."""
    faces = range(len(FACES))
    if " " <= character <= "~":
        return 0
    missing = "\U0010ffff"  # no font has this, so it shows what each draws for a letter it lacks
    return next((face for face in faces if _glyph(face, character) != _glyph(face, missing)), None)


def undrawable(text: str) -> str | None:
    """Return the first character that no shipped font has, if there is one."""
    return next((character for character in text if _face_for(character) is None), None)


def runs(text: str) -> list[tuple[int, str]]:
    """Split a text into stretches that are each drawn in one font."""
    return [(face, "".join(run)) for face, run in groupby(text, lambda c: _face_for(c) or 0)]


@lru_cache(maxsize=8192)
def width(text: str) -> float:
    """Measure a text, in ems."""
    return sum(map(_advance, text)) / _REFERENCE


@lru_cache(maxsize=4096)
def _advance(character: str) -> float:
    """Measure a letter. Letters just add up, as Pillow's basic layout reads no kerning here."""
    return _font(_face_for(character) or 0, _REFERENCE).getlength(character)


@lru_cache(maxsize=4096)
def _letter(character: str, size: float) -> tuple[Image.Image, int, int, float]:
    """Return a letter's ink, where that lies from the baseline, and how far it moves the pen."""
    face = _face_for(character) or 0
    font = _font(face, size)
    stroke = size * 0.012 if face else 0.0  # the fallback face is lighter, so it is thickened
    margin, advance = math.ceil(size), font.getlength(character)
    sheet = Image.new("L", (3 * margin, 2 * margin))
    origin = (margin // 2, margin * 4 // 3)
    ImageDraw.Draw(sheet).text(origin, character, 255, font, "ls", stroke_width=stroke)
    box = sheet.getbbox() or (0, 0, 1, 1)
    return sheet.crop(box), box[0] - origin[0], box[1] - origin[1], advance


def _pieces(word: str, ems: float) -> list[str]:
    """Break a word that is longer than a line: a path, say, or a sentence in Chinese."""
    if width(word) <= ems:
        return [word]
    pieces, used = [""], 0.0
    for letter in word:
        used += width(letter)
        if pieces[-1] and used > ems:
            last = pieces.pop()
            cut = max(map(last.rfind, "/\\")) + 1  # a path breaks after a folder, if it can
            if cut <= 1 or width(last[cut:] + letter) > ems:
                cut = len(last)
            pieces += [last[:cut], last[cut:]]
            used = width(pieces[-1] + letter)
        pieces[-1] += letter
    return pieces


@lru_cache(maxsize=2048)
def wrap(text: str, ems: float) -> tuple[str, ...]:
    lines = []
    for paragraph in text.split("\n"):
        line, used = "", 0.0
        for word in (piece for whole in paragraph.split(" ") for piece in _pieces(whole, ems)):
            used += width(" ") * bool(line) + width(word)  # words recur, and so are measured once
            if line and used > ems:
                lines.append(line)
                line, used = "", width(word)
            line = f"{line} {word}" if line else word
        lines.append(line)
    return tuple(lines)


def fitted_size(text: str, room: float, size: float) -> float:
    """Return the largest size, up to `size`, at which one line fits a width of `room`."""
    return min(size, room / max(width(text), 0.01))


def fitted_lines(text: str, room: float, height: float, size: float) -> tuple[float, list[str]]:
    """Wrap a text at the largest size, up to `size`, at which it fits with its words whole."""
    longest = max((word for word in text.split() if word.isascii()), key=width, default="")
    size = max(size / 2, fitted_size(longest, room - 0.1, size))
    while len(lines := wrap(" ".join(text.split()), room / size)) * size * 1.2 > height:
        size *= 0.95
    return size, list(lines)


def draw(zoom: float, text: str, size: float, squeeze: float) -> Cutout:
    """Draw white text, anchored at the middle of its left edge."""
    pixels = size * zoom
    fine = max(1, min(4, math.ceil(64 / pixels)))  # drawn large and shrunk, for even spacing
    margin, half = math.ceil(pixels * 0.2), math.ceil(pixels * 0.85)
    across = math.ceil(width(text) * pixels) + 2 * margin
    mask = Image.new("L", (across * fine, 2 * half * fine))
    x, y = float(margin * fine), (half + round(BASELINE * pixels)) * fine
    for character in text:
        ink, left, top, advance = _letter(character, pixels * fine)
        mask.paste(255, (round(x) + left, y + top), ink)
        x += advance
    mask = mask.resize((max(1, round(across * squeeze)), 2 * half), Image.Resampling.LANCZOS)
    image = Image.new("RGBA", mask.size, "white")
    image.putalpha(mask)
    return Cutout(image, -round(margin * squeeze), -half)
