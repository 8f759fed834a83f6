"""Gives each event its moment: a sound, a flourish, and time to be seen."""

from collections import deque
from collections.abc import Callable, Sequence

from components.events import Ended, Event, event_kind
from components.table import events as told
from components.table.pieces import Card
from components.table.views import Moment
from components.world import Viewer
from game.desktop.figures.callouts import Callout
from game.desktop.render import particles
from game.desktop.render.colours import ALARM, GLOW, GOLD, VIOLET, WHITE, Colour
from game.desktop.tabletop.dice import DiceThrow
from game.desktop.tabletop.layout import DECK, DISCARDS, Spot
from game.desktop.tabletop.sprites import TableSprite
from game.desktop.tabletop.table_stage import FLIGHT_SECONDS, Flight, TableStage
from game.session.table.narration import narrate
from resources.mod_assets import active_assets
from resources.words import say

TUMBLE_SECONDS = 0.7
# Each event's seconds and sound. One that is not here passes unseen.
BEATS: dict[type[Event], tuple[float, str]] = {
    told.TurnBegan: (0.12, ""),
    told.TurnsChanged: (0.7, "vote"),
    told.Rolled: (TUMBLE_SECONDS + 0.25, "rolled"),
    told.Shuffled: (0.7, "shuffled"),
    told.Drew: (0.22, "dealt"),
    told.Discarded: (0.08, "dealt"),
    told.Played: (1.2, "flipped"),
    told.Gained: (0.25, "gem"),
    told.Lost: (0.3, "gem_lost"),
    told.Paid: (0.25, "gem_lost"),
    told.Scored: (0.6, "join"),
    told.Moved: (0.55, "stepped"),
    told.Passed: (0.9, "gem"),
    told.Swapped: (0.9, "tunnelled"),
    told.Attacked: (0.7, "knocked"),
    told.Shielded: (0.5, "locked"),
    told.AttackBlocked: (0.7, "locked"),
    told.TurnedUp: (0.4, "flipped"),
    told.Protected: (0.7, "locked"),
    told.TurnedDown: (0.8, "knocked"),
    told.Committed: (0.25, "dealt"),
    told.Revealed: (0.9, "revealed"),
    told.Boosted: (0.45, "boosted"),
    told.Tied: (1.0, "tied"),
    told.TiedLast: (1.0, "tied"),
    told.BattleWon: (1.5, "battle_won"),
    told.Cleared: (0.35, "dealt"),
    told.Evolved: (1.2, "evolved"),
    told.Eliminated: (1.2, "died"),
    told.Captured: (1.0, "stolen"),
    told.Learned: (0.7, "hardened"),
    told.Forgot: (0.4, "leave"),
    told.WentOut: (1.0, "collapsed"),
    Ended: (1.0, "ended"),
}


def _mods_beat(event: Event) -> tuple[float, str]:
    kind = event_kind(type(event))
    return 0.9 * (kind in active_assets().words), kind * (kind in active_assets().sounds)


class TablePlayback:
    def __init__(
        self, stage: TableStage, names: Sequence[str], sound: Callable[[str], None]
    ) -> None:
        self._stage, self._names, self._sound = stage, names, sound
        self._left = 0.0
        self._throws = 0
        self._news = ""

    @property
    def busy(self) -> bool:
        return self._left > 0

    @property
    def tumbling(self) -> bool:
        """Until the dice land, no words may give the roll away."""
        return not all(throw.landed for throw in self._stage.throws.values())

    @property
    def news(self) -> str:
        for seat, throw in self._stage.throws.items():
            if not throw.landed:
                return say("table.rolling", name=self._names[seat])
        return self._news

    def update(self, seconds: float, moments: deque[Moment], viewer: Viewer) -> None:
        """Takes moments from the queue as their time comes."""
        self._stage.update(seconds)
        self._left -= seconds
        while not self.busy and moments:
            self._perform(moments.popleft(), viewer)
        if not self.busy:
            self._stage.callouts.clear()

    def skip(self, moments: deque[Moment], viewer: Viewer) -> None:
        """To the end, or to a battle's result, which is worth a second press."""
        sound, self._sound, verdict = self._sound, lambda name: None, False
        while moments and not verdict:
            verdict = isinstance(moments[0].event, told.BattleWon)
            self._perform(moments.popleft(), viewer)
        self._sound, self._left = sound, self._left * verdict
        self._stage.snap()

    def stop(self) -> None:
        """For a jump to some other part of the game."""
        self._left, self._news = 0, ""
        self._stage.throws.clear()

    def recall(self) -> None:
        """After a reload or a take-back, lay out the roll that is being decided on."""
        stage = self._stage
        for step in stage.view.agenda.steps[-1:]:
            seat, dice, thrown = step.scope.seat, step.scope.dice, stage.throws.get(step.scope.seat)
            if dice and (thrown is None or thrown.dice != dice):
                stage.throws = {seat: DiceThrow(dice, stage.layout.dice(seat), TUMBLE_SECONDS, 0)}
                stage.throws[seat].age = TUMBLE_SECONDS

    def _perform(self, moment: Moment, viewer: Viewer) -> None:
        event, stage = moment.event, self._stage
        self._left, sound = BEATS.get(type(event)) or _mods_beat(event)
        self._news = narrate(event, moment.view, self._names) or self._news
        if self._left:
            stage.callouts.clear()
        if isinstance(event, told.Passed) and event.things == "Gems":
            stage.dishes[event.taker].fill(moment.view.seats[event.taker].gems, FLIGHT_SECONDS)
        stage.show(moment.view, viewer)
        if sound := self._flourish(event) or sound:
            self._sound(sound)

    def _flourish(self, event: Event) -> str:
        """Returns a sound, if this one calls for its own."""
        stage = self._stage
        match event:
            case told.Fired():
                return self._announce(event)
            case told.TurnBegan() | told.Cleared():
                stage.throws.clear()
                for sprite in stage.sprites.values():
                    sprite.mood = ""
            case told.Rolled():
                self._throws += 1
                pen = stage.layout.dice(event.seat)
                stage.throws[event.seat] = DiceThrow(event.dice, pen, TUMBLE_SECONDS, self._throws)
            case told.Shuffled():
                for number in range(8):
                    self._fly_card(None, DISCARDS, DECK, 0.05 * number)
            case told.Discarded():
                for number in range(min(3, event.count)):
                    self._fly_card(None, stage.held_spot(event.seat), DISCARDS, 0.05 * number)
            case told.Played():
                spots = stage.layout.shown(event.seat, len(event.cards))
                for card, spot in zip(event.cards, spots, strict=True):
                    self._fly_card(card, stage.held_spot(event.seat), spot).route = [
                        (0.5, DISCARDS)
                    ]
            case told.Lost() | told.Paid():
                dish = stage.dishes[event.seat].spot
                self._fly_gems(event.count, dish, dish._replace(y=dish.y - 70), fades=True)
                self._call(f"−{event.count}", dish._replace(y=dish.y - 6), ALARM)
            case told.Passed():
                return self._pass(event)
            case told.Scored():
                self._call(f"{event.count:+}", self._centre(event.seat), GOLD, 28)
            case told.RowEvent():
                self._row_card(event)
            case told.Boosted():
                self._spark(("battle", event.seat), particles.SPARKS, GOLD)
            case told.Tied() | told.TiedLast():
                stage.throws.clear()
                text = say(
                    "table.call.tied" if type(event) is told.Tied else "table.call.tied_last"
                )
                for seat in event.seats:
                    self._call(text, self._dice_spot(seat), GLOW, 22)
                    self._spark(("battle", seat), particles.RING, GLOW)
            case told.BattleWon():
                for seat in event.seats:
                    self._spark(("battle", seat), particles.FIREWORK, GOLD)
                    self._cheer(seat)
            case told.ShroomEvent():
                self._shroom(event)
            case told.Attacked() | told.AttackBlocked() | told.WentOut():
                name = {told.Attacked: "attacked", told.AttackBlocked: "blocked"}.get(
                    type(event), "went_out"
                )
                self._call(say(f"table.call.{name}"), self._centre(event.seat), ALARM, 26)
                stage.particles.burst(particles.CLOUD, *self._centre(event.seat)[:2])
            case Ended(winner=None):
                return "drawn"
            case Ended(winner=int(seat)):
                self._cheer(seat)
        return ""

    def _announce(self, event: told.Fired) -> str:
        """A rule with a name gets a moment. In a battle, its name goes in the sum instead."""
        rule, spot = self._stage.game.rules[event.rule], self._centre(event.seat)
        if not rule.name or rule.when == "fighting":
            return ""
        magic = any("magic number" in condition.form for condition in rule.ifs)
        self._news = say("table.asks", name=self._names[event.seat], prompt=f"{rule.name}!")
        self._left = 0.8 if magic else 1.3
        self._stage.callouts.clear()
        self._call(f"{rule.name}!", spot._replace(y=spot.y + 70), VIOLET if magic else ALARM, 26)
        self._stage.halos.burst(particles.RAYS, spot.x, spot.y, VIOLET if magic else ALARM)
        self._stage.particles.burst(particles.SPARKS if magic else particles.RING, *spot[:2], GOLD)
        return "magic" if magic else "showdown"

    def _pass(self, event: told.Passed) -> str:
        stage = self._stage
        if event.things == "Gems":
            ends = (stage.dishes[seat].spot for seat in (event.seat, event.taker))
            self._fly_gems(event.count, *ends, fades=False)
        else:
            self._fly_card(None, stage.held_spot(event.seat), stage.held_spot(event.taker))
        if event.stolen:
            dish = stage.dishes[event.seat].spot
            self._call(say("table.call.stolen"), dish._replace(y=dish.y - 52), ALARM, 20)
        return "stolen" * event.stolen

    def _row_card(self, event: told.RowEvent) -> None:
        key = ("row", event.seat, event.slot)
        spot = self._stage.sprites[key].goal
        above = spot._replace(y=spot.card().y - 10)
        if isinstance(event, told.TurnedDown):
            self._spark(key, particles.CLOUD, ALARM)
            self._call(say("table.call.turned_down"), above, ALARM)
        else:
            self._spark(key, particles.SPARKS, GOLD)
        if isinstance(event, told.Protected):
            self._spark(key, particles.RING, GOLD)
            self._call(say("table.call.protected"), above, GOLD)

    def _shroom(self, event: told.ShroomEvent) -> None:
        stage, key = self._stage, ("shroom", event.shroom)
        spot = (stage.sprites.get(key) or dict(stage.leaving)[event.shroom]).at
        above = spot._replace(y=spot.figure().y - 8)
        if isinstance(event, told.Evolved):
            stage.halos.burst(particles.RAYS, spot.x, spot.y, VIOLET)
            for spray in (particles.RING, particles.SPORES):
                self._spark(key, spray, VIOLET)
            self._call(say("table.call.evolved"), above, VIOLET, 24)
        else:
            stage.particles.burst(particles.CLOUD, spot.x, spot.y, WHITE)
            eliminated = isinstance(event, told.Eliminated)
            self._call(
                say("table.call.eliminated" if eliminated else "table.call.captured"),
                above,
                ALARM,
                20,
            )

    def _cheer(self, seat: int) -> None:
        its = self._stage.view.seats[seat]
        for number in its.team:
            if its.fighter in (None, number):
                self._stage.sprites["shroom", number].mood = "happy"

    def _centre(self, seat: int) -> Spot:
        return self._stage.layout.team(seat, 1)[0]

    def _dice_spot(self, seat: int) -> Spot:
        pen = self._stage.layout.dice(seat)
        return Spot(pen.cx, pen.cy, 0)

    def _call(self, text: str, spot: Spot, tint: Colour, size: float = 18) -> None:
        self._stage.callouts.append(Callout(text, spot.x, spot.y, tint, size))

    def _spark(self, key: tuple[object, ...], spray: particles.Spray, tint: Colour) -> None:
        if sprite := self._stage.sprites.get(key):
            sprite.hop = 1
            self._stage.particles.burst(spray, sprite.goal.x, sprite.goal.y, tint)

    def _fly_card(
        self, card: Card | None, origin: Spot, goal: Spot, delay: float = 0
    ) -> TableSprite:
        sprite = TableSprite(origin, goal, wanted=card, delay=delay)
        self._stage.leaving.append((None, sprite))
        return sprite

    def _fly_gems(self, count: int, origin: Spot, target: Spot, *, fades: bool) -> None:
        for number in range(min(count, 6)):
            self._stage.flights.append(Flight(origin, target, -0.15 * number, fades=fades))
