"""The balcony, where the people who are waiting for a seat lean on its rails."""

import math
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from components.lobby import Person
from game.desktop.core.control import Control
from game.desktop.figures.portraits import portrait
from game.desktop.render.boxes import Box
from game.desktop.render.canvas import Canvas
from game.desktop.render.colours import BARK, CREAM, FADED, GOLD, PANEL, blend
from game.desktop.render.text_fitting import crowded, line_or_lines, squeezed, wrapped_height
from game.desktop.ui.buttons import focus_ring
from game.desktop.ui.theme import Gap, Width
from game.desktop.ui.widget import Ui, Widget
from game.session.party.reactions import CHEER
from game.session.party.waits import wait_in_words
from resources.words import say

RAIL = 76  # the height of one person's place, when there is room for a whole rail under it
HEAD = 46  # the height of the title
MOST_SHOWN = 8  # of those who wait; players who have fallen are shown as well
_MOST_SHOWN_LARGEST = 5  # beside the field, as the largest text needs two lines for everyone
_TWO_LINES, _ONE_LINE = 58, 40  # the heights of tighter places, which have only a plank
_RAIL_DEPTH, _PLANK_DEPTH = 26, 10
_MORE = 26  # the height of the line that counts those who are not shown
_SMALL_ROOM = 310  # beside the field, places tighten so as to stay within this height
_WAIT_WIDTH, _POINTS_WIDTH = 54, 40
_STAR = 14


class Onlooker(NamedTuple):
    """Describes one person on the balcony."""

    person: Person
    wait: float | None = None  # a guess at the seconds until they play
    backs: int | None = None  # the colour of the gang that they back
    hopeless: bool = False  # that gang has fallen
    fallen: bool = False  # they were a player in this round
    mood: str = ""
    says: str = ""


class Balcony(Widget):
    """Shows a place for each person, and an optional `footer`. It takes only the room it needs."""

    rigid = True

    def __init__(
        self,
        places: Sequence[Onlooker],
        *,
        roomy: bool = False,
        footer: Widget | None = None,
        asked: str | None = None,
        choose: Callable[[str], None] | None = None,
    ) -> None:
        """If it is `roomy`, it asks for a whole rail for everyone.

        With `choose`, each person's place can be pressed. That of the name `asked` is lit.
        """
        self._everyone, self._count = places, len(places)
        self._roomy, self._footer, self._asked, self._choose = roomy, footer, asked, choose

    def width(self, ui: Ui) -> float:
        return Width.SIDEBAR

    def height(self, ui: Ui, width: float) -> float:
        count = len(self._places(ui))
        fitting = (it for it in (RAIL, _TWO_LINES) if self._roomy or it * count <= _SMALL_ROOM)
        tightest = _TWO_LINES if ui.canvas.largest_text else _ONE_LINE
        return self._frame_height(ui, width) + count * next(fitting, tightest)

    def draw(self, ui: Ui, box: Box) -> None:
        canvas, places = ui.canvas, self._places(ui)
        _draw_frame(canvas, box, self._count)
        each = (box.h - self._frame_height(ui, box.w)) // max(1, len(places))
        y = box.y + HEAD
        for number, place in enumerate(places):
            row = Box(box.x, y, box.w, min(RAIL, each))
            if self._choose and not place.person.bot:
                self._offer(ui, row, number, self._choose)
            # Nothing moves under a dialog, so a bubble would never go away there.
            _draw_place(
                canvas, row, place if ui.on_top else place._replace(says=""), number, ui.time
            )
            y = row.bottom
        if unshown := self._count - len(places):
            more = say("balcony.more", count=unshown)
            canvas.text(more, box.cx, y + _MORE / 2, 16, box.w - 2 * Gap.MEDIUM, FADED, align=0.5)
        if self._footer is not None:
            inside, height = box.inset(Gap.MEDIUM), self._footer_height(ui, box.w)
            self._footer.draw(ui, inside._replace(y=inside.bottom - height, h=height))

    def _places(self, ui: Ui) -> list[Onlooker]:
        """List those who are shown."""
        waiting = [place for place in self._everyone if not place.fallen]
        most = _MOST_SHOWN_LARGEST if ui.canvas.largest_text and not self._roomy else MOST_SHOWN
        return [*waiting[:most], *(place for place in self._everyone if place.fallen)]

    def _offer(self, ui: Ui, row: Box, number: int, choose: Callable[[str], None]) -> None:
        name = self._places(ui)[number].person.name
        side = Gap.TINY if ui.canvas.largest_text else Gap.SMALL
        area = Box(row.x + side, row.y, row.w - 2 * side, row.h)
        if name == self._asked:
            lit = blend(PANEL, GOLD, 0.16)
            ui.canvas.panel(area._replace(h=_above_rail(row).h + Gap.SMALL), lit, GOLD, radius=10)
        if ui.add(f"backer {number}", Control(area, partial(choose, name))):
            focus_ring(ui.canvas, area.inset(2), ui.time)

    def _frame_height(self, ui: Ui, width: float) -> float:
        footer = self._footer_height(ui, width) + Gap.MEDIUM if self._footer else 0
        return HEAD + _MORE * (len(self._places(ui)) < self._count) + footer + Gap.SMALL

    def _footer_height(self, ui: Ui, width: float) -> float:
        return self._footer.height(ui, width - 2 * Gap.MEDIUM) if self._footer else 0


def balcony(
    canvas: Canvas, box: Box, rails: int, people: Sequence[Person], time: float, mood: str = ""
) -> None:
    """Draw a plain balcony straight on a canvas, with one person on each of so many rails."""
    _draw_frame(canvas, box, len(people))
    each = min(RAIL, (box.h - HEAD) // max(1, rails))
    for number, person in enumerate(people[:rails]):
        row = Box(box.x, box.y + HEAD + number * each, box.w, each)
        _draw_place(canvas, row, Onlooker(person, mood=mood), number, time)


def _draw_frame(canvas: Canvas, box: Box, count: int) -> None:
    canvas.side_panel(box)
    largest = canvas.largest_text
    waiting = say("balcony.waiting", count=count) if count else say("balcony.empty")
    title, room = say("balcony.title"), 104 - 10 * largest
    if squeezed(canvas, title, room) or squeezed(canvas, waiting, 108 + 20 * largest):
        waiting, room = str(count or ""), 176  # the number alone leaves room for a long title
    canvas.text(title, box.x + 16 - 4 * largest, box.y + 27, 22, room)
    canvas.text(
        waiting, box.right - 14 + 4 * largest, box.y + 28, 16, 108 + 20 * largest, FADED, align=1
    )


def _above_rail(row: Box) -> Box:
    return row._replace(h=row.h - (_RAIL_DEPTH if row.h >= RAIL else _PLANK_DEPTH))


def _draw_place(canvas: Canvas, row: Box, place: Onlooker, number: int, time: float) -> None:
    room, tight = _above_rail(row), row.h < _TWO_LINES
    size = 36 if tight else 52
    x = row.x + 30 + size / 2
    canvas.art("fx/glow", x, room.cy, size * 2, tint=GOLD, alpha=0.24, glow=True)
    left = x + size / 2 + Gap.TINY
    words = Box(left, room.y, row.right - Gap.BETWEEN_ROWS - left, room.h)
    if crowded(canvas, place.person.name, words.w) and not place.says:  # the portrait makes way
        words = Box(row.x + 32, room.y, row.w - 38, room.h)
        _draw_sign(canvas, row.x + (18 if place.backs is None else 12), room, place, number, time)
    elif place.says and not _fits_bubble(canvas, place.says, words):  # the sign makes way
        words = Box(row.x + 34, room.y, row.w - 38, room.h)
        portrait(canvas, place.person, row.x + 20, room.bottom - 10, 36, time, place.mood)
    else:
        _draw_sign(canvas, row.x + 20, room, place, number, time)
        portrait(canvas, place.person, x, room.bottom - size * 0.28, size, time, place.mood)
    canvas.art("ui/rail" if row.h >= RAIL else "ui/plank", row.x + 6, room.bottom)
    if place.says:
        _draw_bubble(canvas, words._replace(h=words.h + _PLANK_DEPTH - 2), place, named=not tight)
    elif tight:
        _draw_one_line(canvas, words, place)
    else:
        _draw_two_lines(canvas, words, place)


def _draw_sign(
    canvas: Canvas, x: float, room: Box, place: Onlooker, number: int, time: float
) -> None:
    """Beside each person is the flag of the gang that they back, or else their place in line."""
    if place.backs is not None:
        waving = 7 * math.sin(time * 9 + number) if place.mood == CHEER else 0
        angle, alpha = (-8, 0.35) if place.hopeless else (waving, 1)
        size = 36 if room.h < _TWO_LINES - _PLANK_DEPTH else 40
        canvas.art(
            "ui/pennant", x + 18, room.bottom + 4, size, place.backs, angle=angle, alpha=alpha
        )
    elif place.fallen:
        canvas.art("ui/mark", x, room.cy, 20, place.person.colour, alpha=0.55)
    else:
        canvas.text(str(number + 1), x, room.cy, 16, 22, FADED, align=0.5)


def _draw_one_line(canvas: Canvas, words: Box, place: Onlooker) -> None:
    guess = _guess(place, "short")
    room = max(_WAIT_WIDTH, words.w - canvas.width(place.person.name, 16) - 3)
    if squeezed(canvas, guess, room):  # the name matters more
        guess = ""
    used = canvas.text(guess, words.right, words.cy, 16, room, FADED, align=1)
    canvas.text(place.person.name, words.x, words.cy, 18, words.w - used - 3)
    # There is no room for a number, so the stars themselves stand on the plank.
    for star in range(min(place.person.backer_points, int(words.w // _STAR))):
        x, y = words.right - _STAR * (star + 0.5), words.bottom + 3
        canvas.icon("star", x, y, _STAR + 6, BARK)
        canvas.icon("star", x, y, _STAR, GOLD)


def _draw_two_lines(canvas: Canvas, words: Box, place: Onlooker) -> None:
    if canvas.largest_text:
        _draw_largest(canvas, words, place)
        return
    guess, points = _guess(place, "long"), place.person.backer_points
    if squeezed(canvas, guess, words.w):
        guess = _guess(place, "short")
    y = words.cy - 11 if guess else words.cy
    canvas.text(place.person.name, words.x, y, 19, words.w - _POINTS_WIDTH * bool(points))
    canvas.text(guess, words.x, words.cy + 13, 16, words.w, FADED)
    if points:
        used = canvas.text(str(points), words.right, y, 16, 22, GOLD, align=1)
        canvas.icon("star", words.right - used - 10, y, 14, GOLD)


def _draw_largest(canvas: Canvas, words: Box, place: Onlooker) -> None:
    """The name has a line to itself, so the points join the short guess on the second."""
    guess, points = _guess(place, "short"), place.person.backer_points
    y = words.cy - 11 if guess or points else words.cy
    canvas.text(place.person.name, words.x, y, 19, words.w)
    canvas.text(guess, words.x, y + 25, 16, words.w, FADED)
    if points:
        used = canvas.text(str(points), words.right, y + 25, 16, _POINTS_WIDTH, GOLD, align=1)
        canvas.icon("star", words.right - used - 12, y + 25, 18, GOLD)


def _fits_bubble(canvas: Canvas, says: str, words: Box) -> bool:
    return wrapped_height(canvas, says, words.w - 6) <= words.h + _PLANK_DEPTH - 3


def _draw_bubble(canvas: Canvas, words: Box, place: Onlooker, *, named: bool) -> None:
    bubble = Box(words.x + Gap.TINY, words.y + 1, words.w - 2, words.h - 2)
    canvas.panel(bubble, CREAM, CREAM, radius=12)
    canvas.art("ui/bubble-tail", bubble.x, bubble.cy + 2)
    width = bubble.w - 2 * Gap.SMALL
    # The words may need both lines, and the portrait shows who speaks.
    if canvas.largest_text or squeezed(canvas, place.says, width):
        inside = Box(bubble.x + 2, bubble.y, bubble.w - 4, bubble.h)
        line_or_lines(canvas, place.says, inside, 18, BARK, 0.5)
        return
    if named:
        ink = blend(BARK, CREAM, 0.25)
        canvas.text(place.person.name, bubble.cx, bubble.cy - 12, 16, width, ink, align=0.5)
    canvas.text(place.says, bubble.cx, bubble.cy + 10 * named, 18, width, BARK, align=0.5)


def _guess(place: Onlooker, length: str) -> str:
    return wait_in_words(place.person, place.wait, length)
