"""Turns a wheel or a touchpad into rows for the scene on top to scroll by."""

from game.desktop.core.app import App
from resources.controls import Intent


class WheelInput:
    """Adds up how far the wheel has turned."""

    def __init__(self, app: App) -> None:
        self._app = app
        self._notches = 0.0  # how far the wheel has turned since it last scrolled a row

    def turn(self, notches: float) -> None:
        """Scroll a row for each whole notch. A touchpad sends fractions, which add up."""
        if not self._app.focused:
            return
        if notches * self._notches < 0:  # it has turned back
            self._notches = 0
        self._notches = round(self._notches + notches, 6)  # or ten tenths would fall short of one
        rows = int(self._notches)
        self._notches -= rows
        for _ in range(abs(rows)):
            self._app.ready().wheel(Intent.UP if rows > 0 else Intent.DOWN)
