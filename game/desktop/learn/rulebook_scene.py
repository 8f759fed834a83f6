"""The illustrated rulebook."""

from functools import partial

from game.desktop.core.app import App
from game.desktop.field.board_scene import board_hooks
from game.desktop.learn.badge_parade import BadgeParade
from game.desktop.learn.illustration import Illustration
from game.desktop.learn.mod_help import ModHelp, things_with_help
from game.desktop.ui.buttons import Button, back_button
from game.desktop.ui.containers import Column, Grid, Overlay, Row
from game.desktop.ui.pages import Pages
from game.desktop.ui.panels import Panel
from game.desktop.ui.spacing import Align, ByTextSize, Expand, Margin, Sized, Spacer
from game.desktop.ui.text import Paragraph, Text
from game.desktop.ui.theme import (
    COMPACT_BUTTON,
    DIALOG_RADIUS,
    HEADING,
    LEAD,
    NOTE,
    Gap,
    Height,
    Width,
)
from game.desktop.ui.widget import Widget
from game.desktop.ui.widget_scene import WidgetScene
from levels.rulebook import chapters
from resources.controls import Intent, Jump
from resources.words import say

MODS = "mods"  # a last chapter, if any running mod explains its things
_THINGS_PER_PAGE = 5


class RulebookScene(WidgetScene):
    """Lists the chapters beside the open one. The arrows open each as they reach it."""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._chapters = chapters() | ({MODS: ()} if things_with_help() else {})
        self._mod_pages = Pages(_THINGS_PER_PAGE)
        self.open_at(next(iter(self._chapters)))

    def open_at(self, chapter: str) -> None:
        self.chapter = self.focus = chapter
        hooks = board_hooks(self, mute=True)
        self.illustrations = [Illustration(hooks, figure) for figure in self._chapters[chapter]]

    def intend(self, intent: Intent) -> None:
        super().intend(intent)
        if self.focus in self._chapters and self.focus != self.chapter:
            self.open_at(self.focus)

    def repeat(self, direction: Intent) -> None:
        self.intend(direction)

    def wheel(self, direction: Intent) -> None:
        self.page_through(Jump.PAGE_DOWN if direction is Intent.DOWN else Jump.PAGE_UP)

    def page_through(self, jump: Jump) -> None:
        """Turn to another chapter, or first through the pages of the one about mods."""
        names, page = list(self._chapters), self._mod_pages.page
        if self.chapter == MODS:
            self._mod_pages.jump(jump)
        if self._mod_pages.page != page and jump is not Jump.HOME:
            return
        number = names.index(self.chapter) + jump.steps(1, len(names))
        chapter = names[max(0, min(number, len(names) - 1))]
        if chapter != self.chapter:
            self.app.sounds.blip("focus")
            self.open_at(chapter)

    def update(self, seconds: float) -> None:
        if self.app.lively:
            for illustration in self.illustrations:
                illustration.update(seconds)

    def layout(self) -> Widget:
        contents = Column(
            Margin(Text(say("title.rulebook"), HEADING, align=0.5), down=Gap.TINY),
            Expand(Grid(map(self._chapter_button, self._chapters), columns=1, gap=Gap.SMALL)),
            back_button(self.back),
        )
        page = Margin(self._page(), across=Gap.LARGE, top=Gap.SMALL)
        book = Row(Sized(contents, width=Width.SIDEBAR), Expand(Panel(page, radius=DIALOG_RADIUS)))
        return Margin(book, Gap.SMALL, left=Gap.MEDIUM)

    def _chapter_button(self, name: str) -> Widget:
        label, press = say(f"book.{name}.title"), partial(self.open_at, name)
        return Button(name, label, press, lit=name == self.chapter, style=COMPACT_BUTTON)

    def _page(self) -> Widget:
        title = Text(say(f"book.{self.chapter}.title"), HEADING)
        text = Paragraph(say(f"book.{self.chapter}.text"), LEAD)
        if self.chapter == MODS:
            things = ModHelp(self._mod_pages.part(things_with_help()), _THINGS_PER_PAGE)
            return Column(title, text, Expand(things), Align(self._mod_pages.buttons(), x=1))
        return Column(title, Expand(text), self._pictures())

    def _pictures(self) -> Widget:
        if not self.illustrations:
            return BadgeParade("cheer" if self.chapter == "party" else "")
        figures = []
        for number, illustration in enumerate(self.illustrations, 1):
            words = Paragraph(say(f"book.{self.chapter}.plate{number}"), NOTE, align=0.5)
            caption = Overlay(ByTextSize(Spacer(Height.ROW)), words)
            figures.append(Column(Align(illustration.board), caption))
        return Grid(figures, gap=Gap.LARGE)
