"""The podium at the end of an evening: a stump for each of the best, and the rest in front."""

import math
from collections.abc import Sequence

from game.desktop.core.tweens import ease_in, overshoot
from game.desktop.party.finale.ceremony import Ceremony
from game.desktop.party.finale.guests import draw_guest
from game.desktop.render.boxes import Box
from game.desktop.render.colours import BARK, FADED, GOLD, NIGHT
from game.desktop.render.text_fitting import line_or_lines, wrapped
from game.desktop.ui.theme import LEAD, NOTE, SUBHEADING
from game.desktop.ui.widget import Ui, Widget
from game.rounds.standings import Placing
from resources.words import say

# These lengths are in the art's units, in which a stump is 100 wide.
_STUMP_HEIGHTS = {1: 92, 2: 64, 3: 42}
_PITCH, _FIGURE, _CROWN = 124, 104, 58
_TALLEST = 238  # from the ground to the top of the crown
_LARGEST_SCALE = 1.8
_PLATE_HEIGHT, _CROWD_SHARE = 58, 0.16
_NAME_LINE = 27
_MOST_IN_THE_CROWD = 20


class EveningPodium(Widget):
    """Fills its box. With no champion there are no stumps, and everyone gathers round a lantern."""

    def __init__(self, ceremony: Ceremony) -> None:
        self._ceremony, standings = ceremony, ceremony.standings
        self._podium = _best_in_the_middle(standings.podium)
        self._crowd = [it.feats for it in standings.players if it not in self._podium]
        del self._crowd[_MOST_IN_THE_CROWD:]

    def draw(self, ui: Ui, box: Box) -> None:
        if not self._podium:
            self._draw_ring(ui, box)
            return
        crowd = min(box.h * _CROWD_SHARE, 1.7 * box.w / len(self._crowd)) if self._crowd else 0
        plates = self._plate_height(ui, box.w / len(self._podium))
        below = plates + round(crowd)
        scale = min(_LARGEST_SCALE, box.w / len(self._podium) / _PITCH, (box.h - below) / _TALLEST)
        spare = box.h - below - _TALLEST * scale
        ground = round(box.bottom - below - spare / 3)
        pitch = min(box.w / len(self._podium), _PITCH * scale * 1.25)
        if ui.canvas.largest_text:  # the names need all the room that there is
            pitch = box.w / len(self._podium)
        xs = [box.cx + (n - (len(self._podium) - 1) / 2) * pitch for n in range(len(self._podium))]
        firsts = [x for x, it in zip(xs, self._podium, strict=True) if it.place == 1]
        self._draw_rays(ui, sum(firsts) / len(firsts), ground - 130 * scale, scale)
        for x, placing in zip(xs, self._podium, strict=True):
            self._draw_stump(ui, placing, x, ground, scale)
        for x, placing in zip(xs, self._podium, strict=True):
            plate = Box(x - pitch / 2 + 3, ground + 4, pitch - 6, plates - 4)
            self._draw_plate(ui, placing, plate.rounded())
        self._draw_crowd(ui, Box(box.x, ground + plates, box.w, round(crowd)))

    def _plate_height(self, ui: Ui, pitch: float) -> int:
        """A name in the largest text may take several lines."""
        if not ui.canvas.largest_text:
            return _PLATE_HEIGHT
        lines = max(len(wrapped(ui.canvas, it.feats.name, pitch - 15)) for it in self._podium)
        return _PLATE_HEIGHT + 8 + _NAME_LINE * (lines - 1)

    def _draw_rays(self, ui: Ui, x: float, y: float, scale: float) -> None:
        alpha, angle = 0.6 * self._ceremony.crowned, ui.time * 9
        ui.canvas.art(
            "fx/rays", x, y, 320, sx=scale, angle=angle, tint=GOLD, alpha=alpha, glow=True
        )

    def _draw_stump(self, ui: Ui, placing: Placing, x: float, ground: float, scale: float) -> None:
        """The stump grows out of the ground, and then its player drops onto it."""
        canvas, place, ceremony = ui.canvas, placing.place, self._ceremony
        progress, height = ceremony.stump(place), _STUMP_HEIGHTS[place] * scale
        grown = overshoot(min(1, progress * 2))
        # A pool of light marks the spot until then.
        canvas.art(
            "fx/glow", x, ground, 150 * scale, sy=0.3, tint=GOLD, alpha=0.6 - grown, glow=True
        )
        canvas.art(f"ui/stump-{place}", x, ground, 100 * scale, sy=grown)
        if progress <= 0.5:
            return
        landed, size = ease_in(progress * 2 - 1), _FIGURE * scale * (1 if place == 1 else 0.85)
        opacity, canvas.opacity = canvas.opacity, canvas.opacity * min(1, progress * 6 - 3)
        y = ground - height - size * 0.38 - (1 - landed) * 60
        draw_guest(canvas, placing.feats, x, y, size, ui.time, cheering=ceremony.crowned > 0)
        canvas.opacity = opacity
        if place == 1:
            top = y - size * 0.8 - 40 * (1 - ceremony.crowned) + 4 * math.sin(ui.time * 3)
            tilt = 6 * math.sin(ui.time * 2)
            canvas.art("ui/crown", x, top, _CROWN * scale, angle=tilt, alpha=ceremony.crowned)

    def _draw_plate(self, ui: Ui, placing: Placing, box: Box) -> None:
        if self._ceremony.stump(placing.place) < 1:
            return
        canvas, feats, first = ui.canvas, placing.feats, placing.place == 1
        name, wins = SUBHEADING if first else LEAD, say("card.wins", count=feats.wins)
        canvas.panel(box, NIGHT, GOLD if first else BARK, radius=12)
        lift = 3 * canvas.largest_text
        above = Box(box.x + 4, box.y + 3, box.w - 8, box.h - 28 - lift)
        line_or_lines(canvas, feats.name, above, *name, 0.5)
        canvas.text(wins, box.cx, box.bottom - 13 - lift, NOTE.size, box.w - 8, FADED, align=0.5)

    def _draw_crowd(self, ui: Ui, box: Box) -> None:
        if self._ceremony.crowned <= 0:  # who is missing from it would give the podium away
            return
        crowd, canvas = self._crowd, ui.canvas
        opacity, canvas.opacity = canvas.opacity, canvas.opacity * self._ceremony.crowned
        for number, guest in enumerate(crowd):
            x = box.cx + (number - (len(crowd) - 1) / 2) * min(box.h, box.w / (len(crowd) + 0.5))
            y = box.cy + 8 + 4 * (number % 2)
            draw_guest(canvas, guest, x, y, box.h * 0.8, ui.time, cheering=True)
        canvas.opacity = opacity

    def _draw_ring(self, ui: Ui, box: Box) -> None:
        """Stand everyone in a half ring behind the lantern, the furthest back drawn first."""
        canvas, guests = ui.canvas, self._crowd
        ground, size = box.bottom - 40, max(70, 180 - 11 * len(guests))
        pitch = min(size * 1.7, (box.w - size / 2) / max(1, len(guests)))
        offsets = [number - (len(guests) - 1) / 2 for number in range(len(guests))]
        canvas.art("fx/glow", box.cx, ground - 90, 380, sx=1.8, tint=GOLD, alpha=0.4, glow=True)
        for offset, guest in sorted(zip(offsets, guests, strict=True), key=lambda it: abs(it[0])):
            back = 130 * math.cos(offset / len(guests) * math.pi)
            y = ground - 20 - back - size * 0.3
            draw_guest(canvas, guest, box.cx + offset * pitch, y, size, ui.time, cheering=True)
        canvas.art("ui/stump-plain", box.cx, ground + 20, 110)
        canvas.art("fx/glow", box.cx, ground - 60, 200, tint=GOLD, alpha=0.6, glow=True)
        canvas.art("ui/lantern", box.cx, ground - 58, 150)


def _best_in_the_middle(podium: Sequence[Placing]) -> list[Placing]:
    """Stand the second on the left of the first, the third on the right, and so on outwards."""
    return [*podium[1::2][::-1], *podium[::2]]
