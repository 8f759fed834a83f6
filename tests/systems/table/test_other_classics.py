"""Games that do not ship can be written in the same words, which shows that those are general."""

import random

import pytest

from components.table.agenda import Answer
from components.table.pieces import Card
from game.formats.table.games import deal_teams, game_of, new_table
from game.workshop.doubts import doubts
from tests.systems.table.test_random_games import every_card
from tests.tables import Script, written


def when(occasion, deeds, ifs=(), **more):
    return (f"{occasion}: {deeds}", {"if": ifs, **more})


NO_PILE_IS_OUT = when("turn starts", "go out", "you have no face-down cards")
GAMES = {
    "shedding with action cards": written(
        when("turn starts", "play a matching card", otherwise="draw 1 card"),
        when("card played", "make the next player miss a turn", "your card is a Skip"),
        when("card played", "reverse the order", "your card is a Reverse"),
        when("card played", "make the next player draw 2 cards", "your card is a +2"),
        when("card played", "name a colour", "your card is a Wild"),
        head="""goal = "you have no cards"
        pieces = { stars = 0, letters = [] }\nsetup = { cards = 5, top_card = true }
        [own_cards]\nSkip = { coloured = true }\nReverse = { coloured = true }
        "+2" = { coloured = true }\nWild = { copies = 4, wild = true }""",
    ),
    "war with piles": written(
        NO_PILE_IS_OUT,
        "turn starts: turn over your top card for battle",
        "battle won: take the whole pile; shuffle your pile",
        head="""turns = "all together"\nbattles = { ties = "nobody wins" }
        pieces = { stars = 0, letters = [] }\nsetup = { deal_all = true, piles = true }""",
    ),
    "beggar my neighbour": written(
        NO_PILE_IS_OUT,
        "turn starts: turn over your top card",
        when("card played", "set the debt to your card's value", "your card is a letter"),
        when("card played", "end your turn", "your card is a letter"),
        when("card played", "give the whole pile to the previous player", "the debt is exactly 1"),
        when("card played", "take another turn", "the debt is more than 1"),
        "card played: take 1 from the debt",
        head="""pieces = { stars = 0 }\nsetup = { deal_all = true, piles = true }
        card_values = { D = 1, C = 2, B = 3, A = 4 }\ncounters = { debt = { shared = true } }""",
    ),
    "shut the box": written(
        "turn starts: roll the die",
        "rolled: set your dots to the roll",
        *(
            when(
                "turn starts",
                f"take {n} from your dots; take {n} from your box; take another action",
                f"your dots are at least {n}",
                may=str(n),
                once="game",
            )
            for n in range(1, 10)
        ),
        when("turn ends", "go out safe", "your box is exactly 0"),
        when("round ends", "end the game, won by the fewest box", "the round is at least 6"),
        head="""rounds = "one turn each"\npieces = { dice = 2 }
        counters = { dots = {}, box = 45 }""",
    ),
    "left, centre, right": written(
        "turn starts: roll as many dice as your Gems",
        "rolled: give 1 Gem to the next player for each 4 rolled",
        "rolled: lose 1 Gem for each 5 rolled",
        "rolled: give 1 Gem to the previous player for each 6 rolled",
        head="""goal = "every opponent has exactly 0 Gems"
        pieces = { dice = 3 }\nsetup = { gems = 3 }""",
    ),
    "nim": written(
        "turn starts: pick a number up to 3 for your pick; take your pick from the sticks",
        when("turn ends", "go out", "the sticks are exactly 0"),
        head="counters = { pick = {}, sticks = { shared = true, start = 21 } }",
    ),
    "higher or lower": written(
        when("turn starts", "set your guess to 1", may="Higher", must=True),
        when("turn starts", "set your guess to 2", may="Lower"),
        "turn starts: turn over a card from the deck",
        when(
            "card played",
            "score 1 point",
            ["your card is a higher card", "you have exactly 1 guess"],
        ),
        when(
            "card played",
            "score 1 point",
            ["your card is a lower card", "you have exactly 2 guess"],
        ),
        head="""goal = "you have at least 5 points"
        setup = { top_card = true }\ncounters = { guess = {} }""",
    ),
    "the goose": written(
        "turn starts: roll the die",
        "rolled: move as many spaces as the roll",
        when("rolled", "move as many spaces as the roll", "you are on a star space"),
        when("landed", "move to space 0", "you are on space 58"),
        head="""goal = "you are at the finish"\npieces = { track = 63, dice = 2 }
        board = { finish = "bounce back", jumps = { 6 = 12 }, star_spaces = [9, 18, 27] }""",
    ),
    "the highest secret bid": written(
        "turn starts: pick a number up to 5 for your bid",
        when("turn ends", "score 1 point", "your bid is the highest"),
        head="""goal = "you have at least 3 points"\nturns = "all together"
        counters = { bid = { secret = true } }""",
    ),
}


@pytest.mark.parametrize("name", GAMES)
def test_it_ends_and_any_player_can_win(name):
    game, winners = game_of(GAMES[name]), set()
    assert doubts(game) == []
    for seed in range(12):
        luck = random.Random(seed)
        table = new_table(game, deal_teams(game, [None] * 2, ""), str(seed))
        dealt = every_card(table.world)
        while table.question and table.turn < 3000:
            table.push(luck.choice(table.question.choices))
        assert every_card(table.world) == dealt
        winners.add(table.result.winner)
    assert {0, 1} <= winners


def test_home_made_cards_reverse_skip_and_make_others_draw():
    reverse, skip, two = (Card(name, "red") for name in ("Reverse", "Skip", "+2"))
    hands = [(reverse, skip, Card("1", "blue")), (skip, reverse), (two, Card("2", "red"))]
    script = Script(GAMES["shedding with action cards"], "r1", "b2", "g3", deck="r1 " * 25)
    script.rig(hand=hands)
    script.table.push(Answer(cards=(reverse,)))
    assert script.asked[0] == 2
    assert script.choices == ['red "+2"', "red 2"]
    script.choose(Answer(cards=(two,)))
    assert (script.asked[0], len(script.view.seats[1].hand)) == (1, 4)
    assert script.choose(Answer(cards=(skip,))).asked[0] == 2
