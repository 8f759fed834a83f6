"""Makes a file in the background, saves it, and says where it went."""

from collections.abc import Callable
from functools import partial
from typing import Any

from game.desktop.core.app import App
from game.desktop.core.open_folder import open_folder
from game.desktop.dialogs.question_scene import QuestionScene
from game.desktop.ui.buttons import back_button
from game.desktop.ui.containers import Column
from game.desktop.ui.panels import dialog
from game.desktop.ui.spacing import Align, Margin
from game.desktop.ui.theme import Gap, Width
from game.desktop.ui.widget import Widget
from game.desktop.ui.widget_scene import WidgetScene
from game.desktop.workshop.hopping_cards import HoppingCards
from resources.words import say


class FileSavingScene(WidgetScene):
    """A scene of this kind can save a file for the player to print or to share."""

    def export(self, title: str, suffix: str, data: bytes) -> None:
        """Save the file, say where it went, and offer to open its folder."""
        app = self.app
        if path := app.store.creations.export(title, suffix, data):
            answers = [(say("workshop.open_folder"), partial(open_folder, app, path.parent))]
            where = say("workshop.saved_as", path=path)
            app.sounds.play("join")
            app.stack.push(QuestionScene(app, say("workshop.saved"), where, answers))


class ExportScene(FileSavingScene):
    """Waits while the background worker calls `make(*arguments)`, and saves what that returns."""

    overlay = True

    def __init__(
        self, app: App, title: str, suffix: str, make: Callable[..., bytes], *arguments: Any
    ) -> None:
        super().__init__(app)
        self._title, self._suffix = title, suffix
        self._make, self._arguments = make, arguments
        self._saved = False

    def update(self, seconds: float) -> None:
        if self._saved:  # the player began to quit, and then stayed
            self.app.stack.pop()
            return
        self.app.request_redraw()
        # No time is reported, since a big deck may outlast the patience that a bot is given.
        if (data := self.app.worker.ask(0, self._make, *self._arguments)) is not None:
            self.app.stack.pop()
            self.export(self._title, self._suffix, data)

    def finish_work(self) -> None:
        if not self._saved:
            self._saved = True
            self.app.store.creations.export(self._title, self._suffix, self._make(*self._arguments))

    def back(self) -> None:
        self.app.worker.close()
        super().back()

    def layout(self) -> Widget:
        content = Column(HoppingCards(self.age), Align(back_button(self.back)), gap=Gap.HUGE)
        return dialog(say("editor.printing"), Margin(content, down=Gap.SMALL), Width.NARROW)
