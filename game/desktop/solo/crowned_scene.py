"""What the book's puzzles and the player's own share: a crown to win, and a next one to go to."""

from collections.abc import Sequence
from functools import partial

from game.desktop.core.app import App
from game.desktop.solo.attempt_scene import AnyAttempt, AttemptScene
from game.desktop.ui.buttons import Button
from game.desktop.ui.widget import Widget
from game.session.lesson_coach import Verdict
from resources.words import say


class CrownedScene(AttemptScene[AnyAttempt]):
    """Gives a puzzle its crown, unless one of its moves has been shown that day."""

    def __init__(self, app: App, name: str, names: Sequence[str]) -> None:
        """`names` are the puzzles that Next goes through."""
        super().__init__(app)
        self.names = names
        self._open(name)

    def new_attempt(self) -> AnyAttempt:
        raise NotImplementedError

    def has_crown(self) -> bool:
        raise NotImplementedError

    def give_crown(self) -> None:
        raise NotImplementedError

    def about_the_crown(self, verdict: Verdict) -> str:
        if self.has_crown():
            return ""
        if self._crown_is_withheld():
            return say("puzzle.crown.withheld")
        return say("puzzle.crown.offered") if verdict is Verdict.OPEN else ""

    def next_button(self) -> Widget:
        if self.name == self.names[-1]:
            return Button("next", say("lesson.finish"), self.back, "right", lit=True)
        onward = partial(self._open, self.names[self.names.index(self.name) + 1])
        return Button("next", say("puzzle.next"), onward, "right", lit=True)

    def start_again(self) -> None:
        self._open(self.name)

    def note_shown(self) -> None:
        name, today = self.name, self.app.today()
        self.app.store.puzzles.change(lambda progress: progress.note_shown(name, today))

    def note_solved(self) -> None:
        if not self._crown_is_withheld():
            self.give_crown()

    def _crown_is_withheld(self) -> bool:
        shown = self.app.store.puzzles.contents.shown
        return self.helped or shown.get(self.name) == self.app.today()

    def _open(self, name: str) -> None:
        self.name = name
        self.begin(self.new_attempt())
