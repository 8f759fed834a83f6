"""Holds everything on the table that moves."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Any

from components.table.games import Game
from components.table.pieces import COLOURS, RANKS, Card, Shroom
from components.table.views import SeatView, TableView
from components.world import EVERYTHING, PUBLIC, Viewer
from game.desktop.figures.callouts import Callout
from game.desktop.figures.spots import Spot
from game.desktop.figures.table_pieces import draw_game_card
from game.desktop.render.canvas import Canvas
from game.desktop.render.particles import Particles
from game.desktop.tabletop.dice import DiceThrow
from game.desktop.tabletop.gem_dish import GemDish
from game.desktop.tabletop.layout import TableLayout
from game.desktop.tabletop.pawn_walk import PawnWalk
from game.desktop.tabletop.placing import hand_of_cards
from game.desktop.tabletop.sprites import TableSprite
from resources.table_art import row_face

# A key is a kind of sprite, and then whatever tells it from others of its kind:
#   ("shroom", its place in the cast)   ("row", seat, slot)   ("pawn", seat)
#   ("battle", seat) for the card that is fought with
#   ("stats", seat, a place in the cast) for the card with the numbers on a Shroom
#   ("held", seat, place) for a small card of a hand, in its lane
#   ("own", card, which copy) for a large card of the viewer's hand, in the tray
Key = tuple[Any, ...]
Place = tuple[Key, tuple[Spot, Card | None]]
MOST_SMALL = 26  # cards of a hand that are drawn in its lane
TOTAL_WIDTH = 116  # of the place beside the hand that shows its total
FLIGHT_SECONDS = 0.45


class Flight:
    """A flight is a Gem or a coin in the air. It sets off at the age of 0, and lands at 1."""

    def __init__(
        self, origin: Spot, target: Spot, age: float, *, fades: bool, art: str = "table/gem"
    ) -> None:
        self.origin, self.target, self.age, self.fades, self.art = origin, target, age, fades, art


class TableStage:
    """Keeps a sprite for each piece. Given a view, each sets off for its place in that view."""

    def __init__(
        self, game: Game, view: TableView, viewer: Viewer = PUBLIC, home_made: Iterable[Shroom] = ()
    ) -> None:
        """The `home_made` Shroomiez may be the pictures on a game's own cards."""
        self.game, self.view, self.viewer = game, view, viewer
        self._home_made = tuple(home_made)
        self.layout = TableLayout(game, len(view.seats))
        self.teamed = len(view.cast) > len(view.seats)  # players have several Shroomiez
        self.hand_box = self.layout.hand_area
        self.spread: int | None = None  # this seat's hand is spread out, to be picked from
        self.reduced_motion = False
        self.sprites: dict[Key, TableSprite] = {}
        # Each sprite on its way out is listed with its Shroom's number, or None if it is a card.
        self.leaving: list[tuple[int | None, TableSprite]] = []
        # The latest view brought these cards and took those, so an event can say where from or to.
        self.came: list[TableSprite] = []
        self.went: list[TableSprite] = []
        self.taken_from: Spot | None = None  # where a small card of a hand lay before it went
        self.dishes = [GemDish(self.layout.dish(seat)) for seat in range(len(view.seats))]
        self.flights: list[Flight] = []
        self.throws: dict[int, DiceThrow] = {}
        self.walks: dict[int, PawnWalk] = {}
        self.callouts: list[Callout] = []
        self.speech: dict[int, str] = {}
        self.particles, self.halos = Particles(84), Particles(84)  # in front, and behind
        self.show(view, viewer)
        self.snap()

    @property
    def restless(self) -> bool:
        moving = any(not s.arrived or s.flip or s.hop for s in self.sprites.values())
        bouncing = any(dish.restless > 0 for dish in self.dishes)
        glowing = self.particles.bursts or self.halos.bursts
        return bool(moving or bouncing or self.leaving or self.flights or self.walks or glowing)

    @property
    def landing(self) -> int:
        """This many cards are still on their way to the discards."""
        return sum(sprite.last_goal == self.layout.discards for _, sprite in self.leaving)

    def draw_card(self, canvas: Canvas, card: Card | None, spot: Spot, **look: float) -> None:
        draw_game_card(canvas, self.game, card, spot, self._home_made, **look)

    def hand(self) -> list[Key]:
        """Return the keys of the viewer's own cards, from left to right."""
        seat = self.viewer
        cards = () if seat is None or seat == EVERYTHING else self.view.seats[seat].hand
        seen: Counter[Card | None] = Counter()
        keys = []
        for card in sorted(cards, key=self._place_in_hand):
            seen[card] += 1
            keys.append(("own", card, seen[card]))
        return keys

    def show(self, view: TableView, viewer: Viewer) -> None:
        new_viewer = viewer != self.viewer
        if new_viewer:  # nothing private may be seen on its way out
            private = ("own", "held", "stats", "shroom") if view.hidden_teams else ("own", "held")
            self.sprites = {k: s for k, s in self.sprites.items() if k[0] not in private}
            self.leaving = [(number, sprite) for number, sprite in self.leaving if sprite.fading]
        self.view, self.viewer, self.came, self.went = view, viewer, [], []
        places, self.taken_from = dict(self._places()), None
        gone = {key: self.sprites.pop(key) for key in list(self.sprites) if key not in places}
        for key, (goal, face) in places.items():
            if key not in self.sprites:
                self._add(key, self._origin(key, goal, gone, new_viewer), dealt=not new_viewer)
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
        self.leaving, self.flights, self.callouts, self.walks, self.speech = [], [], [], {}, {}
        self.particles.bursts, self.halos.bursts = [], []

    def update(self, seconds: float) -> None:
        if self.reduced_motion:
            self.particles.bursts, self.halos.bursts, self.walks = [], [], {}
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
        for walk in self.walks.values():
            walk.age += seconds
        self.walks = {seat: walk for seat, walk in self.walks.items() if not walk.over}
        for flight in self.flights:
            flight.age += seconds / FLIGHT_SECONDS
        self.flights = [flight for flight in self.flights if flight.age < 1]
        for callout in self.callouts:
            callout.shown = min(1, callout.shown + seconds * 7)
        self.particles.update(seconds)
        self.halos.update(seconds)

    def held_spot(self, seat: int) -> Spot:
        return self.layout.held(seat, 1)[0]

    def _place_in_hand(self, card: Card | None) -> tuple[object, ...]:
        """Sort a hand by colour where cards are matched, and otherwise by rank."""
        assert card is not None
        rank = (RANKS.index(card.rank) if card.rank in RANKS else len(RANKS), card.rank)
        colour = COLOURS.index(card.colour) if card.colour else len(COLOURS)
        return (colour, rank) if self.layout.parts.shared_pile else (rank, colour)

    def _places(self) -> Iterator[Place]:
        """Yield each sprite's place and face, from the bottom of the picture up."""
        layout = self.layout
        for n, seat in enumerate(self.view.seats):
            yield from self._shroom_places(n, seat)
            for slot, spot in enumerate(layout.row(n), 1):
                yield ("row", n, slot), (spot, row_face(self.view, n, slot))
            yield from self._card_places(n, seat)
            if layout.board:
                crowd = [s for s, other in enumerate(self.view.seats) if other.space == seat.space]
                spot = layout.board.pawn_spot(seat.space, crowd.index(n), len(crowd))
                yield ("pawn", n), (spot, None)
        own, aside = self.hand(), TOTAL_WIDTH * layout.parts.totals
        box = self.hand_box._replace(x=self.hand_box.x + aside, w=self.hand_box.w - aside)
        for key, spot in zip(own, hand_of_cards(box, len(own)), strict=True):
            yield key, (spot, key[1])

    def _shroom_places(self, n: int, seat: SeatView) -> Iterator[Place]:
        layout, fighting = self.layout, seat.strength is not None
        if layout.parts.stat_cards and seat.team:
            number = seat.fighter if fighting and seat.fighter in seat.team else seat.team[0]
            yield ("stats", n, number), (layout.stat_card(n), None)
        if layout.has_band("team"):
            steps_out = self.teamed and fighting and not layout.parts.stat_cards
            for number, spot in zip(seat.team, layout.team(n, len(seat.team)), strict=True):
                fighter = steps_out and seat.fighter == number
                yield ("shroom", number), (layout.battle(n, True)[1] if fighter else spot, None)

    def _card_places(self, n: int, seat: SeatView) -> Iterator[Place]:
        layout, everything = self.layout, self.viewer == EVERYTHING
        if self.spread == n:
            spots = hand_of_cards(layout.spread(), len(seat.hand))
        else:
            spots = layout.held(n, min(MOST_SMALL, len(seat.hand)))
        # A card is picked at random from a hand that is spread out, so even an open one is hidden.
        face_up = (everything or seat.open_hand) and self.spread != n
        for place, (spot, held) in enumerate(zip(spots, seat.hand, strict=False)):
            yield ("held", n, place), (spot, held if face_up else None)
        for card in seat.committed:
            spot = layout.battle(n, self.teamed)[0]
            yield ("battle", n), (spot, card if seat.strength or everything else None)

    def _add(self, key: Key, origin: Spot, *, dealt: bool) -> None:
        sprite = self.sprites[key] = TableSprite(origin, origin)
        if key[0] != "row":  # a row's cards are only numbers, whatever the deck's are worth
            sprite.draw = self.draw_card
        if key[0] == "stats":
            sprite.hop = 1  # it turns face up as this runs down
        if dealt and key[0] in ("own", "held"):
            sprite.delay = 0.05 * min(len(self.came), 8)  # cards are dealt in turn
            self.came.append(sprite)

    def _origin(self, key: Key, goal: Spot, gone: dict[Key, TableSprite], new_viewer: bool) -> Spot:
        layout = self.layout
        if key[0] == "battle":
            mine = next((k for k in gone if k[0] == "own"), None) if key[1] == self.viewer else None
            from_pile = layout.parts.own_piles and not layout.parts.hands
            usual = layout.pile(key[1]) if from_pile else self.held_spot(key[1])
            return gone.pop(mine).at if mine else usual
        if key[0] == "own":
            return Spot(self.hand_box.cx, goal.y, goal.size) if new_viewer else layout.deck
        return layout.deck if key[0] == "held" and not new_viewer else goal

    def _dismiss(self, key: Key, sprite: TableSprite) -> None:
        if key[0] == "shroom" and not self.view.hidden_teams:
            sprite.fading, sprite.alpha, sprite.mood = True, 2, "dizzy"
            self.leaving.append((key[1], sprite))
        elif key[0] in ("battle", "own"):
            sprite.goal = self.layout.discards
            self.leaving.append((None, sprite))
            self.went.append(sprite)
        elif key[0] == "held":
            self.taken_from = sprite.at
        elif key[0] == "stats" and self.view.hidden_teams:
            self.leaving.append((None, sprite))
            self.went.append(sprite)
