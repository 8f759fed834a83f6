"""A round with its history, handed out one viewer at a time. Screens get at the rules only here."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import partial

from components.actions import Action
from components.events import Died
from components.field import Options
from components.mods import Mods
from components.tiles import Tile
from components.views import Fate, Group, Preview, Story, View
from components.world import EVERYTHING, PUBLIC, Viewer
from game.base.mod_errors import ModError, blaming, rolled_back
from game.bots.field.memory import Memory
from game.mods.inspection import entities_at
from game.mods.plugins import rules_of
from systems.field.previews import Previewer
from systems.field.round import IllegalActionError, Round

TurnViews = dict[Viewer, Story]  # one turn, as each viewer saw it
TIME_UP, RESIGN, DRAW = "time up", "resign", "draw agreed"
_PLAIN = Options()


class RoundHistory:
    """Plays a round, and keeps each turn as every viewer saw it.

    Its previews take a view and not a viewer, so they can tell nothing that the view does not.
    """

    def __init__(self, position: View, options: Options = _PLAIN, mods: Mods = ()) -> None:
        with blaming(mods):
            self._round = Round(position, options, rules_of(mods))
            position = self._round.position() if mods else position  # once they have set it up
            self._check_offers(mods)
        self.mods = mods
        self._offers: dict[bool, list[Action]] = {}
        self._viewers = (EVERYTHING, PUBLIC, *range(len(position.gangs)))
        self._previewers: dict[View, Previewer] = {}
        self.options = options
        self.opening = position
        self.turns: list[TurnViews] = []
        self.moves: list[str] = []  # one for each turn, as a replay writes them
        self._memories: dict[int, list[Memory]] = {}

    def view(self, viewer: Viewer) -> View:
        return self._round.view(viewer)

    def actions(self, viewer: Viewer) -> list[Action]:
        if (blind := viewer is PUBLIC) not in self._offers:
            self._offers[blind] = self._round.actions(blind=blind)
        return list(self._offers[blind])

    def leader_due(self, gang: int) -> int | None:
        return self._round.leader_due(gang)

    # A mod may fail on a guess at the secrets, though the real game is sound.

    def groups(self, view: View) -> tuple[Group, ...]:
        try:
            with self._previewer_for(view) as previewer:
                return previewer.groups
        except ModError:
            return ()

    def preview(self, view: View, action: Action) -> Preview:
        try:
            with self._previewer_for(view) as previewer:
                return previewer.preview(action)
        except ModError as error:
            return Preview(action, self.groups(view), (), fault=error.where.mod)

    def dangers(self, view: View, gang: int) -> dict[Tile, bool]:
        try:
            with self._previewer_for(view) as previewer:
                return previewer.dangers(gang)
        except ModError:
            return {}

    def inspect(self, at: Tile) -> list[tuple[str, list[str]]]:
        """List the entities on a tile, and then those on none. Nothing is kept secret."""
        return entities_at(self._round.world, at)

    def stories(self, viewer: Viewer, last: int) -> list[Story]:
        """Return the latest turns as one viewer saw them, oldest first."""
        return [turn[viewer] for turn in self.turns[-last:]]

    def play(self, action: Action, viewer: Viewer, why: str = "action") -> TurnViews:
        happen = partial(self._round.play, action, blind=viewer is PUBLIC)
        return self._record(
            self._round.to_move, why, TIME_UP if why == "time_up" else str(action), happen
        )

    def resign(self, gang: int) -> TurnViews:
        return self._record(gang, "resigned", f"{RESIGN} {gang}", lambda: self._round.resign(gang))

    def agree_draw(self) -> TurnViews:
        return self._record(None, "agreed", DRAW, self._round.agree_draw)

    def undo(self) -> None:
        self._round.undo()
        self._offers = {}
        self.turns.pop()
        self.moves.pop()
        for memories in self._memories.values():
            del memories[len(self.turns) + 1 :]

    def memory(self, seat: int) -> Memory:
        """Return what a seat has seen of the round so far."""
        start = self.turns[0][seat].before if self.turns else self.view(seat)
        memories = self._memories.setdefault(seat, [Memory(seat, start)])
        for story in (turn[seat] for turn in self.turns[len(memories) - 1 :]):
            mover = story.gang if story.why == "action" else None
            memories.append(memories[-1].after(mover, story.beats, story.after, self._round.rules))
        return memories[-1]

    @contextmanager
    def _previewer_for(self, view: View) -> Iterator[Previewer]:
        with blaming(self.mods):
            previewer = self._previewers.pop(view, None)
            previewer = previewer or Previewer(view, self.options, self._round.rules)
            yield previewer  # which is dropped if a mod leaves it half changed
        if len(self._previewers) > 24:
            self._previewers.clear()
        self._previewers[view] = previewer

    def _fates(self, story: Story) -> Iterator[Fate]:
        """Explain each death from the view that came just before it."""
        for view, beat in zip(story.views, story.beats, strict=False):
            yield from (self._explain(view, it) for it in beat.events if isinstance(it, Died))

    def _explain(self, view: View, death: Died) -> Fate:
        try:
            with self._previewer_for(view) as previewer:
                return previewer.explain(death)
        except ModError:
            return Fate(death.at, death.gang, death.cause, None, 0, 0)

    def _check_offers(self, mods: Mods) -> None:
        """A position in which a mod cannot offer its moves is never kept."""
        if mods:
            self._round.actions()
            self._round.actions(blind=True)

    def _record(
        self, gang: int | None, why: str, move: str, happen: Callable[[], None]
    ) -> TurnViews:
        before = {viewer: self.view(viewer) for viewer in self._viewers}
        with rolled_back(self._round, self.mods, IllegalActionError):
            happen()
            self._check_offers(self.mods)
        self._offers = {}
        turn = {}
        for viewer, view in before.items():
            story = Story(gang, why, view, self._round.beats(viewer), self.view(viewer), ())
            turn[viewer] = replace(story, fates=tuple(self._fates(story)))
        self.turns.append(turn)
        self.moves.append(move)
        return turn
