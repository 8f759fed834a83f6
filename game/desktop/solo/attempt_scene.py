"""What the screens of a puzzle, the daily challenge and a player's own puzzle share."""

from collections.abc import Sequence
from typing import Generic, TypeVar

from components.actions import PASS, Action
from components.lobby import Person
from components.world import PUBLIC
from game.desktop.field.board_scene import BoardScene, board_hooks
from game.desktop.field.board_widget import BoardWidget
from game.desktop.learn.coach_panel import coach_panel, coached_field
from game.desktop.learn.example_players import red_and_blue
from game.desktop.ui.buttons import Button
from game.desktop.ui.containers import Grid
from game.desktop.ui.prompts import Prompt
from game.desktop.ui.widget import Widget
from game.session.blunder_attempt import BlunderAttempt
from game.session.lesson_coach import Verdict
from game.session.puzzle_attempt import PuzzleAttempt
from levels.puzzles import PuzzleGoal
from resources.controls import Intent
from resources.word_lists import words_in
from resources.words import say

AnyAttempt = TypeVar("AnyAttempt", PuzzleAttempt, BlunderAttempt)

_MARKED_TURNS = 2  # the player's last move, and the reply
_YELLOW, _GREEN = 1, 3  # their places among the gangs' colours


class AttemptScene(BoardScene, Generic[AnyAttempt]):
    """Lets the player try for a goal, while the background worker finds the replies and hints.

    A subclass gives the words, says where Next leads, and keeps the result.
    """

    attempt: AnyAttempt

    def title(self) -> str:
        raise NotImplementedError

    def words(self, verdict: Verdict) -> str:
        raise NotImplementedError

    def next_button(self) -> Widget:
        """Make the button that takes the place of "Show me" once it is solved. It is `next`."""
        raise NotImplementedError

    def start_again(self) -> None:
        raise NotImplementedError

    def note_shown(self) -> None:
        raise NotImplementedError

    def note_solved(self) -> None:
        raise NotImplementedError

    def begin(self, attempt: AnyAttempt) -> None:
        self.attempt = attempt
        self._leaders = attempt.view.gangs[attempt.hunter].leaders  # the player's, at the start
        self.helped = False  # a move has been shown in this attempt
        self._asking = False  # the player is waiting to be shown a move
        self._lost = False  # it turned out that no move still succeeds
        self._passing = False  # a second press will pass
        hooks, seats = board_hooks(self), _seats(len(attempt.view.gangs), attempt.hunter)
        self.board = BoardWidget(hooks, attempt.history, attempt.view, seats, self.pick)

    def update(self, seconds: float) -> None:
        attempt, worker = self.attempt, self.app.worker
        self.board.update(seconds)
        if attempt.awaits_reply:
            reply = attempt.reply(worker, seconds)
            if reply is not None and not self.board.busy:
                self._play(reply)
        elif self._asking and (found := attempt.hint(worker, seconds)) is not None:
            self._asking, self._lost = False, not found
            for action in found:
                self.helped = True
                self.note_shown()
                self._point_out(action)
            self.app.request_redraw()

    def layout(self) -> Widget:
        attempt, board = self.attempt, self.board
        board.show(attempt.view, attempt.actions(), attempt.stories(_MARKED_TURNS))
        verdict = Verdict.OPEN if board.busy else attempt.verdict
        failed = verdict is Verdict.WRONG or self._lost
        again = Button("again", say("puzzle.again"), self.start_again, "undo", lit=failed)
        may_show = bool(board.picker.actions) or verdict is Verdict.WRONG
        show = Button("go", say("lesson.show"), self.show if may_show else None, "eye")
        panel = coach_panel(
            title=self.title(),
            subtitle=say(f"puzzle.goal.{attempt.goal}", count=attempt.moves),
            words=self.words(verdict),
            task=self._task(verdict),
            verdict=verdict,
            buttons=Grid([again, self.next_button() if verdict is Verdict.RIGHT else show]),
        )
        return coached_field(panel, board)

    def prompts(self) -> Sequence[Prompt]:
        prompts = self.board_prompts(Prompt(Intent.BACK, say("button.back"), "left", self.back))
        if self._may_pass():
            label = say("field.pass_ask") if self._passing else say("action.pass")
            prompts.append(Prompt(Intent.PASS, label, "skip", self._pass, self._passing))
        return prompts

    def intend(self, intent: Intent) -> None:
        if intent is Intent.PASS and self._may_pass():
            self._pass()
        else:
            self._passing &= intent is Intent.CONFIRM
            super().intend(intent)

    def pick(self, action: Action) -> None:
        self._play(action)

    def show(self) -> None:
        """After a failed attempt, the move is shown from the start."""
        if self.attempt.verdict is Verdict.WRONG:
            self.start_again()
        self._asking = True

    def goal_to_speak_of(self, verdict: Verdict) -> PuzzleGoal:
        """A hunt that cost the player a leader is told as a failure to save it."""
        attempt = self.attempt
        fell = attempt.view.gangs[attempt.hunter].leaders < self._leaders
        return PuzzleGoal.SAVE if verdict is Verdict.WRONG and fell else attempt.goal

    def your_turn(self) -> str:
        """Say what is asked of the player, while it is their move."""
        raise NotImplementedError

    def announce(self, verdict: Verdict) -> None:
        """The last move has been animated."""
        self.focus = "next" if verdict is Verdict.RIGHT else "again"
        self.app.sounds.play("join" if verdict is Verdict.RIGHT else "refuse")

    def _task(self, verdict: Verdict) -> str:
        if verdict is not Verdict.OPEN:
            return say(f"puzzle.verdict.{verdict}")
        if self._lost:
            return say(f"puzzle.lost.{self.attempt.goal}")
        if self._asking or not self.board.picker.actions:
            return say("puzzle.thinking")
        return self.your_turn()

    def _may_pass(self) -> bool:
        """Standing still can keep a leader safe, but it hunts nobody."""
        return self.attempt.goal is PuzzleGoal.SAVE and bool(self.board.picker.actions)

    def _pass(self) -> None:
        self._passing = not self._passing
        if not self._passing:
            self.pick(PASS)

    def _point_out(self, action: Action) -> None:
        self._passing = action == PASS
        if self._passing:
            self.focus = f"prompt {Intent.PASS}"
        else:
            self.board.point_out(action)

    def _play(self, action: Action) -> None:
        turn = self.attempt.play(action)
        self._asking = self._passing = False
        if self.attempt.verdict is Verdict.RIGHT:
            self.note_solved()
        self.board.perform(turn[self.attempt.viewer], turn[PUBLIC], self._after_the_move)

    def _after_the_move(self) -> None:
        if (verdict := self.attempt.verdict) is not Verdict.OPEN:
            self.announce(verdict)


def _seats(gangs: int, player: int) -> list[Person]:
    """The player is always Red, and the next to move is Blue."""
    yellow, green = words_in("puzzle.crowd")
    others = Person(yellow, None, colour=_YELLOW), Person(green, None, colour=_GREEN)
    cast = [*red_and_blue("puzzle.cast"), *others]
    return [cast[(gang - player) % gangs] for gang in range(gangs)]
