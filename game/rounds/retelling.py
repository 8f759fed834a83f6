"""Works out the stories of a loaded round's turns, each only when somebody reads it."""

from collections.abc import Sequence
from functools import cached_property

from components.field import Options
from components.views import Story, View
from components.world import Viewer
from game.bots.field.memory import Memory
from game.rounds.moves import RoundMove
from game.rounds.previewer_cache import PreviewerCache
from systems.field.core import CORE
from systems.field.round import Round
from systems.field.rules import Rules


class Retelling:
    """Plays the first moves of a round without mods again, to tell any one of them.

    It has a round of its own, so the real one may go on, or be taken back, in the meantime.
    """

    def __init__(self, opening: View, options: Options, moves: Sequence[RoundMove] = ()) -> None:
        self._opening, self._options = opening, options
        self._previewers = PreviewerCache(options, CORE)
        self.moves = list(moves)

    @cached_property
    def _round(self) -> Round:
        return Round(self._opening, self._options)

    def story(self, index: int, viewer: Viewer) -> Story:
        """Tell the move at `index` as one viewer saw it. Neighbouring moves are the quickest."""
        round_, move = self._round, self.moves[index]
        while round_.depth > index:
            round_.undo()
        while round_.depth < index:
            self.moves[round_.depth].push(round_)
        before = round_.view(viewer)
        round_.audience = (viewer,)
        move.play(round_)
        return self._previewers.explained(move.story(round_, viewer, before))


def remember(memory: Memory, story: Story, rules: Rules = CORE) -> Memory:
    """Return a seat's memory once it has seen one more turn."""
    mover = story.gang if story.why == "action" else None
    return memory.after(mover, story.beats, story.after, rules)


def memory_after(opening: View, options: Options, moves: Sequence[RoundMove], seat: int) -> Memory:
    """Work out what a seat remembers of the first moves of a round, of which there must be some."""
    retelling = Retelling(opening, options, moves)
    memory = Memory(seat, retelling.story(0, seat).before)
    for index in range(len(moves)):
        memory = remember(memory, retelling.story(index, seat))
    return memory
