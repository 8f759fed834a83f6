"""Fills the seats of a session's bots."""

from abc import ABC, abstractmethod
from typing import Generic

from game.base.background_worker import Worker
from game.session.seats import AnswerT, Asked
from game.session.session import AnySession


class BotDriver(ABC, Generic[AnswerT]):
    """Has each bot that is being asked think, and submits its answer through its seat."""

    def __init__(self, session: AnySession, worker: Worker, pause: float = 0) -> None:
        """A bot waits `pause` seconds before it answers, so that the eye can follow."""
        self._session, self._worker, self._pause = session, worker, pause
        self._waited = 0.0

    def update(self, seconds: float, *, hold: bool = False) -> bool:
        """Returns whether a bot answered. With `hold`, bots think but do not answer yet."""
        for number, player in enumerate(self._session.players):
            seat = self._session.seat_of(number)
            if player.bot and (asked := seat.asked()):
                self._waited = 0 if hold else self._waited + seconds
                answer = self._think(seconds, player.bot, number, asked)
                if answer is None or hold or self._waited < self._pause:
                    return False
                self._waited = 0
                return seat.submit(answer, seat.version)
        self._waited = 0
        return False

    @abstractmethod
    def _think(
        self, seconds: float, level: str, number: int, asked: Asked[AnswerT]
    ) -> AnswerT | None:
        """Ask the worker for one seat's answer. It is None until the worker has one."""
