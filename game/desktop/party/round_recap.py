"""The half of a round's card that tells how it ended: the last move, why, and a few numbers."""

from collections.abc import Sequence
from functools import partial

from components.lobby import Person
from components.world import EVERYTHING
from game.desktop.party.last_move_board import LastMoveBoard
from game.desktop.party.round_scores import round_numbers
from game.desktop.ui.containers import Column
from game.desktop.ui.spacing import Expand
from game.desktop.ui.text import Paragraph, Text
from game.desktop.ui.theme import BODY, SUBHEADING, Gap
from game.desktop.ui.widget import Widget
from game.rounds.history import RoundHistory
from game.rounds.last_turn import decided_by_a_move, why_it_ended, why_it_fell
from game.rounds.summaries import RoundSummary, summarise
from resources.words import say


class RoundRecap:
    """Works out what there is to tell of a finished round, once. Its scene keeps it."""

    def __init__(
        self,
        history: RoundHistory,
        players: Sequence[Person],
        summaries: Sequence[RoundSummary],
        fallen: int | None = None,
    ) -> None:
        """If the round is not over, it tells of the turn on which the gang `fallen` went out."""
        story, names = history.turns[-1][EVERYTHING], tuple(person.name for person in players)
        if story.after.result is None and fallen is not None:
            standing = sum(fallen not in start.fallen for start in history.starts)
            story = history.turns[standing - 1][EVERYTHING]
            self._caption = partial(why_it_fell, story, names, fallen)
        else:
            self._caption = partial(why_it_ended, story, names, history.options)
        # A party that an older release saved between two rounds has no summary of the last.
        known = summaries and summaries[-1].players == names
        self._summary = summaries[-1] if known else summarise(history, players)
        self._by_a_move = decided_by_a_move(story)
        self.board = LastMoveBoard(story, history.groups, players)

    def layout(self) -> Widget:
        heading = say("ending.heading.move" if self._by_a_move else "ending.heading.other")
        return Column(
            Text(heading, SUBHEADING, 0.5),
            self.board,
            Expand(Paragraph(self._caption(), BODY, 0.5, middle=True)),
            round_numbers(self._summary),
            gap=Gap.SMALL,
        )
