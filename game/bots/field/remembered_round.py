"""A round together with what each seat remembers of it."""

from components.actions import Action
from game.bots.field.memory import Memory
from systems.field.round import Round


class RememberedRound:
    """Plays a round, and keeps each seat's memory in step with it, through undo too."""

    def __init__(self, round_: Round) -> None:
        self.round = round_
        seats = range(len(round_.position().gangs))
        self._memories = [tuple(Memory(seat, round_.view(seat)) for seat in seats)]

    @property
    def mover(self) -> Memory:
        """What the gang that is to move remembers."""
        assert self.round.to_move is not None
        return self._memories[-1][self.round.to_move]

    def play(self, action: Action) -> None:
        round_, gang = self.round, self.round.to_move
        round_.play(action)
        updated = [
            memory.after(gang, round_.beats(seat), round_.view(seat), round_.rules)
            for seat, memory in enumerate(self._memories[-1])
        ]
        self._memories.append(tuple(updated))

    def recover(self, depth: int) -> None:
        self.round.recover(depth)
        del self._memories[depth + 1 :]

    def undo(self) -> None:
        self.round.undo()
        self._memories.pop()
