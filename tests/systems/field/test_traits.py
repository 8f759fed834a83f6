"""A mod's tile behaves as a built-in one with the same traits does."""

import pytest

from components.events import Stepped, Tunnelled
from components.field import Blocked, Cover, Mouth, Soft, Veil
from components.views import Story
from components.world import EVERYTHING, PUBLIC
from game.base.errors import BadInputError
from game.formats.field.notation import position_json
from game.formats.field.positions import read_position
from game.mods.plugins import rules_of
from game.rounds.narration import narrate
from systems.field.round import Round
from tests import modding
from tests.fields import at, caps, on_new_ground, play


@pytest.mark.parametrize("cells", ["xS0 . x", "oS0 . x", "xS0 . o"])
def test_a_move_between_mouths_is_told_as_a_tunnel(cells):
    round_ = play(on_new_ground(f"5 | {cells}\n c d e", Mouth()), "tunnel c5 e5")
    assert round_.events(PUBLIC) == [Tunnelled(0, at("c5"), at("e5"))]


def test_a_move_between_mouths_that_touch_is_told_as_a_step():
    round_ = play(on_new_ground("5 | xS0 x\n c d", Mouth()), "step c5 d5")
    assert round_.events(PUBLIC) == [Stepped(0, at("c5"), at("d5"))]


@pytest.mark.parametrize(
    ("trait", "cells", "move", "reason"),
    [
        (Blocked(), "S0 x .", "step c5 d5", "d5 is marsh"),
        (Soft(), "xL0 . .", "drop c5", "the leader on c5 has nothing new to drop there"),
        (Soft(), "gS0 . .", "drop c5", "c5 is neither mud nor moss nor marsh"),
        (Mouth(), "xS0 . .", "tunnel c5 e5", "e5 is not a hole or marsh"),
    ],
)
def test_refusals_go_by_traits(trait, cells, move, reason):
    with pytest.raises(BadInputError, match=f": {reason}$"):
        play(on_new_ground(f"5 | {cells}\n c d e", trait), move)


@pytest.mark.parametrize(
    ("trait", "cell", "fault"),
    [
        (Blocked(), "xS0", "the mushroom on c5 is on marsh"),
        (Cover(), "xS0*", "the mushroom on c5 is frozen in marsh"),
        (Cover(), "xh0", "the home on c5 is on water or grass or marsh"),
        (Soft(), "gt0", "the trap on c5 is not on mud or moss or marsh"),
    ],
)
def test_a_position_is_checked_by_traits(trait, cell, fault):
    round_ = on_new_ground(f"5 | {cell}\n c", trait)
    with pytest.raises(BadInputError, match=f"^{fault}$"):
        read_position(position_json(round_.position()), round_.rules)


def test_a_mushroom_trapped_in_soft_cover_can_be_saved_and_loaded():
    round_ = play(on_new_ground("5 | S0 xt1\n c d", Cover(), Soft()), "step c5 d5")
    assert caps(round_, 0) == "Sd5*"
    assert read_position(position_json(round_.position()), round_.rules) == round_.position()


@pytest.mark.parametrize(("trait", "crept"), [(Veil, True), (Soft, False)])
def test_a_step_under_a_mods_veil_is_narrated_as_creeping(tmp_path, trait, crept):
    code = f"def plugin(rules):\n    rules.add_ground('x', api.{trait.__name__}(), name='fog:fog')"
    mods = modding.start(modding.one_file(tmp_path, "fog", code))
    before = on_new_ground("5 | S0 x\n c d").position()
    round_ = play(Round(before, rules=rules_of(mods)), "step c5 d5")
    story = Story(0, "action", before, round_.beats(EVERYTHING), round_.position(), ())
    (line,) = narrate(story, ["Ann", "Bo"], mods)
    assert ("crept" in line.text) == crept
