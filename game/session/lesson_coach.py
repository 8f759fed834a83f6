"""Takes a learner through a lesson. Any move that meets a step's goal is right."""

from enum import StrEnum

from components.actions import PASS, Action
from game.rounds.history import RoundHistory, TurnViews
from game.session.lesson_attempt import LEARNER as LEARNER
from game.session.lesson_attempt import Attempt
from levels.lessons import Lesson


class Verdict(StrEnum):
    OPEN = "open"
    RIGHT = "right"
    WRONG = "wrong"


class LessonCoach:
    """Holds one lesson's position, and judges each move against the present step's goal."""

    def __init__(self, lesson: Lesson) -> None:
        self._steps = lesson.steps
        self.number = -1
        self.history: RoundHistory
        self.reason = ""  # why the last move was wrong
        self._turns_played = 0  # by that move and its reply
        self.go_on()

    @property
    def finished(self) -> bool:
        return self.verdict is Verdict.RIGHT and self.number == len(self._steps) - 1

    @property
    def answer(self) -> Action:
        """This is the lesson's own answer, unless earlier choices have ruled that out."""
        model = self._steps[self.number].answer
        moves = sorted(self.actions(), key=lambda action: str(action) != model)
        return next(filter(self.works, moves))

    def works(self, action: Action) -> bool:
        """Whether a move would meet the step's goal."""
        return self._attempt(action).achieved() >= set(self._steps[self.number].goal)

    def actions(self) -> list[Action]:
        return self.history.actions(LEARNER) if self.verdict is Verdict.OPEN else []

    def play(self, action: Action) -> list[TurnViews]:
        """Play the move, and the other gang's reply if it has one."""
        step = self._steps[self.number]
        self.reason = self._attempt(action).why_wrong(step.goal)
        turns = [self.history.play(action, LEARNER)]
        self.verdict = Verdict.WRONG if self.reason else Verdict.RIGHT
        replies = step.reply_counts or (step.reply and self.verdict is Verdict.RIGHT)
        if replies and turns[0][LEARNER].after.result is None:
            turns.append(self._reply())
        self._turns_played = len(turns)
        return turns

    def retry(self) -> None:
        for _ in range(self._turns_played):
            self.history.undo()
        self.verdict, self.reason = Verdict.OPEN, ""

    def go_on(self) -> None:
        self.number += 1
        self.verdict = Verdict.OPEN
        if position := self._steps[self.number].position:
            self.history = RoundHistory(position)
        elif self.history.view(LEARNER).to_move != LEARNER:
            self.history.play(PASS, 1 - LEARNER)

    def _reply(self) -> TurnViews:
        """Play the step's reply. The other gang passes if the learner's move has ruled it out."""
        text, offered = self._steps[self.number].reply, self.history.actions(1 - LEARNER)
        return self.history.play(next((it for it in offered if str(it) == text), PASS), 1 - LEARNER)

    def _attempt(self, action: Action) -> Attempt:
        """Play a move, with the reply if that counts, and then take it back."""
        step, history = self._steps[self.number], self.history
        stories = [history.play(action, LEARNER)[LEARNER]]
        if step.reply_counts and stories[0].after.result is None:
            stories.append(self._reply()[LEARNER])
        groups = history.groups(stories[-1].after)
        for _ in stories:
            history.undo()
        return Attempt(action, tuple(stories), groups)
