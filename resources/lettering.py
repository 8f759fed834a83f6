"""Measures, wraps and draws text in the shipped fonts, falling back letter by letter."""

import math
import re
from functools import lru_cache
from itertools import accumulate, groupby
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

from resources.art import Cutout
from resources.line_breaks import CLOSING, SOFT_HYPHEN, place_to_break, words_of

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
    shown = text.replace(SOFT_HYPHEN, "")
    return [(face, "".join(run)) for face, run in groupby(shown, lambda c: _face_for(c) or 0)]


@lru_cache(maxsize=8192)
def width(text: str) -> float:
    """Measure a text, in ems."""
    return sum(map(_advance, text)) / _REFERENCE


@lru_cache(maxsize=4096)
def _advance(character: str) -> float:
    """Measure a letter. Letters just add up, as Pillow's basic layout reads no kerning here."""
    if character == SOFT_HYPHEN:
        return 0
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
    """Break a word that is longer than a line. A soft hyphen is drawn where it breaks there."""
    pieces = []
    while len(word) > 1 and width(word) > ems:
        ends = enumerate(accumulate(_advance(letter) / _REFERENCE for letter in word), 1)
        fitting = [end for end, used in ends if used + _hyphen_width(word[end - 1]) <= ems]
        most = min(max(fitting, default=1), len(word) - 1)
        cut = place_to_break(word[:most]) or most - (most > 1 and word[most] in CLOSING)
        pieces.append(word[:cut] + "-" * (word[cut - 1] == SOFT_HYPHEN))
        word = word[cut:]
    return [*pieces, word]


def _hyphen_width(last_letter: str) -> float:
    return width("-") if last_letter == SOFT_HYPHEN else 0


@lru_cache(maxsize=2048)
def wrap(text: str, ems: float) -> tuple[str, ...]:
    """Break a text into lines that are at most `ems` wide, each as full as it can be."""
    lines = []
    for paragraph in text.split("\n"):
        line, used = "", 0.0
        for space, word in words_of(paragraph):
            for number, piece in enumerate(_pieces(word, ems)):
                used += width(space) * bool(line) + width(piece)  # words recur, so this is cached
                if line and (number or used > ems):
                    lines.append(line)
                    line, used = "", width(piece)
                line = line + space + piece if line else piece
        lines.append(line)
    return tuple(line.replace(SOFT_HYPHEN, "") for line in lines)


@lru_cache(maxsize=2048)
def widest_word(text: str) -> float:
    """Measure the narrowest line, in ems, in which a text's words break only at soft hyphens."""
    parts = words_of(text.replace("\n", " ").replace(SOFT_HYPHEN, "- "))
    return max(width(word) for _, word in parts)


def fitted_size(text: str, room: float, size: float) -> float:
    """Return the largest size, up to `size`, at which one line fits a width of `room`."""
    return min(size, room / max(width(text), 0.01))


def fitted_lines(text: str, room: float, height: float, size: float) -> tuple[float, list[str]]:
    """Wrap a text at the largest size, up to `size`, at which it fits with its words whole."""
    text = re.sub(r"[^\S\u00a0]+", " ", text).strip()
    size = max(size / 2, min(size, (room - 0.1) / max(widest_word(text), 0.01)))
    while len(lines := wrap(text, room / size)) * size * 1.2 > height:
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
    for character in text.replace(SOFT_HYPHEN, ""):
        ink, left, top, advance = _letter(character, pixels * fine)
        mask.paste(255, (round(x) + left, y + top), ink)
        x += advance
    mask = mask.resize((max(1, round(across * squeeze)), 2 * half), Image.Resampling.LANCZOS)
    image = Image.new("RGBA", mask.size, "white")
    image.putalpha(mask)
    return Cutout(image, -round(margin * squeeze), -half)
