"""The scenes that are open, one on top of another."""

from collections.abc import Callable

from components.lobby import Pause
from game.desktop.core.scene import Scene
from game.desktop.core.tweens import ease_out
from game.desktop.render.boxes import PAGE
from game.desktop.render.canvas import Canvas
from game.desktop.render.colours import NIGHT

FADE_SECONDS = 0.45  # a full screen fades in
SLIDE_SECONDS, SLIDE_DISTANCE = 0.2, 36  # a dialog slides up


class SceneStack:
    """Opens and closes scenes. Only the top one runs, and a dialog shows the screen beneath it."""

    def __init__(self, changed: Callable[[], None]) -> None:
        self.scenes: list[Scene] = []
        self._changed = changed

    @property
    def top(self) -> Scene:
        return self.scenes[-1]

    @property
    def base(self) -> Scene:
        """This is the highest scene that fills the screen."""
        return next(scene for scene in reversed(self.scenes) if not scene.overlay)

    def go(self, scene: Scene) -> None:
        """Close every scene, and open this one."""
        self.finish_work()
        self.scenes = [scene]
        self._changed()

    def push(self, scene: Scene) -> None:
        self.top.leave()
        self.scenes.append(scene)
        self._changed()

    def pop(self) -> None:
        if not self.scenes.pop().overlay:
            self.base.fade_in_again()
        self._changed()

    def unwind(self, scene: Scene) -> None:
        """Close everything above a scene."""
        while self.top is not scene:
            self.pop()

    def close_base(self) -> None:
        """Close a screen, with any dialogs over it."""
        self.unwind(self.base)
        self.pop()

    def close_all_but_first(self) -> None:
        self.unwind(self.scenes[0])

    def finish_work(self) -> None:
        """Have every scene save what is still being made for it in the background."""
        for scene in self.scenes:
            scene.finish_work()

    def interrupt(self, why: Pause) -> None:
        """Tell every scene that the device slept, or that the window lost the focus."""
        for scene in self.scenes:
            scene.interrupt(why)
        self._changed()

    def grow_older(self, seconds: float) -> None:
        """Let time pass for the scenes' entrances, and for the pictures under a dialog."""
        for scene in self.scenes:
            scene.age += seconds
        if self.top.overlay:
            self.base.behind(seconds)

    def draw(self, canvas: Canvas, *, reduced_motion: bool) -> None:
        """Draw the screen, and the top dialog over it."""

        def arrived(scene: Scene, seconds: float) -> float:
            return 1 if reduced_motion else ease_out(min(1, scene.age / seconds))

        base, top = self.base, self.top
        base.compose(canvas)
        canvas.layer()
        canvas.veil(NIGHT, 1 - arrived(base, FADE_SECONDS))
        if top is not base:
            share = arrived(top, SLIDE_SECONDS)
            # Under a second dialog, the screen is dim already.
            canvas.veil(NIGHT, top.dimming * (share if self.scenes[-2] is base else 1))
            canvas.cover(PAGE.inset(-1000))
            canvas.opacity, canvas.drop = max(0.02, share), SLIDE_DISTANCE * (1 - share)
            top.compose(canvas)
            canvas.opacity, canvas.drop = 1, 0
