"""A scene that is built from widgets."""

from collections.abc import Sequence
from dataclasses import replace

from game.desktop.core.devices import Device
from game.desktop.core.scene import Scene
from game.desktop.render.boxes import PAGE
from game.desktop.render.canvas import Canvas
from game.desktop.render.pictures import Picture
from game.desktop.ui.prompts import PROMPT_AREA, Prompt, prompt_bar
from game.desktop.ui.widget import Ui, Widget
from resources.controls import Intent, Jump
from resources.words import say

CONTENT_AREA = PAGE._replace(h=PROMPT_AREA.y - 3)


class WidgetScene(Scene):
    """A subclass says what is on its screen in `layout`, and the containers place it."""

    def layout(self) -> Widget:
        """Build the widgets for this frame. They get the whole page above the prompts."""
        raise NotImplementedError

    def prompts(self) -> Sequence[Prompt]:
        """List what the bar along the bottom shows."""
        return usual_prompts(self)

    def page_through(self, jump: Jump) -> None:
        """In a dialog with nothing to scroll, the focus goes to the first control or the last."""
        if self.overlay and self.controls and self._scroller() is None:
            self._move_focus(list(self.controls)[-1 if jump.forwards else 0])
        else:
            super().page_through(jump)

    def draw(self, canvas: Canvas) -> None:
        ui = ui_for(self, canvas)
        self.layout().draw(ui, CONTENT_AREA)
        if ui.on_top:
            prompt_bar(self.prompts()).draw(ui, PROMPT_AREA)


def ui_for(scene: Scene, canvas: Canvas) -> Ui:
    """Gather what a scene's widgets may know."""
    app = scene.app
    on_top = scene is app.stack.top
    return Ui(
        canvas=canvas,
        add=scene.add,
        focus=scene.focus if on_top else "",
        on_top=on_top,
        time=app.time,
        lively=app.lively,
        device=app.device,
        keys=app.settings.keys,
        buttons=app.settings.buttons,
        pad_family=app.pad_family,
    )


def unseen_pictures(scene: Scene, page: Widget) -> list[Picture]:
    """List the pictures that a page would need, without showing it or adding its controls."""
    canvas = scene.app.blank_canvas()
    page.draw(replace(ui_for(scene, canvas), add=lambda name, control: False), CONTENT_AREA)
    return list(dict.fromkeys(mark[0] for layer in canvas.layers for mark in layer))


def usual_prompts(scene: Scene) -> list[Prompt]:
    """These suit a screen of buttons. A mouse or a finger needs no telling."""
    if scene.app.device not in (Device.KEYBOARD, Device.PAD):
        return []
    prompts = [Prompt(Intent.CONFIRM, say("button.choose"))]
    if len(scene.app.stack.scenes) > 1:
        prompts.append(Prompt(Intent.BACK, say("button.back")))
    return prompts
