from dataclasses import replace

import pytest

from components.events import Died
from components.field import Dusk, Result
from components.presets import PRESETS, QUICK
from components.world import EVERYTHING
from game.bots.field.levels import choose
from game.bots.field.remembered_round import RememberedRound
from levels.diagram import diagram
from scripts.pacing import middle, play
from systems.field.round import Round


def quick(picture, dusk):
    view = diagram(picture, leaders=(1, 1), bare=True)
    return RememberedRound(Round(replace(view, optional_rules=PRESETS[QUICK], dusk=dusk)))


def deaths_in(game, level, turns):
    deaths = []
    for _ in range(turns):
        if game.round.result is None:
            game.play(choose(level, game.mover, "1"))
            deaths += [it for it in game.round.events(EVERYTHING) if isinstance(it, Died)]
    return deaths


@pytest.mark.parametrize("level", ["easy", "normal"])
def test_a_bot_brings_its_leader_in_before_the_dark(level):
    game = quick("8 | . . . L1\n2 | L0 . . .\n1 | S0 S0 . .\n a b c h", Dusk(0, 2, 1))
    assert "leader" not in [death.role for death in deaths_in(game, level, 4)]
    assert game.round.position().dusk.rings == 1


def test_a_bot_makes_way_for_a_leader_that_is_boxed_in():
    game = quick("8 | . . L1\n2 | S0 T0 .\n1 | L0 S0 .\n a b h", Dusk(0, 3, 1))
    assert "leader" not in [death.role for death in deaths_in(game, "normal", 6)]
    assert game.round.position().dusk.rings == 1


def test_a_bot_takes_the_middle_as_night_falls():
    game = quick("6 | . . L1\n5 | . . S1\n4 | L0 S0 .\n d e f", Dusk(3, 1, 0))
    deaths_in(game, "normal", 1)
    assert game.round.result == Result(0)


def test_a_bot_charges_a_leader():
    game = quick("6 | . . . L1 S1\n4 | . S0 . . .\n3 | . . L0 . .\n b c d e f", Dusk(0, 7, 1))
    assert ("leader", "charge") in [(it.role, it.cause) for it in deaths_in(game, "normal", 1)]


def test_an_interval_round_a_median_comes_from_the_order_of_the_values():
    assert middle(range(1, 101)) == "50.5 (40 to 61)"


@pytest.mark.slow
@pytest.mark.parametrize("gangs", [2, 3, 4])
def test_quick_rounds_between_bots_are_short_and_mostly_settled_by_rivals(gangs):
    outcomes = [play(QUICK, gangs, seed) for seed in range(4)]
    leaders = [death for it in outcomes for _, death in it.deaths if death.role == "leader"]
    assert all(it.finished and it.turns <= 35 for it in outcomes)
    assert 2 * sum(death.cause != "dusk" for death in leaders) >= len(leaders) > 0
