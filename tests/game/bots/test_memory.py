import random

import pytest

from components.field import Cover, Mouth, Options, Soft, Veil
from components.world import EVERYTHING
from game.bots.field.guesses import guess, likely_worlds
from game.bots.field.remembered_round import RememberedRound
from game.formats.field.actions import read_action
from systems.field.core import CORE
from systems.field.round import Round
from tests.fields import at, caps, melee, on_new_ground, start


def watched(picture, *moves, **settings):
    return after_moves(start(picture, **settings), *moves)


def after_moves(round_, *moves):
    game = RememberedRound(round_)
    for move in moves:
        game.play(read_action(move, game.round))
    return game


def beliefs(game, gang):
    worlds = likely_worlds(game.mover, 24, random.Random(0), Options(), game.round.rules)
    return {caps(world, gang) for world, _ in worlds}


def test_it_remembers_which_cap_went_into_the_moss():
    picture = """
    6 | m  m  m  m
    5 | .  L1 .  S1
        c  d  e  f"""
    game = watched(picture, "pass", "step d5 d6", "pass", "step f5 f6", "pass", "step d6 c6")
    assert caps(game.round, 1, viewer=0) == "?c6 ?f6"
    assert beliefs(game, 1) == {"Lc6 Sf6"}


def test_it_guesses_both_ways_about_caps_that_it_never_saw():
    assert beliefs(watched("6 | mL1 . . mS1\nc d e f"), 1) == {"Lc6 Sf6", "Sc6 Lf6"}


def test_it_remembers_near_which_grass_someone_vanished_and_who_came_out():
    picture = """
    7 | g  .  .  .  .
    5 | .  m  g  L1 g
    4 | .  .  .  .  mT1
        c  d  e  f  g"""
    game = watched(picture, "pass", "step f5 e5")
    assert beliefs(game, 1) == {"Le5 Tg4", "Tg4 Lg5"}
    game = watched(picture, "pass", "step f5 e5", "pass", "step e5 d5")
    assert game.mover.role(at("d5")) == "leader"


def test_it_deduces_that_a_cap_beside_its_stumpling_is_no_leader():
    assert beliefs(watched("6 | S0 mS1 . . mL1\nc d e f g"), 1) == {"Sd6 Lg6"}


def test_a_silent_turn_by_a_trapper_in_moss_is_suspicious():
    game = watched("5 | m T1\nd e", "pass", "step e5 d5", "pass", "pass")
    assert game.mover.suspects == ((1, at("d5")),)


def test_a_mods_cover_is_remembered_and_guessed_as_grass_is():
    picture = """
    7 | x  .  .  .  .
    5 | .  m  x  L1 x
        c  d  e  f  g"""
    game = after_moves(on_new_ground(picture, Cover()), "pass", "step f5 e5")
    assert beliefs(game, 1) == {"Le5", "Lg5"}
    game = after_moves(on_new_ground(picture, Cover()), "pass", "step f5 e5", "pass", "step e5 d5")
    assert game.mover.role(at("d5")) == "leader"


def test_a_silent_turn_may_have_been_a_step_through_a_mods_cover():
    round_ = on_new_ground("5 | L1 x x x\nc d e f", Cover())
    game = after_moves(round_, "pass", "step c5 d5", "pass", "pass")
    assert beliefs(game, 1) == {"Ld5", "Le5"}


def test_it_follows_an_enemy_down_a_tunnel_into_cover():
    round_ = on_new_ground("5 | oL1 . . x . g\nb c d e f g", Cover(), Mouth())
    assert beliefs(after_moves(round_, "pass", "tunnel b5 e5"), 1) == {"Le5"}


@pytest.mark.parametrize("soft", [True, False])
def test_a_mods_veil_is_suspected_of_traps_only_if_it_takes_them(soft):
    round_ = on_new_ground("5 | x T1\nd e", Veil(), *[Soft()] * soft)
    game = after_moves(round_, "pass", "step e5 d5", "pass", "pass")
    assert (caps(round_, 1, viewer=0), beliefs(game, 1)) == ("?d5", {"Td5"})
    assert game.mover.suspects == ((1, at("d5")),) * soft


@pytest.mark.parametrize("seed", range(12))
def test_every_guess_fits_the_view_and_no_memory_is_false(seed):
    rng = random.Random(seed)
    game = RememberedRound(Round(melee(rng, 2 + seed % 3)))
    for _ in range(50):
        if game.round.to_move is None:
            break
        memory, truth = game.mover, game.round.view(EVERYTHING)
        assert Round(guess(memory, rng, CORE)).view(memory.seat) == memory.view
        assert all(truth.caps()[spot][1].role == role for spot, role in memory.roles)
        game.play(rng.choice(game.round.actions()))
