"""The bots on offer, by name."""

import random
from collections.abc import Callable, Sequence

from components.actions import Action

Bot = Callable[[Sequence[Action]], Action]


def random_bot(seed: str) -> Bot:
    """Uniform over the legal actions."""
    return random.Random(seed).choice


LEVELS: dict[str, Callable[[str], Bot]] = {"random": random_bot}
