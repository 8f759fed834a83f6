"""One of the book's puzzles, against the best replies."""

from game.desktop.core.app import App
from game.desktop.solo.crowned_scene import CrownedScene
from game.session.lesson_coach import Verdict
from game.session.puzzle_attempt import PuzzleAttempt
from levels.puzzles import puzzle_book, puzzle_number, puzzles_on
from resources.grammar import run_on
from resources.words import say


class PuzzleScene(CrownedScene[PuzzleAttempt]):
    """Goes through the puzzles of one theme, and keeps their crowns in the settings."""

    def __init__(self, app: App, name: str) -> None:
        super().__init__(app, name, puzzles_on(puzzle_book()[name].theme))

    def new_attempt(self) -> PuzzleAttempt:
        return PuzzleAttempt(puzzle_book()[self.name])

    def title(self) -> str:
        theme = say(f"puzzle.theme.{puzzle_book()[self.name].theme}.name")
        return say("puzzle.name", theme=theme, number=puzzle_number(self.name))

    def words(self, verdict: Verdict) -> str:
        words = say(f"puzzle.book.{verdict}.{self.goal_to_speak_of(verdict)}")
        return run_on(words, self.about_the_crown(verdict))

    def your_turn(self) -> str:
        return say("puzzle.left", count=self.attempt.moves_left)

    def has_crown(self) -> bool:
        return self.name in self.app.settings.puzzles_done

    def give_crown(self) -> None:
        done = dict.fromkeys((*self.app.settings.puzzles_done, self.name))
        self.app.change(puzzles_done=tuple(done))
