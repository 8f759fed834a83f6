"""One round of the field game. Code outside the rules reaches them through it."""

from collections.abc import Callable, Collection

from components.actions import PASS, Action
from components.events import Event
from components.field import Dusk, Field, Leaders, OptionalRules, Options, Progress, Standing
from components.views import Beat, View
from components.world import EVERYTHING, PUBLIC, ROOT, Viewer
from systems.engine.luck import seeded
from systems.engine.slips import SlipError
from systems.engine.undoable_game import UndoableGame
from systems.field.core import CORE
from systems.field.mechanics.dusk import call_dusk
from systems.field.mechanics.leader_must_show_up import leader_due
from systems.field.mechanics.turn_order import next_to_move
from systems.field.mechanics.victory import end_round
from systems.field.openings import first_position
from systems.field.rules import Choice, Rules, Turn
from systems.field.setup import build_world
from systems.field.short_turns import ShortTurn, TurnKind
from systems.field.view_builder import view_of
from systems.field.view_diff import view_diff

Watcher = Callable[[str, Turn], None]  # told of each stage as it finishes
# The stages after which viewers are shown what has changed.
_BEATS = ("act", "react", "fall", "collapse", "judge", "end")
_PLAIN = Options()
MOST_WAVES = 400  # far more than a field has tiles, so only a mod's mistake reaches it


class IllegalActionError(ValueError):
    """The rules do not allow what was asked of the round."""


class Round(UndoableGame):
    """One round on the field, which offers actions, plays them and shows each viewer a view."""

    def __init__(
        self, position: View, options: Options = _PLAIN, rules: Rules = CORE, seed: int = 0
    ) -> None:
        super().__init__(build_world(position, rules, options, seeded(seed)))
        self.rules = rules
        self.options = options
        self._modded = rules is not CORE
        self._choices: dict[int, Choice] = {}
        self._short_turns: dict[tuple[str, bool], ShortTurn] = {}
        # The viewers whose beats are kept. With fewer, `play` is quicker.
        self.audience: tuple[Viewer, ...] = (EVERYTHING, PUBLIC, *range(len(position.gangs)))
        self._stamp: object = None
        self._views: dict[Viewer, View] = {}
        self._beats: dict[Viewer, list[Beat]] = {}
        self._earlier_beats = self._beats

    @classmethod
    def new(
        cls,
        gangs: int,
        seed: int,
        options: Options = _PLAIN,
        rules: Rules = CORE,
        optional_rules: Collection[str] = (),
    ) -> "Round":
        """A round at its start, on the field that a seed gives."""
        return cls(first_position(gangs, seed, rules, optional_rules), options, rules, seed)

    @property
    def to_move(self) -> int | None:
        return self.world.one(Progress).to_move

    @property
    def turn(self) -> int:
        return self.world.one(Progress).turn

    @property
    def fallen(self) -> tuple[int, ...]:
        """The gangs that are out of the round."""
        gangs, standing = self.world.one(Field).gangs, self.world.one(Standing).gangs
        return tuple([gang for gang in range(len(gangs)) if gang not in standing])

    def view(self, viewer: Viewer) -> View:
        if self._stamp is not self.world.stamp:
            self._stamp, self._views = self.world.stamp, {}
        if viewer not in self._views:
            self._views[viewer] = view_of(self.world, self.rules, viewer)
        return self._views[viewer]

    def position(self) -> View:
        """The view that keeps no secret."""
        return self.view(EVERYTHING)

    def actions(self, *, blind: bool = False) -> list[Action]:
        """The mover's legal actions; if `blind`, as they look in the public view."""
        world, rules = self.world, self.rules
        gang = world.one(Progress).to_move
        if gang is None:
            return []
        if not blind and (choice := self._choices.get(gang)):
            choice.look_again()
        else:
            world.make_current()  # a mod may ask esper itself
            choice = Choice(world, rules, PUBLIC if blind else gang, gang)
            if not (blind or self._modded):  # a mod may hide ground that has not changed
                self._choices[gang] = choice
        actions: list[Action] = []
        for verb in rules.verbs.values():
            actions += verb.offer(choice)
        for limit in rules.limits:
            actions = limit(choice, actions)
        return actions if PASS in actions else [PASS, *actions]  # a clock can always run out

    def why_refused(self, action: Action, *, blind: bool = False) -> str | None:
        """The reason that an action is not legal, or None if it is. It gives no secret away."""
        gang = self.to_move
        if gang is None:
            return "the round is over"
        if action in self.actions(blind=blind):
            return None
        choice = Choice(self.world, self.rules, PUBLIC if blind else gang, gang)
        return self.rules.refusal(choice, action)

    def leader_due(self, gang: int) -> int | None:
        """Turns of the round left before `gang` must show a leader; None while it need not."""
        return leader_due(Choice(self.world, self.rules, PUBLIC, gang))

    def push(self, action: Action, watcher: Watcher | None = None) -> Turn:
        """Play an action with no check, and keep no beats. This is the path for search."""
        world = self.world
        gang = world.one(Progress).to_move
        assert gang is not None
        self._marks.append(world.mark())
        turn = Turn(self.rules, gang, action)
        if watcher is None and not self._modded:
            self._run_short(turn)
            return turn
        self._run(turn, watcher, ("begin", "act", "react", "weave", "doom"))
        if turn.doomed:
            self._waves(turn, watcher)
        self._run(turn, watcher, ("end",))
        return turn

    def play(self, action: Action, *, blind: bool = False) -> None:
        """Check an action and play it, keeping what each viewer saw."""
        if action not in self.actions(blind=blind):
            raise IllegalActionError(f"{action} is not legal here")
        self.push(action, self._start_recording())

    def resign(self, gang: int) -> None:
        """Collapse a gang between turns. The links that it was cutting may now kill."""
        progress = self.world.one(Progress)
        if progress.to_move is None or gang not in self.world.one(Standing).gangs:
            raise IllegalActionError(f"gang {gang} is not playing")
        watcher = self._start_recording()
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
        watcher = self._start_recording()
        self._marks.append(self.world.mark())
        turn = Turn(self.rules, self.to_move, PASS)
        end_round(self.world, turn, None)
        watcher("end", turn)

    def call_dusk(self) -> None:
        """Start the dusk between turns."""
        if self.to_move is None or self.world.find(ROOT, Dusk) is not None:
            raise IllegalActionError("the dusk cannot be called now")
        watcher = self._start_recording()
        self._marks.append(self.world.mark())
        turn = Turn(self.rules, self.to_move, PASS)
        call_dusk(self.world, turn)
        watcher("end", turn)

    def undo(self) -> None:
        self.world.undo(self._marks.pop())
        self._beats = {}

    def recover(self, depth: int) -> None:
        super().recover(depth)
        self._beats = self._earlier_beats

    def beats(self, viewer: Viewer) -> tuple[Beat, ...]:
        """The last action that `play` was given, or a resignation or vote, as `viewer` saw it."""
        return tuple(self._beats.get(viewer, ()))

    def events(self, viewer: Viewer) -> list[Event]:
        return [event for beat in self.beats(viewer) for event in beat.events]

    def _run_short(self, turn: Turn) -> None:
        """Run only the systems that a turn needs."""
        world = self.world
        key = turn.action.verb, world.find(ROOT, Dusk) is not None
        steps = self._short_turns.get(key)
        if steps is None:  # the rest of its kind stays the same all through a round
            kind = TurnKind(*key, bool(self.options.turn_limit), world.one(OptionalRules).names)
            steps = self._short_turns[key] = ShortTurn(self.rules.schedule, kind)
        for process in steps.opening:
            process(world, turn)
        for process in steps.doom_while_apart if turn.apart else steps.doom:
            process(world, turn)
        if turn.doomed:
            self._waves(turn, None)
        for process in steps.end:
            process(world, turn)

    def _run(self, turn: Turn, watcher: Watcher | None, stages: tuple[str, ...]) -> None:
        world, schedule = self.world, self.rules.schedule
        if watcher is None:
            world.make_current()
            for process in schedule.joined(stages):
                process(world, turn)
        else:
            for stage in stages:
                schedule.run(world, turn, stage)
                watcher(stage, turn)

    def _waves(self, turn: Turn, watcher: Watcher | None) -> None:
        """Let the doomed die, wave after wave, until nobody is doomed or the round ends."""
        for _ in range(MOST_WAVES):
            self._run(turn, watcher, ("fall", "collapse", "judge"))
            if self.result is not None:
                return
            turn.wave += 1
            turn.doomed = {}
            self._run(turn, watcher, ("weave", "doom"))
            if not turn.doomed:
                return
        raise self._endless_waves()

    def _endless_waves(self) -> SlipError:
        """Put waves that never end down to a mod's system that dooms, or else that fells."""
        schedule = self.rules.schedule
        steps = (step for stage in ("doom", "fall", "weave") for step in schedule.steps[stage])
        culprit = next((it for it in steps if not it.__module__.startswith("systems.")), None)
        return SlipError("The deaths of this turn never end: every wave dooms someone.", culprit)

    def _start_recording(self) -> Watcher:
        """A watcher that notes what each viewer sees of the next move, as their `beats`."""
        viewers = self.audience
        seen = {viewer: self.view(viewer) for viewer in viewers}
        self._earlier_beats = self._beats
        beats = self._beats = {viewer: [] for viewer in viewers}
        told = 0
        stamp = self.world.stamp

        def watcher(stage: str, turn: Turn) -> None:
            nonlocal told, stamp
            if stage not in _BEATS:
                return
            news, told = turn.events[told:], len(turn.events)
            if stamp is self.world.stamp and not news and stage != "act":
                return  # the stage changed nothing
            stamp = self.world.stamp
            for viewer in viewers:
                view = self.view(viewer)
                heard = self.rules.secrets.heard(news, viewer)
                events = view_diff(seen[viewer], view, heard, self.rules)
                # The act is a beat even when nothing shows, so every turn has the same rhythm.
                if events or stage == "act":
                    beats[viewer].append(Beat(events, view))
                seen[viewer] = view

        return watcher
