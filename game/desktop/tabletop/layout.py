"""Says where things lie. Each player has a lane, with bands for the pieces that the game uses."""

import math

from components.table.games import Game
from game.desktop.figures.spots import CARD_HEIGHT as CARD_HEIGHT
from game.desktop.figures.spots import FIGURE_FEET as FIGURE_FEET
from game.desktop.figures.spots import Spot as Spot
from game.desktop.render.boxes import Box
from game.formats.table.games import has_battles
from game.workshop.pieces_used import uses_gems

FELT = Box(20, 8, 1240, 584)
PILES, TRAY, LOG = Box(20, 598, 214, 156), Box(244, 598, 752, 156), Box(1006, 598, 254, 156)
FIGURE_WIDTH, FIGURE_HEIGHT = 1.2, 1.2
_TEAM, _BOARD, _TRACK_HEIGHT = Box(0, 84, 0, 162), Box(0, 314, 0, 208), 66
_MANY_SEATS, _ROW_MARGIN, _MAT_BORDER = 4, 10, 7
_DISH_Y, DICE_FLOOR = 284, 588
DECK, DISCARDS = Spot(76, 690, 74), Spot(178, 690, 74)


def grid(box: Box, count: int, w: float, h: float, largest: float) -> list[Spot]:
    """Place things in the rows that make them largest. `w` and `h` are per unit of size."""

    def size(rows: int) -> float:
        return min(largest, box.w / math.ceil(count / rows) / w, box.h / rows / h)

    if not count:
        return []
    rows = max(range(1, min(count, 4) + 1), key=size)
    across, unit = math.ceil(count / rows), math.floor(size(rows))
    spots = []
    for number in range(count):
        row, column = divmod(number, across)
        beside = min(across, count - row * across)
        x, y = column - (beside - 1) / 2, row - (math.ceil(count / across) - 1) / 2
        spots.append(Spot(box.cx + x * unit * w, box.cy + y * unit * h, unit))
    return spots


def fan(box: Box, count: int, size: float) -> list[Spot]:
    """Place cards side by side, overlapping if they must."""
    step = min(size * 1.1, (box.w - size) / max(1, count - 1))
    return [Spot(box.cx + (n - (count - 1) / 2) * step, box.cy, size) for n in range(count)]


class TableLayout:
    """Works out where each seat's pieces go on the felt, for one game and number of players."""

    def __init__(self, game: Game, seats: int) -> None:
        self.lanes = FELT.columns(seats, 8)
        self.battles, self._row, self._track = has_battles(game), game.pieces.row, game.pieces.track
        self.has_cards = bool(game.pieces.stars or game.pieces.copies)
        self.has_gems = uses_gems(game)
        self._bare = not (self.battles or self._row)  # no cards lie in the lanes
        self._board = _BOARD._replace(h=_BOARD.h - _TRACK_HEIGHT * bool(self._track))

    @property
    def narrow_rows(self) -> bool:
        """Whether neighbours' rows of cards would run together, so that each needs a mat."""
        return bool(self._row) and len(self.lanes) >= _MANY_SEATS

    def row_mat(self, seat: int) -> Box:
        cards = [spot.card() for spot in self.row(seat)]
        left, top = min(card.x for card in cards), cards[0].y
        around = Box(left, top, max(card.right for card in cards) - left, cards[-1].bottom - top)
        return around.inset(-_MAT_BORDER).rounded()

    def plate(self, seat: int) -> Box:
        lane = self.lanes[seat]
        return Box.around(lane.cx, lane.y + 30, min(300, math.floor(lane.w)), 56)

    def team(self, seat: int, count: int) -> list[Spot]:
        box = self._band(seat, _TEAM)
        return grid(box._replace(h=box.h - 16), count, FIGURE_WIDTH, FIGURE_HEIGHT, 114)

    def dish(self, seat: int) -> Spot:
        lane = self.lanes[seat]
        aside = min(90, lane.w / 4) * self.has_cards
        return Spot(lane.cx - aside, _DISH_Y, 92 if lane.w < 260 else 116)

    def hand(self, seat: int) -> Box:
        lane = self.lanes[seat]
        if not self.has_gems:
            return Box.around(lane.cx, _DISH_Y - 4, min(300, lane.w - 24), 52)
        return Box(lane.cx + 10, _DISH_Y - 30, min(200, lane.w / 2 - 16), 52)

    def score(self, seat: int) -> Spot | None:
        """Where there is nothing else to put on the felt, progress to the goal goes there."""
        return Spot(self.lanes[seat].cx, _BOARD.cy, 132) if self._bare and not self._track else None

    def row(self, seat: int) -> list[Spot]:
        box = self._band(seat, self._board)
        box = box._replace(h=box.h * (0.36 if self.battles else 1))
        if self.narrow_rows:
            box = Box(box.x + _ROW_MARGIN, box.y, box.w - 2 * _ROW_MARGIN, box.h)
        return grid(box, self._row, 1.08, CARD_HEIGHT + 0.1, 96)

    def battle(self, seat: int, teamed: bool) -> tuple[Spot, Spot, Box]:
        """Return the places of the card, of a Shroom that has left its team, and of the sum."""
        box = self._band(seat, self._board)
        top = box.h * 0.36 * bool(self._row)
        box = Box(box.x, box.y + top, box.w, box.h - top - (4 if self._track else 46))
        size = math.floor(max(30, min(112, box.h / CARD_HEIGHT, box.w / (2.3 if teamed else 1.2))))
        card = Spot(box.cx + size * 0.6 * teamed, box.cy, size)
        fighter = Spot(box.cx - size * 0.56, box.cy + size * 0.2, size)
        return card, fighter, Box(box.x, card.card().bottom + 6, box.w, 46)

    def dice(self, seat: int) -> Box:
        lane = self.lanes[seat]
        return Box.around(lane.cx, DICE_FLOOR - 32, min(330, lane.w), 64)

    def shown(self, seat: int, count: int) -> list[Spot]:
        """Return the spots where cards that are played lie for a moment."""
        lane = self.lanes[seat]
        return fan(Box.around(lane.cx, 420, max(lane.w, 260), 0).kept_in(FELT), count, 104)

    def spaces(self) -> list[Spot]:
        """Return the start, and then each space of the track. A long track turns back on itself."""
        if not self._track:
            return []
        count = self._track + 1
        rows = min(3, math.ceil(count / 13)) if self._bare else 1 + (count > 31)
        across, drop = math.ceil(count / rows), (0, 96, 66)[rows - 1] if self._bare else 36
        pitch, spots = FELT.w / across, []
        size = math.floor(min(pitch - 2, 76 if self._bare and rows < 3 else 50))
        bottom = _BOARD.bottom - (36 if self._bare else 14)
        for number in range(count):
            row, column = divmod(number, across)
            x = FELT.x + pitch * (0.5 + (across - 1 - column if row % 2 else column))
            spots.append(Spot(x, bottom - drop * (rows - 1 - row), size))
        return spots

    def _band(self, seat: int, band: Box) -> Box:
        return band._replace(x=self.lanes[seat].x + 4, w=self.lanes[seat].w - 8)
