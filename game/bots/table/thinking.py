"""Picks a bot's answer, by playing each one to the end of the turn in many guessed positions."""

import math
from dataclasses import dataclass
from random import Random

from components.events import Event
from components.table.agenda import Answer
from components.table.events import Boosted
from components.table.games import Game
from components.table.pieces import Seating, Strength
from components.table.views import TableView
from game.bots.field.levels import RANDOM
from game.bots.table.evaluation import TableEvaluation, evaluation_for
from game.bots.table.guesses import guess
from game.bots.table.habits import quick_choice, sensible_keeps
from game.bots.table.work import WorkMeter, building_cost
from game.mods.plugins import language_of
from systems.table.language import Language
from systems.table.table import Table

Plan = tuple[Answer, ...]
WORLD_COST = 4  # building an ordinary world takes as long as this many choices
LONGEST_LOOK = 60  # choices played for one plan in one world
MOST_PLANS = 48
# A few worlds cannot show effects this small, so they are added to the chance of winning.
BOOST = 0.03  # for each point of strength beyond the card's own
ASIDE_PENALTY = 0.04  # luck would otherwise often make a pointless aside look good


@dataclass(frozen=True, slots=True)
class TableBotLevel:
    """Says how hard a table bot thinks."""

    budget: int  # choices played
    worlds: int  # at most, before the worse half of the plans is dropped
    whim: float  # how often it does not think at all


LEVELS = {
    RANDOM: TableBotLevel(budget=0, worlds=0, whim=1),
    "easy": TableBotLevel(budget=40, worlds=2, whim=0.5),
    "normal": TableBotLevel(budget=150, worlds=6, whim=0.1),
    "hard": TableBotLevel(budget=450, worlds=16, whim=0),
    "expert": TableBotLevel(budget=1350, worlds=48, whim=0),
}


def practise(game: Game, seats: int, shroomiez: int) -> bool:
    """Learn a game ahead of the first choice in it."""
    return bool(evaluation_for(game, seats, shroomiez, language_of(game.mods)))


def choose(
    level: str, game: Game, view: TableView, seed: str, language: Language | None = None
) -> Answer:
    """Answer the question in the view of the seat asked. One seed and view give one answer."""
    assert view.question is not None
    luck, effort = Random(seed), LEVELS[level]
    seat, choices = view.question.seat, view.question.choices
    if len(choices) == 1 or luck.random() < effort.whim:
        return luck.choice(choices)
    language_used = language or language_of(game.mods)
    evaluation = evaluation_for(game, len(view.seats), len(view.cast), language_used)

    def guessed_table() -> Table:
        return Table(game, guess(game, view, luck), luck.random(), language_used)

    def best(plans: list[Plan], budget: float) -> Plan:
        """Try the plans in rounds, and drop the worse half after each."""
        worth = dict.fromkeys(luck.sample(plans, min(len(plans), MOST_PLANS)), 0.0)
        share = budget / max(1, math.ceil(math.log2(len(worth))))
        while len(worth) > 1:
            spent = worlds = 0
            while spent < share and worlds < effort.worlds:
                table, dice, worlds = guessed_table(), luck.random(), worlds + 1
                spent += max(WORLD_COST, building_cost(table))
                for plan in worth:
                    chance, cost = _play_out(table, plan, Random(dice), evaluation, seat)
                    worth[plan], spent = worth[plan] + chance, spent + cost
            ranked = sorted(worth.items(), key=lambda pair: -pair[1])
            worth = dict(ranked[: (len(ranked) + 1) // 2])
        return next(iter(worth))

    plans, asides = _plans(guessed_table())
    plan = best(plans, effort.budget * (0.7 if asides else 1))
    return best([plan, *((aside, *plan) for aside in asides)], effort.budget * 0.3)[0]


def _plans(table: Table) -> tuple[list[Plan], list[Answer]]:
    """Return the plans to compare, and the asides: the rules offered beside the real choices.

    A choice that shows nothing and leads straight to another makes one plan with it. An aside is
    judged later, as a first step before the best plan.
    """
    question = table.question
    assert question is not None
    if keeps := sensible_keeps(table, question):
        return [(keep,) for keep in keeps], []
    plans: list[Plan] = []
    asides = [choice for choice in question.choices if question.phrase and choice.rule is not None]
    for choice in (choice for choice in question.choices if choice not in asides):
        quiet, then = not table.push(choice), table.question
        if quiet and then is not None and then.seat == question.seat:
            plans += [(choice, second) for second in then.choices]
        else:
            plans.append((choice,))
        table.undo()
    return plans, asides


def _play_out(
    table: Table, plan: Plan, luck: Random, evaluation: TableEvaluation, seat: int
) -> tuple[float, int]:
    """Play a plan to the end of the turn, and return its worth and its cost in choices.

    Every plan meets the same cards and dice, so that luck cancels out between them.
    """
    turn, boost, meter = table.turn, 0, WorkMeter(table)

    def watch(event: Event) -> None:
        nonlocal boost
        if type(event) is Boosted and event.seat == seat:
            strength = table.world.get(table.world.one(Seating).players[seat], Strength)
            boost = (strength.total - strength.terms[0][1]) * (-1 if table.game.lowest_wins else 1)

    while (question := table.question) and table.turn == turn and table.depth < LONGEST_LOOK:
        if question.stage == "round":  # a new deal would only add luck
            break
        planned = table.depth < len(plan) and plan[table.depth] in question.choices
        meter.push(plan[table.depth] if planned else quick_choice(table, question, luck), watch)
    aside = len(plan) > 1 and plan[0].rule is not None
    worth = evaluation.chance(table, seat) + BOOST * boost - ASIDE_PENALTY * aside
    while table.depth:
        table.undo()
    return worth, meter.cost
