"""A mushroom on a hole may tunnel to any other hole that holds neither a mushroom nor a strand."""

from collections.abc import Iterator

from components.actions import Action, shared_action
from components.events import Event, Tunnelled
from components.field import HOLE, Field, Mouth, Mushroom
from components.tiles import Mask, Tile, holds, tile_name, tiles_of
from systems.engine.memo import quick_cache
from systems.engine.world import World
from systems.field.geometry import gaps, next_to, strands
from systems.field.mechanics.bumps import move_or_bump
from systems.field.rules import Choice, GangChange, Rules, Turn


@quick_cache(1 << 12)
def _tunnels(origin: Tile, targets: Mask) -> tuple[Action, ...]:
    return tuple([shared_action("tunnel", None, origin, target) for target in tiles_of(targets)])


def _seen_strands(choice: Choice) -> Mask:
    gangs = range(len(choice.read(Field).gangs))
    return strands([choice.where(Mushroom, gang) for gang in gangs])


def offer_tunnels(choice: Choice) -> list[Action]:
    holes = choice.holes
    if not holes & choice.ready:
        return []
    free = holes & ~choice.taken
    if free & gaps(choice.taken):  # a strand can lie only between two mushrooms
        free &= ~_seen_strands(choice)
    actions: list[Action] = []
    for at in tiles_of(holes & choice.ready):
        actions += _tunnels(at, free)
    return actions


def refuse(choice: Choice, action: Action) -> str | None:
    origin, target = action.origin, action.target
    assert origin is not None and target is not None
    if reason := choice.why_not_ready(origin) or choice.why_not_empty(target):
        return reason
    for end in (origin, target):
        if not holds(choice.holes, end):
            return f"{tile_name(end)} is not a {' or '.join(choice.rules.words_for(Mouth))}"
    if holds(_seen_strands(choice), target):
        return f"a strand covers {tile_name(target)}"
    return None


def tunnel(world: World, turn: Turn) -> None:
    """Move to the other hole, or bump into a mushroom or a strand that the mover could not see."""
    mushrooms = world.layers[Mushroom]
    move_or_bump(world, turn, mushrooms.all | strands(list(mushrooms.by.values())))


def seen_tunnelling(change: GangChange) -> bool:
    """Whether a mushroom went from one hole to another that is too far off to step to."""
    if change.moved is None or next_to(*change.moved):
        return False
    return all(change.rules.has_trait(change.view.ground(end), Mouth) for end in change.moved)


def _notice(change: GangChange) -> Iterator[Event]:
    if change.moved is not None and seen_tunnelling(change):
        origin, target = change.moved
        yield Tunnelled(change.gang, origin, target)


def plugin(rules: Rules) -> None:
    rules.add_ground(HOLE, Mouth(), word="hole")
    rules.secrets.reveal(Mouth)
    rules.add_action("tunnel FROM TO", offer_tunnels, tunnel, refuse)
    rules.add_noticer(_notice)
