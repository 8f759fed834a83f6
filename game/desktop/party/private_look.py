"""The ways in which a mover opens their own view: a peek, a hint, and a move into hiding."""

from collections.abc import Callable

from components.actions import Action
from components.world import PUBLIC
from game.base.background_worker import BackgroundWorker
from game.desktop.field.board_widget import BoardWidget
from game.desktop.field.hint_adviser import HintAdviser
from game.desktop.party.move_checks import MoveChecks
from game.session.party.hot_seat import PartyHotSeat


class PrivateLook:
    """Opens the mover's view on the board. Where a crowd is watching, it warns them first."""

    def __init__(
        self,
        party: PartyHotSeat,
        board: BoardWidget,
        checks: MoveChecks,
        worker: BackgroundWorker,
        request_redraw: Callable[[], None],
    ) -> None:
        self._party, self._board, self._checks = party, board, checks
        self._request_redraw = request_redraw
        self.adviser = HintAdviser(worker, board.history, party.session.round_name, self._show_hint)

    def peek(self) -> None:
        self._party.look(self._party.viewer is PUBLIC)
        self.adviser.forget()

    def hide(self) -> None:
        """Send the chosen mushroom into cover. With only one way there, no secret can be kept."""
        ways = self._board.ways_to_hide
        if len(ways) == 1:
            self._checks.attempt(ways[0])
        else:
            self._board.picker.menu = []
            self.pick_in_secret()

    def pick_in_secret(self) -> None:
        """The cursor goes back to the chosen mushroom, which stays chosen in the peek."""
        board, origin = self._board, self._board.picker.selected

        def choose_again() -> None:
            if origin is not None:
                board.picker.selected = board.picker.cursor = origin

        def open_view() -> None:
            self._party.look(True)
            self._refresh_board()
            choose_again()

        choose_again()
        self._checks.ask_to_look_away(origin, open_view)

    def ask_for_hint(self) -> None:
        """A hint rests on the mover's secrets, so it opens their view."""
        if self._board.pick_in_secret is None:
            self._open_hint()
        else:
            self._checks.ask_to_look_away(None, self._open_hint)

    def _open_hint(self) -> None:
        self._party.look(True)
        self.adviser.ask()

    def _show_hint(self, action: Action) -> None:
        self._refresh_board()
        self._board.point_out(action)
        self._request_redraw()

    def _refresh_board(self) -> None:
        self._board.show(self._board.history.view(self._party.viewer), self._party.actions())
