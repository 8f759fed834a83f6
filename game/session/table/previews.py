"""What an answer at the table would do, as far as one seat's view tells."""

from itertools import takewhile
from random import Random

from components.events import Event
from components.table.agenda import Answer
from components.table.games import Game
from components.table.views import TableView
from game.base.mod_errors import blaming
from game.bots.table.guesses import guess
from game.mods.plugins import language_of
from systems.table.table import Table

GUESSES = 16


def expected_events(game: Game, view: TableView, seat: int, answer: Answer) -> tuple[Event, ...]:
    """Play the answer under several guesses at the hidden cards and the dice.

    Returns the events on which all the guesses agree, up to the first that differs.
    """
    language, luck, outcomes = language_of(game.mods), Random(0), []
    with blaming(game.mods):
        for seed in range(GUESSES):
            table = Table(game, guess(game, view, luck), seed, language)
            outcomes.append(language.secrets.heard(table.push(answer), seat))
    steps = zip(*outcomes, strict=False)
    return tuple(step[0] for step in takewhile(lambda step: step.count(step[0]) == GUESSES, steps))
