"""An on-screen keyboard, for a pad, a mouse or a finger."""

import unicodedata
from collections.abc import Callable
from functools import partial

from game.desktop.ui.buttons import Button
from game.desktop.ui.containers import Column, Grid
from game.desktop.ui.spacing import Expand
from game.desktop.ui.theme import BIG_BUTTON, BUTTON, SMALL_BUTTON, ButtonStyle
from game.desktop.ui.widget import Widget
from resources.words import phrases, say

COLUMNS, ROWS, GAP = 13, 4, 9
_KATAKANA = ord("ア") - ord("あ")
_VOICING = {"゛": "\u3099", "゜": "\u309a"}  # keys that join on to the kana before them


def shifted(letter: str) -> str:
    """Shift makes a capital, or turns hiragana into katakana."""
    if "ぁ" <= letter <= "ゖ":
        return chr(ord(letter) + _KATAKANA)
    return letter.upper() if len(letter.upper()) == 1 else letter


class OnScreenKeyboard:
    """Remembers its alphabet and its shift key, and calls `enter` with each letter or `\\b`."""

    def __init__(self, enter: Callable[[str], None]) -> None:
        self._enter = enter
        self._alphabets = [
            name
            for name in say("keyboard.alphabets").split()
            if phrases().get(f"keyboard.{name}.letters")
        ] or ["latin"]
        self._alphabet = self._alphabets[0]
        self._shift = False

    def keys(self, *, first_letter: bool) -> Widget:
        """Build this frame's keys. The `first_letter` of a word is a capital."""
        letters = say(f"keyboard.{self._alphabet}.letters")
        cased = unicodedata.category(letters[0]) == "Ll"
        capital = self._shift != (first_letter and cased)
        rows = -(-len(letters) // COLUMNS)
        style = ButtonStyle(BUTTON.height, text_size=34 - 2 * rows)

        def key(number: int, letter: str) -> Button:
            letter = shifted(letter) if capital else letter
            press = partial(self._press, _VOICING.get(letter, letter), cased)
            return Button(f"key {number}", letter, press, style=style)

        switches = [
            *map(self._alphabet_key, self._alphabets),
            Button("shift", "", self._flip_shift, "shift", lit=capital, style=BIG_BUTTON),
            Button("erase", "", partial(self._enter, "\b"), "backspace", style=BIG_BUTTON),
        ]
        keys = Grid((key(number, it) for number, it in enumerate(letters)), COLUMNS, gap=GAP)
        return Column(Expand(keys, ROWS + 0.5), Expand(Grid(switches, gap=GAP)), gap=GAP)

    def _alphabet_key(self, name: str) -> Button:
        label, press = say(f"keyboard.{name}.name"), partial(self._turn_to, name)
        return Button(name, label, press, lit=name == self._alphabet, style=SMALL_BUTTON)

    def _turn_to(self, alphabet: str) -> None:
        self._alphabet, self._shift = alphabet, False

    def _flip_shift(self) -> None:
        self._shift = not self._shift

    def _press(self, letter: str, cased: bool) -> None:
        self._shift = self._shift and not cased  # katakana stays on
        self._enter(letter)
