"""Says where things lie. Each player has a lane, with bands for the pieces that the game uses.

Whatever belongs to the whole table lies below the lanes, and the panels lie below the felt.
"""

import math

from components.table.games import Game
from game.desktop.figures.boards import BoardFigure
from game.desktop.figures.spots import CARD_HEIGHT as CARD_HEIGHT
from game.desktop.figures.spots import FIGURE_FEET as FIGURE_FEET
from game.desktop.figures.spots import Spot as Spot
from game.desktop.render.boxes import Box
from game.desktop.tabletop.middle_layout import LONG_TRACK, MiddleContents, MiddleLayout
from game.desktop.tabletop.placing import BandHeight, bands
from game.desktop.tabletop.placing import fan as fan
from game.desktop.tabletop.placing import grid as grid
from game.formats.table.games import has_battles
from game.session.table.game_features import board_shown, has_count_goal
from game.session.table.pieces_used import uses_gems
from game.session.table.table_parts import parts_of

# These are for a game with no hands. The panels grow for a hand, and shrink for a large board.
FELT = Box(20, 8, 1240, 584)
PILES, TRAY, LOG = Box(20, 598, 214, 156), Box(244, 598, 752, 156), Box(1006, 598, 254, 156)
_TALL_PANELS, _SHORT_PANELS = 216, 116
FIGURE_WIDTH, FIGURE_HEIGHT = 1.2, 1.2
_UNDER_PLATES = 68
_ROW_MARGIN, _WIDE_ROW_MARGIN, _MAT_BORDER = 10, 36, 7
_CHIP_WIDTH, _CHIP_HEIGHT = 190, 36
_SUM_HEIGHT = 46
_TOTAL_ROOM = 32  # beside an open hand
_BADGE_ROOM = 190  # for the round, at each side of the middle


class TableLayout:
    """Works out where each piece goes, for one game and number of players."""

    def __init__(self, game: Game, seats: int) -> None:
        self.parts = parts = parts_of(game)
        self._game, self._row, track = game, parts_of(game).row, parts_of(game).track
        self.battles, self.has_gems = has_battles(game), uses_gems(game)
        self.has_cards = parts.deck or parts.discards
        busy_lanes = self.battles or bool(self._row)
        sheet = bool(parts.boxes) and not (track or busy_lanes)
        plain = not (busy_lanes or track or sheet)  # nothing else has a claim on the felt
        self.piles_in_middle = parts.shared_pile or (self.has_cards and plain)
        self.shared_dice = bool(parts.dice) and (parts.keeps_dice or not busy_lanes)
        self._scores = plain and not parts.teams and (parts.points or has_count_goal(game))
        self._place_panels(wide_tray=parts.hands and self.piles_in_middle and plain)
        self.lanes = self.felt.columns(seats, 8)

        contents = MiddleContents(
            parts, seats, track, sheet, self.piles_in_middle, self.shared_dice
        )
        needs = self._needs(crowded=sheet or track > LONG_TRACK)
        if need := contents.need():
            needs["middle"] = need
        top = self.felt.y + _UNDER_PLATES
        self._bands = bands(Box(self.felt.x, top, self.felt.w, self.felt.bottom - top), needs)
        middle = self._bands.get("middle", Box(self.felt.x, self.felt.bottom, self.felt.w, 0))
        aside = 0 if self.info else _BADGE_ROOM
        middle = Box(middle.x + aside, middle.y, middle.w - 2 * aside, self.felt.bottom - middle.y)
        self.middle = MiddleLayout(middle, contents)
        self.deck, self.discards = self._piles()
        self.board = self.middle.board and _board(game, self.middle.board)

    def _place_panels(self, *, wide_tray: bool) -> None:
        self.low_panels = parts_of(self._game).track > LONG_TRACK and not self.has_cards
        height = _TALL_PANELS if self.parts.hands else _SHORT_PANELS if self.low_panels else TRAY.h
        top = TRAY.bottom - height
        info, self.tray, self.log = (box._replace(y=top, h=height) for box in (PILES, TRAY, LOG))
        self.info = None if wide_tray else info
        if wide_tray:
            self.tray = self.tray._replace(x=info.x, w=self.tray.right - info.x)
        self.hand_area = Box(self.tray.x + 14, top + 42, self.tray.w - 28, height - 48)
        self.felt = FELT._replace(h=FELT.h + TRAY.h - height)

    def _needs(self, *, crowded: bool) -> dict[str, BandHeight]:
        """List the lanes' bands from the top. A `crowded` felt has no room for idle Shroomiez."""
        parts, setup, needs = self.parts, self._game.setup, {}
        standing = bool(setup.shroomiez or setup.shared_shroomiez) and not self.teams_in_piles
        if self._scores or (standing and (parts.named_shroomiez or self.battles or not crowded)):
            needs["team"] = BandHeight(96, 156 if parts.named_shroomiez or self._scores else 124)
        if self._small_piles or parts.watched_hands:
            needs["holdings"] = BandHeight(60, 104)
        elif parts.hands or self.has_gems:
            needs["holdings"] = BandHeight(56, 60 if self.battles or not parts.hands else 80)
        if count := len(parts.own_counters):
            height = _CHIP_HEIGHT * math.ceil(count / self._chips_across(count))
            needs["counters"] = BandHeight(height, height)
        if self._row:
            needs["row"] = BandHeight(64, 100 if self.battles else 214)
        if self.battles:
            needs["battle"] = BandHeight(200, 430) if parts.stat_cards else BandHeight(120, 230)
        if parts.dice and not (self.shared_dice or self._die_beside_card):
            needs["dice"] = BandHeight(44, 56 if self.battles else 88)
        return needs

    def _piles(self) -> tuple[Spot, Spot]:
        if self.piles_in_middle:
            return self.middle.piles()
        panel = self.info or self.tray
        aside, size = 51 * (self.parts.deck and self.parts.discards), 74 + 14 * self.parts.hands
        return Spot(panel.cx - aside, panel.cy + 14, size), Spot(
            panel.cx + aside, panel.cy + 14, size
        )

    @property
    def teams_in_piles(self) -> bool:
        """Whether Shroomiez are only ever seen as cards."""
        return self._game.setup.hidden_shroomiez and self.parts.stat_cards

    @property
    def _small_piles(self) -> bool:
        return self.parts.own_piles or (
            self._game.setup.hidden_shroomiez and not self.parts.stat_cards
        )

    @property
    def _die_beside_card(self) -> bool:
        """A wide lane has room for the die beside the battle, so that the card can be larger."""
        room = 520 if self.parts.teams or self.parts.stat_cards else 390
        return self.battles and self.parts.dice == 1 and self.lanes[0].w >= room

    def has_band(self, name: str) -> bool:
        return name in self._bands

    def plate(self, seat: int) -> Box:
        lane = self.lanes[seat]
        return Box.around(lane.cx, lane.y + 30, min(300, math.floor(lane.w)), 56)

    def seat_box(self, seat: int) -> Box:
        """Return the box around a player and what they hold, which is pressed to choose them."""
        held = (self._bands[it] for it in ("team", "holdings", "counters") if it in self._bands)
        plate, lane = self.plate(seat), self.lanes[seat]
        bottom = max((band.bottom + 3 for band in held), default=None)
        if bottom is None:
            return plate
        return Box(lane.x, plate.y, lane.w, bottom - plate.y).rounded()

    def team(self, seat: int, count: int) -> list[Spot]:
        box = self._band(seat, "team")
        if self._scores:
            box = self._beside_score(box)[0]
        box = Box(box.x, box.y + 4, box.w, box.h - (20 if self.parts.named_shroomiez else 8))
        return grid(box, count, FIGURE_WIDTH, FIGURE_HEIGHT, 114)

    def score(self, seat: int) -> Spot | None:
        """Where there is room, a player's points or their progress to the goal stand by them."""
        if not self._scores:
            return None
        box = self._beside_score(self._band(seat, "team"))[1]
        return Spot(box.cx, box.cy - 14, math.floor(min(box.w - 4, box.h - 34)))

    def dish(self, seat: int) -> Spot:
        box = self._holding(seat, "dish")
        size = min(92 if self.lanes[seat].w < 260 else 116, box.h * 2.1)
        return Spot(box.cx, box.cy + box.h / 2 - 26, math.floor(size))

    def pile(self, seat: int) -> Spot:
        box = self._holding(seat, "pile")
        return Spot(box.cx, box.cy, math.floor(min(box.w - 8, (box.h - 10) / CARD_HEIGHT)))

    def hand(self, seat: int) -> Box:
        box = self._holding(seat, "hand")
        return Box.around(box.cx, box.cy, box.w - 16, box.h - 8)

    def held(self, seat: int, count: int) -> list[Spot]:
        """Return the places of the small cards that show a player's hand in their lane."""
        box = self.hand(seat)
        box = box._replace(w=box.w - _TOTAL_ROOM * self.parts.totals)
        return fan(box, count, math.floor(min(box.w * 0.7, box.h / CARD_HEIGHT)))

    def chips(self, seat: int) -> list[Box]:
        """Return a place for each of a player's own counters."""
        count = len(self.parts.own_counters)
        if not count:
            return []
        band, across = self._band(seat, "counters"), self._chips_across(count)
        box = Box.around(band.cx, band.cy, min(band.w, 250 * across), band.h - 4)
        return [cell.rounded() for cell in box.cells(across, math.ceil(count / across), 4)][:count]

    def row(self, seat: int) -> list[Spot]:
        box = self._band(seat, "row")
        margin = _ROW_MARGIN if box.w < 350 else _WIDE_ROW_MARGIN
        box = Box(box.x + margin, box.y + _MAT_BORDER, box.w - 2 * margin, box.h - 2 * _MAT_BORDER)
        return grid(box, self._row, 1.08, CARD_HEIGHT + 0.1, 96)

    def row_mat(self, seat: int) -> Box:
        cards = [spot.card() for spot in self.row(seat)]
        left, top = min(card.x for card in cards), cards[0].y
        around = Box(left, top, max(card.right for card in cards) - left, cards[-1].bottom - top)
        return around.inset(-_MAT_BORDER).rounded()

    def battle(self, seat: int, teamed: bool) -> tuple[Spot, Spot, Box]:
        """Return the places of the card, of a Shroom that has left its team, and of the sum."""
        box = self._band(seat, "battle")
        box = Box(box.x, box.y + 6, box.w, box.h - _SUM_HEIGHT)
        shared = teamed or self.parts.stat_cards
        size = math.floor(max(30, min(128, box.h / CARD_HEIGHT, box.w / (2.3 if shared else 1.2))))
        card = Spot(box.cx + size * 0.6 * shared, box.cy, size)
        fighter = Spot(box.cx - size * 0.56, box.cy + size * 0.2, size)
        return card, fighter, Box(box.x, card.card().bottom + 2, box.w, _SUM_HEIGHT)

    def stat_card(self, seat: int) -> Spot:
        """Return the place of the card that shows the numbers on a player's Shroom."""
        box = self._band(seat, "battle")
        size = math.floor(
            min(box.w / (1 + self.parts.card_battles) - 6, (box.h - 40) / CARD_HEIGHT)
        )
        return Spot(box.cx - size / 2 * self.parts.card_battles, box.cy + 14, size)

    def dice(self, seat: int) -> Box:
        if self.shared_dice:
            return self.middle.dice()
        if self._die_beside_card:
            band = self._band(seat, "battle")
            return Box(band.cx + min(band.w / 2 - 136, 150), band.cy - 40, 136, 68)
        band = self._band(seat, "dice")
        return Box.around(band.cx, band.cy, min(330, band.w), band.h - 4)

    def shown(self, seat: int, count: int) -> list[Spot]:
        """Return the spots where cards that are played lie for a moment."""
        lane = self.lanes[seat]
        y = min(self.seat_box(seat).bottom + 84, self.felt.bottom - 80)
        return fan(Box.around(lane.cx, y, max(lane.w, 300), 0).kept_in(self.felt), count, 104)

    def spread(self) -> Box:
        """Return the box in which a hand is spread out, for another player to pick from."""
        return Box(self.felt.x + 40, self.felt.bottom - 196, self.felt.w - 80, 176)

    def spaces(self) -> list[Spot]:
        """Return the start, and then each space of the track."""
        spaces = range(parts_of(self._game).track + 1)
        return [self.board.spot(number) for number in spaces] if self.board else []

    def _chips_across(self, count: int) -> int:
        return max(1, min(count, int(self.lanes[0].w // _CHIP_WIDTH)))

    def _beside_score(self, band: Box) -> list[Box]:
        return Box.around(band.cx, band.cy, min(band.w, 300), band.h).columns(2, 0)

    def _holding(self, seat: int, thing: str) -> Box:
        """Share the band of holdings between a dish of Gems, a pile and a hand."""
        parts, band = self.parts, self._band(seat, "holdings")
        hand: float = parts.hands * (220 if self.has_gems else 380)
        wishes = {"dish": 130 * self.has_gems, "pile": 100 * self._small_piles, "hand": hand}
        if sum(wishes.values()) > band.w:  # the hand can overlap its cards, so it gives way first
            wishes["hand"] = max(140 * parts.hands, band.w - wishes["dish"] - wishes["pile"])
        share = min(1, band.w / max(1, sum(wishes.values())))
        x = band.cx - sum(wishes.values()) * share / 2
        for name, wish in wishes.items():
            if name == thing and wish:
                return Box(x, band.y, wish * share, band.h)
            x += wish * share
        return band

    def _band(self, seat: int, name: str) -> Box:
        """Something that the game was not expected to use lies just under the plate."""
        band = self._bands.get(name, Box(0, self.felt.y + _UNDER_PLATES, 0, 60))
        return band._replace(x=self.lanes[seat].x + 4, w=self.lanes[seat].w - 8)


def _board(game: Game, box: Box) -> BoardFigure:
    return BoardFigure(game.pieces.track, board_shown(game), box.inset(3))
