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
    def __init__(self, lesson: Lesson) -> None:
        self._steps = lesson.steps
        self.number = -1
        self.bout: RoundHistory
        self.go_on()

    @property
    def finished(self) -> bool:
        return self.verdict is Verdict.RIGHT and self.number == len(self._steps) - 1

    @property
    def answer(self) -> Action:
        """The lesson's own, unless earlier choices have ruled that out."""
        model = self._steps[self.number].answer
        moves = sorted(self.actions(), key=lambda action: str(action) != model)
        return next(filter(self.works, moves))

    def works(self, action: Action) -> bool:
        story = self.bout.play(action, LEARNER)[LEARNER]
        self.bout.undo()
        return self._achieved(story) >= set(self._steps[self.number].goal)

    def actions(self) -> list[Action]:
        return self.bout.actions(LEARNER) if self.verdict is Verdict.OPEN else []

    def play(self, action: Action) -> list[TurnViews]:
        """The move, and the other gang's reply if it has one."""
        step, right = self._steps[self.number], self.works(action)
        chapters = [self.bout.play(action, LEARNER)]
        self.verdict = Verdict.RIGHT if right else Verdict.WRONG
        if right and step.reply:
            chapters.append(self.bout.play(self._find(step.reply), 1 - LEARNER))
        return chapters

    def retry(self) -> None:
        self.bout.undo()
        self.verdict = Verdict.OPEN

    def go_on(self) -> None:
        self.number += 1
        self.verdict = Verdict.OPEN
        if position := self._steps[self.number].position:
            self.bout = RoundHistory(position)
        elif self.bout.view(LEARNER).to_move != LEARNER:
            self.bout.play(PASS, 1 - LEARNER)

    def _find(self, text: str) -> Action:
        return next(action for action in self.bout.actions(LEARNER) if str(action) == text)

    def _achieved(self, story: Story) -> set[str]:
        """Everything that a goal can ask for, such as `web 3`, `kills d5`, `on c4` or `safe`."""
        deaths = [event for event in story.events if isinstance(event, Died)]
        caps = story.after.gangs[LEARNER].mushrooms
        webs = (group for group in self.bout.groups(story.after) if group.gang == LEARNER)
        return {
            *(event_kind(type(event)) for event in story.events),
            *(f"kills {tile_name(death.at)}" for death in deaths if death.gang != LEARNER),
            *(["safe"] * all(death.gang != LEARNER for death in deaths)),
            *(f"web {group.strength}" for group in webs),
            *(f"on {tile_name(cap.at)}" for cap in caps),
            *(f"fields {cap.role}" for cap in caps),
        }
