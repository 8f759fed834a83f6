"""Plays out a line that a search has found, and notes what happens in it."""

from collections.abc import Sequence
from typing import NamedTuple

from components.actions import Action
from components.events import Died, Event
from components.field import LEADER, Mushroom
from components.tiles import Mask, Tile, mask_of, ring
from components.views import Fate, Group, Preview, View
from game.bots.field.evaluation import Evaluation
from game.bots.field.weakened_webs import BrokenWeb, broken_web
from game.bots.field.weights import BotWeights
from systems.field.imagined_round import ImaginedRound
from systems.field.mechanics.dusk import night_is_next
from systems.field.round import Round


class LinePosition(NamedTuple):
    """Describes one position of a line, for the gang whose line it is."""

    view: View  # the whole of a guess, so it holds no real secret
    groups: tuple[Group, ...]
    mine: Mask
    hunted: Mask  # its leaders that an enemy looks able to take
    prey: Mask  # the enemy leaders that it looks able to take
    mod_worth: float


class LineTurn(NamedTuple):
    """One move of a line, and the position that it leaves."""

    gang: int
    action: Action
    landing: Tile | None
    events: Sequence[Event]
    after: LinePosition


class Casualty(NamedTuple):
    """A mushroom that dies in a line."""

    turn: int  # of the line, from 0
    role: str
    fate: Fate


class ForeseenLine:
    """Holds the turns of a line, the first of which is by the gang that `weights` is for."""

    def __init__(self, guess: Round, actions: Sequence[Action], weights: BotWeights) -> None:
        self.seat, self._weights = weights.seat, weights
        round_ = ImaginedRound(guess.position(), guess.options, guess.rules)
        self.start = self._position(round_)
        self.turns: list[LineTurn] = []
        self.casualties: list[Casualty] = []
        self.loosened: BrokenWeb | None = None  # by the first move
        for number, action in enumerate(actions):
            gang = round_.to_move
            if gang is None or (number and action not in round_.actions()):
                break  # a mod's dice have fallen otherwise than in the search
            trial = round_.push_watched(action)
            if not number:
                preview = Preview(action, trial.groups, (), trial.landing)
                self.loosened = broken_web(gang, self.start.groups, preview)
            after = self._position(round_)
            self.turns.append(LineTurn(gang, action, trial.landing, trial.events, after))
            self.casualties += [
                Casualty(number, event.role, trial.fates[event.at])
                for event in trial.events
                if isinstance(event, Died) and event.at in trial.fates
            ]

    @property
    def end(self) -> LinePosition:
        return self.turns[-1].after

    @property
    def won(self) -> bool:
        result = self.end.view.result
        return result is not None and self.seat in result.winners

    @property
    def lost(self) -> bool:
        view = self.end.view
        if view.result is None:
            return view.is_beaten(self.seat)
        return view.result.winner is not None and not self.won

    def lost_mushrooms(self, *, leaders: bool) -> list[Casualty]:
        """List the gang's own leaders that die, or else its followers."""
        ours = (it for it in self.casualties if it.fate.gang == self.seat)
        return [it for it in ours if (it.role == LEADER) == leaders]

    def taken_mushrooms(self, *, leaders: bool) -> list[Casualty]:
        """List the enemy leaders that die, or else their followers."""
        theirs = (it for it in self.casualties if self.start.view.is_enemy(it.fate.gang, self.seat))
        return [it for it in theirs if (it.role == LEADER) == leaders]

    def moves_by(self, gang: int | None, last: int) -> int:
        """Count a gang's moves, up to and including the turn numbered `last`."""
        return sum(turn.gang == gang for turn in self.turns[: last + 1])

    def _position(self, round_: ImaginedRound) -> LinePosition:
        world, me = round_.world, self.seat
        prey, mine = Evaluation(world, self._weights).prey, world.layers[Mushroom].by[me]
        hunted = 0
        for leaders in prey.values():
            hunted |= leaders & mine
        mod_worth = sum(worth(world, me) for worth in self._weights.hints)
        groups = round_.find_doomed().groups
        return LinePosition(round_.position(), groups, mine, hunted, prey.get(me, 0), mod_worth)


def leaders_in(view: View) -> Mask:
    return mask_of(at for at, (_, cap) in view.caps().items() if cap.role == LEADER)


def enemies_in(view: View, gang: int) -> Mask:
    return mask_of(at for at, (owner, _) in view.caps().items() if view.is_enemy(owner, gang))


def next_to_go_dark(view: View) -> Mask:
    if view.dusk is None or night_is_next(view.size, view.dusk):
        return 0
    return ring(view.size, view.dusk.rings)
