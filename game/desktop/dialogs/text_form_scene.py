"""What every dialog with a text box shares."""

from game.desktop.core.app import App
from game.desktop.core.devices import Device
from game.desktop.platform.edits import Edit
from game.desktop.ui.editable_text import EditableText
from game.desktop.ui.keyboard import OnScreenKeyboard
from game.desktop.ui.text_box import TEXT_BOX, TextBox
from game.desktop.ui.widget import Widget
from game.desktop.ui.widget_scene import WidgetScene
from resources.controls import DIRECTIONS, Intent


class TextFormScene(WidgetScene):
    """Gives its text box the keys and the pointer. A subclass lays it out, and has a `submit`."""

    overlay = typing = True

    def __init__(self, app: App, words: EditableText, *, wrap: bool = False) -> None:
        super().__init__(app)
        self.words, self.box = words, TextBox(words, self.submit, wrap=wrap)
        self._keyboard = OnScreenKeyboard(self.enter)
        self._pointed = False  # the focus is only where the pointer left it
        self._selecting = False

    @property
    def typed(self) -> str:
        return self.words.text

    @typed.setter
    def typed(self, text: str) -> None:
        self.words.replace(text)

    def submit(self) -> None:
        """Do the form's one job."""
        raise NotImplementedError

    def edited(self) -> None:
        """A key has been used on the text."""

    def on_screen_keys(self) -> Widget:
        return self._keyboard.keys(first_letter=self.words.selection[0] == 0)

    def enter(self, letters: str) -> None:
        """Take letters from either keyboard."""
        self.words.type(letters)
        if self.words.refusal:
            self.app.sounds.blip("refuse")
        self.edited()

    def type(self, text: str) -> None:
        self.enter(text)
        self.focus = TEXT_BOX

    def edit(self, edit: Edit, *, select: bool = False) -> str:
        copied = self.words.edit(edit, select=select)
        self.focus = TEXT_BOX
        self.edited()
        return copied

    def intend(self, intent: Intent) -> None:
        """Enter presses a button that was steered to. After the pointer, keys go to the text."""
        on_keys = self.app.device is Device.KEYBOARD and self._pointed
        if on_keys and intent in (Intent.CONFIRM, Intent.LEFT, Intent.RIGHT):
            self.focus = TEXT_BOX
        if intent in DIRECTIONS or intent is Intent.NEXT:
            self._pointed = False
        super().intend(intent)

    def hover(self, x: float, y: float) -> bool:
        if self.typed and self.control_at(x, y) is not None:
            self._pointed = True
        return super().hover(x, y)

    def tap(self, x: float, y: float) -> None:
        self._selecting = self.control_at(x, y) == TEXT_BOX
        if self._selecting:
            self.focus = TEXT_BOX
            self.words.move_to(self.box.place_at(x, y))
        else:
            self._pointed = True
            super().tap(x, y)

    def double_tap(self, x: float, y: float) -> None:
        if self._selecting:
            self._selecting = False  # or a trembling hand would undo it
            self.words.select_word(self.words.caret)

    def drag(self, x: float, y: float) -> None:
        if self._selecting:
            self.words.move_to(self.box.place_at(x, y), select=True)
            self.app.request_redraw()

    def release(self) -> None:
        self._selecting = False
