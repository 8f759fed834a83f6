"""Holds everything on the table that moves."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

from components.table.games import Game
from components.table.pieces import Card
from components.table.views import TableView
from components.world import EVERYTHING, PUBLIC, Viewer
from game.desktop.figures.callouts import Callout
from game.desktop.figures.spots import Spot
from game.desktop.render.boxes import Box
from game.desktop.render.particles import Particles
from game.desktop.tabletop.dice import DiceThrow
from game.desktop.tabletop.gem_dish import GemDish
from game.desktop.tabletop.layout import DECK, DISCARDS, TRAY, TableLayout, fan
from game.desktop.tabletop.sprites import TableSprite
from resources.table_art import row_face

# A key is a kind of sprite, and then whatever tells it from others of its kind:
#   ("shroom", its place in the cast)   ("row", seat, slot)   ("pawn", seat)
#   ("battle", seat) for the card that is fought with
#   ("held", seat, place) for a small card of a hand, in its lane
#   ("own", card, which copy) for a large card of the viewer's hand, in the tray
Key = tuple[Any, ...]
HAND = Box(TRAY.x + 14, TRAY.y + 42, TRAY.w - 28, 108)
HAND_CARD, SMALL_CARD, MOST_SMALL = 76, 36, 14
FLIGHT_SECONDS = 0.45


def hand_box_leaving(width: float) -> Box:
    """Return the part of the tray that the hand gets, with this much left free on its right."""
    return HAND._replace(w=HAND.w - width)


class Flight:
    """A flight is a Gem in the air. It sets off at the age of 0, and lands at 1."""

    def __init__(self, origin: Spot, target: Spot, age: float, *, fades: bool) -> None:
        self.origin, self.target, self.age, self.fades = origin, target, age, fades


class TableStage:
    """Keeps a sprite for each piece. Given a view, each sets off for its place in that view."""

    def __init__(self, game: Game, view: TableView, viewer: Viewer = PUBLIC) -> None:
        self.game, self.view, self.viewer = game, view, viewer
        self.layout = TableLayout(game, len(view.seats))
        self.teamed = len(view.cast) > len(view.seats)  # players have several Shroomiez
        self.hand_box = HAND
        self.reduced_motion = False
        self.sprites: dict[Key, TableSprite] = {}
        # Each sprite on its way out is listed with its Shroom's number, or None if it is a card.
        self.leaving: list[tuple[int | None, TableSprite]] = []
        self.dishes = [GemDish(self.layout.dish(seat)) for seat in range(len(view.seats))]
        self.flights: list[Flight] = []
        self.throws: dict[int, DiceThrow] = {}
        self.callouts: list[Callout] = []
        self.particles, self.halos = Particles(84), Particles(84)  # in front, and behind
        self.show(view, viewer)
        self.snap()

    @property
    def restless(self) -> bool:
        moving = any(not s.arrived or s.flip or s.hop for s in self.sprites.values())
        bouncing = any(dish.restless > 0 for dish in self.dishes)
        glowing = self.particles.bursts or self.halos.bursts
        return bool(moving or bouncing or self.leaving or self.flights or glowing)

    def hand(self) -> list[Key]:
        """Return the keys of the viewer's own cards, from left to right."""
        seat = self.viewer
        cards = () if seat is None or seat == EVERYTHING else self.view.seats[seat].hand
        seen: Counter[Card | None] = Counter()
        keys = []
        for card in cards:
            seen[card] += 1
            keys.append(("own", card, seen[card]))
        return keys

    def show(self, view: TableView, viewer: Viewer) -> None:
        if viewer != self.viewer:  # nothing private may be seen on its way out
            self.sprites = {k: s for k, s in self.sprites.items() if k[0] not in ("own", "held")}
            self.leaving = [(number, sprite) for number, sprite in self.leaving if sprite.fading]
        new_viewer = viewer != self.viewer
        self.view, self.viewer = view, viewer
        places, newcomers = dict(self._places()), 0
        gone = {key: self.sprites.pop(key) for key in list(self.sprites) if key not in places}
        for key, (goal, face) in places.items():
            if key not in self.sprites:
                origin = self._origin(key, goal, gone, new_viewer)
                delay = 0 if new_viewer else 0.05 * min(newcomers, 8)  # cards are dealt in turn
                self.sprites[key] = TableSprite(origin, goal, delay=delay)
                if key[0] in ("own", "held"):
                    newcomers += 1
            self.sprites[key].goal, self.sprites[key].wanted = goal, face
        for key, sprite in gone.items():
            self._dismiss(key, sprite)
        for dish, seat in zip(self.dishes, view.seats, strict=True):
            dish.fill(seat.gems)

    def snap(self) -> None:
        """Finish every movement at once."""
        for sprite in self.sprites.values():
            sprite.snap()
        for dish in self.dishes:
            dish.snap()
        for throw in self.throws.values():
            throw.age = 99
        self.leaving, self.flights, self.callouts = [], [], []
        self.particles.bursts, self.halos.bursts = [], []

    def update(self, seconds: float) -> None:
        if self.reduced_motion:
            self.particles.bursts, self.halos.bursts = [], []
            for dish in self.dishes:
                dish.snap()
        for sprite in (*self.sprites.values(), *(sprite for _, sprite in self.leaving)):
            sprite.update(seconds)
            if self.reduced_motion:
                sprite.hop = 0
        self.leaving = [
            (number, sprite)
            for number, sprite in self.leaving
            if (sprite.alpha > 0 if sprite.fading else not sprite.arrived)
        ]
        for dish in self.dishes:
            dish.update(seconds)
        for throw in self.throws.values():
            throw.age += 99 if self.reduced_motion else seconds
        for flight in self.flights:
            flight.age += seconds / FLIGHT_SECONDS
        self.flights = [flight for flight in self.flights if flight.age < 1]
        for callout in self.callouts:
            callout.shown = min(1, callout.shown + seconds * 7)
        self.particles.update(seconds)
        self.halos.update(seconds)

    def held_spot(self, seat: int) -> Spot:
        box = self.layout.hand(seat)
        return Spot(box.cx, box.cy, SMALL_CARD)

    def _places(self) -> Iterator[tuple[Key, tuple[Spot, Card | None]]]:
        """Yield each sprite's place and face, from the bottom of the picture up."""
        layout, everything = self.layout, self.viewer == EVERYTHING
        for n, seat in enumerate(self.view.seats):
            card_spot, fighter_spot, _ = layout.battle(n, self.teamed)
            for number, spot in zip(seat.team, layout.team(n, len(seat.team)), strict=True):
                fighting = self.teamed and seat.strength is not None and seat.fighter == number
                yield ("shroom", number), (fighter_spot if fighting else spot, None)
            for slot, spot in enumerate(layout.row(n), 1):
                yield ("row", n, slot), (spot, row_face(self.view, n, slot))
            held = seat.hand[:MOST_SMALL]
            for place, spot in enumerate(fan(layout.hand(n), len(held), SMALL_CARD)):
                yield ("held", n, place), (spot, held[place] if everything else None)
            for card in seat.committed:
                yield ("battle", n), (card_spot, card if seat.strength or everything else None)
            if spaces := layout.spaces():
                x, y, size = spaces[seat.space]
                crowd = [s for s, other in enumerate(self.view.seats) if other.space == seat.space]
                aside = (crowd.index(n) - (len(crowd) - 1) / 2) * size / 4.5
                yield ("pawn", n), (Spot(x + aside, y - size * 0.42, round(size * 0.7)), None)
        own = self.hand()
        for key, spot in zip(own, fan(self.hand_box, len(own), HAND_CARD), strict=True):
            yield key, (spot, key[1])

    def _origin(self, key: Key, goal: Spot, gone: dict[Key, TableSprite], new_viewer: bool) -> Spot:
        if key[0] == "battle":
            mine = next((k for k in gone if k[0] == "own"), None) if key[1] == self.viewer else None
            return gone.pop(mine).at if mine else self.held_spot(key[1])
        if key[0] == "own":
            return Spot(self.hand_box.cx, goal.y, goal.size) if new_viewer else DECK
        return DECK if key[0] == "held" and not new_viewer else goal

    def _dismiss(self, key: Key, sprite: TableSprite) -> None:
        if key[0] == "shroom":
            sprite.fading, sprite.alpha, sprite.mood = True, 2, "dizzy"
            self.leaving.append((key[1], sprite))
        elif key[0] in ("battle", "own"):
            sprite.goal = DISCARDS
            self.leaving.append((None, sprite))
