"""Each rule says why it refuses a move, from what the mover sees."""

import pytest

from components.actions import PASS, Action
from components.field import Mushroom
from game.base.errors import BadInputError
from levels.diagram import diagram
from systems.field.core import core_rules
from systems.field.round import Round
from tests.fields import at, play, start

PICTURE = """
    7 | .   S1  .   .
    6 | .   o   .   .
    5 | w   T1  .   gL1
    4 | L0  .   oS0 .
    3 | S0* .   .   gT0
        c   d   e   f"""


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        (
            "hop c4",
            "the actions are pass, deploy ROLE TILE, step FROM TO, tunnel FROM TO, drop TILE",
        ),
        ("step c4", "write it as step FROM TO"),
        ("step c4 z9", "'z9' is not a tile on this field (a1 to i9)"),
        ("deploy king a1", "the roles are leader, trapper, stumpling"),
        ("deploy trapper a1", "gang 0 has no trapper in reserve"),
        ("deploy leader a5", "a5 is not a home of gang 0"),
        ("step d5 d4", "gang 0 has no mushroom on d5"),
        ("step c3 d3", "the mushroom on c3 is frozen"),
        ("step c4 d5", "d5 is taken"),
        ("step c4 f5", "f5 is not next to c4"),
        ("step c4 c5", "c5 is water"),
        ("tunnel c4 d6", "c4 is not a hole"),
        ("tunnel e4 e7", "e7 is not a hole"),
        ("tunnel e4 d6", "a strand covers d6"),
        ("drop f3", "f3 is neither mud nor moss"),
        ("drop c4", "the leader on c4 has nothing new to drop there"),
    ],
)
def test_each_built_in_reason(move, reason):
    with pytest.raises(BadInputError) as refusal:
        play(start(PICTURE), move)
    assert str(refusal.value).endswith(f": {reason}")


def test_a_leader_that_is_due_comes_before_any_other_reason():
    round_ = start("5 | S0\n c", turn=10)
    due = "gang 0 must deploy a leader now, or pass"
    assert round_.why_refused(Action("step", None, at("c5"), at("h5"))) == due
    assert round_.why_refused(Action("deploy", "trapper", None, at("a1"))) == due
    assert "not a home" in round_.why_refused(Action("deploy", "leader", None, at("a5")))


def test_a_round_answers_for_any_action():
    round_ = start(PICTURE)
    assert {round_.why_refused(action) for action in round_.actions()} == {None}
    assert round_.why_refused(Action("step", None, at("c4"))) == "write it as step FROM TO"
    assert round_.why_refused(Action("drop", "leader")) == "write it as drop TILE"
    round_.agree_draw()
    assert round_.why_refused(PASS) == "the round is over"


def test_the_room_is_not_told_of_a_mushroom_in_the_grass():
    round_, far = start(PICTURE), Action("step", None, at("f3"), at("h3"))
    assert round_.why_refused(far) == "h3 is not next to f3"
    assert round_.why_refused(far, blind=True) == "gang 0 has no mushroom on f3"


def with_plugin(plugin):
    return Round(diagram(PICTURE), rules=core_rules(plugin))


@pytest.mark.parametrize(
    ("usage", "move", "asked"),
    [
        ("wave", "wave", Action("wave")),
        ("wave TILE", "wave c4", Action("wave", origin=at("c4"))),
        ("wave TO", "wave c4", Action("wave", target=at("c4"))),
        ("wave ROLE TILE", "wave leader c4", Action("wave", "leader", target=at("c4"))),
        ("wave FROM TO", "wave c4 d4", Action("wave", None, at("c4"), at("d4"))),
    ],
)
def test_a_plugin_states_its_own_refusal_from_the_movers_sight(usage, move, asked):
    def refuse(choice, action):
        assert action == asked
        return f"only {choice.where(Mushroom, 1).bit_count()} would see it"

    round_ = with_plugin(lambda rules: rules.add_action(usage, lambda _: [], None, refuse))
    with pytest.raises(BadInputError, match=r": only 2 would see it$"):
        play(round_, move)


@pytest.mark.parametrize("reason", [None, "all must rest"])
@pytest.mark.parametrize("move", ["step c4 d4", "deploy leader a1"])
def test_a_move_that_a_limit_takes_away_is_not_blamed_on_another_rule(move, reason):
    round_ = with_plugin(lambda rules: rules.add_limit(lambda *_: [], lambda *_: reason))
    with pytest.raises(BadInputError, match=f": {reason or 'the rules do not offer it'}$"):
        play(round_, move)
