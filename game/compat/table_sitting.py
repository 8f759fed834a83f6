"""`Sitting`, which is now a `TableSession` and its `TableHotSeat`."""

from collections.abc import Sequence
from functools import wraps
from typing import Any

from components.table.views import TableView
from game.compat.forwarding import attribute_at, method_of
from game.formats.field.replays import FieldReplay
from game.formats.table.replays import TableReplay
from game.session.table.hot_seat import TableHotSeat
from game.session.table.session import TableSession

AnyReplay = FieldReplay | TableReplay


class Sitting(TableHotSeat):
    """A hot seat that makes its own session, and answers for it."""

    def __init__(self, replay: TableReplay, wins: Sequence[int] = ()) -> None:
        super().__init__(TableSession(replay, wins))

    @staticmethod
    @wraps(TableSession.new)
    def new(*arguments: Any, **named: Any) -> "Sitting":
        return _sitting_at(TableSession.new(*arguments, **named))

    @staticmethod
    def read(stored: dict[str, Any]) -> "Sitting":
        return _sitting_at(TableSession.read(stored))

    def next_game(self) -> "Sitting":
        return _sitting_at(self.session.next_game())

    def bot_sees(self) -> tuple[TableView, str]:
        assert self.bot_to_move
        return self.session.seat_of(self.asking).view(), self.session.move_name

    as_json = method_of("session", TableSession.as_json)
    replay = method_of("session", TableSession.replay)
    can_take_back = attribute_at("session.can_take_back")
    finished = attribute_at("session.finished")
    game = attribute_at("session.game")
    moves = attribute_at("session.moves")
    over = attribute_at("session.over")


def _sitting_at(session: TableSession) -> Sitting:
    sitting = Sitting.__new__(Sitting)
    TableHotSeat.__init__(sitting, session)
    return sitting
