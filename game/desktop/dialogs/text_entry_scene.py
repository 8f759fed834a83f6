"""Typing a few words, with a real keyboard or the one on screen."""

from collections.abc import Callable
from functools import partial

from game.desktop.core.app import App
from game.desktop.core.devices import Device
from game.desktop.dialogs.text_form_scene import TextFormScene
from game.desktop.ui.buttons import Button, back_button
from game.desktop.ui.containers import Column, Grid, Row
from game.desktop.ui.editable_text import EditableText
from game.desktop.ui.panels import dialog
from game.desktop.ui.spacing import Expand, Sized
from game.desktop.ui.text import Text
from game.desktop.ui.text_box import TEXT_BOX
from game.desktop.ui.theme import (
    KEY,
    NOTE,
    WARNING,
    Gap,
    Height,
    Width,
)
from game.desktop.ui.widget import Widget
from resources.words import say

LONGEST_ONE_LINE = 40  # letters


class TextEntryScene(TextFormScene):
    """Takes up to `longest` letters, and refuses any that the fonts cannot draw."""

    def __init__(
        self, app: App, title: str, text: str, longest: int, done: Callable[[str], object]
    ) -> None:
        """`done` may be given nothing at all."""
        self._title, self._longest, self._done = title, longest, done
        words, long = EditableText(text, self._too_long), longest > LONGEST_ONE_LINE
        if long:  # a name is usually replaced, but a note is added to
            words.move_to(len(text))
        super().__init__(app, words, wrap=long)
        self.focus = "key 0" if app.device is Device.PAD else TEXT_BOX

    def layout(self) -> Widget:
        refusal = self.words.refusal
        self.box.alarmed = bool(refusal)
        left = say("workshop.letters_left", count=max(0, self._longest - len(self.typed)))
        content = Column(
            Sized(self.box, height=Height.BOX),
            Text(refusal, WARNING) if refusal else Text(left, NOTE),
            Grid(map(self._symbol_key, say("workshop.symbols").split()), gap=Gap.SMALL),
            Expand(self.on_screen_keys()),
            Row(
                back_button(self.back),
                Expand(Button("space", say("workshop.space"), partial(self.enter, " "))),
                Button("clear", say("workshop.clear"), self._clear, "close"),
                Expand(Button("done", say("workshop.done"), self.submit, "check", lit=True)),
            ),
        )
        return dialog(self._title, content, Width.WIDE, tall=True)

    def _symbol_key(self, symbol: str) -> Widget:
        return Button(f"symbol {symbol}", symbol, partial(self.enter, symbol), style=KEY)

    def _clear(self) -> None:
        self.typed = self.words.refusal = ""

    def _too_long(self, text: str) -> str:
        return say("text_box.full", most=self._longest) if len(text) > self._longest else ""

    def submit(self) -> None:
        self.app.stack.pop()
        self._done(" ".join(self.typed.split()))
