"""Makes an editor's Undo and Redo buttons, which are greyed out when they have nothing to do."""

from typing import Any

from game.desktop.ui.buttons import Button
from game.desktop.ui.widget import Widget
from game.storage.undo_history import UndoHistory
from resources.words import say


def undo_button(history: UndoHistory[Any]) -> Widget:
    return Button("undo", say("workshop.undo"), history.undo if history.past else None, "undo")


def redo_button(history: UndoHistory[Any]) -> Widget:
    return Button("redo", say("workshop.redo"), history.redo if history.future else None, "redo")
