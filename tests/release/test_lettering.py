"""The letter heights that docs/steam-deck.md gives. At 1280x800 a unit of the page is a pixel."""

import string

import pytest

from game.desktop.render.canvas import Canvas
from resources import lettering

pytestmark = [pytest.mark.slow, pytest.mark.xdist_group("release")]

SMALLEST = 16  # tests/game/desktop/test_layout.py holds every screen to this
SHORT_LETTERS = "acemnorsuvwxz"


def heights(letters, size):
    """The least and most rows of pixels that are at least half inked."""
    found = []
    for letter in letters:
        ink = lettering.draw(1, letter, size, 1).image.getchannel("A")
        _, top, _, bottom = ink.point(lambda alpha: 255 * (alpha >= 128)).getbbox()
        found.append(bottom - top)
    return min(found), max(found)


def test_at_the_smallest_size_capitals_and_digits_reach_12_pixels():
    assert heights(string.ascii_uppercase + string.digits, SMALLEST) == (12, 13)


def test_at_the_smallest_size_short_letters_reach_9_pixels():
    assert heights(SHORT_LETTERS, SMALLEST) == (9, 9)


def test_with_large_text():
    size = Canvas(large_text=True).sized(SMALLEST)
    assert heights(string.ascii_uppercase + string.digits, size) == (15, 15)
    assert heights(SHORT_LETTERS, size) == (10, 11)
