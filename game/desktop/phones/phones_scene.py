"""The dialog that lets guests in on their phones, and shows the host who is connected."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from components.lobby import Person
from game.desktop.core.app import App
from game.desktop.dialogs.question_scene import QuestionScene
from game.desktop.phones.address_scene import AddressScene
from game.desktop.phones.guest_choices import Link, ask_about_guest, link_of
from game.desktop.phones.join_signs import Joining, large_sign
from game.desktop.phones.room_scene import RoomScene
from game.desktop.render.colours import ALARM, FADED, GLOW, GOLD, WELL
from game.desktop.ui.buttons import Button, PlateButton
from game.desktop.ui.containers import Column, Grid, Row
from game.desktop.ui.panels import Panel, dialog
from game.desktop.ui.pictures import Glow, Icon, Portrait
from game.desktop.ui.scroll_list import ScrollList, ScrollPosition
from game.desktop.ui.spacing import Expand, Sized
from game.desktop.ui.text import Paragraph, Text
from game.desktop.ui.theme import (
    BODY,
    EXPLANATION,
    LEAD,
    NOTE,
    SMALL_TEXT,
    SUBHEADING,
    Gap,
    Height,
    PictureSize,
    Width,
)
from game.desktop.ui.widget import Widget
from resources.words import say

if TYPE_CHECKING:
    from game.phones.host import PhoneHost

_MARKS = {
    Link.CONNECTED: ("phone", GLOW),
    Link.AWAY: ("warning", ALARM),
    Link.TAKEN_OVER: ("keyboard", GOLD),
    Link.NOT_AT_TABLE: ("question", GOLD),
    Link.NO_PHONE: ("keyboard", FADED),
}
_CAUSES = {"wifi": "globe", "firewall": "lock", "vpn": "tunnel", "internet": "phone"}  # with icons


def joining_of(host: PhoneHost) -> Joining:
    return Joining(host.link(), host.address, host.room.guests.code, host.room.guests.locked)


class PhonesScene(RoomScene):
    """Shows the QR code beside the list of people, or beside why no phone may be getting in."""

    def __init__(self, app: App, host: PhoneHost) -> None:
        super().__init__(app, host)
        self._scroll = ScrollPosition()
        self.focus = "back"

    def layout(self) -> Widget:
        sign = Sized(large_sign(joining_of(self._host)), width=Width.LIST)
        content = Column(
            Expand(Row(sign, Expand(self._beside_the_sign()), gap=Gap.LARGE)), self._buttons()
        )
        return dialog(say("phone_host.title"), content, Width.WIDE, tall=True)

    def _beside_the_sign(self) -> Widget:
        people = list(self.app.phones.people().values())
        trouble = _usual_causes(roomy=not people) if self._host.unvisited else None
        if not people:
            return trouble or self._nobody_yet()
        row, count = partial(self._person, people), len(people)
        rows = ScrollList(self._scroll, count, row, row_height=Height.ROW)
        about = trouble or Paragraph(self._about(say("phone_host.room.about")), EXPLANATION)
        return Column(about, Expand(rows))

    def _about(self, usually: str) -> str:
        if self._host.shown_ip.startswith("127."):
            usually = say("phone_host.room.loopback")
        phones = self._guests.by_key.values()
        arriving = sum(guest.present and not guest.name for guest in phones)
        return say("phone_host.room.signing_in", count=arriving) if arriving else usually

    def _nobody_yet(self) -> Widget:
        content = Column(
            Glow(Icon("phone", PictureSize.HUGE, GOLD)),
            Text(say("phone_host.room.nobody"), SUBHEADING, 0.5),
            Paragraph(self._about(say("phone_host.room.needs")), EXPLANATION, 0.5),
            align=0.5,
        )
        return Panel(content, WELL, WELL, padding=Gap.LARGE)

    def _person(self, people: list[Person], number: int) -> Widget:
        person = people[number]
        link = link_of(self.app, self._host, person.name)
        icon, colour = _MARKS[link]
        face = Row(
            Portrait(person, PictureSize.SMALL, "gasp" if link is Link.AWAY else ""),
            Expand(Text(person.name, LEAD)),
            Text(say(f"phone_host.room.{link}"), NOTE.in_colour(colour)),
            Icon(icon, colour=colour),
            gap=Gap.SMALL,
        )
        press = partial(ask_about_guest, self.app, person.name)
        # It goes by the person's name, so that the focus stays with them as others come and go.
        return PlateButton(f"guest {person.name}", press, face, padding=Gap.SMALL)

    def _buttons(self) -> Widget:
        locked = self._guests.locked
        lock = say("phone_host.room.unlock" if locked else "phone_host.room.lock")
        return Grid(
            [
                Button("turn_off", say("phone_host.room.turn_off"), self._ask_to_stop, "close"),
                Button("addresses", say("phone_host.room.addresses"), self._addresses, "globe"),
                Button("lock", lock, self._toggle_lock, "lock"),
                Button("back", say("phone_host.room.done"), self.back, "check", lit=True),
            ]
        )

    def _toggle_lock(self) -> None:
        self._guests.locked = not self._guests.locked

    def _addresses(self) -> None:
        self.app.stack.push(AddressScene(self.app, self._host))

    def _ask_to_stop(self) -> None:
        title, body = say("phone_host.room.ask_off"), say("phone_host.room.ask_off_about")
        answers = [(say("phone_host.room.turn_off"), self._turn_off)]
        self.app.stack.push(QuestionScene(self.app, title, body, answers))

    def _turn_off(self) -> None:
        self.app.phones.turn_off()
        self.app.notices.show(say("phone_host.turned_off"))


def _usual_causes(*, roomy: bool) -> Widget:
    style, gap = (BODY, Gap.LARGE) if roomy else (SMALL_TEXT, Gap.BETWEEN_ROWS)
    causes = (
        Row(
            Icon(icon, colour=GOLD),
            Expand(Paragraph(say(f"phone_host.trouble.{cause}"), style)),
        )
        for cause, icon in _CAUSES.items()
    )
    title = Text(say("phone_host.trouble.title"), SUBHEADING)
    return Panel(
        Column(title, *causes, gap=gap, align=0.5), WELL, GOLD, padding=max(gap, Gap.MEDIUM)
    )
