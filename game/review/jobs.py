"""The small jobs that make up a review. Each is short, so the worker is never kept for long."""

from functools import lru_cache
from typing import NamedTuple

from components.tiles import Tile
from components.views import Story
from components.world import EVERYTHING
from game.base.mod_errors import ModError, blaming
from game.bots.field.chances import winning_chances
from game.bots.field.judging import Judgement, MoveVerdict, judge
from game.bots.field.memory import Memory
from game.formats.field.replays import FieldReplay
from game.mods.plugins import rules_of
from game.review.bad_luck import Surprise, surprise_in
from game.rounds.retelling import remember
from systems.field.round import Round

Chances = tuple[float, ...]  # of each gang


class ReviewedMove(NamedTuple):
    """Holds the judgement of one turn. If a mod failed on a guess, it has that error instead."""

    gang: int
    judgement: Judgement | None
    surprise: Surprise | None = None
    trouble: str = ""
    roles: tuple[tuple[Tile, str], ...] = ()  # of the caps in the moss that the mover remembered

    @property
    def verdict(self) -> MoveVerdict | None:
        if self.judgement is None:
            return None
        return MoveVerdict.UNLUCKY if self.surprise else self.judgement.verdict


class _OpenReplay:
    """Keeps a replay's history, and each gang's memories of it, from one job to the next."""

    def __init__(self, replay: FieldReplay) -> None:
        self.turns, self.rules = replay.history().turns, rules_of(replay.mods)
        self._memories: dict[int, list[Memory]] = {}

    def memory(self, gang: int, turn: int) -> Memory:
        """Return what a gang knew before a turn."""
        memories = self._memories.setdefault(gang, [Memory(gang, self.turns[0][gang].before)])
        while len(memories) <= turn:
            memories.append(remember(memories[-1], self.turns[len(memories) - 1][gang], self.rules))
        return memories[turn]

    def lap(self, turn: int) -> list[Story]:
        """Return a turn and those after it, up to the mover's next, a resignation or a vote."""
        stories = [self.turns[turn][EVERYTHING]]
        for later in self.turns[turn + 1 :]:
            story = later[EVERYTHING]
            if story.action is None or story.gang == stories[0].gang:
                break
            stories.append(story)
        return stories


_opened = lru_cache(maxsize=1)(_OpenReplay)


def review_move(replay: FieldReplay, turn: int) -> ReviewedMove:
    """Judge the action that follows that many turns."""
    opened = _opened(replay)
    lap = opened.lap(turn)
    gang, action = lap[0].gang, lap[0].action
    assert gang is not None and action is not None
    memory, surprise = opened.memory(gang, turn), None
    try:
        with blaming(replay.mods):
            judgement = judge(memory, action, replay.options, opened.rules)
            if judgement.fault is None:
                surprise = surprise_in(lap, memory, judgement, replay.options, opened.rules)
    except ModError as error:  # a mod may fail on a guess, though the real game is sound
        return ReviewedMove(gang, None, trouble=str(error))
    return ReviewedMove(gang, judgement, surprise, roles=memory.roles)


def chances_after(replay: FieldReplay, counts: range) -> list[Chances | None]:
    """Return the chances after each of these numbers of turns, or None where a mod failed."""
    opened = _opened(replay)
    found: list[Chances | None] = []
    for count in counts:
        story = opened.turns[max(0, count - 1)][EVERYTHING]
        searched = count and story.action is not None and story.after.result is None
        position = story.before if searched or not count else story.after
        try:
            with blaming(replay.mods):
                round_ = Round(position, replay.options, opened.rules)
                found.append(winning_chances(round_, story.action if searched else None))
        except ModError:
            found.append(None)
    return found
