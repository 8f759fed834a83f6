"""Finds what the table would ask each of the other players, if it turned to them now."""

from contextlib import suppress
from typing import NamedTuple

from components.mods import Mods
from components.table.agenda import TurnTo
from components.table.views import TableView
from components.world import Viewer
from game.base.mod_errors import ModError, rolled_back
from systems.table.table import Table


class OtherQuestions(NamedTuple):
    """Describes the seats that could choose at the same time as the one that is being asked."""

    views: dict[Viewer, TableView]  # by seat, each with that seat's own question in it
    # Something happens on the way to these seats' questions, such as a draw, so it must be played.
    to_play: tuple[TurnTo, ...] = ()


def other_questions(table: Table, mods: Mods) -> OtherQuestions:
    """Try turning to each seat, and leave the table as it was."""
    views: dict[Viewer, TableView] = {}
    to_play: list[TurnTo] = []
    for turn_to in table.turns_to:
        # If a mod fails here, that is reported when the seat's own turn comes.
        with suppress(ModError), rolled_back(table, mods):
            events, question = table.push(turn_to), table.question
            if question is not None and question.seat == turn_to.seat:
                if events:
                    to_play.append(turn_to)
                else:
                    views[question.seat] = table.view(question.seat)
            table.undo()
    return OtherQuestions(views, tuple(to_play))
