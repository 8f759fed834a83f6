"""Holds the small effects that the events' animations are made of."""

from collections.abc import Sequence

from components.table.pieces import Card
from game.desktop.figures.callouts import Callout
from game.desktop.figures.spots import Spot
from game.desktop.render.colours import WHITE, Colour
from game.desktop.render.particles import Spray
from game.desktop.tabletop.animation.event_timings import TUMBLE_SECONDS
from game.desktop.tabletop.dice import DiceThrow
from game.desktop.tabletop.sprites import TableSprite
from game.desktop.tabletop.table_stage import Flight, Key, TableStage

_MOST_FLYING_GEMS = 6


class TableEffects:
    """Puts words, sparks, dice and flying pieces on a stage."""

    def __init__(self, stage: TableStage) -> None:
        self.stage = stage
        self._throws = 0  # seeds each throw, so that no two tumble alike

    def team_centre(self, seat: int) -> Spot:
        return self.stage.layout.team(seat, 1)[0]

    def call_out(self, text: str, spot: Spot, tint: Colour, size: float = 18) -> None:
        self.stage.callouts.append(Callout(text, spot.x, spot.y, tint, size))

    def burst(self, spray: Spray, spot: Spot, tint: Colour = WHITE) -> None:
        self.stage.particles.burst(spray, spot.x, spot.y, tint)

    def spark(self, key: Key, spray: Spray, tint: Colour) -> None:
        """Make a sprite hop in a burst of particles, if it is on the table."""
        if sprite := self.stage.sprites.get(key):
            sprite.hop = 1
            self.burst(spray, sprite.goal, tint)

    def cheer(self, seat: int) -> None:
        """Make a player's fighter happy or, with no fighter, their whole team."""
        seat_view = self.stage.view.seats[seat]
        for number in seat_view.team:
            if seat_view.fighter in (None, number):
                self.stage.sprites["shroom", number].mood = "happy"

    def throw_dice(self, seat: int, dice: tuple[int, ...]) -> None:
        self._throws += 1
        pen = self.stage.layout.dice(seat)
        self.stage.throws[seat] = DiceThrow(dice, pen, TUMBLE_SECONDS, self._throws)

    def fly_card(
        self,
        card: Card | None,
        origin: Spot,
        goal: Spot,
        delay: float = 0,
        route: Sequence[tuple[float, Spot]] = (),
    ) -> None:
        """`route` lists where it goes after its goal, each with the pause before it sets off."""
        sprite = TableSprite(origin, goal, wanted=card, delay=delay, route=list(route))
        self.stage.leaving.append((None, sprite))

    def fly_gems(self, count: int, origin: Spot, target: Spot, *, fades: bool) -> None:
        for number in range(min(count, _MOST_FLYING_GEMS)):
            self.stage.flights.append(Flight(origin, target, -0.15 * number, fades=fades))
