"""Holds the small effects that the events' animations are made of."""

from collections.abc import Collection, Sequence

from components.table.pieces import Card
from game.desktop.figures.callouts import Callout
from game.desktop.figures.spots import Spot
from game.desktop.render.colours import WHITE, Colour
from game.desktop.render.particles import Spray
from game.desktop.tabletop.animation.event_timings import TUMBLE_SECONDS
from game.desktop.tabletop.dice import DiceThrow, TidyThrow
from game.desktop.tabletop.pawn_walk import PawnWalk
from game.desktop.tabletop.sprites import TableSprite
from game.desktop.tabletop.table_stage import Flight, Key, TableStage

_MOST_FLYING = 6
_CARD_STAGGER = 0.05  # seconds between cards that fly together


class TableEffects:
    """Puts words, sparks, dice and flying pieces on a stage."""

    def __init__(self, stage: TableStage, names: Sequence[str]) -> None:
        self.stage, self.names = stage, names
        self._throws = 0  # seeds each throw, so that no two tumble alike
        self.emptied_pot: Spot | None = None  # its coins fly to the points that they become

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
            sprite = self.stage.sprites.get(("shroom", number))
            if sprite and seat_view.fighter in (None, number):
                sprite.mood = "happy"

    def tell(self, seat: int, text: str, tint: Colour, size: float = 24) -> None:
        """Call something out over a player."""
        self.call_out(text, self.team_centre(seat), tint, size)

    def speak(self, seat: int, words: str) -> None:
        self.stage.speech[seat] = words
        for number in self.stage.view.seats[seat].team[:1]:
            if sprite := self.stage.sprites.get(("shroom", number)):
                sprite.hop = 1

    def walk(self, seat: int, path: list[Spot], seconds: float, *, hops: bool) -> None:
        """Lead a pawn through the spots between where it stands and where it now belongs."""
        pawn = self.stage.sprites["pawn", seat]
        between = [spot._replace(size=pawn.goal.size) for spot in path]
        self.stage.walks[seat] = PawnWalk([pawn.at, *between, pawn.goal], seconds, hops=hops)
        pawn.snap()

    def bring_cards(self, origin: Spot) -> None:
        """Make the cards that have just joined a hand come from here, and not from the deck."""
        for sprite in self.stage.came:
            sprite.at = origin

    def send_cards(self, goal: Spot) -> None:
        """Make the cards that have just left their places go here, and not to the discards."""
        for sprite in self.stage.went:
            sprite.goal, sprite.wanted = goal, None

    def fly_backs(self, count: int, origin: Spot, goal: Spot) -> None:
        for number in range(min(count, _MOST_FLYING)):
            self.fly_card(None, origin, goal, _CARD_STAGGER * number)

    def throw_dice(self, seat: int, dice: tuple[int, ...], kept: Collection[int] = ()) -> None:
        self._throws += 1
        stage, pen = self.stage, self.stage.layout.dice(seat)
        if stage.layout.shared_dice:
            stage.throws = {seat: TidyThrow(dice, pen, TUMBLE_SECONDS, self._throws, kept)}
        else:
            stage.throws[seat] = DiceThrow(dice, pen, TUMBLE_SECONDS, self._throws)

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
        sprite.draw = self.stage.draw_card
        self.stage.leaving.append((None, sprite))

    def fly_gems(self, count: int, origin: Spot, target: Spot, *, fades: bool) -> None:
        for number in range(min(count, _MOST_FLYING)):
            self.stage.flights.append(Flight(origin, target, -0.15 * number, fades=fades))

    def fly_coins(self, count: int, origin: Spot, target: Spot) -> None:
        for number in range(min(count, _MOST_FLYING)):
            coin = Flight(origin, target, -0.12 * number, fades=False, art="table/coin")
            self.stage.flights.append(coin)
