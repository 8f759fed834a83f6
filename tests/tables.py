"""Table games with a scripted deck and dice.

A card is its colour's first letter and its rank, as in `r5` or `bA`, and `*` is a Star. A Shroom is
its colour's first letter and its magic number.
"""

import json
from dataclasses import replace

from components.table.agenda import GO, SKIP, Answer
from components.table.pieces import COLOURS, STAR, Card
from components.table.views import RowCard
from game.formats.table.games import game_of
from levels.shroomiez import shroomiez
from levels.table_games import game_texts
from systems.table.table import Table

COLOUR = {colour[0]: colour for colour in COLOURS}


def cards(text):
    return tuple(Card(STAR) if c == "*" else Card(c[1], COLOUR[c[0]]) for c in text.split())


def team(text):
    cast = {f"{shroom.colour[0]}{shroom.magic}": shroom for shroom in shroomiez()}
    return tuple(cast[name] for name in text.split())


def row(text):
    """A dot is face down, `u` is up and `L` is locked."""
    return tuple(RowCard(letter != ".", letter == "L") for letter in text)


def written(*rules, head=""):
    """A game's file. Each rule is `when: do; do`, or that and a dictionary of its other keys."""
    lines = [head]
    for rule in rules:
        text, more = (rule, {}) if isinstance(rule, str) else rule
        when, deeds = text.split(":")
        keys = {"when": when, "do": deeds.split(";"), **more}
        lines += ["[[rules]]", *(f"{key} = {json.dumps(value)}" for key, value in keys.items())]
    return "\n".join(lines)


class Script:
    """A game that has been dealt. With no `deck`, it is shuffled."""

    def __init__(self, game, *teams, deck=None):
        self.game = game_of(game_texts().get(game, game))
        self.table = Table.new(self.game, list(map(team, teams)), 0, deck and cards(deck))
        self.events = []
        self.go()

    @property
    def view(self):
        return self.table.position()

    @property
    def asked(self):
        question = self.table.question
        return question and (
            question.seat,
            question.phrase.text if question.phrase else question.stage,
        )

    @property
    def choices(self):
        return [str(choice) for choice in self.table.question.choices]

    @property
    def winner(self):
        return self.table.result.winner

    def each(self, what):
        return [getattr(seat, what) for seat in self.view.seats]

    def rig(self, **lists):
        """Give each seat its value, as in `gems=[1, 4]`."""
        seats = [
            replace(seat, **{key: values[n] for key, values in lists.items()})
            for n, seat in enumerate(self.view.seats)
        ]
        self.table = Table(self.game, replace(self.view, seats=tuple(seats)))
        return self

    def choose(self, choice):
        self.moments = self.table.play(choice, None)
        self.events += [moment.event for moment in self.moments]
        return self

    def go(self, times=1):
        for _ in range(times):
            self.choose(GO)
        return self

    def skip(self):
        return self.choose(SKIP)

    def may(self, label, **target):
        offered = {choice.rule for choice in self.table.question.choices}
        rule = next(n for n in offered if n is not None and self.game.rules[n].may == label)
        return self.choose(Answer(rule, **target))

    def play(self, text):
        """Each card in turn, by whoever is asked."""
        for card in cards(text):
            self.choose(Answer(cards=(card,)))
        return self

    def happened(self, kind):
        return [event for event in self.events if type(event) is kind]
