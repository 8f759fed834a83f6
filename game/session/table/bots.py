"""The bots at the table."""

from components.table.agenda import Answer
from components.world import PUBLIC
from game.base.background_worker import Worker
from game.base.mod_errors import ModError
from game.bots.table.thinking import choose, practise
from game.session.bot_driver import BotDriver
from game.session.seats import Asked
from game.session.table.session import TableSession


class TableBots(BotDriver[Answer]):
    """Plays the table's bots. They learn the game while the people are still choosing."""

    def __init__(self, table: TableSession, worker: Worker, pause: float = 0) -> None:
        super().__init__(table, worker, pause)
        self._table = table
        self._practised = not any(player.bot for player in table.players)
        self._failed_at = ""  # the move on which a mod last failed
        self._failures = 0

    def update(self, seconds: float, *, hold: bool = False) -> bool:
        try:
            self._practise(seconds)
            return super().update(seconds, hold=hold)
        except ModError:  # asking the same again would only fail again
            self._practised, self._failed_at = True, self._table.move_name
            self._failures += 1
            raise

    def _practise(self, seconds: float) -> None:
        table = self._table
        bots_are_free = not any(table.players[seat].bot for seat in table.waiting_for)
        if not self._practised and bots_are_free and not table.over:
            view = table.seat_of(PUBLIC).view()
            sizes = len(view.seats), len(view.cast)
            self._practised = bool(self._worker.ask(seconds, practise, table.game, *sizes))

    def _think(
        self, seconds: float, level: str, number: int, asked: Asked[Answer]
    ) -> Answer | None:
        if len(asked.answers) == 1:
            return asked.answers[0]
        table = self._table
        if self._failed_at == table.move_name:  # any answer will do, and another one each time
            return asked.answers[self._failures % len(asked.answers)]
        view = table.seat_of(number).view()
        return self._worker.ask(seconds, choose, level, table.game, view, table.move_name)
