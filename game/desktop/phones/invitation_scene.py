"""The dialog that gives one person's seat to a phone."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.desktop.core.app import App
from game.desktop.phones.join_signs import Joining, large_sign
from game.desktop.phones.room_scene import RoomScene
from game.desktop.ui.buttons import back_button
from game.desktop.ui.containers import Column
from game.desktop.ui.panels import dialog
from game.desktop.ui.spacing import Align, Expand
from game.desktop.ui.text import Paragraph
from game.desktop.ui.theme import EXPLANATION
from game.desktop.ui.widget import Widget
from resources.words import say

if TYPE_CHECKING:
    from game.phones.host import PhoneHost


class InvitationScene(RoomScene):
    """Shows a code that works once, and only while it is open. It closes when that is used."""

    def __init__(self, app: App, host: PhoneHost, name: str) -> None:
        super().__init__(app, host)
        self._name, self._code = name, self._guests.invite(name)

    def update(self, seconds: float) -> None:
        if self._guests.invited is None:
            self.app.stack.pop()
            self.app.sounds.play("join")
            self.app.notices.show(say("phone_host.invite.done", name=self._name))
        elif self._name not in self.app.phones.people():
            self.back()
        else:
            super().update(seconds)

    def back(self) -> None:
        self._guests.withdraw_invitation()
        super().back()

    def layout(self) -> Widget:
        joining = Joining(self._host.link(self._code), self._host.address, self._code)
        content = Column(
            Paragraph(say("phone_host.invite.about", name=self._name), EXPLANATION, 0.5),
            Expand(large_sign(joining)),
            Align(back_button(self.back)),
        )
        return dialog(say("phone_host.invite.title", name=self._name), content, tall=True)
