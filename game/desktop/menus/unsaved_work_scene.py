"""Asks before quitting, when some of the player's work could not be saved."""

from collections.abc import Sequence

from game.desktop.core.app import App
from game.desktop.dialogs.question_scene import QuestionScene
from resources.words import say


class UnsavedWorkScene(QuestionScene):
    """Says why the files are not saved, and offers to try again or to quit without them."""

    def __init__(self, app: App, unsaved: Sequence[str]) -> None:
        folder = app.store.folder
        cause = say("quit.second_copy") if folder.second_copy else folder.last_failure
        body = say("quit.unsaved", count=len(unsaved), cause=cause)
        answers = [(say("quit.again"), app.request_quit), (say("quit.anyway"), self._quit)]
        super().__init__(app, say("quit.title"), body, answers)

    def _quit(self) -> None:
        self.app.quitting = True
