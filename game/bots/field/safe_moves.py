"""Proves that a gang can keep all its leaders for some moves, with every secret known."""

from collections.abc import Iterator

from components.actions import PASS, Action
from components.field import Field, Leaders, Options
from components.views import View
from game.bots.field.forced_wins import most_promising
from systems.field.round import Round

_PLAIN = Options()


class SafeMoveSearch:
    """Searches for moves after which `keeper` loses no leader, whatever its enemies reply.

    In a crowd it tries each enemy's moves while the others pass, and not enemies working together.
    """

    def __init__(self, position: View, keeper: int, options: Options = _PLAIN) -> None:
        self.round = Round(position, options)
        self._keeper = keeper
        self._gang = self.round.world.one(Field).gangs[keeper]
        self._start = position.gangs[keeper].leaders
        # What worked last, by the moves left. It usually works again, so it is tried first.
        self._last_safe: dict[int, Action] = {}
        self._last_attack: dict[int, Action] = {}

    def works(self, move: Action, moves: int) -> bool:
        """Whether the keeper's move keeps its leaders through that many replies."""
        self.round.push(move)
        safe = self.outcome()
        if safe is None:
            safe = not self.attack(moves - 1)
        self.round.undo()
        return safe

    def solution(self, moves: int) -> Action | None:
        for move in self._tries(self._last_safe.get(moves)):
            if self.works(move, moves):
                self._last_safe[moves] = move
                return move
        return None

    def attack(self, moves: int) -> tuple[Action, ...]:
        """The enemies' quickest way to take a leader, though the keeper has `moves` still to make.

        It is their actions until the keeper's next turn, and is empty if they have no way.
        """
        return next(filter(None, map(self._attack, range(moves + 1))), ())

    def strongest_reply(self, moves: int) -> tuple[Action, ...]:
        """An attack that succeeds, or else the next enemy's most promising move."""
        return self.attack(moves) or (most_promising(self.round),)

    def outcome(self) -> bool | None:
        """False once a leader is lost, and True if the round is won or drawn without that."""
        result = self.round.result
        if result is not None and result.winner is not None:
            return self._keeper in result.winners
        if self.round.world.get(self._gang, Leaders).left < self._start:
            return False
        return None if result is None else True

    def _attack(self, moves: int) -> tuple[Action, ...]:
        for action in self._tries(self._last_attack.get(moves)):
            if action != PASS and (found := self._succeeds(action, moves)):
                self._last_attack[moves] = action
                return found
        self.round.push(PASS)  # which leaves the attack to the next enemy, if there is one
        if self._enemy_to_move():
            rest = self._attack(moves)
            found = (PASS, *rest) if rest else ()
        else:
            found = (PASS,) if self._is_lost(moves) else ()
        self.round.undo()
        return found

    def _succeeds(self, action: Action, moves: int) -> tuple[Action, ...]:
        played = [action]
        self.round.push(action)
        while self._enemy_to_move():
            played.append(PASS)
            self.round.push(PASS)
        lost = self._is_lost(moves)
        for _ in played:
            self.round.undo()
        return tuple(played) if lost else ()

    def _enemy_to_move(self) -> bool:
        return self.round.to_move != self._keeper and self.outcome() is None

    def _is_lost(self, moves: int) -> bool:
        if (safe := self.outcome()) is not None:
            return not safe
        return moves > 0 and self.solution(moves) is None

    def _tries(self, first: Action | None) -> Iterator[Action]:
        actions = self.round.actions()
        if first and first in actions:
            yield first
        yield from (action for action in actions if action != first)
