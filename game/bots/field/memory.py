"""What one seat remembers. It is fed that seat's views and events, and nothing else."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from components import events as told
from components.field import GRASS, MOSS, TRAPPER
from components.tiles import Mask, Tile, mask_of, tiles_with
from components.views import Beat, View
from systems.field.geometry import NEAR, around

HABITS = 12
SUSPECTS = 4


@dataclass(frozen=True, slots=True)
class UnseenEnemy:
    """An enemy that went into the grass."""

    gang: int
    role: str | None
    places: Mask


@dataclass(frozen=True, slots=True)
class Memory:
    seat: int
    view: View
    roles: tuple[tuple[Tile, str], ...] = ()  # of caps in the moss
    lurkers: tuple[UnseenEnemy, ...] = ()
    suspects: tuple[tuple[int, Tile], ...] = ()  # where a gang may have hidden a trap
    habits: tuple[Mask, ...] = ()  # where the seat's own mushrooms stood, lately
    calm: int = 0  # the seat's turns since a leader last fell

    def role(self, at: Tile) -> str | None:
        seen = self.view.caps().get(at)
        return (seen and seen[1].role) or dict(self.roles).get(at)

    def after(self, gang: int | None, beats: Sequence[Beat], view: View) -> "Memory":
        """`gang` acted, the seat saw `beats`, and `view` is what it sees now."""
        memory = self
        if gang is not None and gang != self.seat and beats and not beats[0].events:
            memory = memory._after_silence(gang)
        for beat in beats:
            for event in beat.events:
                memory = memory._after(event, beat.view)
            memory = replace(memory, view=beat.view)
        caps = view.caps()
        lost = sum(g.leaders for g in view.gangs) < sum(g.leaders for g in self.view.gangs)
        mine = mask_of(cap.at for cap in self.view.gangs[self.seat].mushrooms)
        return replace(
            memory,
            view=view,
            roles=tuple((at, role) for at, role in memory.roles if at in caps),
            lurkers=tuple(one for one in memory.lurkers if not view.gangs[one.gang].out),
            suspects=tuple(s for s in memory.suspects if caps.get(s[1], s)[0] == s[0])[-SUSPECTS:],
            habits=(*self.habits, mine)[-HABITS:] if gang == self.seat else self.habits,
            calm=0 if lost else self.calm + (gang == self.seat),
        )

    def _after_silence(self, gang: int) -> "Memory":
        """A turn that showed nothing may have been a step in the grass, or a trap in the moss."""
        grass = mask_of(tiles_with(self.view.terrain, GRASS))
        lurkers = tuple(
            replace(one, places=around(one.places) & grass) if one.gang == gang else one
            for one in self.lurkers
        )
        caps = (cap.at for cap in self.view.gangs[gang].mushrooms)
        in_moss = (at for at in caps if self.view.ground(at) == MOSS)
        fresh = [(gang, at) for at in in_moss if self.role(at) in (None, TRAPPER)]
        return replace(
            self, lurkers=lurkers, suspects=tuple(dict.fromkeys((*self.suspects, *fresh)))
        )

    def _after(self, event: told.Event, view: View) -> "Memory":
        if isinstance(event, told.MoveEvent) and not isinstance(event, told.Bumped):
            return self._knowing(event.target, self.role(event.origin))
        if isinstance(event, told.Deployed):
            return self._knowing(event.at, event.role)
        if isinstance(event, told.Vanished):
            places = NEAR[event.at] & mask_of(tiles_with(view.terrain, GRASS))
            lurker = UnseenEnemy(event.gang, self.role(event.at), places)
            return replace(self, lurkers=(*self.lurkers, lurker))
        if isinstance(event, told.Appeared):
            role = view.caps()[event.at][1].role
            return self._found(event.gang, role, NEAR[event.at], event.at)
        if isinstance(event, told.Died):
            traps = (s for s in self.suspects if (s[0], TRAPPER) != (event.gang, event.role))
            memory = replace(self, suspects=tuple(traps))
            unseen = event.at not in self.view.caps()
            return memory._found(event.gang, event.role, 1 << event.at, None) if unseen else memory
        if isinstance(event, told.Bumped):
            there = [one for one in self.lurkers if one.places >> event.target & 1][:1]
            rest = list(self.lurkers)
            for one in there:
                rest[rest.index(one)] = replace(one, places=1 << event.target)
            return replace(self, lurkers=tuple(rest))
        return self

    def _knowing(self, at: Tile, role: str | None) -> "Memory":
        others = tuple(known for known in self.roles if known[0] != at)
        return replace(self, roles=others if role is None else (*others, (at, role)))

    def _found(self, gang: int, role: str | None, near: Mask, at: Tile | None) -> "Memory":
        """One of the lurkers has shown itself. If it could be several, the rest become vaguer."""
        rest = list(self.lurkers)
        fits = [one for one in rest if one.gang == gang and one.places & near]
        fits = [one for one in fits if None in (role, one.role) or role == one.role]
        roles = {one.role for one in fits}
        if fits:
            rest.remove(fits[0])
        for one in fits[1:]:
            vaguer = UnseenEnemy(
                gang, one.role if len(roles) == 1 else None, one.places | fits[0].places
            )
            rest[rest.index(one)] = vaguer
        memory = replace(self, lurkers=tuple(rest))
        known = role or (roles.pop() if len(roles) == 1 else None)
        return memory if at is None else memory._knowing(at, known)
