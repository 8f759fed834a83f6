"""Lists what can be done in a text box. Scenes import this, and so need no window."""

from enum import Enum, auto


class Edit(Enum):
    """Something that is done in a text box, other than typing."""

    LEFT = auto()
    RIGHT = auto()
    WORD_LEFT = auto()
    WORD_RIGHT = auto()
    START = auto()
    END = auto()
    BACKSPACE = auto()
    DELETE = auto()
    BACKSPACE_WORD = auto()
    DELETE_WORD = auto()
    SELECT_ALL = auto()
    CUT = auto()
    COPY = auto()
    PASTE = auto()
    UNDO = auto()
    REDO = auto()
