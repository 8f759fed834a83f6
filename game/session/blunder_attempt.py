"""One attempt at a puzzle that was made from the player's own blunder."""

from dataclasses import replace

from components.actions import Action
from components.views import Beat, Story, View
from components.world import EVERYTHING, Viewer
from game.base.background_worker import Worker
from game.bots.field.fair_goals import Ruling, ruling_on
from game.bots.field.memory import Memory
from game.bots.field.possible_positions import with_roles
from game.formats.kept_blunders import KeptBlunder
from game.rounds.history import RoundHistory, TurnViews
from game.session.lesson_coach import Verdict


class BlunderAttempt:
    """Takes one move from the player, has it judged, and then plays out what follows from it.

    It shows only what the mover knew. The secrets behind that are settled after the move, so that
    a move which needs luck meets the bad kind.
    """

    def __init__(self, blunder: KeptBlunder) -> None:
        assert blunder.goal is not None
        self.blunder = blunder
        self.goal, self.moves = blunder.goal, blunder.moves
        self.hunter = blunder.view.to_move or 0
        self.viewer: Viewer = self.hunter
        self.history = RoundHistory(blunder.position, blunder.options)
        self.chosen: Action | None = None
        self.ruling: Ruling | None = None
        self._memory = Memory(self.hunter, self.history.view(self.hunter), blunder.remembered)
        self._stories: list[Story] = []

    @property
    def view(self) -> View:
        return self._stories[-1].after if self._stories else self.blunder.view

    @property
    def verdict(self) -> Verdict:
        if self.ruling is None or len(self._stories) < len(self.ruling.line):
            return Verdict.OPEN
        return Verdict.RIGHT if self.ruling.works else Verdict.WRONG

    @property
    def awaits_reply(self) -> bool:
        return self.chosen is not None and self.verdict is Verdict.OPEN

    def actions(self) -> list[Action]:
        return self.history.actions(self.viewer) if self.chosen is None else []

    def stories(self, last: int) -> list[Story]:
        return self._stories[-last:]

    def reply(self, worker: Worker, seconds: float) -> Action | None:
        """Return the next move to play out, starting with the chosen one, once that is judged."""
        if self.ruling is None:
            view, options = self.blunder.view, self.blunder.options
            job = (view, self.goal, self.moves, self.chosen, options)
            self.ruling = worker.ask(seconds, ruling_on, *job)
            if self.ruling is None:
                return None
            self.history = RoundHistory(self.ruling.position, options)
        return self.ruling.line[len(self._stories)]

    def hint(self, worker: Worker, seconds: float) -> tuple[Action, ...]:
        return (self.blunder.better,)

    def play(self, action: Action) -> TurnViews:
        turn = self.history.play(action, EVERYTHING)
        self._stories.append(self._as_remembered(turn[self.viewer]))
        return {**turn, self.viewer: self._stories[-1]}

    def _as_remembered(self, story: Story) -> Story:
        """Keep the roles that the mover knows on show, as their caps move through the moss."""

        def after(beats: int, view: View) -> View:
            return with_roles(view, self._memory.after(None, story.beats[:beats], view).roles)

        beats = (Beat(it.events, after(n, it.view)) for n, it in enumerate(story.beats, 1))
        last = after(len(story.beats), story.after)
        told = replace(story, before=self.view, beats=tuple(beats), after=last)
        self._memory = self._memory.after(story.gang, story.beats, story.after)
        return told
