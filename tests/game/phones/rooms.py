"""Stands in for the server and the pages, so that a room can be played with no network."""

import itertools
import json

import msgspec

from components.lobby import HouseRules
from game.phones import messages
from game.phones.big_screen import BigScreen
from game.phones.codes import key_of
from game.phones.commands import CommandRequest, EnterRequest
from game.phones.room import Room
from game.session.party.session import PartySession

_ids = itertools.count()


def new_id():
    return f"{next(_ids):032}"


class Gathering:
    """A room, with the big screen that it follows. Set `screen` to change what that shows."""

    def __init__(self, party=None, saved=None):
        self.party = party or PartySession(1, HouseRules())
        self.screen = BigScreen(self.party)
        self.room = Room(saved)
        self.sent = {}  # every state that each guest has been sent, by their key
        self.drawings = {}

    def settle(self, *received):
        """Run frames until every phone has its state. Returns the replies."""
        replies = []
        while True:
            for message in self.room.update(0, self.screen, received):
                if isinstance(message, messages.State):
                    self.sent.setdefault(message.key, []).append(message.body)
                elif isinstance(message, messages.Reply):
                    replies.append(json.loads(message.body))
                elif isinstance(message, messages.NewDrawings):
                    self.drawings |= message.files
            received = ()
            if self.room.caught_up:
                return replies

    def ask(self, request, language=""):
        [reply] = self.settle(messages.Asking(0, request, language))
        return reply

    def enter(self, code=None):
        return self.ask(EnterRequest(new_id(), code or self.room.guests.code))

    def phone(self, code=None):
        return PretendPhone(self, self.enter(code)["token"])

    def join(self, *names):
        phones = [self.phone() for _ in names]
        for phone, name in zip(phones, names, strict=True):
            assert phone.send("join", name=name) == {}
        return phones


class PretendPhone:
    def __init__(self, gathering, token):
        self.gathering, self.token, self.language = gathering, token, ""

    def speak(self, language):
        self.language = language
        self.gathering.settle(messages.Speaks(key_of(self.token), language))

    @property
    def states(self):
        """These are the bytes of every state that it has been sent."""
        self.gathering.settle()
        return self.gathering.sent.get(key_of(self.token), [])

    @property
    def state(self):
        return json.loads(self.states[-1])

    @property
    def ticket(self):
        question = self.state.get("question")
        return question and question["ticket"]

    def request(self, do, **values):
        command = {"id": new_id(), "token": self.token, "command": {"do": do, **values}}
        return msgspec.convert(command, CommandRequest)

    def send(self, do, **values):
        return self.gathering.ask(self.request(do, **values), self.language)

    def choose(self, answer):
        return self.send("choose", ticket=self.ticket, answer=answer)

    def preview(self, answer):
        return self.send("preview", ticket=self.ticket, answer=answer)["preview"]
