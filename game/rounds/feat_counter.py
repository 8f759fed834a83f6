"""Counts what each gang did in a round, by watching its moves go through the rules again.

It tells no stories, so a round of thousands of turns takes a fraction of a second.
"""

from collections import Counter
from contextlib import suppress

from components.actions import PASS, Action
from components.field import LEADER, Cover, Home, Mushroom, Role, Teams, Trap, Veil
from components.tiles import Mask, holds
from components.views import Story
from components.world import EVERYTHING
from game.base.mod_errors import ModError, blaming
from game.mods.plugins import rules_of
from game.rounds.history import RoundHistory
from game.rounds.moves import DRAW, DUSK_CALLED, RESIGN, TIME_UP
from systems.field.round import Round
from systems.field.rules import Turn


class FeatCounter:
    """Holds a count of each feat, by gang."""

    def __init__(self, history: RoundHistory) -> None:
        self.captures = Counter[int]()
        self.traps_sprung = Counter[int]()
        self.homes_grown = Counter[int]()
        self.biggest_web = Counter[int]()
        self.best_ambush: dict[int, tuple[int, int]] = {}  # the leaders caught, and all caught
        self._ambushed: dict[int, tuple[int, int]] = {}  # the same, in the turn being watched
        self._homes_before: Mask = 0
        self._actions = {TIME_UP: PASS}  # by their text
        # If a mod fails only when it is run again, the counts so far are better than none.
        with suppress(ModError), blaming(history.mods):
            self._round = Round(history.opening, history.options, rules_of(history.mods))
            self._round.audience = ()
            self._watch_round(history)

    def _watch_round(self, history: RoundHistory) -> None:
        round_ = self._round
        for turn, written in zip(history.turns, history.moves, strict=True):
            if written == DRAW or round_.to_move is None:
                return
            if written == DUSK_CALLED:
                round_.call_dusk()
            elif written.startswith(f"{RESIGN} "):
                round_.resign(int(written.removeprefix(RESIGN)))
                self._count_after_resignation(turn[EVERYTHING])
            elif action := self._action(written):
                self._ambushed = {}
                round_.push(action, self._watch)
            else:
                return  # a mod has played differently this time

    def _action(self, written: str) -> Action | None:
        if written not in self._actions:
            offered = (*self._round.actions(blind=True), *self._round.actions())
            self._actions.update((str(action), action) for action in offered)
        return self._actions.get(written)

    def _count_after_resignation(self, story: Story) -> None:
        """The links that a resigning gang was cutting may kill once it has gone."""
        self.captures.update(
            fate.killer for fate in story.fates if fate.killer not in (None, fate.gang)
        )

    def _watch(self, stage: str, turn: Turn) -> None:
        layers = self._round.world.layers
        if stage == "act":
            self._homes_before = layers[Home].by[turn.gang]
            if turn.arrived & layers[Trap].all:
                trodden = (gang for gang, its in layers[Trap].by.items() if its & turn.arrived)
                team = self._round.world.one(Teams).of(turn.gang)
                self.traps_sprung.update(gang for gang in trodden if gang not in team)
        elif stage == "react" and layers[Home].by[turn.gang] & ~self._homes_before:
            self.homes_grown[turn.gang] += 1
        elif stage == "doom":
            for group in turn.groups:
                self.biggest_web[group.gang] = max(self.biggest_web[group.gang], group.strength)
            if turn.doomed:
                self._count_captures(turn)

    def _count_captures(self, turn: Turn) -> None:
        """A capture is an ambush if the killer stands in moss or grass, or has just left it."""
        layers, origin = self._round.world.layers, turn.action.origin
        hiding = layers[Veil].all | layers[Cover].all
        if origin is not None and holds(hiding, origin):
            hiding |= turn.arrived
        gangs = layers[Mushroom].by.items()
        for victim, (_, killer) in turn.doomed.items():
            for gang in (it for it, its in gangs if holds(its, killer) and not holds(its, victim)):
                self.captures[gang] += 1
                if holds(hiding, killer):
                    self._count_ambush(gang, leader=holds(layers[Role].by[LEADER], victim))

    def _count_ambush(self, gang: int, *, leader: bool) -> None:
        leaders, caught = self._ambushed.get(gang, (0, 0))
        self._ambushed[gang] = so_far = (leaders + leader, caught + 1)
        self.best_ambush[gang] = max(self.best_ambush.get(gang, so_far), so_far)
