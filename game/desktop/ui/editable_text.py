"""Text that is being edited, with its caret and its selection."""

import re
import unicodedata
from collections.abc import Callable
from typing import NamedTuple

from game.desktop.platform.edits import Edit
from resources import lettering
from resources.words import say

_WORD = re.compile(r"\S+")
_MOVES = (Edit.LEFT, Edit.RIGHT, Edit.WORD_LEFT, Edit.WORD_RIGHT, Edit.START, Edit.END)


def is_mark(character: str) -> bool:
    """Whether it is an accent or the like, which sits on the letter before it."""
    return unicodedata.category(character).startswith("M")


class _State(NamedTuple):
    """What Undo or Redo brings back."""

    text: str
    anchor: int
    caret: int


class EditableText:
    """Takes letters up to a limit, and says why if it leaves one out. It starts all selected."""

    def __init__(self, text: str, too_long: Callable[[str], str]) -> None:
        """`too_long` gives the reason that a text does not fit, or nothing if it does."""
        self.text, self._too_long = text, too_long
        self.anchor, self.caret = 0, len(text)  # the selection lies between these
        self.refusal = ""  # why the last change was not made in full
        self._past: list[_State] = []
        self._future: list[_State] = []
        self._mid_word: _State | None = None  # typing on from here is part of the same step

    @property
    def selection(self) -> tuple[int, int]:
        return min(self.anchor, self.caret), max(self.anchor, self.caret)

    def move_to(self, place: int, *, select: bool = False) -> None:
        self.caret = place
        if not select:
            self.anchor = place

    def select_word(self, place: int) -> None:
        for word in _WORD.finditer(self.text):
            if word.start() <= place <= word.end():
                self.anchor, self.caret = word.span()

    def type(self, letters: str) -> None:
        """Put letters in place of the selection, as far as they fit. A backspace is `\\b`."""
        if letters == "\b":
            self.edit(Edit.BACKSPACE)
            return
        before = self._state
        self._insert(letters)
        if self.text != before.text:
            one_letter = len(letters) == 1
            if not (one_letter and before == self._mid_word):
                self._remember(before)
            self._mid_word = self._state if one_letter and letters != " " else None

    def replace(self, text: str) -> None:
        """Put other text in place of the whole, with the caret at its end."""
        if text != self.text:
            self._remember(self._state)
        self.text = text
        self.move_to(len(text))

    def edit(self, edit: Edit, *, select: bool = False) -> str:
        """Move the caret, select, delete or undo. Returns any text that was cut or copied."""
        self.refusal = ""
        start, end = self.selection
        selected = self.text[start:end]
        if edit is Edit.UNDO:
            self._step(self._past, self._future)
        elif edit is Edit.REDO:
            self._step(self._future, self._past)
        elif edit is Edit.SELECT_ALL:
            self.anchor, self.caret = 0, len(self.text)
        elif edit in (Edit.LEFT, Edit.RIGHT) and selected and not select:
            self.move_to(start if edit is Edit.LEFT else end)
        elif edit in _MOVES:
            self.move_to(self._reach(edit), select=select)
        elif edit is not Edit.COPY:
            if not selected:
                start, end = sorted((self.caret, self._reach(edit)))
            self.replace(self.text[:start] + self.text[end:])
            self.move_to(start)
        return selected if edit in (Edit.CUT, Edit.COPY) else ""

    def stops(self) -> list[int]:
        """List where the caret may be, which is never between a letter and its accent."""
        inner = (place for place, it in enumerate(self.text) if place and not is_mark(it))
        return [0, *inner, len(self.text)]

    def _insert(self, letters: str) -> None:
        self.refusal = ""
        for letter in filter(str.isprintable, letters):
            start, end = self.selection
            before = unicodedata.normalize("NFC", self.text[:start] + letter)
            if reason := self._too_long(before + self.text[end:]):
                self.refusal = reason
                return
            if missing := lettering.undrawable(before[-1]):
                self.refusal = say("refusal.undrawable", code=f"U+{ord(missing):04X}")
            else:
                self.text = before + self.text[end:]
                self.move_to(len(before))

    @property
    def _state(self) -> _State:
        return _State(self.text, self.anchor, self.caret)

    def _remember(self, before: _State) -> None:
        self._past.append(before)
        self._future, self._mid_word = [], None

    def _step(self, ahead: list[_State], behind: list[_State]) -> None:
        if ahead:
            behind.append(self._state)
            self.text, self.anchor, self.caret = ahead.pop()
        self._mid_word = None

    def _reach(self, edit: Edit) -> int:
        """Find how far from the caret a move or a deletion goes."""
        caret, length, words = self.caret, len(self.text), list(_WORD.finditer(self.text))
        match edit:
            case Edit.LEFT | Edit.BACKSPACE:
                return max((it for it in self.stops() if it < caret), default=0)
            case Edit.RIGHT | Edit.DELETE:
                return min((it for it in self.stops() if it > caret), default=length)
            case Edit.WORD_LEFT | Edit.BACKSPACE_WORD:
                return max((it.start() for it in words if it.start() < caret), default=0)
            case Edit.WORD_RIGHT | Edit.DELETE_WORD:
                return min((it.end() for it in words if it.end() > caret), default=length)
        return {Edit.START: 0, Edit.END: length}.get(edit, caret)
