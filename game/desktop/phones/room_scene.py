"""The base of the dialogs about the phones' room."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.desktop.core.app import App
from game.desktop.ui.widget_scene import WidgetScene

if TYPE_CHECKING:
    from game.phones.host import PhoneHost


class RoomScene(WidgetScene):
    """A dialog that closes by itself when phones are turned off."""

    overlay = True

    def __init__(self, app: App, host: PhoneHost) -> None:
        super().__init__(app)
        self._host, self._guests = host, host.room.guests

    def update(self, seconds: float) -> None:
        if self.app.phones.host is not self._host:
            self.app.stack.pop()
