"""Plays quick random games, and notes everything that happens in them."""

import sys
from collections import Counter
from dataclasses import dataclass, field
from random import Random
from types import CodeType, FrameType
from typing import Any

from components.events import Died, event_kind
from components.field import Ground, Role
from components.world import PUBLIC
from game.conformance.subject import Subject

LONGEST_GAME = 300


@dataclass(slots=True)
class Sightings:
    """Holds what has been seen to happen."""

    kinds: set[type] = field(default_factory=set)  # of components and events
    public: set[str] = field(default_factory=set)  # the events that everyone was told of
    ids: set[str] = field(default_factory=set)  # of actions on offer, roles and causes of death
    letters: set[str] = field(default_factory=set)  # of ground
    functions: set[CodeType] = field(default_factory=set)
    played: Counter[str] = field(default_factory=Counter)  # moves, by their verbs

    def watch(self, subject: Subject, players: int, seed: int) -> None:
        """Play one game, leaning to the kinds of move that have been played least."""
        begin = subject.new if seed % 4 else subject.endless  # some things come only late
        earlier = sys.gettrace()
        sys.settrace(self._called)
        try:
            self._play(subject, begin(players, seed), Random(seed))
        finally:
            sys.settrace(earlier)

    def _called(self, frame: FrameType, event: str, value: object) -> None:
        self.functions.add(frame.f_code)

    def _play(self, subject: Subject, game: Any, luck: Random) -> None:
        world = game.world
        for components in world.state().values():
            self._note(components)
        while game.depth < LONGEST_GAME and (moves := subject.moves(game)):
            verbs = [getattr(move, "verb", "") for move in moves]
            self.ids.update(verbs)
            choices = sorted(set(verbs) - {"pass"}) or ["pass"]
            rarest = min(choices, key=self.played.__getitem__)
            verb = rarest if luck.random() < 0.3 else luck.choice(choices)
            self.played[verb] += 1
            mark = world.mark()
            move = luck.choice([it for it, its in zip(moves, verbs, strict=True) if its == verb])
            events = subject.events_of(game, move)
            written = world.written(mark)
            self.kinds.update(kind for kind, _ in written)
            self._note([*events, *(component for _, component in written)])
            self.public.update(event_kind(type(it)) for it in subject.secrets.heard(events, PUBLIC))

    def _note(self, things: Any) -> None:
        for thing in things:
            self.kinds.add(type(thing))
            match thing:
                case Role(name) | Died(cause=name):
                    self.ids.add(name)
                case Ground(letter):
                    self.letters.add(letter)
