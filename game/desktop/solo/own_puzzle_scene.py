"""One of the player's own blunders, as a puzzle."""

from components.actions import Action
from game.desktop.core.app import App
from game.desktop.solo.crowned_scene import CrownedScene
from game.session.blunder_attempt import BlunderAttempt
from game.session.lesson_coach import Verdict
from resources.grammar import run_on
from resources.words import say


class OwnPuzzleScene(CrownedScene[BlunderAttempt]):
    """Shows what the player saw at the time, and asks for a better move."""

    def __init__(self, app: App, name: str) -> None:
        # A sync service may change the file meanwhile, so the scene keeps its own list.
        self._blunders = {it.name: it for it in app.store.puzzles.contents.own_puzzles}
        super().__init__(app, name, list(self._blunders))

    def new_attempt(self) -> BlunderAttempt:
        return BlunderAttempt(self._blunders[self.name])

    def title(self) -> str:
        return say("puzzle.own.name", number=self.names.index(self.name) + 1)

    def words(self, verdict: Verdict) -> str:
        attempt = self.attempt
        words = say(f"puzzle.own.{verdict}.{self.goal_to_speak_of(verdict)}")
        if verdict is Verdict.WRONG and attempt.ruling and attempt.ruling.needs_luck:
            words = say("puzzle.own.luck")
        if verdict is Verdict.WRONG and attempt.chosen == attempt.blunder.played:
            words = run_on(say("puzzle.own.same"), words)
        return run_on(words, self.about_the_crown(verdict))

    def your_turn(self) -> str:
        return say("puzzle.own.task")

    def pick(self, action: Action) -> None:
        self.attempt.chosen = action

    def has_crown(self) -> bool:
        kept = self.app.store.puzzles.contents.blunders.get(self.name)
        return kept is not None and kept.solved

    def give_crown(self) -> None:
        name = self.name
        self.app.store.puzzles.change(lambda progress: progress.crown_own(name))
