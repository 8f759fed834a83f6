"""Carries out what phones ask, on the thread that owns the games."""

from collections import OrderedDict
from typing import Any

import msgspec

from components.lobby import RefusedError
from game.base.mod_errors import ModError, blaming
from game.phones import commands
from game.phones.big_screen import BigScreen
from game.phones.codes import as_code, key_of
from game.phones.commands import CommandRequest, EnterRequest
from game.phones.guests import Guest, GuestList
from game.phones.news import Joined, News, Reacted
from game.phones.screens.state import preview_for
from game.phones.seating import PhoneQuestion, question_for
from resources import lettering
from resources.words import active_language, say, speaking
from systems.lobby.names import folded

REMEMBERED_REPLIES = 1000


class Requests:
    """Answers each request once. A phone that missed the reply and asks again gets the same one."""

    def __init__(self, guests: GuestList) -> None:
        self.news: list[News] = []  # whoever shows it empties this
        self._guests = guests
        self._screens_language = active_language()  # for the notices that a move can cause there
        self._replies: OrderedDict[EnterRequest | CommandRequest, bytes] = OrderedDict()

    def reply_to(
        self, request: EnterRequest | CommandRequest, screen: BigScreen, language: str = ""
    ) -> bytes:
        """The reply is in the phone's `language`, or else in the big screen's."""
        if request not in self._replies:
            self._screens_language = active_language()
            with speaking(language, self._screens_language):
                self._replies[request] = msgspec.json.encode(self._outcome(request, screen))
            if len(self._replies) > REMEMBERED_REPLIES:
                self._replies.popitem(last=False)
        return self._replies[request]

    def _outcome(self, request: EnterRequest | CommandRequest, screen: BigScreen) -> dict[str, Any]:
        try:
            if isinstance(request, EnterRequest):
                return {"token": self._guests.enter(as_code(request.code), active_language())}
            if (guest := self._guests.by_key.get(key_of(request.token))) is None:
                raise RefusedError(say("phones.refusal.token"))
            return self._obey(guest, request.command, screen)
        except RefusedError as refusal:
            return {"refusal": str(refusal)}
        except ModError as fault:
            self.news.append(fault)
            return {"refusal": say("phones.refusal.mod")}

    def _obey(self, guest: Guest, command: commands.Command, screen: BigScreen) -> dict[str, Any]:
        if not (guest.name or isinstance(command, commands.Join)):
            raise RefusedError(say("phones.refusal.nameless"))
        match command:
            case commands.Join(name, badge):
                self._join(guest, name, badge, screen)
            case commands.Choose():
                (seat, _, _), answer = _answer_meant(guest, command, screen)
                with speaking(self._screens_language):
                    seat.submit(answer, seat.version)
            case commands.AskForPreview():
                question, answer = _answer_meant(guest, command, screen)
                with blaming(screen.mods):
                    return {"preview": preview_for(question.seat, answer, screen)}
            case commands.React(mood):
                self.news.append(Reacted(guest.name, mood))
            case commands.SitOut(out):
                screen.party.sit_out(guest.name, out)
            case commands.Leave():
                self._leave(guest, screen)
        return {}

    def _join(self, guest: Guest, name: str, badge: int | None, screen: BigScreen) -> None:
        if guest.name:
            raise RefusedError(say("phones.refusal.joined", name=guest.name))
        if self._guests.locked:
            raise RefusedError(say("phones.refusal.locked"))
        party = screen.party
        name = party.check_name(name)
        if letter := lettering.undrawable(name):
            raise RefusedError(say("refusal.undrawable", code=f"U+{ord(letter):04X}"))
        # Someone who has signed out, or who sits only at the table, still has secrets there.
        for player in (*party.players, *(screen.table.players if screen.table else ())):
            if folded(player.name) == folded(name):
                raise RefusedError(say("phones.refusal.still_seated", name=player.name))
        # Everyone signs in at once, so a badge that has just gone is no reason to refuse.
        guest.name = party.sign_in(name, badge if badge in party.lobby.free_badges else None)
        self.news.append(Joined(guest.name))

    def _leave(self, guest: Guest, screen: BigScreen) -> None:
        if guest.taken_over:
            raise RefusedError(say("phones.taken_over"))
        # Someone who was given a seat at the table need not be in the party.
        if any(it.name == guest.name and not it.bot for it in screen.party.lobby.people):
            with speaking(self._screens_language):
                screen.party.sign_out(guest.name)
        guest.name, guest.at_table = "", False


def _answer_meant(
    guest: Guest, command: commands.Choose | commands.AskForPreview, screen: BigScreen
) -> tuple[PhoneQuestion, Any]:
    """Find the answer that a command names, unless its question has gone."""
    question = question_for(guest, screen)
    if question is None or question.ticket != command.ticket:
        raise RefusedError(say("phones.refusal.stale"))
    if not 0 <= command.answer < len(question.asked.answers):
        raise RefusedError(say("refusal.action"))
    return question, question.asked.answers[command.answer]
