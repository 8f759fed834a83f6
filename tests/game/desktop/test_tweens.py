import random
from types import SimpleNamespace

import pytest

from game.desktop.core.tweens import Change, Sequence, Together, linear, wait


def script(thing, cues):
    yield Change(thing, 1, linear, x=10)
    cues.append("half")
    yield Together(Change(thing, 1, linear, x=0), Change(thing, 2, y=4), wait(0.5))
    cues.append("end")


def test_a_sequence_carries_spare_time_into_its_next_part():
    thing, cues = SimpleNamespace(x=0, y=0), []
    tween = Sequence(script(thing, cues))
    assert tween.advance(1.25) is None
    assert (thing.x, cues) == (7.5, ["half"])
    assert tween.advance(2) == pytest.approx(0.25)


@pytest.mark.parametrize("seed", range(10))
def test_skipping_at_any_moment_ends_in_the_same_place(seed):
    rng, thing, cues = random.Random(seed), SimpleNamespace(x=0, y=0), []
    tween = Sequence(script(thing, cues))
    for _ in range(rng.randrange(8)):
        tween.advance(rng.random() * 0.6)
    tween.finish()
    assert (thing.x, thing.y, cues) == (0, 4, ["half", "end"])
