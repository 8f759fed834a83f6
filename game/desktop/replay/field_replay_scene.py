"""A replay of a round on the field, through anyone's eyes."""

from functools import partial

from components.views import View
from components.world import EVERYTHING, PUBLIC, Viewer
from game.desktop.core.app import App
from game.desktop.field.board_scene import board_hooks
from game.desktop.field.board_widget import BoardWidget
from game.desktop.field.field_page import FieldPage
from game.desktop.field.panels.log import LogPanel
from game.desktop.field.panels.notes import NotesPanel
from game.desktop.field.panels.player_cards import PlayerCards, featured_gang
from game.desktop.render.colours import BARK, CREAM
from game.desktop.replay.replay_scene import ReplayScene
from game.desktop.replay.review_scene import open_review
from game.desktop.ui.buttons import Button, PlateButton
from game.desktop.ui.containers import Column, Row
from game.desktop.ui.pictures import Art, Icon
from game.desktop.ui.spacing import ByTextSize, Expand, Margin, Sized
from game.desktop.ui.text import Text
from game.desktop.ui.theme import BODY, SMALL_BUTTON, TINY_BUTTON, Gap, PictureSize
from game.desktop.ui.widget import Widget
from game.formats.field.replays import FieldReplay, is_turning_point
from game.rounds.history import RoundHistory
from game.rounds.notes import Note
from game.rounds.recent_turns import log_lines
from resources.words import say

LOGGED = 10  # how many turns the log looks back over


class FieldReplayScene(ReplayScene):
    """Shows the field, the cards and the log as the chosen viewer saw them at each turn."""

    def __init__(self, app: App, replay: FieldReplay, history: RoundHistory) -> None:
        numbered = enumerate(history.turns, 1)
        marks = [number for number, turn in numbered if is_turning_point(turn[PUBLIC])]
        super().__init__(app, replay, marks)
        self._replay, self._history = replay, history
        self.board = BoardWidget(board_hooks(self), history, self._view(), replay.players)

    @property
    def busy(self) -> bool:
        return self.board.busy

    @property
    def restless(self) -> bool:
        return self.board.stage.restless

    def animate(self, seconds: float) -> None:
        self.board.update(seconds)

    def perform(self) -> None:
        turn = self._history.turns[self.turn - 1]
        self.board.perform(turn[self.viewer], turn[PUBLIC], lambda: None)

    def jump(self) -> None:
        self.board.skip()
        self.board.stage.finish_effects()

    def layout(self) -> Widget:
        self.board.show(self._view(), live=False)
        viewers = map(self._viewer_button, self.viewers)
        transport = Margin(self.transport(), down=Gap.TINY)
        controls = Column(*viewers, self._log(), self._review_button(), transport, gap=Gap.SMALL)
        return FieldPage(self._cards_and_notes(), self.board, controls)

    def _review_button(self) -> Widget | None:
        """A review shows secrets, so there is none until the round is over."""
        if not self._replay.over:
            return None
        return Button("review", say("review.open"), self._review, "chart", style=SMALL_BUTTON)

    def _review(self) -> None:
        self.seek(self.turn)
        gang = self.viewer if self.viewer in range(len(self._replay.players)) else None
        midway = 0 < self.turn < self.length
        open_review(self.app, self._replay, gang, self.turn - 1 if midway else None)

    def _cards_and_notes(self) -> Widget:
        view, history = self.board.stage.view, self._history
        turn, turns = history.turns_until(self._view()), history.turns_until(history.view(PUBLIC))
        status = say("replay.turn", turn=turn, turns=turns)
        notes = (
            Note(say("replay.watch_as"), self._what_is_seen()),
            Note(say("replay.marks"), say("replay.marks_about")),
        )
        players, groups = self._replay.players, self.board.stage.groups
        cards = PlayerCards(view, players, featured_gang(view), status, groups=groups, timed=False)
        return Column(cards, NotesPanel(notes), gap=Gap.SMALL)

    def _log(self) -> Widget:
        """A turn is only told once its animation is over."""
        told = self.turn - 1 if self.busy else self.turn
        turns = self._history.turns[max(0, self.turn - LOGGED) : told]
        stories = [turn[self.viewer] for turn in turns]
        lines = log_lines(stories, self.board.names, self._history.mods)
        return LogPanel(lines, self._replay.players)

    def _viewer_button(self, viewer: Viewer) -> Widget:
        lit = viewer == self.viewer
        ink = BARK if lit else CREAM
        if viewer is None or viewer == EVERYTHING:
            picture: Widget = Icon("people" if viewer is PUBLIC else "eye", colour=ink)
        else:
            picture = Art("ui/mark", PictureSize.ICON, self._replay.players[viewer].colour)
        name = Text(self.viewers[viewer], BODY.in_colour(ink))
        face = Row(picture, Expand(name))
        snug = Row(picture, Expand(name), gap=Gap.TINY)  # for the widest name in the largest text
        padded = ByTextSize(Margin(face, across=Gap.MEDIUM), Margin(snug, across=Gap.TINY))
        press = partial(self.watch_as, viewer)
        button = PlateButton(f"as {viewer}", press, padded, lit=lit, padding=Gap.NONE)
        return Sized(button, height=TINY_BUTTON.height)

    def _view(self) -> View:
        turns = self._history.turns
        if not turns:
            return self._history.view(self.viewer)
        return (
            turns[self.turn - 1][self.viewer].after if self.turn else turns[0][self.viewer].before
        )

    def _what_is_seen(self) -> str:
        if not self._replay.over:
            return say("replay.shut")
        if self.viewer is None or self.viewer == EVERYTHING:
            return say("replay.seeing_public" if self.viewer is PUBLIC else "replay.seeing_all")
        return say("replay.seeing", name=self._replay.players[self.viewer].name)
