"""One award: its medal, who holds it, and what they did."""

from game.desktop.core.tweens import overshoot
from game.desktop.render.boxes import Box
from game.desktop.render.colours import CREAM, EDGE, FADED, GOLD, PANEL, blend
from game.desktop.render.text_fitting import crowded
from game.desktop.ui.theme import LEAD, NOTE, SMALL_TEXT, Gap
from game.desktop.ui.widget import Ui, Widget
from game.rounds.awards import Award

_ICONS = {
    "web": "threads",
    "ambush": "eye-shut",
    "run": "crown",
    "hunter": "swords",
    "comeback": "heart",
    "traps": "lock",
    "homes": "house",
    "backer": "star",
}
_HEIGHT, _MEDAL = 90, 54
_ROOMY = 260  # in a narrower card, the reason runs under the medal


class AwardCard(Widget):
    """Pops into view as its `progress` goes from 0 to 1."""

    def __init__(self, award: Award, progress: float) -> None:
        self._award, self._progress = award, progress

    def height(self, ui: Ui, width: float) -> float:
        return _HEIGHT

    def draw(self, ui: Ui, box: Box) -> None:
        if self._progress <= 0:
            return
        canvas, award, pop = ui.canvas, self._award, overshoot(self._progress)
        opacity, canvas.opacity = canvas.opacity, canvas.opacity * min(1, 2 * self._progress)
        canvas.panel(box, PANEL, blend(EDGE, GOLD, 0.45), alpha=0.94)
        top, beside_medal = box.cy - _HEIGHT / 2, box.w - _MEDAL - 3 * Gap.SMALL
        roomy = box.w >= _ROOMY and not crowded(canvas, award.reason, beside_medal)
        x, y = box.x + Gap.SMALL + _MEDAL / 2, box.cy if roomy else top + 6 + _MEDAL / 2
        canvas.art("table/medal", x, y, _MEDAL, sx=pop)
        canvas.art(f"icon/{_ICONS[award.kind]}", x, y, _MEDAL * 0.56, sx=pop, tint=GOLD)
        left = box.x + _MEDAL + 2 * Gap.SMALL
        room = box.right - Gap.SMALL - left
        canvas.text(award.title, left, top + 19, SMALL_TEXT.size, room, GOLD)
        canvas.text(award.holder.name, left, top + 45, LEAD.size, room, CREAM)
        if roomy:
            canvas.text(award.reason, left, top + 71, NOTE.size, room, FADED)
        else:
            wide = box.w - 2 * Gap.SMALL
            canvas.text(award.reason, box.cx, top + 73, NOTE.size, wide, FADED, align=0.5)
        canvas.opacity = opacity
