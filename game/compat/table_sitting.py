"""`Sitting`, which is now a `TableSession` and its `TableHotSeat`."""

from collections.abc import Sequence
from functools import wraps
from typing import Any

from components.table.views import TableView
from game.compat.forwarding import attribute_at, method_of
from game.formats.field.replays import FieldReplay
from game.formats.table.replays import TableReplay
from game.formats.table.saves import SavedTable
from game.session.table.hot_seat import TableHotSeat
from game.session.table.session import TableSession

AnyReplay = FieldReplay | TableReplay


class Sitting(TableHotSeat):
    """A hot seat that makes its own session, and answers for it."""

    def __init__(self, replay: TableReplay, wins: Sequence[int] = ()) -> None:
        super().__init__(TableSession(replay, wins))

    @classmethod
    def __subclasshook__(cls, other: type) -> bool:
        """The app's own hot seat passes for one of these."""
        return (TableHotSeat if cls is Sitting else cls) in other.__mro__

    @classmethod
    @wraps(vars(TableSession)["new"].__func__)
    def new(cls, *arguments: Any, **named: Any) -> "Sitting":
        dealt = TableSession.new(*arguments, **named).snapshot()
        return cls(dealt.replay, dealt.wins)

    @classmethod
    def read(cls, stored: dict[str, Any]) -> "Sitting":
        saved = SavedTable.read(stored)
        return cls(saved.replay, saved.wins)

    def next_game(self) -> "Sitting":
        dealt = self.session.next_game().snapshot()
        return Sitting(dealt.replay, dealt.wins)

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
