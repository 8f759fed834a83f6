"""The daily challenge."""

from collections.abc import Sequence

from components.actions import Action
from game.desktop.core.app import App
from game.desktop.dialogs.question_scene import QuestionScene
from game.desktop.solo.attempt_scene import AttemptScene
from game.desktop.solo.daily_result_scene import DailyResultScene
from game.desktop.solo.daily_words import day_name
from game.desktop.ui.buttons import Button
from game.desktop.ui.prompts import Prompt
from game.desktop.ui.widget import Widget
from game.formats.puzzle_progress import DayResult
from game.session.lesson_coach import Verdict
from game.session.puzzle_attempt import PuzzleAttempt
from levels.dailies import daily_challenge
from resources.controls import Intent
from resources.grammar import run_on
from resources.words import say


class DailyScene(AttemptScene[PuzzleAttempt]):
    """Plays the challenge of the day on which it opened, and offers the next after midnight."""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._today = app.today()  # as it was when last looked at
        self._open_today()

    @property
    def result(self) -> DayResult:
        return self.app.store.puzzles.contents.result(self.day)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self._today != self.app.today():
            self._today = self.app.today()
            self.app.request_redraw()
        if self._result_is_due and not self.board.busy:
            self._share()

    def title(self) -> str:
        return say("daily.title")

    def words(self, verdict: Verdict) -> str:
        words = say(f"puzzle.book.{verdict}.{self.goal_to_speak_of(verdict)}")
        if verdict is Verdict.OPEN:
            words = say("daily.open", day=day_name(self.day))
        return run_on(words, self._about_the_streak())

    def your_turn(self) -> str:
        return say("puzzle.left", count=self.attempt.moves_left)

    def prompts(self) -> Sequence[Prompt]:
        return [*super().prompts(), *filter(None, [self._extra_prompt()])]

    def intend(self, intent: Intent) -> None:
        extra = self._extra_prompt()
        if extra and extra.press and intent is extra.intent:
            extra.press()
        else:
            super().intend(intent)

    def next_button(self) -> Widget:
        return Button("next", say("daily.result"), self._share, "crown", lit=True)

    def start_again(self) -> None:
        self.begin(PuzzleAttempt(self.attempt.puzzle))

    def pick(self, action: Action) -> None:
        if not self.attempt.history.moves:  # counted now, so that leaving does not hide a try
            self._note(tries=1)
        super().pick(action)

    def show(self) -> None:
        if self.result.solved or self.result.shown:
            super().show()
            return
        answers = [(say("lesson.show"), super().show)]
        question = QuestionScene(self.app, say("daily.ask.title"), say("daily.ask.body"), answers)
        self.app.stack.push(question)

    def note_shown(self) -> None:
        self._note(shown=True)

    def note_solved(self) -> None:
        self._result_is_due = not self.result.solved
        self._note(solved=True)

    def _extra_prompt(self) -> Prompt | None:
        """Offer the new day's challenge, or else the result of this one."""
        if self.board.busy:
            return None
        if self.day != self._today:
            return Prompt(Intent.MENU, say("daily.today"), "star", self._open_today, lit=True)
        if self.result.solved:
            return Prompt(Intent.MENU, say("daily.result"), "crown", self._share)
        return None

    def _about_the_streak(self) -> str:
        result = self.result
        if result.shown:
            return say("daily.streak.shown")
        streak = self.app.store.puzzles.contents.streak(self.day)
        if result.solved:
            return say("daily.streak.kept", count=streak)
        return say("daily.streak.at_stake", count=streak) if streak else say("daily.streak.none")

    def _note(self, *, tries: int = 0, solved: bool = False, shown: bool = False) -> None:
        day = self.day
        self.app.store.puzzles.change(
            lambda progress: progress.note_day(day, tries=tries, solved=solved, shown=shown)
        )

    def _open_today(self) -> None:
        self.day = self._today = self.app.today()
        self._result_is_due = self.result.solved
        self.begin(PuzzleAttempt(daily_challenge(self.day)))

    def _share(self) -> None:
        self._result_is_due = False
        self.app.stack.push(DailyResultScene(self.app, self.day, self._open_today))
