"""The bots at a party."""

from collections.abc import Callable

from components.actions import Action
from components.rivals import rival_of
from game.base.background_worker import Worker
from game.base.mod_errors import ModError
from game.bots.field.levels import RANDOM, choose_with
from game.bots.field.rivals.roster import choose_as_rival
from game.session.bot_driver import BotDriver
from game.session.party.seats import PartyAnswer
from game.session.party.session import PartySession
from game.session.seats import Asked


class PartyBots(BotDriver[PartyAnswer]):
    """Plays a party's bots, each from its own seat's memory of the round."""

    def __init__(self, party: PartySession, worker: Worker, pause: float = 0) -> None:
        super().__init__(party, worker, pause)
        self._party = party
        self._turn: tuple[str, int] | None = None  # the round and turn being thought about
        self._failures = 0  # how often a mod has failed on that turn

    def update(self, seconds: float, *, hold: bool = False) -> bool:
        try:
            return super().update(seconds, hold=hold)
        except ModError:
            self._failures += 1
            raise

    def _think(
        self, seconds: float, level: str, number: int, asked: Asked[PartyAnswer]
    ) -> PartyAnswer | None:
        history, seed = self._party.round, self._party.round_name
        assert history is not None
        if (memory := history.recall(number, self._worker, seconds)) is None:
            return None
        if self._turn != (seed, memory.view.turn):
            self._turn, self._failures = (seed, memory.view.turn), 0
        choose: Callable[..., Action] = choose_with
        if self._failures:  # any move will do, and another one each time
            level, seed = RANDOM, f"{self._turn} {self._failures}"
        elif rival := rival_of(self._party.players[number]):
            choose, level = choose_as_rival, rival
        return self._worker.ask(seconds, choose, history.mods, level, memory, seed, history.options)
