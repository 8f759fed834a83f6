"""The lobby's four tree stumps, each with the person who is seated on it and their mushrooms."""

import math
from collections.abc import Callable, Mapping, Sequence
from functools import partial

from components.field import LEADER, STUMPLING, TRAPPER
from components.lobby import SEATS, Person
from game.desktop.core.control import Control
from game.desktop.core.tweens import overshoot
from game.desktop.figures.portraits import gang_mark, idle_face, portrait, standing
from game.desktop.render.boxes import Box
from game.desktop.render.canvas import Canvas
from game.desktop.render.colours import BUTTON, FADED, GOLD, NIGHT, PANEL, gang_colour
from game.desktop.render.text_fitting import crowded, line_or_lines, squeezed
from game.desktop.ui.buttons import focus_ring
from game.desktop.ui.widget import Ui, Widget
from resources.figure_layers import figure
from resources.words import say

SPROUT_SECONDS, CHEER_SECONDS = 0.4, 1.2  # after someone sits down
_SEAT_WIDTH, _HEIGHT = 184, 280
_TAG_WIDTH, _TAG_HEIGHT = 172, 62
_STUMP_TO_TAG = 98  # from the centre of one to the centre of the other
_CURVE = 18  # the outer seats stand this much further back
_EMBLEM = 40
_EMPTY_TINT = (150, 150, 150)


class LobbySeats(Widget):
    """Draws the seats in a curve along the bottom of its box."""

    rigid = True

    def __init__(
        self,
        seated: Sequence[Person],
        seconds_seated: Mapping[str, float],
        backers: Sequence[Person] = (),
        back: Callable[[str], None] | None = None,
        emblems: Sequence[str | None] = (),
    ) -> None:
        """`seconds_seated` goes by name, and lets a newcomer spring up and cheer.

        A flag stands by each favourite of the `backers`. With `back`, seats can be pressed.
        `emblems` gives the picture of each seat's team.
        """
        self._backers, self._back, self._emblems = backers, back, dict(enumerate(emblems))
        self._seated, self._seconds_seated = seated, seconds_seated

    def width(self, ui: Ui) -> float:
        return _SEAT_WIDTH * SEATS

    def height(self, ui: Ui, width: float) -> float:
        return _HEIGHT

    def draw(self, ui: Ui, box: Box) -> None:
        for seat, column in enumerate(box.columns(SEATS, 0)):
            bottom = box.bottom - (_CURVE if seat in (0, SEATS - 1) else 0)
            tag = Box.around(column.cx, bottom - _TAG_HEIGHT / 2, _TAG_WIDTH, _TAG_HEIGHT)
            if seat < len(self._seated):
                person = self._seated[seat]
                seconds = self._seconds_seated.get(person.name, 0)
                if backers := sum(backer.backing == person.name for backer in self._backers):
                    _draw_flag(ui, person.colour, backers, tag.cx, tag.cy - _STUMP_TO_TAG)
                _draw_person(ui, person, tag.cx, tag.cy - _STUMP_TO_TAG, seconds)
                _draw_name_tag(ui.canvas, person, tag, offered=self._back is not None)
                if emblem := self._emblems.get(seat):
                    ui.canvas.art(emblem, tag.x + 8, tag.y, _EMBLEM)
                if self._back is not None:
                    whole = Box(tag.x, box.y, tag.w, tag.bottom - box.y)
                    if ui.add(f"back {seat}", Control(whole, partial(self._back, person.name))):
                        focus_ring(ui.canvas, tag, ui.time)
            else:
                _draw_open_seat(ui, tag)


def _draw_open_seat(ui: Ui, tag: Box) -> None:
    canvas, x, y = ui.canvas, tag.cx, tag.cy - _STUMP_TO_TAG
    canvas.art("ui/pedestal", x, y, tint=_EMPTY_TINT)
    canvas.art("badge/silhouette", x, y - 46 + 3 * math.sin(ui.time + x), 110, alpha=0.3)
    canvas.panel(tag, NIGHT, NIGHT, alpha=0.6)
    canvas.text(say("lobby.open_seat"), x, tag.cy, 18, 150, FADED, align=0.5)


def _draw_flag(ui: Ui, colour: int, backers: int, x: float, y: float) -> None:
    """Plant a flag on a stump, with the number of backers if there are several."""
    canvas, angle = ui.canvas, 2 + 3 * math.sin(ui.time * 2 + x)
    canvas.art("ui/pennant", x - 42, y - 8, 62, colour, angle=angle)
    if backers > 1:
        disc = Box.around(x - 72, y - 76, 34, 28)
        canvas.panel(disc, NIGHT, gang_colour(colour), radius=14)
        canvas.text(str(backers), disc.cx, disc.cy, 16, disc.w - 4, align=0.5)


def _draw_person(ui: Ui, person: Person, x: float, y: float, seconds_seated: float) -> None:
    canvas, time = ui.canvas, ui.time
    canvas.art("fx/glow", x, y - 50, 290, tint=gang_colour(person.colour), alpha=0.45, glow=True)
    canvas.art("ui/pedestal", x, y)
    grown = overshoot(min(1, seconds_seated / SPROUT_SECONDS)) if ui.lively else 1
    mood = "cheer" if seconds_seated < CHEER_SECONDS else ""
    portrait(canvas, person, x, y - 54 - 60 * (1 - grown), 138, time, mood)
    for role, side in ((TRAPPER, -1), (STUMPLING, 1), (LEADER, 0)):
        layers, beat = figure(role, idle_face(time, x + side)), time * 2 + x + side
        standing(canvas, layers, x + 52 * side, y + 38 - 6 * abs(side), 54, person.colour, beat)


def _draw_name_tag(canvas: Canvas, person: Person, tag: Box, *, offered: bool) -> None:
    canvas.panel(tag, BUTTON if offered else PANEL, gang_colour(person.colour), line=3)
    if crowded(canvas, person.name, tag.w - 12):  # the name needs both lines
        line_or_lines(canvas, person.name, Box(tag.x + 30, tag.y, tag.w - 60, tag.h), 23, align=0.5)
        gang_mark(canvas, person.colour, tag.x + 18, tag.cy, 19)
        return
    room = tag.w - 12 if canvas.largest_text else 154
    canvas.text(person.name, tag.cx, tag.y + 21 - canvas.largest_text * 2, 23, room, align=0.5)
    offer = say("backing.back")
    if canvas.largest_text or squeezed(canvas, offer, room - 24):
        offer = say("backing.back_short")
    words, ink = (offer, GOLD) if offered else (_score(person), FADED)
    width = canvas.text(
        words, tag.cx + 12, tag.y + 46, 16, room - 24 + 6 * canvas.largest_text, ink, align=0.5
    )
    gang_mark(canvas, person.colour, tag.cx - width / 2 - 2, tag.y + 46, 19)


def _score(person: Person) -> str:
    if person.streak > 1:
        return say("lobby.streak", count=person.streak)
    if person.bot and not person.wins:
        return say(f"title.bot.{person.bot}")
    return say("card.wins", count=person.wins)
