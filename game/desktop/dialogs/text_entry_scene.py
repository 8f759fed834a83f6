"""Typing a few words, with a real keyboard or the one on screen."""

import unicodedata
from collections.abc import Callable
from functools import partial

from game.desktop.core.app import App
from game.desktop.render.colours import GOLD, WELL
from game.desktop.ui.buttons import Button, back_button
from game.desktop.ui.containers import Column, Grid, Row
from game.desktop.ui.keyboard import OnScreenKeyboard
from game.desktop.ui.panels import Panel, dialog
from game.desktop.ui.spacing import Expand, Margin, Sized
from game.desktop.ui.text import Text
from game.desktop.ui.theme import (
    KEY,
    NOTE,
    WARNING,
    Gap,
    Height,
    Width,
)
from game.desktop.ui.typed_text import TypedText
from game.desktop.ui.widget import Widget
from game.desktop.ui.widget_scene import WidgetScene
from resources import lettering
from resources.words import say

LONGEST_ONE_LINE = 40  # letters


class TextEntryScene(WidgetScene):
    """Takes up to `longest` letters, and refuses any that the fonts cannot draw."""

    overlay = typing = True

    def __init__(
        self, app: App, title: str, text: str, longest: int, done: Callable[[str], object]
    ) -> None:
        """`done` may be given nothing at all."""
        super().__init__(app)
        self.typed, self._title, self._longest, self._done = text, title, longest, done
        self._keyboard, self._refusal = OnScreenKeyboard(self._enter), ""
        self.focus = "key 0"

    def type(self, text: str) -> None:
        self._enter(text)
        self.focus = "done"

    def layout(self) -> Widget:
        words = TypedText(self.typed, wrap=self._longest > LONGEST_ONE_LINE)
        well = Panel(Margin(words, across=Gap.SMALL), WELL, GOLD, padding=Gap.SMALL)
        left = say("workshop.letters_left", count=self._longest - len(self.typed))
        content = Column(
            Sized(well, height=Height.BOX),
            Text(self._refusal, WARNING) if self._refusal else Text(left, NOTE),
            Grid(map(self._symbol_key, say("workshop.symbols").split()), gap=Gap.SMALL),
            Expand(self._keyboard.keys(first_letter=not self.typed)),
            Row(
                back_button(self.back),
                Expand(Button("space", say("workshop.space"), partial(self._enter, " "))),
                Button("clear", say("workshop.clear"), self._clear, "close"),
                Expand(Button("done", say("workshop.done"), self._finish, "check", lit=True)),
            ),
        )
        return dialog(self._title, content, Width.WIDE, tall=True)

    def _symbol_key(self, symbol: str) -> Widget:
        return Button(f"symbol {symbol}", symbol, partial(self._enter, symbol), style=KEY)

    def _clear(self) -> None:
        self.typed = ""

    def _enter(self, text: str) -> None:
        typed = self.typed[:-1] if text == "\b" else unicodedata.normalize("NFC", self.typed + text)
        letter = None if text == "\b" else lettering.undrawable(typed[len(self.typed) - 1 :])
        self._refusal = say("refusal.undrawable", code=f"U+{ord(letter):04X}") if letter else ""
        if not letter:
            self.typed = typed[: self._longest]

    def _finish(self) -> None:
        self.app.stack.pop()
        self._done(" ".join(self.typed.split()))
