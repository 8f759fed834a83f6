"""What the property tests draw from. They are seeded, so every run tries the same examples."""

from random import Random

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st

from tests.fields import melee

seeded = settings(
    derandomize=True,
    deadline=None,
    database=None,
    max_examples=100,
    suppress_health_check=[HealthCheck.too_slow],
)

luck = st.integers(0, 2**32).map(Random)
crowded_positions = st.builds(melee, luck, st.integers(2, 4))


def draw_action(data, round_):
    """A legal action. The verb is drawn first, so that tunnels and drops come up."""
    actions = round_.actions()
    verb = data.draw(st.sampled_from(sorted({action.verb for action in actions}, reverse=True)))
    return data.draw(st.sampled_from([action for action in actions if action.verb == verb]))
