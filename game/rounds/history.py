"""A round with its history, handed out one viewer at a time. Screens get at the rules only here."""

from collections.abc import Iterable, Mapping
from functools import partial
from typing import NamedTuple

from components.actions import Action
from components.field import Cover, Options
from components.foresight import Blunder, Threat
from components.mods import Mods
from components.tiles import Mask, Tile
from components.views import Group, Preview, Story, View
from components.world import PUBLIC, Viewer
from game.base.background_worker import Worker
from game.base.mod_errors import ModError, blaming, rolled_back
from game.bots.field.memory import Memory
from game.mods.inspection import entities_at
from game.mods.plugins import rules_of
from game.rounds.lazy_turn import LazyTurn
from game.rounds.moves import RoundMove
from game.rounds.previewer_cache import PreviewerCache
from game.rounds.retelling import Retelling, memory_after, remember
from game.rounds.threat_cache import ThreatCache
from systems.field.public_knowledge import PublicKnowledge, could_make_secret, unseen_mushrooms
from systems.field.round import IllegalActionError, Round
from systems.field.rules import Choice

TurnViews = Mapping[Viewer, Story]  # one turn, as each viewer saw it
MOST_RECALLED_AT_ONCE = 24  # a memory of more untold turns than this would hold up a frame
_PLAIN = Options()


class TurnStart(NamedTuple):
    """Says whose move it is as a turn starts, and which gangs are out. Everyone knows both."""

    to_move: int | None
    fallen: tuple[int, ...]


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
        self._previewers = PreviewerCache(options, self._round.rules, mods)
        self._threats = ThreatCache(options, self._round.rules, mods)
        self.options = options
        self.opening = position
        self.turns: list[TurnViews] = []
        self.moves: list[str] = []  # one for each turn, as a replay writes them
        self.starts = [self._turn_start()]  # one for each turn, and one for the turn to come
        self._retelling = Retelling(position, options)
        self._untold = 0  # how many of the first turns were played by `play_untold`
        self._memories: dict[int, dict[int, Memory]] = {}  # by seat, then by the turns seen
        self._known: dict[int, PublicKnowledge] = {}  # by the turns seen

    def view(self, viewer: Viewer) -> View:
        return self._round.view(viewer)

    def actions(self, viewer: Viewer) -> list[Action]:
        if (blind := viewer is PUBLIC) not in self._offers:
            self._offers[blind] = self._round.actions(blind=blind)
        return list(self._offers[blind])

    def public_choice(self) -> Choice | None:
        """Return what everyone can see of the mover's choice, or None once the round is over."""
        round_, gang = self._round, self._round.to_move
        return None if gang is None else Choice(round_.world, round_.rules, PUBLIC, gang)

    def leader_due(self, gang: int) -> int | None:
        return self._round.leader_due(gang)

    def cover(self, view: View) -> Mask:
        """Return the tiles of a view on which a mushroom is hidden from its enemies."""
        return self._round.rules.tiles_with_trait(view, Cover)

    def unseen_mushrooms(self, gang: int) -> int:
        """Count a gang's mushrooms that everyone knows to be hiding somewhere."""
        return unseen_mushrooms(self.view(PUBLIC), gang, self._round.rules)

    def mover_has_nothing_to_hide(self) -> bool:
        """Whether everyone can tell that the mover holds no secret, and could make none now.

        Only public views and stories are read, so the answer is no secret itself. A mod may hide
        anything, so with mods the answer is always no.
        """
        view = self.view(PUBLIC)
        if self.mods or view.to_move is None or could_make_secret(view, self.actions(PUBLIC)):
            return False
        return not self._public_knowledge().may_hold_secret(view, view.to_move)

    # A mod may fail on a guess at the secrets, though the real game is sound.

    def groups(self, view: View) -> tuple[Group, ...]:
        try:
            with self._previewers.for_view(view) as previewer:
                return previewer.groups
        except ModError:
            return ()

    def preview(self, view: View, action: Action) -> Preview:
        try:
            with self._previewers.for_view(view) as previewer:
                return previewer.preview(action)
        except ModError as error:
            return Preview(action, self.groups(view), (), fault=error.where.mod)

    def dangers(self, view: View, gang: int) -> dict[Tile, bool]:
        try:
            with self._previewers.for_view(view) as previewer:
                return previewer.dangers(gang)
        except ModError:
            return {}

    def threats(
        self, view: View, after: Action | None = None, trials: int | None = None
    ) -> tuple[Threat, ...] | None:
        """List what enemies could do to the view's mover, as things stand or `after` a move.

        With `trials`, it runs the rules only that often, and returns None if it must be asked
        again to finish.
        """
        if (gang := view.to_move) is None:
            return ()
        try:
            if after is not None:
                with self._previewers.for_view(view) as previewer:
                    view = previewer.view_after(after)
        except ModError:
            return ()
        return self._threats.threats(view, gang, trials)

    def blunder(self, view: View, action: Action, offers: Iterable[Action]) -> Blunder | None:
        """Say why a move is sure to be a disaster, unless none of the `offers` does better."""
        try:
            with self._previewers.for_view(view) as previewer:
                found = previewer.blunder(action)
                others = map(previewer.blunder, offers)
                if found and any(not it or it.loses_round < found.loses_round for it in others):
                    return found
        except ModError:
            pass
        return None

    def forget_previews(self) -> None:
        """Free the previewers' worlds, which a turn would keep for as long as anyone keeps it."""
        self._previewers.clear()

    def inspect(self, at: Tile) -> list[tuple[str, list[str]]]:
        """List the entities on a tile, and then those on none. Nothing is kept secret."""
        return entities_at(self._round.world, at)

    def turns_until(self, view: View) -> int:
        """Count the turns from the opening to a view. A resignation or a vote is no turn."""
        return view.turn - self.opening.turn

    def stories(self, viewer: Viewer, last: int) -> list[Story]:
        """Return the latest turns as one viewer saw them, oldest first."""
        return [turn[viewer] for turn in self.turns[-last:]]

    def play(self, action: Action, viewer: Viewer, why: str = "action") -> TurnViews:
        return dict(self.play_lazily(action, viewer, why))

    def play_lazily(self, action: Action, viewer: Viewer, why: str = "action") -> TurnViews:
        """Play an action for a screen, which reads only one or two of its stories."""
        return self.play_move(RoundMove(self._round.to_move, why, action, viewer is PUBLIC))

    def resign(self, gang: int) -> TurnViews:
        return dict(self.play_move(RoundMove(gang, "resigned")))

    def agree_draw(self) -> TurnViews:
        return dict(self.play_move(RoundMove(None, "agreed")))

    def call_dusk(self) -> TurnViews:
        return dict(self.play_move(RoundMove(None, "dusk")))

    def play_move(self, move: RoundMove) -> TurnViews:
        """Check a move and play it. Its deaths are explained as each story is first read."""
        before = {viewer: self.view(viewer) for viewer in self._round.audience}
        with rolled_back(self._round, self.mods, IllegalActionError):
            move.play(self._round)
            self._check_offers(self.mods)
        stories = {viewer: move.story(self._round, viewer, view) for viewer, view in before.items()}
        explained = self._previewers.explained
        turn = LazyTurn(tuple(stories), lambda viewer: explained(stories[viewer]))
        self._keep(move, turn)
        return turn

    def play_untold(self, move: RoundMove) -> None:
        """Play a move that is known to be legal, and leave its stories until they are read.

        Only a round's first moves can be left so. With mods none is, since a mod may fail in
        the telling, and that must come out now.
        """
        all_untold = len(self.turns) == self._untold == len(self._retelling.moves)
        if self.mods or not all_untold:
            self.play_move(move)
            return
        move.push(self._round)
        self._retelling.moves.append(move)
        retell = partial(self._retelling.story, self._untold)
        self._keep(move, LazyTurn(self._round.audience, retell))
        self._untold += 1

    def undo(self) -> None:
        self._round.undo()
        self._offers = {}
        for memories in self._memories.values():
            memories.pop(len(self.turns), None)
        self._known.pop(len(self.turns), None)
        self.turns.pop()
        self.moves.pop()
        self.starts.pop()
        self._untold = min(self._untold, len(self.turns))

    def memory(self, seat: int) -> Memory:
        """Return what a seat has seen of the round so far. In a window, use `recall`."""
        memories = self._memories.setdefault(seat, {})
        if not memories:
            memories[0] = Memory(
                seat, self.turns[0][seat].before if self.turns else self.view(seat)
            )
        for seen in range(self._turns_remembered(seat), len(self.turns)):
            memories[seen + 1] = remember(memories[seen], self.turns[seen][seat], self._round.rules)
        return memories[len(self.turns)]

    def recall(self, seat: int, worker: Worker, seconds: float) -> Memory | None:
        """Return `memory(seat)`, or None while the worker goes over a long round that was loaded.

        Ask again every frame until there is an answer. `seconds` is the time since the last.
        """
        if self._untold - self._turns_remembered(seat) > MOST_RECALLED_AT_ONCE:
            moves = self._retelling.moves[: self._untold]
            memory = worker.ask(seconds, memory_after, self.opening, self.options, moves, seat)
            if memory is None:
                return None
            self._memories.setdefault(seat, {})[self._untold] = memory
        return self.memory(seat)

    def _public_knowledge(self) -> PublicKnowledge:
        """Of a long round that was loaded, only the last turns are gone over, to spare a frame."""
        known = self._known
        if not known:
            first = max(0, self._untold - MOST_RECALLED_AT_ONCE)
            view = self.turns[first][PUBLIC].before if self.turns else self.view(PUBLIC)
            known[first] = PublicKnowledge.at_first_sight(view)
        for seen in range(next(reversed(known)), len(self.turns)):
            known[seen + 1] = known[seen].after(self.turns[seen][PUBLIC])
        return known[len(self.turns)]

    def _turns_remembered(self, seat: int) -> int:
        # A seat's memories are added in order, and only the latest are ever removed.
        return next(reversed(self._memories.get(seat, {})), 0)

    def _check_offers(self, mods: Mods) -> None:
        """A position in which a mod cannot offer its moves is never kept."""
        if mods:
            self._round.actions()
            self._round.actions(blind=True)

    def _turn_start(self) -> TurnStart:
        return TurnStart(self._round.to_move, self._round.fallen)

    def _keep(self, move: RoundMove, turn: TurnViews) -> None:
        self._offers = {}
        self.turns.append(turn)
        self.moves.append(move.written)
        self.starts.append(self._turn_start())
