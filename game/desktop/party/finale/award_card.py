"""One award: its medal, who holds it, and what they did."""

from game.desktop.core.tweens import overshoot
from game.desktop.render.boxes import Box
from game.desktop.render.colours import CREAM, EDGE, FADED, GOLD, PANEL, blend
from game.desktop.render.text_fitting import line_or_lines, squeezed, wrapped_height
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
_REASON_TOP, _REASON_LINE = 60, 26
_ROOMY = 260  # in a narrower card, the reason runs under the medal


class AwardCard(Widget):
    """Pops into view as its `progress` goes from 0 to 1."""

    def __init__(self, award: Award, progress: float) -> None:
        self._award, self._progress = award, progress

    def height(self, ui: Ui, width: float) -> float:
        return _HEIGHT - _REASON_LINE + self._reason_height(ui, width)

    def draw(self, ui: Ui, box: Box) -> None:
        if self._progress <= 0:
            return
        canvas, award, pop = ui.canvas, self._award, overshoot(self._progress)
        opacity, canvas.opacity = canvas.opacity, canvas.opacity * min(1, 2 * self._progress)
        canvas.panel(box, PANEL, blend(EDGE, GOLD, 0.45), alpha=0.94)
        top, beside_medal = box.cy - self.height(ui, box.w) / 2, box.w - _MEDAL - 3 * Gap.SMALL
        roomy = box.w >= _ROOMY and not squeezed(canvas, award.reason, beside_medal)
        left, wide = box.x + _MEDAL + 2 * Gap.SMALL, box.w - 2 * Gap.SMALL
        if squeezed(canvas, award.title, beside_medal):  # the medal makes way
            left = box.x + Gap.SMALL
        else:
            x, y = box.x + Gap.SMALL + _MEDAL / 2, box.cy if roomy else top + 6 + _MEDAL / 2
            canvas.art("table/medal", x, y, _MEDAL, sx=pop)
            canvas.art(f"icon/{_ICONS[award.kind]}", x, y, _MEDAL * 0.56, sx=pop, tint=GOLD)
        room = box.right - Gap.SMALL - left
        canvas.text(award.title, left, top + 19, SMALL_TEXT.size, room, GOLD)
        canvas.text(award.holder.name, left, top + 45, LEAD.size, room, CREAM)
        if roomy:
            canvas.text(award.reason, left, top + 71, NOTE.size, room, FADED)
        else:
            reason = Box(box.x + Gap.SMALL, top + _REASON_TOP, wide, self._reason_height(ui, box.w))
            line_or_lines(canvas, award.reason, reason, *NOTE, 0.5)
        canvas.opacity = opacity

    def _reason_height(self, ui: Ui, width: float) -> float:
        return wrapped_height(ui.canvas, self._award.reason, width - 2 * Gap.SMALL) or _REASON_LINE
