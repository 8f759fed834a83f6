"""What the words for rounds, counters, piles and boards do at their edges."""

import pytest

from components.table import events
from components.table.agenda import GO, SKIP, Answer
from components.table.pieces import Card
from components.world import PUBLIC
from game.base.errors import BadInputError
from game.formats.table.games import game_of
from systems.table.core import ENGLISH, core_language
from systems.table.language import Deed
from systems.table.phrases import read_phrase
from systems.table.reading import read_game
from systems.table.table import Table
from systems.table.words.cards import KINDS
from tests.tables import Script, cards, written

ROLL = "turn starts: roll the die"
ROUNDS = 'rounds = "one turn each"\n'


def start(*rules, head="", teams=("r1", "b2"), deck="g1 g2 g3 g4 g5 g6"):
    return Script(written(*rules, head=head), *teams, deck=deck)


def movers(script):
    return [event.seats[0] for event in script.happened(events.TurnBegan)]


@pytest.mark.parametrize(
    ("deed", "gems"),
    [
        ("lose all your Gems", [0, 7]),
        ("give all your Gems to the next player", [0, 12]),
        ("steal all the Gems from an opponent", [12, 0]),
        ("make every opponent lose all their Gems", [5, 0]),
        ("gain as many Gems as your Gems", [10, 7]),
    ],
)
def test_all_and_as_many_stand_for_a_number(deed, gems):
    assert start(ROLL, f"rolled: {deed}").rig(gems=[5, 7]).go().each("gems") == gems


@pytest.mark.parametrize(("hand", "points", "gems"), [("r3", 1, 0), ("r4", 0, 2)])
def test_a_rule_works_if_its_first_deed_does(hand, points, gems):
    rules = (
        ("turn starts: play a 3; score 1 point", {"otherwise": "gain 1 Gem"}),
        ("turn starts: gain 1 Gem", {"unless": "that worked"}),
        ("card played: play a 6", {"otherwise": "lose 0 Gems"}),  # its failure is not "that"
    )
    script = start(*rules, head="setup = { cards = 1 }", deck=f"{hand} b1")
    script.choose(script.table.question.choices[0])
    assert (script.each("points")[0], script.each("gems")[0]) == (points, gems)


def test_a_deed_that_a_shield_stops_has_not_worked():
    rule = ("rolled: steal 1 Gem from an opponent", {"otherwise": "score 1 point"})
    assert start(ROLL, rule).rig(gems=[0, 1], shields=[0, 1]).go().each("points") == [1, 0]


def test_ending_a_turn_drops_its_other_rules_but_not_those_for_its_end():
    rules = (
        ("turn starts: end your turn; score 1 point", {"may": "Stop"}),
        "turn starts: score 10 points",
        "turn ends: score 100 points",
    )
    assert start(*rules).may("Stop").each("points") == [100, 0]


@pytest.mark.parametrize(("once", "points"), [("turn", 4), ("round", 2), ("game", 1)])
def test_a_rule_can_be_used_once_in_a_turn_a_round_or_a_game(once, points):
    rules = (
        "turn starts: roll the die; roll the die",
        "round starts: take another turn",
        ("rolled: score 1 point", {"once": once}),
    )
    script = start(*rules, head=ROUNDS)
    while script.view.round.number < 3:
        script.go()
    assert script.each("points") == [points, points]


def test_a_round_ends_though_its_last_player_misses_their_turn():
    miss = ("game starts: miss a turn", {"if": "your Shroom is green"})
    script = start(ROLL, miss, head=ROUNDS, teams=("r1", "b2", "g3")).go(5)
    assert movers(script) == [0, 1, 0, 1, 2, 0]
    assert [event.number for event in script.happened(events.RoundEnded)] == [1, 2]


def test_a_rule_can_end_a_round_which_is_then_dealt_again():
    rules = ("turn starts: play a card", "hand runs out: score 1 point; end the round")
    head = 'rounds = "until a rule ends it"\nsetup = { cards = 2, each_round = true }'
    script = start(*rules, head=head).play("g1 g3 g2")
    assert (script.asked, script.each("points")) == ((0, "round"), [1, 0])
    view = script.go().view
    assert [len(seat.hand) for seat in view.seats] == [2, 2] and len(view.deck) == 2
    assert script.asked[0] == 1


def test_the_order_reverses_for_turns_and_for_the_next_player():
    once = {"if": "the game has lasted exactly 2 turns"}
    rules = (ROLL, ("rolled: reverse the order; make the next player miss a turn", once))
    assert movers(start(*rules, teams=("r1", "b2", "g3", "y4")).go(4)) == [0, 1, 3, 2, 1]


def test_a_secret_counter_shows_only_to_its_owner_and_a_shared_one_to_nobody():
    head = "[counters]\nbid = { secret = true }\nprize = { secret = true, shared = true }"
    rule = "turn starts: pick a number up to 9 for your bid; add your bid to the prize"
    script = start(rule, head=head)
    assert script.table.question.secret
    script.choose(Answer(number=7))
    seen = [script.table.view(viewer) for viewer in (0, 1, PUBLIC)]
    assert [view.seats[0].counters[0].value for view in seen] == [7, None, None]
    assert [view.counters[0].value for view in (*seen, script.view)] == [None, None, None, 7]
    assert {(it.change, it.total) for it in script.happened(events.Counted)} == {(None, None)}


def test_a_reshuffle_leaves_the_top_card_or_does_not_happen():
    rule, setup = "turn starts: play a card; draw 1 card", "setup = { cards = 1, top_card = true }"
    script = start(rule, head=setup, deck="r1 g1 g2").play("g1")
    assert (script.view.seats[0].hand, script.view.discards) == (
        cards("r1"),
        ((*cards("g1"), True),),
    )
    script = start(rule, head=f"{setup}\npieces = {{ reshuffle = false }}", deck="r1 g1 g2")
    assert script.play("g1").view.seats[0].hand == ()


def test_the_whole_deck_is_dealt_to_piles_that_nobody_sees():
    head = "setup = { deal_all = true, piles = true }"
    script = start("turn starts: turn over your top card", head=head, deck="r1 r2 r3 r4 r5")
    assert [seat.pile for seat in script.table.view(0).seats] == [(None,) * 3, (None,) * 2]
    assert script.go().view.discards == ((*cards("r1"), True),)


@pytest.mark.parametrize(
    ("finish", "space"), [("reach it", 9), ("exact move", 7), ("bounce back", 2)]
)
def test_a_move_past_the_finish_stops_there_is_not_made_or_bounces(finish, space):
    head = f'pieces = {{ track = 9 }}\nboard = {{ finish = "{finish}", jumps = {{ 6 = 2 }} }}'
    assert (
        start(ROLL, "rolled: move 5 spaces", head=head).rig(space=[7, 0]).go().each("space")[0]
        == space
    )


@pytest.mark.parametrize(
    ("faces", "condition", "holds"),
    [
        ("22255", "3 of a kind and another pair", True),
        ("22225", "3 of a kind and another pair", False),
        ("22155", "2 of a kind and another pair", True),
        ("22225", "3 of a kind", True),
        ("34356", "a run of 4", True),
        ("12456", "a run of 4", False),
        ("12456", "a 3", False),
    ],
)
def test_sets_and_runs_are_found_among_the_dice(dice, faces, condition, holds):
    dice += map(int, faces)
    rule = ("rolled: score 1 point", {"if": f"you rolled {condition}"})
    assert start(ROLL, rule, head="pieces = { dice = 5 }").go().each("points")[0] == holds


def test_a_card_named_skip_is_written_apart_from_skipping():
    assert str(Answer(cards=(Card("Skip"),))) != str(SKIP)


def test_a_plural_amount_takes_are():
    assert read_phrase(ENGLISH, "your gems is at least 2", deed=False)[0].text == (
        "your Gems are at least 2"
    )


@pytest.mark.parametrize(
    "form", ["play a matching card", "lose all your Gems", "roll {number} die"]
)
def test_a_mods_word_keeps_its_meaning_though_the_language_can_now_say_it(form):
    language = core_language(lambda it: it.deeds.update({form: Deed(print)}))
    assert read_phrase(language, form.format(number=2), deed=True)[0].form == form


@pytest.mark.parametrize(
    ("head", "rule", "message"),
    [
        ("", "rolled: add 1 to your pot", r'needs a counter called "pot", under \[counters\]'),
        ("counters = { pot = {} }", "rolled: empty the pot", 'a shared counter called "pot"'),
        ("counters = { points = {} }", ROLL, '"points" already means something'),
        ("counters = { 3 = {} }", ROLL, "a counter needs a name"),
        ("counters = { pot = {}, POT = {} }", ROLL, '"POT" is given twice'),
        ("counters = { pot = { secert = true } }", ROLL, 'pot: "secert" .* nearest is "secret"'),
        ('counters = { "a{b}" = {} }', ROLL, "must be 1 to 12 letters"),
        ("counters = 3", ROLL, r"\[counters\]: it must be a table"),
        ("own_cards = { A = {} }", ROLL, '"A" already means something'),
        ("card_values = { K = 10 }", ROLL, '"K" is not a rank'),
        ("shroom_stats = { Scorcini = [1] }", ROLL, 'more numbers than there are "stats"'),
        ("board = { jumps = { 1 = 2 } }", ROLL, 'need a "track"'),
        ("pieces = { track = 9 }\nboard = { jumps = { 2 = 10 } }", ROLL, "from 0 to 9"),
        ("pieces = { track = 121 }", ROLL, "from 0 to 120"),
        ("setup = { deal_all = true, cards = 3 }", ROLL, 'leave out "cards"'),
        ("setup = { each_round = true }", ROLL, "needs a game with rounds"),
        ("", "round ends: win", "needs a game with rounds"),
        ("", "rolled: turn over your top card", r'"piles" under \[setup\]'),
        ("", ("rolled: win", {"stop": "No"}), 'needs a "may"'),
        ("", ("rolled: win", {"once": "day"}), 'not a choice for "once"'),
    ],
    ids=range(20),
)
def test_a_mistake_names_its_cause(head, rule, message):
    with pytest.raises(BadInputError, match=message):
        game_of(written(rule, head=head))


def test_ending_a_turn_during_a_deal_drops_only_the_rest_of_that_rule():
    rules = ("card drawn: end your turn; gain 1 Gem", "round starts: score 1 point", ROLL)
    script = start(*rules, head=f"{ROUNDS}setup = {{ cards = 1 }}")
    assert (script.each("points"), script.each("gems")) == ([1, 1], [0, 0])


def test_everyone_has_one_turn_in_a_round_though_the_order_reverses():
    once = {"if": "the game has lasted exactly 2 turns"}
    four = ("r1", "b2", "g3", "y4")
    script = start(ROLL, ("rolled: reverse the order", once), head=ROUNDS, teams=four).go(3)
    assert movers(script) == [0, 1, 3, 2]


def test_the_highest_roll_of_a_round_can_score(dice):
    dice += [4, 2]
    rule = ("round ends: score 1 point", {"if": "your last roll is the highest"})
    assert start(ROLL, rule, head=ROUNDS).go(2).each("points") == [1, 0]


def test_rolling_again_leaves_an_earlier_roll_alone_though_it_was_the_same(dice):
    dice += [5, 5, 6]
    rules = (
        ROLL,
        ("rolled: roll the die", {"once": "game"}),
        ("rolled: keep some dice and roll the rest", {"once": "game"}),
        "rolled: score as many points as the roll",
    )
    assert start(*rules).go(2).choose(Answer(dice=(1,))).each("points") == [11, 0]


def test_a_card_that_covers_nothing_is_no_snap():
    snap = ("card played: score 1 point", {"if": "your card is a card of the same rank"})
    head = "setup = { deal_all = true, piles = true }"
    script = start("turn starts: turn over your top card", snap, head=head, deck="r1 r2 b1 b3")
    assert script.go(2).each("points") == [0, 1]


def test_a_named_colour_counts_in_conditions_too():
    rules = (
        "turn starts: name a colour",
        ("turn starts: score 1 point", {"if": "the top card is a blue card"}),
        "turn starts: play a card",
        ("card played: score 10 points", {"if": "your card is a matching card"}),
    )
    script = start(*rules, head="setup = { cards = 1, top_card = true }", deck="r1 b2 g3")
    assert script.choose(Answer(word="blue")).play("b2").each("points") == [11, 0]


def test_a_trick_follows_the_colour_led_and_is_cleared():
    rules = (
        ("turn starts: play a card of the colour led", {"otherwise": "play a card"}),
        (
            "round ends: score 1 point; take the next turn",
            {"if": "your last card's value is the highest"},
        ),
        "round ends: clear the pile",
    )
    script = start(*rules, head=f"{ROUNDS}setup = {{ cards = 3 }}", deck="r1 b2 y3 r5 g4 g6").play(
        "r1"
    )
    assert script.choices == ["red 5"]
    assert script.play("r5").choices == ["green 4", "green 6"] and script.each("points") == [0, 1]


def test_a_player_who_is_safe_can_still_win_by_count():
    ending = ("turn ends: end the game, won by the most points", {"if": "it is your turn"})
    first = ("rolled: go out safe", {"if": "you have the most points"})
    script = start(ROLL, first, ending, teams=("r1", "b2", "g3")).rig(points=[9, 1, 0])
    assert script.go(2).winner == 0


def test_a_pawn_can_move_to_the_next_star_space():
    head = "pieces = { track = 9 }\nboard = { star_spaces = [2, 6] }"
    script = start(ROLL, "rolled: move to the next star space", head=head).rig(space=[2, 7])
    assert script.go(2).each("space") == [6, 7]


def test_a_mod_can_still_add_a_kind_of_card_and_a_blank_called_value(monkeypatch):
    def plugin(language):
        monkeypatch.setitem(KINDS, "an even card", frozenset(cards("g2")))
        language.blanks["kind"]["an even card"] = ()
        language.blanks["value"] = {"high": ()}
        language.deeds["bet {value}"] = Deed(lambda now, choice: None)

    language = core_language(plugin)
    text = written("turn starts: bet high; play an even card", head="setup = { cards = 2 }")
    table = Table.new(read_game(text, language), [(), ()], 0, cards("g1 g2 g3 g4"), language)
    table.push(GO)
    assert table.question.choices == (Answer(cards=cards("g2")),)
