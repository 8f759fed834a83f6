"""What one seat remembers. It is fed that seat's views and events, and nothing else."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from components import events as told
from components.field import TRAPPER, Cover, Mouth, Soft, Veil
from components.tiles import Mask, Tile, holds, mask_of, tile_mask, without
from components.views import Beat, View
from systems.field.core import CORE
from systems.field.geometry import around
from systems.field.rules import Rules

HABITS = 12  # the most turns for which a seat remembers where it stood
SUSPECTS = 4  # the most hidden traps that it keeps in mind


@dataclass(frozen=True, slots=True)
class UnseenEnemy:
    """An enemy that went into cover, such as grass, and the tiles on which it may be now."""

    gang: int
    role: str | None
    places: Mask


@dataclass(frozen=True, slots=True)
class Memory:
    """Keeps what a seat sees now, and what it has deduced from all that it saw before."""

    seat: int
    view: View
    roles: tuple[tuple[Tile, str], ...] = ()  # of caps under a veil, such as moss
    lurkers: tuple[UnseenEnemy, ...] = ()  # enemies that were seen to go into cover
    suspects: tuple[tuple[int, Tile], ...] = ()  # where a gang may have hidden a trap
    habits: tuple[Mask, ...] = ()  # where the seat's own mushrooms stood, lately
    calm: int = 0  # the seat's turns since a leader last fell

    def role(self, at: Tile) -> str | None:
        """The role of the mushroom on a tile, if it is seen or remembered."""
        return self.view.role_at(at) or dict(self.roles).get(at)

    def after(
        self, gang: int | None, beats: Sequence[Beat], view: View, rules: Rules = CORE
    ) -> "Memory":
        """The memory after `gang` acted, the seat saw `beats`, and it was left with `view`.

        The round's `rules` say which tiles hide things.
        """
        memory = self
        if gang is not None and view.is_enemy(gang, self.seat) and beats and not beats[0].events:
            memory = memory._after_silence(gang, rules)
        for beat in beats:
            for event in beat.events:
                memory = memory._after_event(event, beat.view, rules)
            memory = replace(memory, view=beat.view)
        owners = {at: owner for at, (owner, _) in view.caps().items()}
        # An enemy that stands on a suspected trap would have sprung it.
        suspects = [
            (owner, at)
            for owner, at in memory.suspects
            if view.teams.allied(owner, owners.get(at, owner))
        ]
        leader_fell = _leaders(view) < _leaders(self.view)
        mine = mask_of(cap.at for cap in self.view.gangs[self.seat].mushrooms)
        return replace(
            memory,
            view=view,
            roles=tuple((at, role) for at, role in memory.roles if at in owners),
            lurkers=tuple(enemy for enemy in memory.lurkers if not view.gangs[enemy.gang].out),
            suspects=tuple(suspects[-SUSPECTS:]),
            habits=(*self.habits, mine)[-HABITS:] if gang == self.seat else self.habits,
            calm=0 if leader_fell else self.calm + (gang == self.seat),
        )

    def _after_silence(self, gang: int, rules: Rules) -> "Memory":
        """A turn that showed nothing may have been a move in cover, or a trap under a veil."""
        view = self.view
        lurkers = [
            replace(enemy, places=_cover_in_reach(enemy.places, view, rules))
            if enemy.gang == gang
            else enemy
            for enemy in self.lurkers
        ]
        suspects = list(self.suspects)
        for cap in view.gangs[gang].mushrooms:
            ground = view.ground(cap.at)
            hides_traps = rules.has_trait(ground, Veil) and rules.has_trait(ground, Soft)
            may_set_one = hides_traps and self.role(cap.at) in (None, TRAPPER)
            if may_set_one and (gang, cap.at) not in suspects:
                suspects.append((gang, cap.at))
        return replace(self, lurkers=tuple(lurkers), suspects=tuple(suspects))

    def _after_event(self, event: told.Event, view: View, rules: Rules) -> "Memory":
        if isinstance(event, told.Bumped):
            return self._after_bump(event.target)
        if isinstance(event, told.MoveEvent):
            return self._knowing(event.target, self.role(event.origin))
        if isinstance(event, told.Deployed):
            return self._knowing(event.at, event.role)
        if isinstance(event, told.Vanished):
            here = tile_mask(event.at)
            places = without(_cover_in_reach(here, view, rules), here)
            enemy = UnseenEnemy(event.gang, self.role(event.at), places)
            return replace(self, lurkers=(*self.lurkers, enemy))
        if isinstance(event, told.Appeared):
            origins = _cover_in_reach(tile_mask(event.at), view, rules)
            return self._found(event.gang, view.role_at(event.at), origins, event.at)
        if isinstance(event, told.Died):
            return self._after_death(event)
        return self

    def _after_bump(self, at: Tile) -> "Memory":
        """The first unseen enemy that could be on the tile is taken to be there."""
        lurkers = list(self.lurkers)
        for index, enemy in enumerate(lurkers):
            if holds(enemy.places, at):
                lurkers[index] = replace(enemy, places=tile_mask(at))
                break
        return replace(self, lurkers=tuple(lurkers))

    def _after_death(self, death: told.Died) -> "Memory":
        memory = self
        if death.role == TRAPPER:  # its traps go with it
            others = tuple((owner, at) for owner, at in self.suspects if owner != death.gang)
            memory = replace(self, suspects=others)
        if death.at in self.view.caps():
            return memory
        return memory._found(death.gang, death.role, tile_mask(death.at), None)

    def _knowing(self, at: Tile, role: str | None) -> "Memory":
        others = tuple(known for known in self.roles if known[0] != at)
        return replace(self, roles=others if role is None else (*others, (at, role)))

    def _found(self, gang: int, role: str | None, origins: Mask, at: Tile | None) -> "Memory":
        """An unseen enemy has shown itself. If it could be any of several, the rest get vaguer."""
        rest = list(self.lurkers)
        fits = [enemy for enemy in rest if enemy.gang == gang and enemy.places & origins]
        fits = [enemy for enemy in fits if None in (role, enemy.role) or role == enemy.role]
        roles = {enemy.role for enemy in fits}
        shared_role = roles.pop() if len(roles) == 1 else None
        if fits:
            rest.remove(fits[0])
        for enemy in fits[1:]:
            rest[rest.index(enemy)] = UnseenEnemy(gang, shared_role, enemy.places | fits[0].places)
        memory = replace(self, lurkers=tuple(rest))
        return memory if at is None else memory._knowing(at, role or shared_role)


def _leaders(view: View) -> int:
    return sum(gang.leaders for gang in view.gangs)


def _cover_in_reach(places: Mask, view: View, rules: Rules) -> Mask:
    """The tiles of cover that are at most one step, or one tunnel, from any of `places`."""
    holes = rules.tiles_with_trait(view, Mouth)
    reach = around(places) | holes if places & holes else around(places)
    return reach & rules.tiles_with_trait(view, Cover)
