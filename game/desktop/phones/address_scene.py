"""The dialog that offers this machine's other addresses."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from game.base.errors import BadInputError
from game.desktop.core.app import App
from game.desktop.phones.room_scene import RoomScene
from game.desktop.render.colours import GLOW
from game.desktop.ui.buttons import PlateButton, back_button
from game.desktop.ui.containers import Column, Row
from game.desktop.ui.panels import dialog
from game.desktop.ui.pictures import Icon
from game.desktop.ui.scroll_list import ScrollList, ScrollPosition
from game.desktop.ui.spacing import Align, Expand, Margin
from game.desktop.ui.text import Paragraph, Text
from game.desktop.ui.theme import EXPLANATION, LEAD, NOTE, Gap, Height, Width
from game.desktop.ui.widget import Widget
from resources.grammar import run_on
from resources.words import say

if TYPE_CHECKING:
    from game.phones.addresses import Address
    from game.phones.host import PhoneHost

MOST_ROWS = 5
_ICONS = {"home": "house", "other": "globe", "vpn": "tunnel", "virtual": "plug"}


class AddressScene(RoomScene):
    """Lists the addresses, the likeliest first, and moves the room to the one that is chosen."""

    def __init__(self, app: App, host: PhoneHost) -> None:
        super().__init__(app, host)
        self._addresses, self._scroll = host.addresses(), ScrollPosition()
        self.focus = "back"

    def layout(self) -> Widget:
        count, about = len(self._addresses), say("phone_host.address.about")
        if self._guests.signed_in:
            about = run_on(about, say("phone_host.address.joined"))
        shown = min(MOST_ROWS, count)
        content = Column(
            Paragraph(about, EXPLANATION, 0.5),
            ScrollList(
                self._scroll, count, self._row, rows_shown=shown, row_height=Height.TALL_ROW
            ),
            Align(back_button(self.back)),
        )
        return dialog(say("phone_host.address.title"), content, Width.MEDIUM)

    def _row(self, number: int) -> Widget:
        address = self._addresses[number]
        network = address.network.name.lower()
        words = Column(
            Row(Text(address.ip, LEAD), Expand(Text(address.adapter, NOTE, cut=True))),
            Text(say(f"phone_host.address.{network}"), NOTE),
            gap=Gap.NONE,
            align=0.5,
        )
        in_use = Text(say("phone_host.address.in_use"), NOTE.in_colour(GLOW))
        face = Row(
            Icon(_ICONS.get(network, "keyboard")),
            Expand(words),
            in_use if address.ip == self._host.shown_ip else None,
        )
        padded = Margin(face, across=Gap.SMALL)
        press = partial(self._move_to, address)
        return PlateButton(f"address {number}", press, padded, padding=Gap.SMALL)

    def _move_to(self, address: Address) -> None:
        try:
            if address.ip != self._host.shown_ip:
                self._host.move_to(address)
        except BadInputError as error:
            self.app.sounds.play("refuse")
            self.app.notices.warn(f"{error}.")
        else:
            self.back()
