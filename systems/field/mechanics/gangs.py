"""A gang has two leaders, a trapper and two stumplings, which all start in its reserve."""

from functools import lru_cache

from components.extras import MUSHROOM
from components.field import FULL_GANG, Field, Leaders, Mushroom, Reserve
from systems.engine.world import World
from systems.field.rules import Rules


def restock(world: World, gang: int, role: str, change: int) -> None:
    """Add `change` mushrooms of a role to a gang's reserve, or take some if it is negative."""
    entity = world.one(Field).gangs[gang]
    world.set(entity, _restocked(world.get(entity, Reserve).counts, role, change))


@lru_cache(maxsize=1 << 10, typed=True)
def _restocked(before: tuple[tuple[str, int], ...], role: str, change: int) -> Reserve:
    counts = dict(before)
    if role in counts:  # in a preview, a role under moss may be unknown
        counts[role] += change
    return Reserve(tuple(counts.items()))


def plugin(rules: Rules) -> None:
    for role, count in FULL_GANG:
        rules.add_role(role, count)
    rules.add_piece(MUSHROOM, Mushroom)
    rules.secrets.reveal(Field)
    rules.secrets.reveal(Reserve)
    rules.secrets.reveal(Leaders)
