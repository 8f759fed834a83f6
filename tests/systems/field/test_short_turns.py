"""With no mod in play, a round takes short cuts. They must change nothing but its speed."""

from random import Random

import pytest

from components.field import Dusk, Ground, Home, Mushroom, Options, Role
from components.presets import CHARGE, DUSK, HEAD_START, TWO_AGAINST_TWO
from components.world import ROOT, At
from systems.field.core import CORE, core_rules
from systems.field.round import Round
from systems.field.short_turns import ShortTurn, TurnKind
from tests.fields import at, start

IN_FULL = core_rules()  # the same rules, but a round takes no short cuts with them


@pytest.mark.parametrize(
    ("gangs", "optional_rules", "turn_limit"),
    [
        (2, (), 130),
        (2, (HEAD_START, CHARGE), None),
        (3, (HEAD_START, DUSK), None),
        (4, (HEAD_START, TWO_AGAINST_TWO), None),
    ],
)
@pytest.mark.parametrize("seed", range(3))
def test_short_turns_come_out_as_full_ones_do(gangs, optional_rules, turn_limit, seed):
    options, luck = Options(turn_limit=turn_limit), Random(seed)
    short, full = (Round.new(gangs, seed, options, it, optional_rules) for it in (CORE, IN_FULL))
    while full.result is None and full.turn < 200:
        assert short.actions() == full.actions()
        if full.depth and luck.random() < 0.2:
            short.undo(), full.undo()
        elif full.turn == 40 + 50 * seed and full.world.find(ROOT, Dusk) is None:
            short.call_dusk(), full.call_dusk()
        else:
            verb = luck.choice(full.actions()[:4] + full.actions()[-4:]).verb
            action = luck.choice([it for it in full.actions() if it.verb == verb])
            assert short.push(action).events == full.push(action).events
        if luck.random() < 0.1:
            assert short.world.state() == full.world.state()
            for kinds in ((At, Mushroom, Role), (Home, Ground)):
                assert list(short.world.query(*kinds)) == list(full.world.query(*kinds))
    assert short.position() == full.position()


def test_a_quiet_step_runs_five_systems():
    steps = ShortTurn(CORE.schedule, TurnKind("step", False, False, ()))
    ran = (*steps.opening, *steps.doom_while_apart, *steps.end)
    names = [type(step.__self__).__name__ for step in ran]
    assert names == ["Act", "Spring", "Weave", "Thaw", "Advance"]


@pytest.mark.parametrize("going_back", ["undo", "recover"])
def test_the_offers_follow_the_ground_as_it_changes_and_changes_back(going_back):
    round_ = start("5 | S0 . . S1\n c d e f")
    before, mark = round_.actions(), round_.world.mark()
    round_.world.set(round_.world.on(at("d5"), Ground), Home(0))
    assert "deploy leader d5" in map(str, round_.actions())
    getattr(round_.world, going_back)(mark)
    assert round_.actions() == before
