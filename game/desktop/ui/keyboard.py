"""An on-screen keyboard, for a pad, a mouse or a finger."""

import unicodedata
from collections.abc import Callable
from functools import partial

from game.compat.drawn_controls import button
from game.desktop.core.scene import Scene
from game.desktop.render.boxes import Box
from game.desktop.render.canvas import Canvas
from resources.words import say

COLUMNS, ROWS, GAP = 13, 4, 9
_KATAKANA = ord("ア") - ord("あ")
_VOICING = {"゛": "\u3099", "゜": "\u309a"}  # keys that join on to the kana before them


def shifted(letter: str) -> str:
    if "ぁ" <= letter <= "ゖ":
        return chr(ord(letter) + _KATAKANA)
    return letter.upper() if len(letter.upper()) == 1 else letter


class Keyboard:
    def __init__(self, scene: Scene, enter: Callable[[str], None]) -> None:
        self._scene, self._enter = scene, enter
        self._alphabets = say("keyboard.alphabets").split()
        self._alphabet = self._alphabets[0]
        self._shift = False

    def draw(self, canvas: Canvas, box: Box, *, first_letter: bool) -> None:
        letters = say(f"keyboard.{self._alphabet}.letters")
        cased = unicodedata.category(letters[0]) == "Ll"
        capital = self._shift != (first_letter and cased)
        height = (box.h - GAP * ROWS) / (ROWS + 1)
        rows = -(-len(letters) // COLUMNS)
        tall = (ROWS * (height + GAP)) / rows
        for number, letter in enumerate(letters):
            row, column = divmod(number, COLUMNS)
            key = Box(box.x, box.y + row * tall, box.w, tall - GAP).columns(COLUMNS, GAP)[column]
            letter = shifted(letter) if capital else letter
            press = partial(self._press, _VOICING.get(letter, letter), cased)
            button(self._scene, canvas, f"key {number}", key, letter, press, size=34 - 2 * rows)
        *pages, shift, erase = Box(box.x, box.bottom - height, box.w, height).columns(7, GAP)
        for name, key in zip(self._alphabets, pages, strict=True):
            label, press = say(f"keyboard.{name}.name"), partial(self._turn_to, name)
            button(
                self._scene, canvas, name, key, label, press, lit=name == self._alphabet, size=18
            )
        flip = partial(setattr, self, "_shift", not self._shift)
        button(self._scene, canvas, "shift", shift, "", flip, "shift", lit=capital, size=26)
        rub_out = partial(self._enter, "\b")
        button(self._scene, canvas, "erase", erase, "", rub_out, "backspace", size=26)

    def _turn_to(self, alphabet: str) -> None:
        self._alphabet, self._shift = alphabet, False

    def _press(self, letter: str, cased: bool) -> None:
        self._shift = self._shift and not cased
        self._enter(letter)
