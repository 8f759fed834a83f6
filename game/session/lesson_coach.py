"""Takes a learner through a lesson. Any move that meets a step's goal is right."""

from enum import StrEnum

from components.actions import PASS, Action
from components.events import Died, event_kind
from components.tiles import tile_name
from components.views import Story
from game.rounds.history import RoundHistory, TurnViews
from levels.lessons import Lesson

LEARNER = 0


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
        story = self.history.play(action, LEARNER)[LEARNER]
        self.history.undo()
        return self._achieved(story) >= set(self._steps[self.number].goal)

    def actions(self) -> list[Action]:
        return self.history.actions(LEARNER) if self.verdict is Verdict.OPEN else []

    def play(self, action: Action) -> list[TurnViews]:
        """Play the move, and the other gang's reply if it has one."""
        step, right = self._steps[self.number], self.works(action)
        turns = [self.history.play(action, LEARNER)]
        self.verdict = Verdict.RIGHT if right else Verdict.WRONG
        if right and step.reply:
            turns.append(self.history.play(self._find(step.reply), 1 - LEARNER))
        return turns

    def retry(self) -> None:
        self.history.undo()
        self.verdict = Verdict.OPEN

    def go_on(self) -> None:
        self.number += 1
        self.verdict = Verdict.OPEN
        if position := self._steps[self.number].position:
            self.history = RoundHistory(position)
        elif self.history.view(LEARNER).to_move != LEARNER:
            self.history.play(PASS, 1 - LEARNER)

    def _find(self, text: str) -> Action:
        return next(action for action in self.history.actions(LEARNER) if str(action) == text)

    def _achieved(self, story: Story) -> set[str]:
        """List the goals that a turn has met, such as `web 3`, `kills d5`, `on c4` or `safe`."""
        deaths = [event for event in story.events if isinstance(event, Died)]
        caps = story.after.gangs[LEARNER].mushrooms
        webs = (group for group in self.history.groups(story.after) if group.gang == LEARNER)
        return {
            *(event_kind(type(event)) for event in story.events),
            *(f"kills {tile_name(death.at)}" for death in deaths if death.gang != LEARNER),
            *(["safe"] * all(death.gang != LEARNER for death in deaths)),
            *(f"web {group.strength}" for group in webs),
            *(f"on {tile_name(cap.at)}" for cap in caps),
            *(f"fields {cap.role}" for cap in caps),
        }
