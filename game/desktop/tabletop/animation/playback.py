"""Shows a table game's events one after another, each for long enough to be seen."""

from collections import deque
from collections.abc import Callable, Sequence

from components.table.events import BattleWon, Passed, Played
from components.table.views import Moment
from components.world import Viewer
from game.desktop.tabletop.animation.effects import TableEffects
from game.desktop.tabletop.animation.event_animations import animate
from game.desktop.tabletop.animation.event_timings import TUMBLE_SECONDS, timing_of
from game.desktop.tabletop.table_stage import FLIGHT_SECONDS, TableStage
from game.session.table.game_features import passes_gems
from game.session.table.narration import news_of
from resources.words import say

_OPENING_HASTE = 2.5  # for the many sets that may be put down before the first turn


class TablePlayback:
    """Takes events from a queue as their time comes, and gives each its animation and sound."""

    def __init__(
        self, stage: TableStage, names: Sequence[str], sound: Callable[[str], None]
    ) -> None:
        self._stage, self._names, self._sound = stage, names, sound
        self._effects = TableEffects(stage, names)
        self._seconds_left = 0.0  # for the event that is being shown
        self._haste = 1.0
        self._told: Moment | None = None  # the latest that had words, which follow the language

    @property
    def busy(self) -> bool:
        return self._seconds_left > 0

    @property
    def tumbling(self) -> bool:
        """Until the dice land, no words may give the roll away."""
        return not all(throw.landed for throw in self._stage.throws.values())

    @property
    def news(self) -> str:
        """This is the latest event, in words."""
        for seat, throw in self._stage.throws.items():
            if not throw.landed:
                return say("table.rolling", name=self._names[seat])
        return self._words_for(self._told) if self._told else ""

    def update(self, seconds: float, moments: deque[Moment], viewer: Viewer) -> None:
        seconds *= self._haste if self.busy else 1
        self._stage.update(seconds)
        self._seconds_left -= seconds
        while not self.busy and moments:
            if sound := self._show(moments.popleft(), viewer):
                self._sound(sound)
        if not self.busy:
            self._stage.callouts.clear()
            self._stage.speech.clear()

    def skip(self, moments: deque[Moment], viewer: Viewer) -> None:
        """Jump silently to the end, or to a battle's result, which is worth a second press."""
        at_result = False
        while moments and not at_result:
            moment = moments.popleft()
            at_result = isinstance(moment.event, BattleWon)
            self._show(moment, viewer)
        if not at_result:
            self._seconds_left = 0
        self._stage.snap()

    def stop(self) -> None:
        """Drop what is being shown, before a jump to some other part of the game."""
        self._seconds_left, self._told = 0, None
        self._stage.throws.clear()

    def recall(self) -> None:
        """After a reload or a take-back, lay out the roll that is being decided on."""
        stage = self._stage
        if not stage.view.agenda.steps:
            return
        scope = stage.view.agenda.steps[-1].scope
        thrown = stage.throws.get(scope.seat)
        if scope.dice and (thrown is None or thrown.dice != scope.dice):
            stage.throws = {}
            self._effects.throw_dice(scope.seat, scope.dice)
            stage.throws[scope.seat].age = TUMBLE_SECONDS

    def _words_for(self, moment: Moment) -> str:
        return news_of(moment.event, self._stage.game, moment.view, self._names) or ""

    def _show(self, moment: Moment, viewer: Viewer) -> str:
        """Start to show one event. Returns its sound, if it has one."""
        event, stage = moment.event, self._stage
        self._seconds_left, sound = timing_of(event, stage.game)
        opening = isinstance(event, Played) and not moment.view.turns.count
        self._haste = _OPENING_HASTE if opening else 1
        self._told = moment if self._words_for(moment) else self._told
        if self.busy:
            stage.callouts.clear()
        if isinstance(event, Passed) and passes_gems(event):
            # They must not drop into the dish before they have flown to it.
            stage.dishes[event.taker].fill(moment.view.seats[event.taker].gems, FLIGHT_SECONDS)
        stage.show(moment.view, viewer)
        animate(event, self._effects)
        return sound
