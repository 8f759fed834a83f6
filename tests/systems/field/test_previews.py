import random

import pytest

from components.field import Options
from components.tiles import tile_name
from components.views import Fate
from components.world import PUBLIC
from game.formats.field.actions import read_action
from systems.field.previews import Previewer
from systems.field.round import Round
from tests.fields import at, deaths, melee, play, start


def preview(picture, action):
    round_ = start(picture)
    return Previewer(round_.view(0), Options()).preview(read_action(action, round_))


def test_a_preview_shows_the_web_and_its_victim():
    picture = """
        5 | .   .   T1
        4 | S0  .   .
        3 | .   S0  .
            b   c   d"""
    seen = preview(picture, "step b4 c4")
    assert [(group.gang, group.strength) for group in seen.groups] == [(0, 2)]
    assert seen.fates == (Fate(at("d5"), 1, "snare", 0, 2, 0, sure=True),)


def test_a_death_that_hangs_on_a_role_under_moss_is_only_a_maybe():
    fates = preview("5 | S0 . mS1\n c d e", "step c5 d5").fates
    assert fates == (Fate(at("d5"), 0, "pores", 1, 0, 0, sure=False),)


def test_a_player_is_not_told_the_role_of_their_own_cap():
    fates = preview("5 | mL0 . S1\n c d e", "step c5 d5").fates
    assert [(tile_name(fate.at), fate.sure) for fate in fates] == [("e5", False)]


def test_a_thread_cut_by_an_unseen_enemy_looks_whole():
    view = start("5 | S0 gS1 S0\n c d e").view(0)
    assert [group.strength for group in Previewer(view, Options()).groups] == [2]


def test_the_danger_map_tells_certain_from_possible():
    view = start("5 | L1 . . . . mS1\n c d e f g h").view(0)
    dangers = Previewer(view, Options()).dangers(0)
    assert (dangers[at("d5")], dangers[at("g5")], len(dangers)) == (True, False, 16)


def test_a_death_is_explained_only_as_far_as_the_view_goes():
    for ground, killer, strength in (("", 0, 2), ("g", None, 0)):
        round_ = start(f"5 | {ground}S0 S0 T1\n c d e")
        outlook = Previewer(round_.view(PUBLIC), Options())
        fate = outlook.explain(deaths(play(round_, "pass"))[0])
        assert (fate.cause, fate.killer, fate.killer_strength) == ("snare", killer, strength)


@pytest.mark.slow
def test_previews_come_true_when_no_enemy_hides_in_grass():
    rng, sure = random.Random(5), 0
    for _ in range(200):
        round_ = Round(melee(rng, rng.choice((2, 3))))
        round_.push(rng.choice(round_.actions()))
        view = round_.view(round_.to_move)
        if round_.result or view.caps().keys() != round_.position().caps().keys():
            continue
        outlook = Previewer(view, Options())
        for action in round_.actions():
            fates = outlook.preview(action).fates
            round_.play(action)
            died = {death.at for death in deaths(round_)}
            round_.undo()
            assert {fate.at for fate in fates if fate.sure} <= died <= {fate.at for fate in fates}
            sure += any(fate.sure for fate in fates)
    assert sure > 50
