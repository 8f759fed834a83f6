"""Stands in for the server's process, so that phones can join the window with no browser."""

import json
from unittest import mock

from game.phones import messages
from game.phones.codes import key_of
from tests.game.desktop.hands import Mouse
from tests.game.phones.rooms import Gathering


class PretendServer:
    def __init__(self, listener, hosts):
        self._listener, self.inbox, self.outbox = listener, [], []

    def receive(self):
        received, self.inbox = self.inbox, []
        return received

    def send(self, batch):
        self.outbox += batch

    def close(self):
        self._listener.close()


def pretend_server():
    return mock.patch("game.phones.host.ServerProcess", PretendServer)


class Guests(Gathering):
    """The phones at a driver's window. Each request takes a frame, in which no time passes."""

    def __init__(self, driver):
        self.driver, self.sent = driver, {}
        with pretend_server():
            self.host = driver.app.phones.turn_on()
        self.room = self.host.room

    def settle(self, *received):
        server = self.host.server
        server.inbox += received
        self.driver.advance(0)
        while not self.room.caught_up:
            self.driver.advance(0)
        sent, server.outbox = server.outbox, []
        for message in sent:
            if isinstance(message, messages.State):
                self.sent.setdefault(message.key, []).append(message.body)
        return [json.loads(it.body) for it in sent if isinstance(it, messages.Reply)]

    def join(self, *names):
        phones = super().join(*names)
        self.drop_out()
        return phones

    def drop_out(self, *phones):
        """These phones are away from now on, and all the others are present."""
        gone = {key_of(phone.token) for phone in phones}
        self.settle(messages.Visited(), messages.Present(frozenset(self.room.guests.by_key) - gone))


def open_lobby(driver):
    Mouse(driver).press("play")
    Mouse(driver).press("begin")
    return Guests(driver)


def start_round(driver):
    driver.evening.session.move_on()
    driver.settle()
