"""Undo is exact and secrets stay secret, in the shipped games and in games of random words."""

import random
from dataclasses import replace

from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from components.world import PUBLIC, Luck
from game.formats.table.games import deal_teams, game_of
from levels.table_games import game_texts
from systems.table.table import Table
from tests.systems.table.test_language import nonsense

repeatable = settings(
    derandomize=True,
    deadline=None,
    database=None,
    max_examples=80,
    suppress_health_check=[HealthCheck.too_slow],
)
seeds = st.integers(0, 2**32)
games = st.one_of(
    st.sampled_from(list(game_texts().values())),
    seeds.map(lambda seed: nonsense(random.Random(seed))),
).map(game_of)


def picks(fewest, most):
    """Each number picks one of the answers on offer."""
    return st.lists(st.integers(0, 255), min_size=fewest, max_size=most)


def answers(table, numbers):
    """Yield the answer that each number picks, for the caller to play, until the game ends."""
    for number in numbers:
        if table.question is None:
            return
        yield table.question.choices[number % len(table.question.choices)]


@st.composite
def tables(draw):
    """A game that has been dealt, and perhaps played for a while."""
    game, seed = draw(games), draw(seeds)
    teams = deal_teams(game, [None] * draw(st.integers(*game.players)), str(seed))
    table = Table.new(game, teams, seed)
    for answer in answers(table, draw(picks(1, 12))):
        table.push(answer)
    return table


def other_tallies(tallies, luck):
    return tuple(it._replace(value=luck.randrange(99)) if it.secret else it for it in tallies)


def with_other_shroomiez(seats, viewer, luck):
    """Shuffle all but the viewer's top Shroom, and any on top that is fighting."""
    teams = [[*seat.team, *seat.hidden_team] for seat in seats]
    shown = [
        int(team[:1] == [seat.fighter] if seat.strength else n == viewer)
        for n, (seat, team) in enumerate(zip(seats, teams, strict=True))
    ]
    places = [(n, k) for n, team in enumerate(teams) for k in range(shown[n], len(team))]
    numbers = luck.sample([teams[n][k] for n, k in places], len(places))
    for (n, k), number in zip(places, numbers, strict=True):
        teams[n][k] = number
    return [replace(s, team=tuple(t), hidden_team=()) for s, t in zip(seats, teams, strict=True)]


def with_other_secrets(table, viewer, luck):
    """Make a table at which the cards and fighters that a viewer may not see are changed.

    It goes by the rulebook and not by the viewer's view, so a view that shows too much is caught.
    """
    real = table.position()
    others = [n for n in range(len(real.seats)) if n != viewer]
    unrevealed = [n for n in others if real.seats[n].strength is None]
    hidden = [*real.deck, *(card for card, up in real.discards if not up)]
    closed = [n for n in others if not real.seats[n].open_hand]
    hidden += [card for n in closed for card in real.seats[n].hand]
    hidden += [card for seat in real.seats for card in seat.pile]
    hidden += [card for n in unrevealed for card in real.seats[n].committed]
    luck.shuffle(hidden)

    def dealt_again(cards):
        return tuple(hidden.pop() for _ in cards)

    seats = [replace(seat, pile=dealt_again(seat.pile)) for seat in real.seats]
    for n in others:
        seats[n] = replace(seats[n], counters=other_tallies(seats[n].counters, luck))
    if real.hidden_teams:
        seats = with_other_shroomiez(seats, viewer, luck)
    for n in closed:
        seats[n] = replace(seats[n], hand=dealt_again(seats[n].hand))
    for n in unrevealed:
        fighter = luck.choice((*seats[n].team, None))
        seats[n] = replace(seats[n], committed=dealt_again(seats[n].committed), fighter=fighter)

    steps = []
    for step in real.agenda.steps:
        if step.scope.secret and step.scope.seat != viewer:  # it is about a card just drawn
            drawn = seats[step.scope.seat].hand[-1:]
            step = step._replace(scope=step.scope._replace(cards=drawn))
        steps.append(step)
    question = real.question
    if question and question.seat != viewer and any(it.cards for it in question.choices):
        question = replace(question, choices=question.choices[1:])  # those name cards in the hand

    position = replace(
        real,
        seats=tuple(seats),
        deck=dealt_again(real.deck),
        discards=tuple((card if up else hidden.pop(), up) for card, up in real.discards),
        agenda=replace(real.agenda, steps=tuple(steps)),
        question=question,
        counters=other_tallies(real.counters, luck),
    )
    return Table(table.game, position, seed=luck.random())


@repeatable
@given(tables(), picks(8, 25))
def test_undo_goes_back_through_every_state_exactly(table, numbers):
    states = []
    for answer in answers(table, numbers):
        states.append((table.world.state(), table.depth))
        table.push(answer)
    for state in reversed(states):
        table.undo()
        assert (table.world.state(), table.depth) == state


@repeatable
@given(tables(), picks(8, 20), picks(1, 4))
def test_answers_that_were_undone_change_nothing_that_follows(table, numbers, detour):
    twin = Table(table.game, table.position())
    twin.world.put(table.world.one(Luck))
    for answer in answers(table, numbers):
        depth = table.depth
        for other in answers(table, detour):
            table.push(other)
        while table.depth > depth:
            table.undo()
        assert table.push(answer) == twin.push(answer)
        assert table.position() == twin.position()


@repeatable
@given(tables(), picks(4, 8), seeds)
def test_no_view_changes_when_what_its_viewer_may_not_see_does(table, numbers, seed):
    luck = random.Random(seed)
    for answer in answers(table, numbers):
        table.push(answer)
        viewer = luck.choice((PUBLIC, *range(len(table.position().seats))))
        assert with_other_secrets(table, viewer, luck).view(viewer) == table.view(viewer)


@repeatable
@given(tables(), picks(8, 20))
def test_nobody_is_shown_the_deck_or_another_hand_while_an_answer_plays_out(table, numbers):
    for answer in answers(table, numbers):
        viewer = table.question.seat
        for _, view in table.play(answer, viewer):
            others = [seat for n, seat in enumerate(view.seats) if n != viewer]
            hands = [seat.hand for seat in others if not seat.open_hand]
            hands += [seat.pile for seat in view.seats]
            face_down = [card for card, up in view.discards if not up]
            assert not any(card for cards in (view.deck, face_down, *hands) for card in cards)
            assert all(view.seats[viewer].hand)
