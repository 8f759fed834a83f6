"""The base of every screen with a field to play on."""

from game.desktop.core.scene import Scene
from game.desktop.field.board_hooks import BoardHooks
from game.desktop.field.board_widget import BOARD, BoardWidget
from game.desktop.field.inspector import Inspector
from game.desktop.render.canvas import Canvas
from game.desktop.render.pictures import Picture
from game.desktop.ui.inspector_panels import uncovered
from game.desktop.ui.prompts import Prompt
from game.desktop.ui.widget_scene import CONTENT_AREA, WidgetScene, ui_for
from resources.controls import Intent
from resources.words import say


def board_hooks(scene: Scene, *, mute: bool = False) -> BoardHooks:
    """Gather the callbacks that a board on this scene may use."""
    app = scene.app

    def set_focus(name: str) -> None:
        scene.focus = name

    return BoardHooks(
        settings=lambda: app.settings,
        play_sound=(lambda name: None) if mute else app.sounds.play,
        request_redraw=app.request_redraw,
        focus=lambda: scene.focus,
        set_focus=set_focus,
    )


class BoardScene(WidgetScene):
    """Gives its board the first chance at each press, and any press skips an animation."""

    board: BoardWidget

    def compose(self, canvas: Canvas) -> None:
        super().compose(canvas)
        if self.app.inspecting and self is self.app.stack.top:
            inspector = Inspector(self.board.history, self.board.picker.cursor)
            inspector.draw(ui_for(self, canvas), CONTENT_AREA)
            self.controls = uncovered(self.controls, CONTENT_AREA)

    def upcoming(self) -> Picture | None:
        return self.board.upcoming()

    def leave(self) -> None:
        self.board.skip()
        self.board.stage.finish_effects()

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
        """List the board's prompts. `leave` is what going back does with nothing to cancel."""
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
