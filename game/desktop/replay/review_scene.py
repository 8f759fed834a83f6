"""The review of a finished round: its winning chances, and a verdict on each move."""

from collections.abc import Sequence
from functools import lru_cache, partial

from components.views import Story, View
from components.world import EVERYTHING, Viewer
from game.bots.field.judging import MoveVerdict
from game.desktop.core.app import App
from game.desktop.dialogs.question_scene import QuestionScene
from game.desktop.field.board_scene import board_hooks
from game.desktop.field.board_widget import BoardWidget
from game.desktop.field.field_page import FieldPage
from game.desktop.render.pictures import Picture
from game.desktop.replay.chances_graph import GRAPH
from game.desktop.replay.line_player import LinePlayer
from game.desktop.replay.marked_board import MarkedBoard, MarkedMove
from game.desktop.replay.review_panels import chances_panel, move_button, player_tabs, verdict_card
from game.desktop.ui.buttons import Button
from game.desktop.ui.containers import Column, Row
from game.desktop.ui.prompts import Prompt
from game.desktop.ui.spacing import Expand
from game.desktop.ui.theme import COMPACT_BUTTON, Gap
from game.desktop.ui.widget import Widget
from game.desktop.ui.widget_scene import WidgetScene
from game.formats.field.replays import FieldReplay
from game.review.explaining import explanation, move_name
from game.review.playouts import after_better, after_played
from game.review.round_review import RoundReview
from game.rounds.narration import narrate
from game.storage.own_puzzles import keep_blunder
from game.storage.saved_games import SaveSlot
from resources.controls import Intent, Jump
from resources.words import say

PLAYED, BETTER = "played", "better"  # the buttons that play a line out

_review_of = lru_cache(maxsize=4)(RoundReview)  # whoever comes back finds the work still done


def open_review(
    app: App, replay: FieldReplay, gang: int | None = None, turn: int | None = None
) -> None:
    """Open a finished round's review over the present scene.

    It starts on `gang`, or else on a person who did not win. `turn` counts from 0.
    """
    if not replay.over:
        app.notices.show(say("replay.shut"))
    elif not (review := _review_of(replay)).movers:
        app.notices.show(say("review.no_moves"))
    else:
        app.stack.push(ReviewScene(app, review, _keenest(replay) if gang is None else gang, turn))


def _keenest(replay: FieldReplay) -> int:
    winners, players = replay.result.winners if replay.result else (), replay.players
    return min(range(len(players)), key=lambda gang: (bool(players[gang].bot), gang in winners))


class ReviewScene(WidgetScene):
    """Shows the field as a mover saw it, with the verdict, while the worker judges the rest."""

    def __init__(self, app: App, review: RoundReview, gang: int, turn: int | None = None) -> None:
        super().__init__(app)
        self.review, self.gang = review, gang
        first = next((turn for turn, mover in review.movers.items() if mover == gang), 0)
        self.turn = first if turn is None else turn
        self.shows_secrets = False
        self.focus = "next mistake"
        self._browsing = turn is not None  # until then, the next mistake is the first
        self._offered: set[int] = set()  # the turns that have been offered as puzzles
        players = review.replay.players
        self.board = BoardWidget(board_hooks(self), review.history, self._view(), players)
        self.line = LinePlayer(self.board)
        self._keep_blunders()

    def update(self, seconds: float) -> None:
        # Asking again after an answer hands the worker its next job in the same frame.
        while self.review.advance(self.app.worker, seconds, self.turn, self.gang):
            self._keep_blunders()
            self.app.request_redraw()
        if self.line.name:
            self.app.request_redraw()
        self.board.update(seconds)
        self.line.update(seconds * self.app.settings.speed / 100)

    def seek(self, turn: int) -> None:
        self.line.stop()
        self.turn, self._browsing = max(0, min(len(self.review.replay.moves) - 1, turn)), True
        self.app.request_redraw()

    def upcoming(self) -> Picture | None:
        return self.board.upcoming()

    def leave(self) -> None:
        self.line.stop()

    def intend(self, intent: Intent) -> None:
        if intent is Intent.PEEK:
            self._toggle_secrets()
        else:
            super().intend(intent)

    def drag(self, x: float, y: float) -> None:
        graph = self.controls.get(GRAPH)
        if self.focus == GRAPH and graph and graph.point and graph.point(x, y):
            graph.press()

    def page_through(self, jump: Jump) -> None:
        """The page keys go to the chosen player's next or last move."""
        self.seek(self.turn + jump.steps(len(self.board.names), len(self.review.replay.moves)))

    def prompts(self) -> Sequence[Prompt]:
        secrets, lit = say("review.secrets"), self.shows_secrets
        return [
            Prompt(Intent.PEEK, secrets, "eye", self._toggle_secrets, lit),
            Prompt(Intent.BACK, say("button.back"), "left", self.back),
        ]

    def layout(self) -> Widget:
        self.board.show(self.line.view or self._view(), live=False)
        panel = Column(
            player_tabs(self.review, self.gang, self._choose),
            Expand(chances_panel(self.review, self.gang, self.turn, self.seek)),
            self._card(),
            self._buttons(),
            gap=Gap.SMALL,
        )
        return FieldPage(panel, MarkedBoard(self.board, self._marks()))

    def _buttons(self) -> Widget:
        button = partial(Button, style=COMPACT_BUTTON)
        steps = Row(
            button("step back", "", lambda: self.seek(self.turn - 1), "left"),
            button("step on", "", lambda: self.seek(self.turn + 1), "right"),
            Expand(
                button("next mistake", say("review.next"), self._next_mistake, "skip", lit=True)
            ),
            gap=Gap.SMALL,
        )
        can_retry = self.app.try_again and self.turn in self.review.movers
        retry = self._try_again if can_retry else None
        again = button("try again", say("review.try_again"), retry, "undo")
        return Column(steps, again, gap=Gap.SMALL)

    def _turn_number(self) -> int:
        return self.review.history.turns_until(self._story().before) + 1

    def _card(self) -> Widget:
        story, names, number = self._story(), self.board.names, self._turn_number()
        heading = say("review.vote", turn=number)
        if story.gang is not None:
            heading = say("review.turn", turn=number, name=names[story.gang])
        if story.action is None:
            lines = narrate(story, names)
            words = say("log.as_sentence", line=lines[0].text) if lines else ""
            watch = Button(PLAYED, say("review.watch"), partial(self._play, PLAYED), "play")
            return verdict_card(heading, None, words, watch)
        move = self.review.moves.get(self.turn)
        words = explanation(move, story.before, names) if move else say("review.judging")
        buttons = []
        for name, (action, verdict) in zip((PLAYED, BETTER), self._moves(), strict=False):
            late = name == PLAYED and story.why == "time_up"
            label = say("review.timed_out") if late else move_name(story.before, action)
            title = say("review.played" if name == PLAYED else "review.better")
            press, lit = partial(self._play, name), self.line.name == name
            buttons.append(move_button(name, title, label, verdict, press, lit=lit))
        return verdict_card(heading, move.verdict if move else None, words, *buttons)

    def _moves(self) -> list[MarkedMove]:
        """List the move that was played, and then a better one if there is any."""
        played, move = self._story().action, self.review.moves.get(self.turn)
        if played is None:
            return []
        moves: list[MarkedMove] = [(played, move.verdict if move else None)]
        if move and move.judgement and move.judgement.best != played:
            moves.append((move.judgement.best, MoveVerdict.BEST))
        return moves

    def _marks(self) -> list[MarkedMove]:
        return [] if self.line.begun else self._moves()

    def _story(self) -> Story:
        """Return the turn as its mover saw it."""
        return self.review.history.turns[self.turn][self.review.movers.get(self.turn, EVERYTHING)]

    def _viewer(self) -> Viewer:
        """Bad luck can only be seen with the secrets shown."""
        move = self.review.moves.get(self.turn)
        if self.shows_secrets or (move and move.surprise):
            return EVERYTHING
        return self.review.movers.get(self.turn, EVERYTHING)

    def _view(self) -> View:
        return self.review.history.turns[self.turn][self._viewer()].before

    def _choose(self, gang: int) -> None:
        own = [turn for turn, mover in self.review.movers.items() if mover == gang]
        self.seek(min(own, key=lambda turn: abs(turn - self.turn), default=self.turn))
        self.gang, self._browsing = gang, False

    def _toggle_secrets(self) -> None:
        self.line.stop()
        self.shows_secrets = not self.shows_secrets

    def _play(self, name: str) -> None:
        if self.line.name == name:
            self.line.stop()
        else:
            tell = after_played if name == PLAYED else after_better
            self.line.start(name, tell(self.review, self.turn, self._viewer()))

    def _next_mistake(self) -> None:
        """Go to it and play it out: its punishment, or else the chance that it missed."""
        marked = list(self.review.marked(self.gang))
        if not marked:
            key = "review.none" if self.review.judged_all(self.gang) else "review.none_yet"
            self.app.notices.show(say(key, name=self.board.names[self.gang]))
            return
        later = (turn for turn in marked if turn > self.turn and self._browsing)
        self.seek(next(later, marked[0]))
        judgement = self.review.moves[self.turn].judgement
        missed = judgement and judgement.fault and judgement.fault.is_a_miss
        self._play(BETTER if missed else PLAYED)
        self.line.linger()

    def _try_again(self) -> None:
        """It closes whatever is under the review, so a party is asked first."""
        app, gang = self.app, self.review.movers[self.turn]
        assert app.try_again is not None
        start = partial(app.try_again, app, self.review.replay, self.turn, gang)
        if app.games.slot is SaveSlot.PARTY and any(it.in_party for it in app.stack.scenes):
            body = say("review.retry.about", name=self.board.names[gang], turn=self._turn_number())
            answers = [(say("review.retry.yes"), start)]
            app.stack.push(QuestionScene(app, say("review.retry.title"), body, answers))
        else:
            start()

    def _keep_blunders(self) -> None:
        """Whoever played alone against bots gets their blunders back as puzzles."""
        replay = self.review.replay
        people = [gang for gang, player in enumerate(replay.players) if not player.bot]
        for turn, verdict in self.review.marked(people[0]).items() if len(people) == 1 else ():
            move = self.review.moves[turn]
            if verdict is MoveVerdict.BLUNDER and move.judgement and turn not in self._offered:
                self._offered.add(turn)
                keep_blunder(
                    self.app.store,
                    self.review.history.turns[turn][move.gang].before,
                    move.judgement.played,
                    move.judgement.best,
                    roles=move.roles,
                    options=replay.options,
                    mods=replay.mods,
                )
