"""The seated players' cards, with the mover's on top."""

from collections.abc import Sequence

from components.lobby import Person
from components.views import GangView, Group, View
from game.desktop.field.panels.turn_clock import clock_face
from game.desktop.figures.portraits import gang_mark, portrait
from game.desktop.render.boxes import Box
from game.desktop.render.canvas import Canvas
from game.desktop.render.colours import (
    BLACK,
    CREAM,
    EDGE,
    FADED,
    GOLD,
    PANEL,
    WELL,
    WHITE,
    blend,
    gang_colour,
)
from game.desktop.render.text_fitting import crowded, squeezed
from game.desktop.ui.theme import Width
from game.desktop.ui.widget import Ui, Widget
from game.rounds.field_art import crown_count, holdings, team_emblem
from resources.figure_layers import figure
from resources.words import say

TALL, SHORT, GAP = 172, 66, 8  # the top card, each other card, and the space between them
_BESIDE_PORTRAIT, _BESIDE_CROWNS = 126, 178  # the room for a name on a small card


def featured_gang(view: View) -> int:
    """Say whose card goes on top: the mover's, or the winner's once the round is over."""
    return (view.result.winner if view.result else view.to_move) or 0


class PlayerCards(Widget):
    """Shows a large card for the gang that is `first`, and small ones for the rest in turn."""

    rigid = True

    def __init__(
        self,
        view: View,
        seats: Sequence[Person],
        first: int,
        status: str,
        clock: tuple[float, int] | None = None,
        groups: Sequence[Group] | None = None,
        *,
        timed: bool = True,
    ) -> None:
        """`status` is written under the first name. `clock` is the seconds left, and the limit.

        Given the view's `groups`, each small card says how strong its gang's best web is. Unless
        the game is `timed`, the reserve takes the clock's place.
        """
        self._view, self._seats, self._first = view, seats, first
        self._status, self._clock, self._groups, self._timed = status, clock, groups, timed

    def width(self, ui: Ui) -> float:
        return Width.SIDEBAR

    def height(self, ui: Ui, width: float) -> float:
        return TALL + (GAP + SHORT) * (len(self._seats) - 1)

    def draw(self, ui: Ui, box: Box) -> None:
        view, seats, status, clock = self._view, self._seats, self._status, self._clock
        first, groups, timed = self._first, self._groups, self._timed
        player_cards(
            ui.canvas, box, view, seats, first, status, clock, ui.time, groups, timed=timed
        )


def player_cards(
    canvas: Canvas,
    column: Box,
    view: View,
    seats: Sequence[Person],
    first: int,
    status: str,
    clock: tuple[float, int] | None,
    time: float,
    groups: Sequence[Group] | None = None,
    *,
    timed: bool = True,
) -> Box:
    """Draw the cards from the top of a column. Returns what is left of it."""
    box = column._replace(h=TALL)
    held = holdings(view, first)
    room = 150 - 42 * len(held)
    if held and squeezed(canvas, status, room):  # they share the status's line
        status = ""
    _mover_card(canvas, box, seats[first], view.gangs[first], status, room, time)
    if timed:
        clock_face(canvas, box.x + 47, box.y + 125, 31, clock)
    _reserve_well(canvas, box, seats[first], view.gangs[first], 92 if timed else 10)
    _emblem(canvas, view, first, box)
    _crowns(canvas, view, first, box.x + 226, box.y + 96)
    _draw_holdings(canvas, view, first, seats[first].colour, box.x + 222, box.y + 63)
    for step in range(1, len(seats)):
        gang = (first + step) % len(seats)
        box = Box(box.x, box.bottom + GAP, box.w, SHORT)
        _card(canvas, box, seats[gang], view.gangs[gang], time)
        _emblem(canvas, view, gang, box)
        if crowded(canvas, seats[gang].name, _BESIDE_CROWNS):  # the crowns move to the second line
            _crowns(canvas, view, gang, box.right - 94, box.y + 47)
        else:
            _standing(canvas, box, view, gang, seats[gang], groups)
            _crowns(canvas, view, gang, box.right - 19, box.y + 20)
        _draw_holdings(canvas, view, gang, seats[gang].colour, box.x + 118, box.y + 48)
    return Box(box.x, box.bottom + GAP, box.w, column.bottom - box.bottom - GAP)


def _emblem(canvas: Canvas, view: View, gang: int, card: Box) -> None:
    """Pin the team's emblem on a card's corner."""
    if emblem := team_emblem(view, gang):
        canvas.art(emblem, card.x + 10, card.y + 10, 30)


def _draw_holdings(
    canvas: Canvas, view: View, gang: int, colour: int, right: float, y: float
) -> None:
    for number, (kind, count) in enumerate(holdings(view, gang)):
        x = right - 40 * number
        canvas.art(kind, x - 12, y, 22, colour)
        canvas.text(
            count if len(count) < 3 else "…", x + 8, y, 16, canvas.smallest * 1.25, GOLD, align=0.5
        )


def _mover_card(
    canvas: Canvas, box: Box, person: Person, gang: GangView, status: str, room: float, time: float
) -> None:
    colour = gang_colour(person.colour)
    canvas.panel(box, blend(PANEL, colour, 0.13), colour, line=3)
    if crowded(canvas, person.name, 150) or squeezed(canvas, status, 150):
        gang_mark(canvas, person.colour, box.x + 26, box.y + 63, 25)
        canvas.text(person.name, box.x + 14, box.y + 30, 28, box.w - 26)
        canvas.text(status, box.x + 44, box.y + 63, 17, room + 46, FADED)
    else:
        portrait(canvas, person, box.x + 44, box.y + 48, 66, time)
        gang_mark(canvas, person.colour, box.x + 68, box.y + 66, 25)
        canvas.text(person.name, box.x + 88, box.y + 32, 28, 150)
        canvas.text(status, box.x + 88, box.y + 63, 17, room, FADED)


def _reserve_well(canvas: Canvas, box: Box, person: Person, gang: GangView, left: float) -> None:
    room = 186 - left  # the label ends before the crowns
    well = Box(box.x + left, box.y + 112, 238 - left, 50)
    canvas.text(say("card.reserve"), well.x + 2, box.y + 97, 16, room, FADED)
    canvas.panel(well, WELL, WELL, radius=12)
    if not gang.out and not any(count for _, count in gang.reserve):
        canvas.text(say("card.no_reserve"), well.cx, well.cy, 16, well.w - 12, FADED, align=0.5)
    _reserve(canvas, gang, person.colour, well.x + 19, well.cy + 3, 36, (well.w - 38) / 4)


def _card(canvas: Canvas, box: Box, person: Person, gang: GangView, time: float) -> None:
    canvas.panel(box, edge=EDGE if gang.out else blend(EDGE, gang_colour(person.colour), 0.5))
    ink = FADED if gang.out else CREAM
    if crowded(canvas, person.name, _BESIDE_PORTRAIT):
        gang_mark(canvas, person.colour, box.x + 24, box.y + 47, 21)
        canvas.text(person.name, box.x + 14, box.y + 21, 16, box.w - 26, ink)
    else:
        portrait(canvas, person, box.x + 32, box.cy + 2, 48, time, "gasp" if gang.out else "")
        gang_mark(canvas, person.colour, box.x + 50, box.y + 49, 21)
        canvas.text(person.name, box.x + 66, box.y + 21, 20, _BESIDE_PORTRAIT, ink)
    step = -11 if canvas.largest_text else -20
    _reserve(canvas, gang, person.colour, box.right - 17, box.y + 48, 25, step)


def _standing(
    canvas: Canvas, box: Box, view: View, gang: int, person: Person, groups: Sequence[Group] | None
) -> None:
    """Say under a small card's name how its gang is doing, or else what its player has won."""
    best = max((group.strength for group in groups or () if group.gang == gang), default=0)
    words, tint = "", FADED
    if view.gangs[gang].out:
        words = say("card.out")
    elif holdings(view, gang):  # these are drawn in the same place
        return
    elif best:
        words, tint = say("card.web", size=best), gang_colour(person.colour, "light")
    elif person.wins:
        words = say("card.wins", count=person.wins)
    canvas.text(words, box.x + 66, box.y + 47, 16, _standing_room(canvas, words), tint)


def _standing_room(canvas: Canvas, words: str) -> float:
    return 112 if canvas.largest_text or squeezed(canvas, words, 80) else 80


def _crowns(canvas: Canvas, view: View, gang: int, right: float, y: float) -> None:
    """Draw a crown for each leader, darkened if that leader is lost."""
    left = view.gangs[gang].leaders
    most = crown_count(view, gang)
    step = min(24, 36 / max(1, most - 1))  # a mod may give a gang more, which then overlap
    for number in range(most):
        tint, alpha = (WHITE, 1) if number < left else (BLACK, 0.5)
        canvas.art("ui/crown", right - step * (most - 1 - number), y, 28, tint=tint, alpha=alpha)


def _reserve(
    canvas: Canvas, gang: GangView, colour: int, x: float, y: float, size: float, step: float
) -> None:
    roles = [role for role, count in gang.reserve for _ in range(count)]
    step *= min(1, 4 / max(1, len(roles) - 1))
    for number, role in enumerate(roles if step > 0 else reversed(roles)):
        canvas.art(figure(role), x + number * step, y, size, colour)
