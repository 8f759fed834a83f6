"""Says what each system's keys mean in a text box."""

from pyglet.window import key

from game.desktop.platform.edits import Edit

# pyglet's own motions for copying and pasting are left out: Windows sends them for AltGr too.
MOTIONS = {
    key.MOTION_LEFT: Edit.LEFT,
    key.MOTION_RIGHT: Edit.RIGHT,
    key.MOTION_PREVIOUS_WORD: Edit.WORD_LEFT,
    key.MOTION_NEXT_WORD: Edit.WORD_RIGHT,
    key.MOTION_BEGINNING_OF_LINE: Edit.START,
    key.MOTION_BEGINNING_OF_FILE: Edit.START,
    key.MOTION_END_OF_LINE: Edit.END,
    key.MOTION_END_OF_FILE: Edit.END,
    key.MOTION_BACKSPACE: Edit.BACKSPACE,
    key.MOTION_DELETE: Edit.DELETE,
}
_CLIPBOARD = {"A": Edit.SELECT_ALL, "X": Edit.CUT, "C": Edit.COPY, "V": Edit.PASTE}
_WORDS = {"BACKSPACE": Edit.BACKSPACE_WORD, "DELETE": Edit.DELETE_WORD}
_CHORDS = {
    key.MOD_CTRL: _CLIPBOARD | _WORDS | {"INSERT": Edit.COPY, "Z": Edit.UNDO, "Y": Edit.REDO},
    key.MOD_COMMAND: _CLIPBOARD | {"LEFT": Edit.START, "RIGHT": Edit.END, "Z": Edit.UNDO},
    key.MOD_ALT: _WORDS,
}
COMMAND_MODIFIERS = key.MOD_CTRL | key.MOD_COMMAND | key.MOD_ALT


def chord(name: str, modifiers: int) -> Edit | None:
    """Return what a key does with these modifiers. Ctrl with Alt is AltGr, which types a letter."""
    held = modifiers & COMMAND_MODIFIERS
    if name == "INSERT" and not held and modifiers & key.MOD_SHIFT:
        return Edit.PASTE
    edit = _CHORDS.get(held, {}).get(name)
    return Edit.REDO if edit is Edit.UNDO and modifiers & key.MOD_SHIFT else edit
