"""Sets the length of a game's board and how it is finished, and opens it to be drawn on."""

from functools import partial

from components.table.games import Finish
from game.desktop.render.colours import WELL
from game.desktop.ui.buttons import Button
from game.desktop.ui.containers import Column, Row
from game.desktop.ui.panels import Panel
from game.desktop.ui.spacing import Expand, Spacer
from game.desktop.ui.text import Paragraph
from game.desktop.ui.theme import BIG_BUTTON, EXPLANATION, Gap
from game.desktop.ui.widget import Widget
from game.desktop.workshop.game.piece_pictures import BoardPicture
from game.desktop.workshop.game.pieces.board_editor_scene import BoardEditorScene
from game.desktop.workshop.game.pieces.panel import PiecePanel
from game.desktop.workshop.game.pieces.rule_button import rule_button
from game.desktop.workshop.game.steppers import choice_stepper, number_stepper
from game.workshop import board_edits, piece_edits, piece_rules
from resources.words import say

USUAL_LENGTH = 30


class BoardPanel(PiecePanel):
    """Shows the board as it will be played on."""

    name = "board"

    def in_game(self) -> bool:
        return bool(self.box.track)

    def add(self) -> None:
        self._set_length(USUAL_LENGTH)

    def settings(self) -> Widget:
        box, lengths = self.box, piece_edits.numbers_for("track")
        draw_on = self._open_board if box.track >= board_edits.SHORTEST_TO_DRAW_ON else None
        star_rule = rule_button(self.draft, self.open_scene, self.name, piece_rules.star_opening())
        rows = Column(
            number_stepper(self.dialogs, "track", box.track, lengths, self._set_length),
            choice_stepper("finish", box.board.finish, list(Finish), self._set_finish),
            Button(
                "spaces",
                say("pieces.board.spaces"),
                draw_on,
                "star",
                lit=bool(draw_on),
                style=BIG_BUTTON,
            ),
            Spacer(),
            Paragraph(
                say(f"pieces.board.finish.{box.board.finish.name.lower()}"), EXPLANATION, 0.5
            ),
            Spacer(),
            star_rule if box.board.star_spaces else None,
            self.take_out_button(partial(board_edits.with_length, track=0)),
            gap=Gap.SMALL,
        )
        board = Panel(BoardPicture(box.track, box.board), WELL, WELL, padding=Gap.SMALL)
        return Row(Expand(rows), Expand(board))

    def _open_board(self) -> None:
        self.open_scene(partial(BoardEditorScene, draft=self.draft))

    def _set_finish(self, finish: str) -> bool:
        return self.draft.set("board", finish=finish)

    def _set_length(self, track: int) -> None:
        before = board_edits.special_spaces(self.box.board)
        self.draft.edit(partial(board_edits.with_length, track=track))
        if lost := before - board_edits.special_spaces(self.box.board):
            self.notify(say("pieces.board.lost", count=lost))
