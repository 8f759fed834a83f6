"""Works out, from public views and events alone, whether a gang can have anything to hide.

It errs only one way: it may suspect a secret where there is none. It knows the built-in rules
only, so it must not be asked about a round with mods.
"""

from collections.abc import Iterable
from dataclasses import dataclass

from components.actions import Action
from components.events import Appeared, Died, MoveEvent, TrapGone
from components.field import LEADER, TRAPPER, Cover, Mouth, Veil
from components.tiles import EVERYWHERE, Mask, holds, mask_of, tile_mask, without
from components.views import GangView, Story, View
from systems.field.core import CORE
from systems.field.mechanics.dusk import dark_tiles
from systems.field.mechanics.traps import MOST_TRAPS
from systems.field.rules import Rules


@dataclass(frozen=True, slots=True)
class PublicKnowledge:
    """What somebody who has watched the whole round can suspect of each gang."""

    traps: tuple[Mask, ...]  # where each gang may have a trap that only it can see
    bumped: tuple[bool, ...]  # whether its last turn may have been a bump

    @classmethod
    def at_first_sight(cls, view: View) -> "PublicKnowledge":
        """Start from a view with no known past. Only before the first move is nothing suspected."""
        at_home = all(cap.at in gang.homes for gang in view.gangs for cap in gang.mushrooms)
        begun = view.turn > 0 or not at_home
        return cls((EVERYWHERE if begun else 0,) * len(view.gangs), (begun,) * len(view.gangs))

    def after(self, story: Story) -> "PublicKnowledge":
        """Take in one more turn, as the public saw it."""
        traps, bumped = list(self.traps), list(self.bumped)
        if story.gang is not None and story.after.turn > story.before.turn:
            quiet = _shows_no_action(story)
            bumped[story.gang] = quiet and _anyone_unseen(story.before)
            if quiet:
                traps[story.gang] |= _possible_trappers(story.before.gangs[story.gang])
        for gang, its in enumerate(story.after.gangs):
            all_in_sight = its.out or len(its.traps) >= MOST_TRAPS
            traps[gang] = 0 if all_in_sight else without(traps[gang], _cleared(story, gang))
        return PublicKnowledge(tuple(traps), tuple(bumped))

    def may_hold_secret(self, view: View, gang: int) -> bool:
        """Whether the gang's own view, or its last turn, may tell more than the public `view`."""
        veiled = without(CORE.tiles_with_trait(view, Veil), dark_tiles(view.size, view.dusk))
        team = view.teams.of(gang)  # allies share their sight
        hiding = any(unseen_mushrooms(view, it) or self.traps[it] & veiled for it in team)
        return hiding or self.bumped[gang]


def unseen_mushrooms(view: View, gang: int, rules: Rules = CORE) -> int:
    """Count a gang's mushrooms that are neither dead, nor in reserve, nor anywhere in the view."""
    its = view.gangs[gang]
    alive = its.leaders + sum(count for role, count in rules.roles.items() if role != LEADER)
    unseen = alive - sum(count for _, count in its.reserve) - len(its.mushrooms)
    return 0 if its.out else max(0, unseen)  # a mod may have added some


def could_make_secret(view: View, offers: Iterable[Action]) -> bool:
    """Whether the room, by watching one of these moves being picked, could learn a secret.

    A move into cover shows a hiding place. A move on the spot under a veil shows a trap, or a
    feint. A tunnel can bump into the strand of somebody unseen.
    """
    cover, veil, mouths = (CORE.tiles_with_trait(view, trait) for trait in (Cover, Veil, Mouth))
    unseen = _anyone_unseen(view)
    for _, _, origin, target in offers:
        if target is None:
            secret = origin is not None and holds(veil, origin)
        else:
            tunnels = origin is not None and holds(mouths, origin) and holds(mouths, target)
            secret = holds(cover, target) or (tunnels and unseen)
        if secret:
            return True
    return False


def _anyone_unseen(view: View) -> bool:
    return any(unseen_mushrooms(view, gang) for gang in range(len(view.gangs)))


def _shows_no_action(story: Story) -> bool:
    """A third trap lifts the oldest, so a trap that goes is no sign of where the new one is."""
    return story.why == "action" and all(type(it) is TrapGone for it in story.beats[0].events)


def _possible_trappers(gang: GangView) -> Mask:
    """The caps that could be a trapper able to act."""
    elsewhere = dict(gang.reserve)[TRAPPER] + sum(cap.role == TRAPPER for cap in gang.mushrooms)
    if elsewhere >= CORE.roles[TRAPPER]:
        return 0
    return mask_of(cap.at for cap in gang.mushrooms if cap.role is None and not cap.frozen)


def _cleared(story: Story, gang: int) -> Mask:
    """Where a turn has shown that a gang has no trap: an enemy would have sprung it."""
    cleared = 0
    for event in story.events:
        if isinstance(event, Died) and (event.gang, event.role) == (gang, TRAPPER):
            return EVERYWHERE
        if isinstance(event, MoveEvent) and story.after.is_enemy(event.gang, gang):
            cleared |= tile_mask(event.target)
        elif isinstance(event, Appeared) and story.after.is_enemy(event.gang, gang):
            cleared |= tile_mask(event.at)
    return cleared
