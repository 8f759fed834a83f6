import pytest

from components.table.agenda import Answer
from game.bots.table.thinking import choose
from game.formats.table.games import game_of
from game.session.table.simulation import TableSimulation
from levels.table_games import game_texts
from tests.tables import Script, cards, row, written


def hard(script, seed="1"):
    return choose("hard", script.game, script.table.view(script.asked[0]), seed)


def test_in_war_it_plays_its_strongest_card():
    script = Script("war", "r1", "b2", deck="y2 gA r3 g1 g2 g3")
    assert {hard(script, str(seed)) for seed in range(3)} == {Answer(cards=cards("gA"))}


def test_in_dice_run_it_attacks_a_player_who_is_about_to_win():
    script = Script("dice-run", "r6", "b6").rig(row=[row("uuuuu."), row("uuuuu.")])
    assert script.go().asked == (0, "menu")
    assert script.game.rules[hard(script).rule].may == "Attack"


@pytest.mark.parametrize(("winner", "card"), [("highest", "g6"), ("lowest", "g1")])
@pytest.mark.slow_after(1)
def test_it_follows_a_game_that_it_has_never_seen(winner, card):
    head = f"""turns = "all together"\ngoal = "you have at least 2 points"
        [setup]\ncards = 2\n[battles]\nwinner = "{winner}" """
    rules = (
        "turn starts: choose a card for battle",
        "battle won: score 1 point",
        "turn ends: discard your hand; draw 2 cards",
    )
    script = Script(written(*rules, head=head), "r1", "b2", deck="g1 g6 y1 y2")
    assert hard(script) == Answer(cards=cards(card))


def test_a_seed_repeats_and_another_differs():
    script = Script("war", "r1", "b2")
    picks = [choose("easy", script.game, script.table.view(0), str(seed % 8)) for seed in range(16)]
    assert picks[:8] == picks[8:]
    assert len(set(picks)) > 1


@pytest.mark.slow
def test_a_thinking_bot_beats_a_random_one():
    simulation = TableSimulation(("random", "normal"), 0, 5000, game_of(game_texts()["war"]))
    assert sum(result.winner for result, _ in simulation.outcomes(16, 1)) >= 12
