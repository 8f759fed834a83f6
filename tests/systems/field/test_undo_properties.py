"""Undo is exact, in whatever order moves are made and taken back."""

from hypothesis import given
from hypothesis import strategies as st

from components.world import EVERYTHING, PUBLIC
from systems.field.round import Round
from tests.systems.field.strategies import crowded_positions, draw_action, seeded

STEPS = ("push", "play", "push", "play", "undo", "undo", "recover", "resign", "agree a draw")


def snapshot(round_):
    """The components, the layers that index them, and all that players get from both."""
    layers = {
        kind: (
            layer.all,
            {key: mask for key, mask in layer.by.items() if mask},
            dict(layer.holders),
        )
        for kind, layer in round_.world.layers.items()
        if layer.all
    }
    views = [round_.view(viewer) for viewer in (EVERYTHING, PUBLIC, 0, 1)]
    return round_.world.state(), layers, views, round_.actions()


@seeded
@given(crowded_positions, st.lists(st.sampled_from(STEPS), min_size=4, max_size=20), st.data())
def test_going_back_restores_everything(position, steps, data):
    round_, earlier = Round(position), []
    for step in steps:
        if earlier and step == "recover":
            depth = data.draw(st.integers(0, len(earlier) - 1))
            round_.recover(depth)
            assert snapshot(round_) == earlier[depth]
            del earlier[depth:]
        elif earlier and (step == "undo" or round_.result):
            round_.undo()
            assert snapshot(round_) == earlier.pop()
        else:
            earlier.append(snapshot(round_))
            if step == "resign":
                round_.resign(round_.to_move)
            elif step == "agree a draw":
                round_.agree_draw()
            else:
                (round_.play if step == "play" else round_.push)(draw_action(data, round_))
        assert round_.depth == len(earlier)
    while earlier:
        round_.undo()
        assert snapshot(round_) == earlier.pop()


@seeded
@given(crowded_positions, st.data())
def test_a_move_that_was_taken_back_leaves_no_trace_on_later_ones(position, data):
    tried, straight = Round(position), Round(position)
    while straight.result is None and straight.depth < 6:
        tried.push(draw_action(data, tried))
        tried.undo()
        action = draw_action(data, straight)
        tried.play(action)
        straight.play(action)
        assert snapshot(tried) == snapshot(straight)
        assert tried.beats(EVERYTHING) == straight.beats(EVERYTHING)
