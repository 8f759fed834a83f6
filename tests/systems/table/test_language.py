"""Each thing that a home-made game can say, built as the editor would build it, and played."""

import random
import re

import pytest

from components.table import events
from components.table.agenda import Answer
from components.table.games import Finish, Rounds
from game.formats.table.games import deal_teams, game_of
from game.session.table.narration import jam_message, narrate
from systems.table.core import ENGLISH
from systems.table.own_words import with_own_words
from systems.table.phrases import examples
from systems.table.setup import full_deck
from systems.table.table import Table
from tests.game.workshop.building import built
from tests.systems.table.test_random_games import every_card
from tests.tables import Script, cards, row, written

ROLL, PLAY, PICK = (
    "turn starts: roll the die",
    "turn starts: play a card",
    "turn starts: choose a card for battle",
)
TOGETHER = 'turns = "all together"\n'


def start(*rules, head="", hands=None, teams=("r1", "b2"), deck="g1 g2 g3 g4 g5 g6"):
    if hands:
        head += f"\n[setup]\ncards = {len(hands[0].split())}"
        deck = " ".join((*hands, deck))
    return Script(built(written(*rules, head=head)), *teams, deck=deck)


def test_pieces_and_setup_can_be_any_mix():
    head = """[pieces]\nnumbers = [1, 2]\nletters = "A"\ncolours = ["Blue"]\ncopies = 2\nstars = 1
        dice = 0\n[setup]\nshroomiez = 2\ngems = 7\ncards = 3"""
    game = game_of(written(PLAY, head=head))
    assert sorted(full_deck(game.pieces)) == sorted(cards("b1 b2 bA b1 b2 bA *"))
    table = Table.new(game, deal_teams(game, [None] * 2, ""), 0)
    table.push(Answer())
    assert [(len(s.team), s.gems, len(s.hand)) for s in table.position().seats] == [(2, 7, 3)] * 2


def test_several_dice_are_added_and_can_come_up_doubles(dice):
    dice += [3, 4, 5, 5]
    rules = (
        ROLL,
        "rolled: score 1 point for each dot rolled",
        ("rolled: gain 1 Gem", {"if": "you rolled doubles"}),
    )
    script = start(*rules, head="[pieces]\ndice = 2").go(2)
    assert (script.each("points"), script.each("gems")) == ([7, 10], [0, 1])


@pytest.mark.parametrize(
    ("goal", "deed", "turn"),
    [
        ("you are the last player left", "attack an opponent", 1),
        ("you have at least 3 Gems", "gain 1 Gem", 5),
        ("you have at least 4 points", "score 2 points", 3),
        ("you have every Shroom", "capture a Shroom from an opponent", 1),
        ("your whole row is face up", "turn up a card in your row", 1),
        ("you are at the finish", "move 2 spaces", 5),
        ('you have exactly 2 cards", "you have the most cards', "draw 1 card", 3),
    ],
)
def test_each_goal_ends_the_game(goal, deed, turn):
    head = f'goal = ["{goal}"]\n[pieces]\nrow = 1\ntrack = 5'
    script = start(f"turn starts: {deed}", *["attacked: go out"] * ("attack" in deed), head=head)
    while script.asked:
        script.go()
    assert (script.winner, script.table.turn) == (0, turn)


@pytest.mark.parametrize(("bonus", "winner"), [("score 1 point", None), ("gain 1 Gem", 1)])
def test_reaching_the_goal_together_goes_to_the_higher_count_and_not_the_earlier_seat(
    bonus, winner
):
    rules = (
        (f"game starts: {bonus}", {"if": "your Shroom is blue"}),
        "turn starts: gain 2 Gems",
    )
    assert start(*rules, head=TOGETHER + 'goal = "you have at least 2 Gems"').winner == winner


def test_a_game_can_end_on_time_or_outright():
    score = ("turn starts: score 1 point", {"if": "your Shroom is blue"})
    close = (
        "turn ends: end the game, won by the most points",
        {"if": "the game has lasted at least 3 turns"},
    )
    assert start(score, close).go(2).winner == 1
    assert start(("turn starts: win", {"unless": "your Shroom is red"})).go().winner == 1


@pytest.mark.parametrize(
    ("battles", "played", "points"),
    [
        ('winner = "lowest"', "y2 y5", [1, 0]),
        ('ties = "all win"', "y5 g5", [1, 1]),
        ('ties = "nobody wins"', "y5 g5", [0, 0]),
    ],
)
def test_battles_can_be_won_low_and_ties_need_no_die(dice, battles, played, points):
    script = start(
        PICK,
        "battle won: score 1 point",
        head=f"{TOGETHER}[battles]\n{battles}",
        hands=played.split(),
    )
    assert script.play(played).each("points") == points


def test_taking_turns_cards_wait_face_down_until_everyone_has_one():
    script = start(PICK, "battle won: score 1 point", hands=["y2", "y5"]).play("y2")
    assert (script.table.view(1).seats[0].committed, script.table.turn) == ((None,), 2)
    assert script.play("y5").each("points") == [0, 1]


def test_a_player_can_challenge_one_other_who_may_pay_for_strength():
    rules = (
        "game starts: gain 1 Gem",
        "turn starts: battle an opponent",
        ("fighting: add 4 strength", {"may": "Rage", "cost": 1}),
        "battle lost: give your Shroom to your rival",
    )
    script = start(*rules, hands=["y5", "y6", "y2"], teams=("r1", "b2", "g3"))
    script.choose(Answer(seat=2)).play("y5 y2").skip().may("Rage")
    assert (script.each("team"), script.each("gems")) == ([(), (1,), (2, 0)], [1, 1, 0])


def test_a_track_has_special_spaces_and_players_can_be_bumped(dice):
    dice += [3, 5]
    rules = (
        ROLL,
        "rolled: move 1 space for each dot rolled",
        ("landed: move 2 spaces", {"if": "you are on space 3"}),
        "landed: send anyone on your space back 4 spaces",
    )
    assert start(*rules, head="[pieces]\ntrack = 9").go(2).each("space") == [1, 5]


def test_a_shield_stops_one_theft():
    rules = (
        "game starts: gain 3 Gems; raise a shield",
        "turn starts: steal 2 Gems from the next player",
    )
    script = start(*rules).go()
    assert (script.each("gems"), len(script.happened(events.AttackBlocked))) == ([3, 3], 2)
    assert script.go().each("gems") == [5, 1]


def test_cards_can_be_traded_stolen_and_swapped():
    script = start("turn starts: trade a card with an opponent", hands=["y1 y2", "b1 b2"]).play(
        "y1 b2"
    )
    assert script.each("hand") == [cards("y2 b2"), cards("b1 y1")]
    assert start("turn starts: steal a card from an opponent", hands=["y1", "b1"]).each("hand") == [
        cards("y1 b1"),
        (),
    ]
    swapped = start("turn starts: swap hands with an opponent", hands=["y1", "b1"])
    assert swapped.each("hand") == [cards("b1"), cards("y1")]


def test_number_cards_can_be_counted_as_points():
    script = start(PLAY, "card played: score 1 point for each dot on your card", hands=["y5", "bA"])
    assert script.play("y5 bA").each("points") == [5, 0]


@pytest.mark.parametrize(
    ("pattern", "wild", "ways"),
    [
        ("a pair", False, ["r2 y2"]),
        ("a set of 3", False, []),
        ("a set of 3", True, ["r2 y2 *"]),
        ("a run of 3", False, ["r2 r3 b4", "y2 r3 b4"]),
        ("a run of 4", True, ["r2 r3 b4 *", "y2 r3 b4 *"]),
        ("2 cards of one colour", False, ["r2 r3"]),
        ("3 cards of different colours", False, ["r2 y2 b4", "y2 r3 b4"]),
        ("4 cards of different colours", False, []),
    ],
)
def test_pairs_sets_runs_and_colour_patterns_with_stars_wild_or_not(pattern, wild, ways):
    rules = (
        f"turn starts: lay down {pattern}",
        "cards laid down: score 2 points for each card laid down",
    )
    head = f"[pieces]\nwild_stars = {str(wild).lower()}"
    script = start(*rules, head=head, hands=["r2 y2 r3 b4 *", "g1 g1 g1 g1 g1"])
    offered = [choice for choice in script.table.question.choices if not choice.skip]
    assert [choice.cards for choice in offered] == list(map(cards, ways))
    for choice in offered[:1]:
        assert script.choose(choice).each("points") == [2 * len(choice.cards), 0]


def test_letter_cards_give_a_power_a_class_or_another_action():
    rules = (
        ("turn starts: gain 5 Gems", {"if": "you have the title Miner"}),
        ("turn starts: play a letter", {"may": "Cast"}),
        ("card played: make every opponent miss a turn", {"if": "your card is an A"}),
        ("card played: earn the title miner", {"if": "your card is a B"}),
        ("card played: take another action", {"unless": "your card is an A"}),
    )
    script = start(*rules, hands=["rA rB y1", "y1 y2 y3"])
    assert script.choices == ["rule 2 red a", "rule 2 red b", "skip"]
    script.may("Cast", cards=cards("rB")).may("Cast", cards=cards("rA"))
    assert (script.asked, script.table.turn, script.each("gems")) == ((0, "menu"), 2, [5, 0])


def test_holding_a_card_can_be_an_ability_and_a_turn_can_be_taken_again():
    rules = (("turn starts: take another turn; discard a D", {"if": "you hold a D"}),)
    assert start(*rules, hands=["rD", "y1"]).play("rD").view.turns.movers == (0,)


def test_a_star_can_set_off_a_random_event():
    rules = (
        "turn starts: draw 1 card",
        ("card drawn: set off a random event", {"if": "your card is a Star"}),
        "random event: gain 1 Gem",
        "random event: score 1 point",
    )
    script = start(*rules, deck="* y1 " * 20).go(39)
    gems, points = script.each("gems"), script.each("points")
    assert (gems[0] + points[0], gems[1] + points[1]) == (20, 0)
    assert gems[0] and points[0]


def test_shroomiez_profit_from_colour_magic_symbol_and_sign_and_learn():
    first = Script("war", "r1", "b2").view.cast[0].shroom
    rules = (
        PLAY,
        ("card played: evolve your Shroom", {"if": "your card is your Shroom's colour"}),
        ("card played: teach your Shroom Fire", {"if": "your card is your magic number"}),
        ("turn ends: score 1 point", {"if": "your Shroom knows fire"}),
        (
            "turn ends: gain 1 Gem",
            {"if": [f"your Shroom is a {first.symbol}", f"your Shroom is a {first.sign}"]},
        ),
    )
    script = start(*rules, hands=["r1", "y5"]).play("r1 y5")
    assert [shroom[1:] for shroom in script.view.cast] == [(1, ("Fire",)), (0, ())]
    assert (script.each("points")[1], script.each("gems")[1]) == (0, 0)
    assert script.each("points")[0] == script.each("gems")[0] > 0


def test_a_menu_that_turns_on_a_hand_is_asked_even_with_nothing_in_it():
    rule = ("turn starts: play a Star", {"may": "Shine"})
    views = [start(rule, hands=[hand, "y1"]).table.view(1) for hand in ("*", "y2")]
    assert views[0] == views[1]
    assert views[0].question.secret


def test_a_rule_that_sets_itself_off_for_ever_is_stopped_and_named():
    rules = (
        "turn starts: attack an opponent",
        "attacked: score 1 point",
        ("attacked: attack your rival", {"name": "Revenge"}),
    )
    script = start(*rules)
    assert (script.asked, script.table.result) == (None, None)
    assert "rule 3 (Revenge)" in jam_message(script.game, script.view.jam)


def test_a_row_can_be_short(dice):
    dice += [6, 2]
    rules = (ROLL, "rolled: turn up your card of that number")
    assert start(*rules, head="[pieces]\nrow = 3").go(2).each("row") == [row("..."), row(".u.")]


def nonsense(rng):
    """A valid game made of words picked at random."""
    head = f"""turns = "{rng.choice(["one at a time", "all together"])}"
        rounds = "{rng.choice(list(Rounds))}"
        [battles]\nties = "{rng.choice(["roll the die", "all win", "nobody wins"])}"
        [pieces]\nrow = 4\ntrack = 9\ndice = 2\nwild_stars = true
        numbers = [1, 2, 3]\nletters = "A"\nstats = "Speed"
        [board]\nfinish = "{rng.choice(list(Finish))}"\njumps = {{ 2 = 7, 8 = 3 }}\nstar_spaces = 4
        {OWN_WORDS}
        [setup]\nshroomiez = {rng.randrange(1, 3)}\ngems = 3\ncards = 3
        """
    head += "\n".join(f"{key} = true" for key in SWITCHES if rng.random() < 0.25)
    rules = [
        rng.choice((PICK, PLAY, ROLL, "turn starts: battle an opponent")),
        "turn starts: draw 1 card",
    ]
    while len(rules) < 14:
        deeds, conditions = (rng.choice(rng.choice(SAYINGS[deed])) for deed in (True, False))
        more = {"if": conditions} if rng.random() < 0.4 else {}
        if rng.random() < 0.3:
            more |= {"may": "Try", "cost": rng.randrange(2), "must": rng.random() < 0.2}
        if rng.random() < 0.2:
            more |= {"otherwise": rng.choice(rng.choice(SAYINGS[True])), "once": "turn"}
        rule = (f"{rng.choice(list(ENGLISH.occasions))}: {deeds}", more)
        try:
            game_of(written(rule, head=head))
        except ValueError:
            continue
        if not re.match("win|end the|go out", deeds) or more:
            rules.append(rule)
    return written(*rules, head=head)


def by_opening(phrases):
    groups = {}
    for phrase in phrases:
        groups.setdefault(" ".join(phrase.split()[:2]), []).append(phrase)
    return list(groups.values())


SWITCHES = ("piles", "top_card", "hidden_shroomiez")
OWN_WORDS = """[own_cards]\nSkip = { wild = true }\n7 = { coloured = true }
    [counters]\npot = {}\nbid = { secret = true }\nbank = { shared = true, start = 5 }"""
BOX = game_of(written(ROLL, head=f'[pieces]\nstats = "Speed"\n{OWN_WORDS}')).pieces
SAYINGS = {
    deed: by_opening(examples(with_own_words(ENGLISH, BOX), deed, "2")) for deed in (True, False)
}


@pytest.mark.parametrize("seed", range(4))
def test_any_valid_game_runs_keeps_its_cards_and_can_be_told(seed):
    rng = random.Random(seed)
    for _ in range(25):
        text = nonsense(rng)
        game, players = game_of(text), rng.randrange(2, 5)
        table = Table.new(game, deal_teams(game, [None] * players, ""), seed)
        dealt, view = every_card(table.world), table.view(None)
        while (question := table.question) and table.depth < 40:
            for event in table.push(rng.choice(question.choices))[:50]:
                assert "{" not in narrate(event, view, "ABCD")
            assert every_card(table.world) == dealt, text
