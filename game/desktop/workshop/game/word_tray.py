"""Shows the menu for one place in a sentence: its choices by topic, or a number to dial."""

from collections.abc import Callable
from difflib import get_close_matches
from functools import partial

from game.desktop.core.control import Control
from game.desktop.render.boxes import Box
from game.desktop.render.canvas import SMALLEST_TEXT
from game.desktop.render.colours import BARK, CREAM, GLOW, GOLD, WHITE, Colour, blend
from game.desktop.render.text_fitting import centred, cut_line
from game.desktop.ui.buttons import Button, focus_ring
from game.desktop.ui.containers import Column, Grid, Row
from game.desktop.ui.number_dial import DIAL, MOST_OFFERED, NumberDial, round_numbers
from game.desktop.ui.number_entry import NumberEntry
from game.desktop.ui.pages import Pages
from game.desktop.ui.spacing import Expand, Sized
from game.desktop.ui.text import Text
from game.desktop.ui.theme import (
    BODY,
    BUTTON_RADIUS,
    KEY,
    SMALL_BUTTON,
    SUBHEADING,
    TINY_BUTTON,
    Gap,
    Height,
)
from game.desktop.ui.widget import Ui, Widget
from game.workshop.sentences.menu import Menu, MenuChoice, NameQuestion, NumberQuestion
from resources.words import say

COLUMNS, ROWS = 3, 4
# It keeps one height, with tabs or without, so that the sentence above it stays still.
_HEIGHT = SMALL_BUTTON.height + TINY_BUTTON.height + ROWS * (Height.ROW + Gap.SMALL) + Gap.SMALL


class WordTray:
    """Remembers the open topic and page, and any number that is being typed or dialled."""

    def __init__(
        self,
        menu: Menu,
        colour: Colour,
        make: Callable[[Callable[[], bool]], object],
        ask_name: Callable[[NameQuestion], object],
    ) -> None:
        """Its choices have the `colour` of their block. `make` is given the chosen change."""
        self.menu, self._colour, self._make, self._ask_name = menu, colour, make, ask_name
        self._topics = [*[say("sentence.number")] * bool(menu.number), *menu.topics]
        self._topic, self._pages = self._topics[0], Pages(COLUMNS * ROWS)
        self._entry = menu.number and _entry_for(menu.number)
        lit = next((it for listed in menu.topics.values() for it in listed if it.chosen), None)
        if lit and not (menu.number and menu.number.value is not None):
            self._turn_to_choice(lit.label)

    @property
    def entry(self) -> NumberEntry | None:
        """This is the number, while its topic is open."""
        return self._entry if self._topic == self._topics[0] else None

    @property
    def first_control(self) -> str:
        """The focus starts here: on the dial, or on what the sentence says now."""
        if self.entry:
            return DIAL
        return f"pick {next((n for n, it in enumerate(self._shown()) if it.chosen), 0)}"

    def way_to(self, label: str) -> str:
        """Name the control to press next, to reach this number or the choice most like it."""
        if label.isdecimal():
            return f"number {label}" if self.entry else f"topic {self._topics[0]}"
        labels = [choice.label for listed in self.menu.topics.values() for choice in listed]
        nearest = get_close_matches(label, labels, 1, cutoff=0)[0]
        shown = [choice.label for choice in self._shown()]
        if nearest in shown:
            return f"pick {shown.index(nearest)}"
        topics = self._topics_with(nearest)
        return "page right" if self._topic in topics else f"topic {topics[0]}"

    def take_number(self) -> bool:
        """Put in the sentence any number that has been typed or dialled. Returns whether it did."""
        entry, question = self._entry, self.menu.number
        if entry is None or question is None or not (entry.touched and entry.fits):
            return False
        entry.touched = False
        return question.take(entry.value)

    def layout(self, tools: Widget | None) -> Widget:
        """`tools` are buttons that act on the chosen phrase."""
        body = self._numbers(self.entry) if self.entry else self._choices()
        name, question = self.menu.name, Text(self.menu.question, SUBHEADING)
        own = name and _small("type", say("workshop.type_own"), partial(self._ask_name, name))
        pages = None if self.entry else self._pages.buttons()
        header = Row(Expand(question), own, tools, pages, gap=Gap.SMALL)
        tabs = Row(*map(self._tab, self._topics), gap=Gap.SMALL) if self._topics[1:] else None
        content = Column(
            Sized(header, height=SMALL_BUTTON.height), tabs, Expand(body), gap=Gap.SMALL
        )
        return Sized(content, height=_HEIGHT)

    def _shown(self) -> list[MenuChoice]:
        return list(self._pages.part(self.menu.topics.get(self._topic, [])))

    def _topics_with(self, label: str) -> list[str]:
        topics = self.menu.topics.items()
        return [topic for topic, listed in topics if any(it.label == label for it in listed)]

    def _turn_to(self, topic: str) -> None:
        self._topic, self._pages.page = topic, 0

    def _turn_to_choice(self, label: str) -> None:
        self._topic = self._topics_with(label)[0]
        labels = [choice.label for choice in self.menu.topics[self._topic]]
        self._pages.page = labels.index(label) // (COLUMNS * ROWS)

    def _tab(self, topic: str) -> Widget:
        press, lit = partial(self._turn_to, topic), topic == self._topic
        return Button(f"topic {topic}", topic, press, lit=lit, style=TINY_BUTTON)

    def _choices(self) -> Widget:
        buttons = (self._button(f"pick {n}", it, BODY.size) for n, it in enumerate(self._shown()))
        return Grid(buttons, COLUMNS, rows=ROWS, gap=Gap.SMALL)

    def _button(self, name: str, choice: MenuChoice, text_size: float) -> Widget:
        press = partial(self._make, choice.take)
        return _ChoiceButton(name, choice, press, self._colour, text_size)

    def _numbers(self, entry: NumberEntry) -> Widget:
        offered, submit = round_numbers(entry.numbers), partial(self._make, self._submit)
        dial = Row(
            Button("minus", "", partial(entry.turn, -1), "minus"),
            Expand(NumberDial(entry.value, entry.numbers, entry.turn, submit)),
            Button("plus", "", partial(entry.turn, 1), "plus"),
            Button("take number", "", submit, "check", lit=entry.touched),
        )
        keys = Grid(map(self._number, offered), min(MOST_OFFERED, len(offered)), gap=Gap.SMALL)
        return Column(Expand(keys), dial, entry.keypad())

    def _number(self, number: int) -> Widget:
        entry, question = self._entry, self.menu.number
        assert entry is not None and question is not None
        lit = number == (entry.value if entry.touched else question.value)
        choice = MenuChoice(str(number), partial(question.take, number), lit)
        return self._button(f"number {number}", choice, KEY.text_size)

    def _submit(self) -> bool:
        entry, question = self._entry, self.menu.number
        return bool(entry and question and entry.fits and question.take(entry.value))


def _entry_for(question: NumberQuestion) -> NumberEntry:
    value = max(1, question.usual[0]) if question.value is None else question.value
    return NumberEntry(value, question.usual, question.allowed)


def _small(name: str, label: str, press: Callable[[], object]) -> Widget:
    return Button(name, label, press, "keyboard", style=SMALL_BUTTON)


class _ChoiceButton(Widget):
    """Shows a choice's words, and under them whatever it would add to the game."""

    def __init__(
        self,
        name: str,
        choice: MenuChoice,
        press: Callable[[], object],
        colour: Colour,
        size: float,
    ) -> None:
        self._name, self._choice, self._press = name, choice, press
        self._colour, self._size = colour, size

    def draw(self, ui: Ui, box: Box) -> None:
        canvas, (label, _, chosen, note) = ui.canvas, self._choice
        # The next menu has other words in the same spot, which a double click must not take.
        focused = ui.add(self._name, Control(box, self._press, purpose=label))
        fill = blend(GOLD if chosen else self._colour, WHITE, 0.1 * focused)
        edge, ink = (BARK, BARK) if chosen else (blend(self._colour, WHITE, 0.3), CREAM)
        canvas.panel(box, fill, edge, radius=BUTTON_RADIUS)
        if focused:
            focus_ring(canvas, box, ui.time)
        inside = Box(box.x + Gap.SMALL, box.y, box.w - 2 * Gap.SMALL, box.h)
        if note and canvas.fits(label, inside.w):
            upper, lower = box.cy - box.h * 0.21, box.cy + box.h * 0.25
            canvas.text(label, box.cx, upper, self._size, inside.w, ink, align=0.5)
            tint = BARK if chosen else GLOW
            cut_line(canvas, note, box.cx, lower, SMALLEST_TEXT, inside.w, tint, align=0.5)
        else:
            centred(canvas, f"{label} ({note})" if note else label, inside, self._size, ink, 0.5)
