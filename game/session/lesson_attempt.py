"""A move in a lesson as it turned out: the goals that it met, and why it missed the others."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations

from components.actions import Action
from components.events import Bumped, Deployed, Died, Event, PatchSet, TrapSet, event_kind
from components.field import LEADER
from components.tiles import Tile, column_row, holds, parse_tile, tile_label, tiles_of
from components.views import Group, Story
from game.rounds.narration import role_name, why_it_dies
from resources.grammar import run_on
from resources.words import phrases, say

LEARNER = 0


@dataclass(frozen=True, slots=True)
class Attempt:
    """Holds what the learner saw of a move that the real rules have played."""

    action: Action
    stories: tuple[Story, ...]  # the move, and then a reply that counts
    groups: tuple[Group, ...]  # once it was all over

    def achieved(self) -> set[str]:
        """List the goals that were met, such as `web 3`, `kills d5`, `on c4` or `safe`."""
        deaths = [event for event in self._events if isinstance(event, Died)]
        own_events = self.stories[0].events
        caps = self.stories[-1].after.gangs[LEARNER].mushrooms
        return {
            *(event_kind(type(event)) for event in self._events),
            *(f"kills {tile_label(death.at)}" for death in deaths if death.gang != LEARNER),
            *(["safe"] * all(death.gang != LEARNER for death in deaths)),
            *(f"web {group.strength}" for group in self.groups if group.gang == LEARNER),
            *(f"on {tile_label(cap.at)}" for cap in caps),
            *(f"fields {cap.role}" for cap in caps),
            *(f"deploys {event.role}" for event in own_events if isinstance(event, Deployed)),
        }

    def why_wrong(self, goals: Sequence[str]) -> str:
        """Say what the move did, who died of it, and what it left undone. A right one gets ''."""
        achieved = self.achieved()
        missed = [goal for goal in goals if goal not in achieved]
        if not missed:
            return ""
        sentences = [self._deed(), *self._deaths()]
        if not any(fate.gang == LEARNER for story in self.stories for fate in story.fates):
            sentences.append(self._lack(missed[0]))
        return run_on(*sentences)

    @property
    def _events(self) -> list[Event]:
        return [event for story in self.stories for event in story.events]

    def _deed(self) -> str:
        action, events = self.action, self.stories[0].events
        at = action.origin if action.target is None else action.target
        if at is None:
            return say("lesson.did.pass")
        tile, kinds = tile_label(at), set(map(type, events))
        if Bumped in kinds:
            return say("lesson.did.bump", tile=tile)
        if action.verb == "deploy":
            return say("lesson.did.deploy", role=role_name(action.role), tile=tile)
        if action.verb == "step":
            return say("lesson.did.step", tile=tile)
        if action.verb == "tunnel":
            return say("lesson.did.tunnel", tile=tile)
        if TrapSet in kinds:
            return say("lesson.did.trap", tile=tile)
        return say("lesson.did.patch" if PatchSet in kinds else "lesson.did.feint", tile=tile)

    def _deaths(self) -> Iterator[str]:
        roles = {event.at: event.role for event in self._events if isinstance(event, Died)}
        fates = (fate for story in self.stories for fate in story.fates)
        for fate in sorted(fates, key=lambda fate: fate.gang == LEARNER):
            key = "lesson.did.lose" if fate.gang == LEARNER else "lesson.did.take"
            role, tile = role_name(roles[fate.at]), tile_label(fate.at)
            yield say(key, role=role, tile=tile, why=why_it_dies(fate))

    def _lack(self, goal: str) -> str:
        word, _, detail = goal.partition(" ")
        if word == "kills":
            return self._why_alive(parse_tile(detail))
        if word == "web":
            return self._why_no_web(int(detail))
        if word == "on":
            return say("lesson.lacks.tile", tile=detail)
        if word in ("deploys", "fields"):
            return say("lesson.lacks.role", role=role_name(detail))
        if word == "ended":
            for at, (gang, cap) in self.stories[-1].after.caps().items():
                if gang != LEARNER and cap.role == LEADER:
                    return self._why_alive(at)
        return phrases().get(f"lesson.needs.{word}") or say("lesson.lacks.other")

    def _group_at(self, at: Tile) -> Group | None:
        return next((it for it in self.groups if it.links and holds(it.members, at)), None)

    def _strength(self, at: Tile) -> int:
        group = self._group_at(at)
        return group.strength if group else 0

    def _own_tiles(self) -> list[Tile]:
        return [cap.at for cap in self.stories[-1].after.gangs[LEARNER].mushrooms]

    def _why_alive(self, enemy: Tile) -> str:
        beside = [at for at in self._own_tiles() if max(_apart(at, enemy)) == 1]
        if not beside:
            return say("lesson.lacks.reach", tile=tile_label(enemy))
        best = max(beside, key=self._strength)
        group = self._group_at(best)
        if group is None:
            return say("lesson.lacks.friend", tile=tile_label(best))
        if not group.strength:
            return self._why_loose(group)
        return say("lesson.lacks.strength", ours=group.strength, theirs=self._strength(enemy))

    def _why_no_web(self, size: int) -> str:
        groups = [it for it in self.groups if it.gang == LEARNER and it.links]
        if chain := next((it for it in groups if not it.strength), None):
            return self._why_loose(chain)
        if groups:
            return say("lesson.lacks.size", ours=max(it.strength for it in groups), size=size)
        pairs = list(combinations(self._own_tiles(), 2))
        if not pairs:
            return say("lesson.lacks.company", size=size)
        return _why_unlinked(*min(pairs, key=lambda pair: sum(_apart(*pair))))

    def _why_loose(self, chain: Group) -> str:
        pairs = combinations(tiles_of(chain.members), 2)
        unlinked = next(pair for pair in pairs if pair not in chain.links)
        return run_on(_why_unlinked(*unlinked), say("lesson.lacks.chain"))


def _apart(one: Tile, other: Tile) -> list[int]:
    """Count the columns and the rows between two tiles, with the fewer first."""
    return sorted(abs(a - b) for a, b in zip(column_row(one), column_row(other), strict=True))


def _why_unlinked(one: Tile, other: Tile) -> str:
    """Describe two friends that the rules have found to have no link."""
    apart = _apart(one, other)
    if max(apart) > 2:
        key = "lesson.unlinked.far"
    else:
        key = "lesson.unlinked.crooked" if apart == [1, 2] else "lesson.unlinked.cut"
    return say(key, one=tile_label(one), other=tile_label(other))
