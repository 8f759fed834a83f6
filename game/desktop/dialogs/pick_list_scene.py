"""A list to pick one thing from, in topics if it is long."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from game.compat.drawn_controls import back_button, button, dialog
from game.compat.pager import Pager
from game.compat.tabs import tabs
from game.desktop.core.app import App
from game.desktop.core.scene import Scene
from game.desktop.render.boxes import Box
from game.desktop.render.canvas import Canvas
from game.desktop.ui.prompts import menu_prompts
from resources import lettering
from resources.words import say

Option = tuple[str, Callable[[], object]]
ROWS, WIDTH = 7, 1040


class PickListScene(Scene):
    overlay = True

    def __init__(
        self,
        app: App,
        title: str,
        options: Sequence[Option] | Mapping[str, Sequence[Option]],
        remove: Callable[[], object] | None = None,
    ) -> None:
        super().__init__(app)
        self._topics = options if isinstance(options, Mapping) else {"": options}
        self._title, self._remove, self._topic = title, remove, next(iter(self._topics))
        widest = max(lettering.width(label) for part in self._topics.values() for label, _ in part)
        self._columns = max(2, min(7, int(WIDTH / (widest * 20 + 44))))
        self._rows = min(ROWS, -(-max(map(len, self._topics.values())) // self._columns))
        self._pager = Pager(self, self._columns * ROWS)
        self.focus = "pick 0"

    def draw(self, canvas: Canvas) -> None:
        head = 96 + 68 * (len(self._topics) > 1)
        panel = Box.around(640, 384, WIDTH + 64, head + 64 * self._rows + 92)
        dialog(canvas, panel, self._title)
        if len(self._topics) > 1:
            topics = {topic: topic for topic in self._topics}
            tabs(
                self,
                canvas,
                Box(120, panel.y + 96, WIDTH, 50),
                topics,
                self._topic,
                self._turn_to,
                19,
            )
        area = Box(120, panel.y + head, WIDTH, 64 * self._rows - 10)
        options = self._pager.part(self._topics[self._topic])
        for number, ((label, pick), box) in enumerate(
            zip(options, area.cells(self._columns, self._rows, 10), strict=False)
        ):
            button(self, canvas, f"pick {number}", box, label, partial(self._give, pick), size=20)
        foot = Box(120, panel.bottom - 78, 220, 56)
        back_button(self, canvas, foot)
        self._pager.draw(canvas, foot._replace(x=510, w=260))
        if self._remove:
            press = partial(self._give, self._remove)
            button(
                self, canvas, "remove", foot._replace(x=940), say("workshop.remove"), press, "close"
            )
        menu_prompts(self, canvas)

    def _turn_to(self, topic: str) -> None:
        self._topic, self._pager.page = topic, 0

    def _give(self, pick: Callable[[], object]) -> None:
        self.app.stack.pop()
        pick()
