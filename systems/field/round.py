"""One round of the field game: the front door of its rules."""

from collections.abc import Callable
from dataclasses import replace

from components.actions import PASS, Action
from components.events import Event
from components.field import Field, Leaders, Options, Progress, Standing
from components.views import Beat, View
from components.world import EVERYTHING, PUBLIC, Viewer
from levels.fields import opening, varied
from systems.engine.luck import seeded
from systems.engine.undoable_game import UndoableGame
from systems.field.core import CORE
from systems.field.deploying import leader_due
from systems.field.gangs import next_to_move
from systems.field.rules import Choice, Rules, Turn
from systems.field.setup import build_world
from systems.field.victory import end_round
from systems.field.view_diff import view_diff
from systems.field.visibility import view_of

Watcher = Callable[[str, Turn], None]  # told of each stage as it finishes
_BEATS = ("act", "react", "fall", "collapse", "judge", "end")
_PLAIN = Options()


class IllegalActionError(ValueError):
    pass


class Round(UndoableGame):
    """One round on the field, which offers actions, plays them and shows each viewer a view."""

    def __init__(
        self, position: View, options: Options = _PLAIN, rules: Rules = CORE, seed: int = 0
    ) -> None:
        super().__init__(build_world(position, rules, options, seeded(seed)))
        self.rules = rules
        self.options = options
        self._stamp: object = None
        self._views: dict[Viewer, View] = {}
        self._beats: dict[Viewer, list[Beat]] = {}
        self._earlier_beats = self._beats

    @classmethod
    def new(cls, gangs: int, seed: int, options: Options = _PLAIN, rules: Rules = CORE) -> "Round":
        position = opening(gangs, seed, tuple(rules.roles.items()))
        terrain = varied(position.terrain, seed, rules.shares, rules.barriers, rules.fields)
        return cls(replace(position, terrain=terrain), options, rules, seed)

    @property
    def to_move(self) -> int | None:
        return self.world.one(Progress).to_move

    @property
    def turn(self) -> int:
        return self.world.one(Progress).turn

    def view(self, viewer: Viewer) -> View:
        if self._stamp is not self.world.stamp:
            self._stamp, self._views = self.world.stamp, {}
        if viewer not in self._views:
            self._views[viewer] = view_of(self.world, self.rules, viewer)
        return self._views[viewer]

    def position(self) -> View:
        return self.view(EVERYTHING)

    def actions(self, *, blind: bool = False) -> list[Action]:
        """The mover's legal actions; if `blind`, as they look in the public view."""
        gang = self.to_move
        if gang is None:
            return []
        choice = Choice(self.world, self.rules, PUBLIC if blind else gang, gang)
        actions: list[Action] = []
        for verb in self.rules.verbs.values():
            actions += verb.offer(choice)
        for limit in self.rules.limits:
            actions = limit(choice, actions)
        return actions if PASS in actions else [PASS, *actions]  # a clock can always run out

    def leader_due(self, gang: int) -> int | None:
        """Turns of the round left before `gang` must show a leader; None while it need not."""
        return leader_due(Choice(self.world, self.rules, PUBLIC, gang))

    def push(self, action: Action, watcher: Watcher | None = None) -> Turn:
        """Play an action unchecked and unwitnessed. This is the path for search."""
        gang = self.to_move
        assert gang is not None
        self._marks.append(self.world.mark())
        turn = Turn(self.rules, gang, action)
        self._run(turn, watcher, ("begin", "act", "react", "weave", "doom"))
        if turn.doomed:
            self._waves(turn, watcher)
        self._run(turn, watcher, ("end",))
        return turn

    def play(self, action: Action, *, blind: bool = False) -> None:
        """Check an action and play it, keeping what each viewer saw."""
        if action not in self.actions(blind=blind):
            raise IllegalActionError(f"{action} is not legal here")
        self.push(action, self._witness())

    def resign(self, gang: int) -> None:
        """Collapse a gang between turns. The threads that it was cutting may now kill."""
        progress = self.world.one(Progress)
        if progress.to_move is None or gang not in self.world.one(Standing).gangs:
            raise IllegalActionError(f"gang {gang} is not playing")
        watcher = self._witness()
        self._marks.append(self.world.mark())
        self.world.set(self.world.one(Field).gangs[gang], Leaders(0))
        turn = Turn(self.rules, gang, PASS)
        turn.wave = 0
        self._waves(turn, watcher)
        self.world.put(Progress(progress.turn, next_to_move(self.world, progress.to_move - 1)))
        watcher("end", turn)

    def agree_draw(self) -> None:
        if self.to_move is None:
            raise IllegalActionError("the round is over")
        watcher = self._witness()
        self._marks.append(self.world.mark())
        turn = Turn(self.rules, self.to_move, PASS)
        end_round(self.world, turn, None)
        watcher("end", turn)

    def undo(self) -> None:
        super().undo()
        self._beats = {}

    def recover(self, depth: int) -> None:
        super().recover(depth)
        self._beats = self._earlier_beats

    def beats(self, viewer: Viewer) -> tuple[Beat, ...]:
        """The last witnessed action as `viewer` saw it."""
        return tuple(self._beats.get(viewer, ()))

    def events(self, viewer: Viewer) -> list[Event]:
        return [event for beat in self.beats(viewer) for event in beat.events]

    def _run(self, turn: Turn, watcher: Watcher | None, stages: tuple[str, ...]) -> None:
        world, steps = self.world, self.rules.schedule.steps
        for stage in stages:
            for process in steps[stage]:
                process(world, turn)
            if watcher is not None:
                watcher(stage, turn)

    def _waves(self, turn: Turn, watcher: Watcher | None) -> None:
        while True:
            self._run(turn, watcher, ("fall", "collapse", "judge"))
            if self.result is not None:
                return
            turn.wave += 1
            turn.doomed = {}
            self._run(turn, watcher, ("weave", "doom"))
            if not turn.doomed:
                return

    def _witness(self) -> Watcher:
        viewers = (EVERYTHING, PUBLIC, *range(len(self.world.one(Field).gangs)))
        seen = {viewer: self.view(viewer) for viewer in viewers}
        self._earlier_beats = self._beats
        beats = self._beats = {viewer: [] for viewer in viewers}
        told = 0

        def watcher(stage: str, turn: Turn) -> None:
            nonlocal told
            if stage not in _BEATS:
                return
            news, told = turn.events[told:], len(turn.events)
            for viewer in viewers:
                view = self.view(viewer)
                if view is seen[viewer] and not news and stage != "act":
                    continue
                events = view_diff(seen[viewer], view, self.rules.secrets.heard(news, viewer))
                # The act is a beat even when nothing shows, so every turn has the same rhythm.
                if events or stage == "act":
                    beats[viewer].append(Beat(events, view))
                seen[viewer] = view

        return watcher
