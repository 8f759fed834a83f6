"""What every screen with a playable field does with a press."""

from game.desktop.core.scene import Scene
from game.desktop.field.board_widget import BOARD, BoardWidget
from game.desktop.field.inspector import draw_inspector, hidden
from game.desktop.render.boxes import Box
from game.desktop.render.canvas import Canvas
from game.desktop.render.pictures import Picture
from game.desktop.ui.prompts import Prompt
from resources.controls import Intent
from resources.words import say

FIELD = Box.around(640, 380, 716, 716)


class BoardScene(Scene):
    board: BoardWidget
    hurried = True

    def compose(self, canvas: Canvas) -> None:
        super().compose(canvas)
        if self.app.inspecting and self is self.app.stack.top:
            draw_inspector(canvas, self.board)
            self.controls = {name: c for name, c in self.controls.items() if not hidden(c.box)}

    def upcoming(self) -> Picture | None:
        return self.board.upcoming()

    def leave(self) -> None:
        self.board.skip()
        self.board.stage.sweep()

    def intend(self, intent: Intent) -> None:
        if self.board.skip():
            return
        if intent is Intent.DANGER:
            self._toggle_dangers()
        elif intent is Intent.NEXT and self.focus == BOARD and self.board.picker.actions:
            self.board.picker.jump()
        elif not (intent is Intent.BACK and self.board.cancel()):
            super().intend(intent)

    def tap(self, x: float, y: float) -> None:
        if not self.board.skip():
            super().tap(x, y)

    def hover(self, x: float, y: float) -> bool:
        return not self.board.busy and super().hover(x, y)

    def board_prompts(self, leave: Prompt) -> list[Prompt]:
        """`leave` is what going back does once there is nothing to cancel."""
        board, picker = self.board, self.board.picker
        if board.busy:
            return [Prompt(Intent.CONFIRM, say("field.skip"))]
        if picker.menu or picker.selected is not None:
            leave = Prompt(Intent.BACK, say("field.cancel"), "close", board.cancel)
        prompts = [Prompt(Intent.CONFIRM, board.confirm_label), leave]
        if picker.actions:
            label, lit = say("field.dangers"), board.danger_map
            prompts.append(Prompt(Intent.DANGER, label, "skull", self._toggle_dangers, lit))
        return prompts

    def _toggle_dangers(self) -> None:
        self.board.danger_map = not self.board.danger_map
