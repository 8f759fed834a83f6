"""A list to pick one thing from, in topics if it is long."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from game.desktop.core.app import App
from game.desktop.ui.buttons import Button, back_button, button_width
from game.desktop.ui.containers import Column, Row
from game.desktop.ui.panels import dialog
from game.desktop.ui.scroll_list import ScrollList, ScrollPosition
from game.desktop.ui.spacing import Sized, Spacer
from game.desktop.ui.tabs import tabs
from game.desktop.ui.theme import COMPACT_BUTTON, Gap, Width
from game.desktop.ui.widget import Widget
from game.desktop.ui.widget_scene import WidgetScene
from resources.words import say

Option = tuple[str, Callable[[], object]]  # a button's label, and what picking it does
ROWS = 7  # on screen at once
FEWEST_COLUMNS, MOST_COLUMNS = 2, 7


class PickListScene(WidgetScene):
    """Offers options as a grid of buttons. It closes before it calls the one that was picked."""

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
        labels = (label for topic in self._topics.values() for label, _ in topic)
        widest = max(button_width(label, COMPACT_BUTTON) for label in labels)
        self._columns = max(FEWEST_COLUMNS, min(MOST_COLUMNS, int(Width.WIDE / widest)))
        # Every topic gets as many rows as the longest, so that the dialog keeps its size.
        self._rows = min(ROWS, -(-max(map(len, self._topics.values())) // self._columns))
        self._scroll = ScrollPosition()
        self.focus = "pick 0"

    def layout(self) -> Widget:
        topics = tabs({topic: topic for topic in self._topics}, self._topic, self._turn_to)
        count = len(self._topics[self._topic])
        options = ScrollList(
            self._scroll, count, self._option, columns=self._columns, rows_shown=self._rows
        )
        content = Column(
            topics if len(self._topics) > 1 else None,
            options,
            Row(back_button(self.back), Spacer(), self._remove_button()),
            gap=Gap.LARGE,
        )
        return dialog(self._title, content, Width.FULL)

    def _option(self, number: int) -> Widget:
        label, pick = self._topics[self._topic][number]
        return Button(f"pick {number}", label, partial(self._give, pick), style=COMPACT_BUTTON)

    def _remove_button(self) -> Widget | None:
        if self._remove is None:
            return None
        press = partial(self._give, self._remove)
        return Sized(Button("remove", say("workshop.remove"), press, "close"), width=Width.BUTTON)

    def _turn_to(self, topic: str) -> None:
        self._topic, self._scroll = topic, ScrollPosition()

    def _give(self, pick: Callable[[], object]) -> None:
        self.app.stack.pop()
        pick()
