"""Typing a few words, with a real keyboard or the one on screen."""

import unicodedata
from collections.abc import Callable
from functools import partial

from game.compat.drawn_controls import back_button, button, dialog
from game.desktop.core.app import App
from game.desktop.core.scene import Scene
from game.desktop.render.boxes import Box
from game.desktop.render.canvas import Canvas
from game.desktop.render.colours import ALARM, CREAM, FADED, GOLD, WELL
from game.desktop.ui.keyboard import Keyboard
from game.desktop.ui.prompts import menu_prompts
from resources import lettering
from resources.words import say

PANEL, WORDS = Box(140, 20, 1000, 728), Box(176, 104, 928, 128)


class TextEntryScene(Scene):
    overlay = typing = True

    def __init__(
        self, app: App, title: str, text: str, longest: int, done: Callable[[str], object]
    ) -> None:
        """`done` may be given nothing at all."""
        super().__init__(app)
        self.typed, self._title, self._longest, self._done = text, title, longest, done
        self._keyboard, self._refusal = Keyboard(self, self._enter), ""
        self.focus = "key 0"

    def type(self, text: str) -> None:
        self._enter(text)
        self.focus = "done"

    def draw(self, canvas: Canvas) -> None:
        dialog(canvas, PANEL, self._title)
        canvas.panel(WORDS, WELL, GOLD)
        caret = "|" if self.app.time % 1 < 0.65 or not self.app.lively else ""
        if self._longest <= 40:
            end = canvas.text(self.typed, WORDS.x + 24, WORDS.cy, 40, WORDS.w - 70)
            canvas.text(caret, WORDS.x + 28 + end, WORDS.cy, 40, 20, GOLD)
        else:
            canvas.paragraph(self.typed + caret, WORDS.inset(8), 22, CREAM)
        left = say("workshop.letters_left", count=self._longest - len(self.typed))
        canvas.text(self._refusal or left, 178, 254, 17, 920, ALARM if self._refusal else FADED)
        symbols = say("workshop.symbols").split()
        for symbol, key in zip(
            symbols, Box(176, 282, 928, 56).columns(len(symbols), 8), strict=True
        ):
            button(
                self, canvas, f"symbol {symbol}", key, symbol, partial(self._enter, symbol), size=24
            )
        self._keyboard.draw(canvas, Box(176, 350, 928, 304), first_letter=not self.typed)
        back_button(self, canvas, Box(176, 672, 180, 56))
        button(
            self,
            canvas,
            "space",
            Box(372, 672, 300, 56),
            say("workshop.space"),
            partial(self._enter, " "),
        )
        clear = partial(setattr, self, "typed", "")
        button(self, canvas, "clear", Box(688, 672, 160, 56), say("workshop.clear"), clear, "close")
        button(
            self,
            canvas,
            "done",
            Box(864, 672, 240, 56),
            say("workshop.done"),
            self._finish,
            "check",
            lit=True,
        )
        menu_prompts(self, canvas)

    def _enter(self, text: str) -> None:
        typed = self.typed[:-1] if text == "\b" else unicodedata.normalize("NFC", self.typed + text)
        letter = None if text == "\b" else lettering.undrawable(typed[len(self.typed) - 1 :])
        self._refusal = say("refusal.undrawable", code=f"U+{ord(letter):04X}") if letter else ""
        if not letter:
            self.typed = typed[: self._longest]

    def _finish(self) -> None:
        self.app.stack.pop()
        self._done(" ".join(self.typed.split()))
