"""A round together with what each seat remembers of it."""

from components.actions import Action
from game.bots.field.memory import Memory
from systems.field.round import Round


class RememberedRound:
    def __init__(self, round_: Round) -> None:
        self.round = round_
        seats = range(len(round_.position().gangs))
        self._memories = [tuple(Memory(seat, round_.view(seat)) for seat in seats)]

    @property
    def mover(self) -> Memory:
        assert self.round.to_move is not None
        return self._memories[-1][self.round.to_move]

    def play(self, action: Action) -> None:
        round_, gang = self.round, self.round.to_move
        round_.play(action)
        self._memories.append(
            tuple(
                m.after(gang, round_.beats(m.seat), round_.view(m.seat)) for m in self._memories[-1]
            )
        )

    def recover(self, depth: int) -> None:
        self.round.recover(depth)
        del self._memories[depth + 1 :]

    def undo(self) -> None:
        self.round.undo()
        self._memories.pop()
