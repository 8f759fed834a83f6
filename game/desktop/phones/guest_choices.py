"""What the host can do about one person's phone."""

from __future__ import annotations

from enum import StrEnum
from functools import partial
from typing import TYPE_CHECKING

from game.desktop.core.app import App
from game.desktop.dialogs.question_scene import QuestionScene, Reply
from game.desktop.phones.invitation_scene import InvitationScene
from resources.grammar import run_on
from resources.words import say

if TYPE_CHECKING:
    from game.phones.host import PhoneHost


class Link(StrEnum):
    """The dialog gives each person one of these states."""

    CONNECTED = "connected"
    AWAY = "away"
    TAKEN_OVER = "taken_over"
    NOT_AT_TABLE = "not_at_table"  # a player has their name, in a game begun without their phone
    NO_PHONE = "no_phone"


def link_of(app: App, host: PhoneHost, name: str) -> Link:
    if (guest := host.room.guests.named(name)) is None:
        return Link.NO_PHONE
    if guest.taken_over:
        return Link.TAKEN_OVER
    players = app.phones.table.session.players if app.phones.table else ()
    if not guest.at_table and any(it.name == name and not it.bot for it in players):
        return Link.NOT_AT_TABLE
    return Link.CONNECTED if guest.present else Link.AWAY


def ask_about_guest(app: App, name: str) -> None:
    """Offer to change where a person's seat is played, or to remove them."""
    if (host := app.phones.host) is None:
        return
    guests, link = host.room.guests, link_of(app, host, name)
    invite = partial(_invite, app, host, name)
    choices = {"invite": invite}
    if link is not Link.NO_PHONE:
        first = {
            Link.TAKEN_OVER: {"give_back": partial(guests.take_over, name, False)},
            Link.NOT_AT_TABLE: {"deal_in": partial(guests.seat_at_table, name)},
        }.get(link, {"take_over": partial(guests.take_over, name)})
        choices = first | {"invite_again": invite, "remove": partial(_remove, app, host, name)}
    body = run_on(*(say(f"phone_host.guest_about.{key}", name=name) for key in choices))
    answers: list[Reply] = [(say(f"phone_host.guest.{key}"), it) for key, it in choices.items()]
    app.stack.push(QuestionScene(app, name, body, answers))


def _invite(app: App, host: PhoneHost, name: str) -> None:
    app.stack.push(InvitationScene(app, host, name))


def _remove(app: App, host: PhoneHost, name: str) -> None:
    """At the table, the seat stays in the game, and is played on this screen."""
    party = app.games.gathering.session
    if any(person.name == name and not person.bot for person in party.lobby.people):
        party.sign_out(name)
    host.room.guests.remove(name)
    app.sounds.play("leave")
