"""Shows the pages that a game prints on, and lets the player choose which to make into a PDF."""

from collections import Counter
from functools import partial
from typing import NamedTuple

from components.table.games import Game
from game.desktop.core.app import App
from game.desktop.ui.buttons import Button, back_button
from game.desktop.ui.containers import Column, Grid, Row
from game.desktop.ui.pages import Pages
from game.desktop.ui.panels import dialog
from game.desktop.ui.spacing import Expand, Sized, Spacer
from game.desktop.ui.text import Paragraph
from game.desktop.ui.theme import COMPACT_BUTTON, NOTE, Gap, Height, Width
from game.desktop.ui.widget import Widget
from game.desktop.ui.widget_scene import WidgetScene
from game.desktop.workshop.export_scene import ExportScene
from game.desktop.workshop.page_pictures import PagePicture, PageTile
from game.session.table.shipped_words import game_name
from game.workshop.paper.marks import PAPERS, PageKind, PrintPage
from game.workshop.paper.preview import preview_of
from game.workshop.printing import game_pages, pages_pdf, sides_to_print
from levels.shroomiez import shroomiez
from resources.words import say

_ACROSS, _DOWN = 4, 2
_FEW = 3  # this many pages get larger tiles, in one row

PageName = tuple[PageKind, int]  # unlike a page's number, this holds for either size of paper


class _Preview(NamedTuple):
    page: PageName
    back: bool
    paper: str
    colouring: bool


class PrintScene(WidgetScene):
    """The background worker draws each page as it comes into sight, so the window keeps moving."""

    overlay = True

    def __init__(self, app: App, game: Game) -> None:
        super().__init__(app)
        self._game = game
        self._paper, self._colouring, self._backs = next(iter(PAPERS)), False, True
        self._pages = self._lay_out()
        self._left_out: set[PageName] = set()
        self._gallery = Pages(_ACROSS * _DOWN)
        self._large, self._turned_over = next(iter(self._pages)), False
        self._previews: dict[_Preview, bytes] = {}
        self._drawing: tuple[_Preview, PrintPage] | None = None
        self.focus = "make"

    @property
    def drawn(self) -> bool:
        """Say whether every page in sight has its picture."""
        return self._next_to_draw() is None

    def update(self, seconds: float) -> None:
        in_sight = self._in_sight()
        focused = next((name for name in in_sight if _control(name) == self.focus), None)
        if focused or self._large not in in_sight:
            self._show(focused or in_sight[0])
        if self._drawing is None and (wanted := self._next_to_draw()):
            self._drawing = (wanted, self._pages[wanted.page])
        if self._drawing is not None:
            self.app.request_redraw()
            wanted, page = self._drawing
            side, paper = page.back if wanted.back else page.front, PAPERS[wanted.paper]
            if jpeg := self.app.worker.ask(seconds, preview_of, side, paper, wanted.colouring):
                self._previews[wanted], self._drawing = jpeg, None

    def layout(self) -> Widget:
        across, down = (_FEW, 1) if len(self._pages) <= _FEW else (_ACROSS, _DOWN)
        tiles = Grid(map(self._tile, self._in_sight()), across, rows=down)
        choices = Column(Expand(tiles), self._under_the_tiles(), self._options(), self._foot())
        content = Row(Expand(self._large_page(), 3), Expand(choices, 5), gap=Gap.LARGE)
        return dialog(
            say("print.title", game=game_name(self._game)), content, Width.FULL, tall=True
        )

    def _large_page(self) -> Widget:
        has_back = self._backs and bool(self._pages[self._large].back)
        label = say("print.see_front" if self._turned_over else "print.see_back")
        turn = Button("turn over", label, self._turn_over, "redo") if has_back else None
        return Column(Expand(self._picture(self._large, back=self._turned_over)), turn)

    def _tile(self, name: PageName) -> Widget:
        label, ticked = say(f"print.kind.{name[0]}"), name not in self._left_out
        picture = self._picture(name, dimmed=not ticked)
        return PageTile(_control(name), label, picture, ticked, partial(self._tick, name))

    def _under_the_tiles(self) -> Widget:
        label = say("print.tick_all" if self._left_out else "print.tick_none")
        every = Button("all", label, self._tick_all, style=COMPACT_BUTTON)
        return Row(every, Spacer(), self._gallery.buttons())

    def _options(self) -> Widget:
        option = partial(Button, style=COMPACT_BUTTON)
        ink = say("print.colouring" if self._colouring else "print.colour")
        backs = say("print.backs" if self._backs else "print.no_backs")
        has_cards = any(page.back for page in self._pages.values())
        return Grid(
            (
                option("paper", say(f"print.paper.{self._paper}"), self._change_paper),
                option("ink", ink, self._change_ink),
                option("backs", backs, self._change_backs) if has_cards else None,
            )
        )

    def _foot(self) -> Widget:
        chosen = self._chosen()
        count = len(sides_to_print(chosen, self._paper, self._backs))
        both_sides = self._backs and any(page.back for page in chosen)
        key = "print.both_sides" if both_sides else "print.one_side" if chosen else "print.nothing"
        advice = Paragraph(say(key, count=count), NOTE, 0.5, middle=True)
        make = Button("make", say("print.make"), self._make if chosen else None, lit=bool(chosen))
        return Column(Sized(advice, height=Height.ROW), Row(back_button(self.back), Expand(make)))

    def _picture(self, name: PageName, *, back: bool = False, dimmed: bool = False) -> PagePicture:
        jpeg = self._previews.get(_Preview(name, back, self._paper, self._colouring))
        return PagePicture(jpeg, PAPERS[self._paper], dimmed=dimmed)

    def _lay_out(self) -> dict[PageName, PrintPage]:
        cast = (*self.app.store.creations.shroomiez.values(), *shroomiez())
        pages, so_far = {}, Counter[PageKind]()
        for page in game_pages(self._game, cast, self._paper):
            so_far[page.kind] += 1
            pages[page.kind, so_far[page.kind]] = page
        return pages

    def _in_sight(self) -> list[PageName]:
        return list(self._gallery.part(list(self._pages)))

    def _next_to_draw(self) -> _Preview | None:
        sides = [(self._large, self._turned_over), *((name, False) for name in self._in_sight())]
        wanted = (_Preview(*side, self._paper, self._colouring) for side in sides)
        return next((it for it in wanted if it not in self._previews), None)

    def _chosen(self) -> list[PrintPage]:
        return [page for name, page in self._pages.items() if name not in self._left_out]

    def _show(self, name: PageName) -> None:
        if name != self._large:
            self._large, self._turned_over = name, False

    def _turn_over(self) -> None:
        self._turned_over = not self._turned_over

    def _tick(self, name: PageName) -> None:
        self._left_out ^= {name}
        self._show(name)

    def _tick_all(self) -> None:
        self._left_out = set() if self._left_out else set(self._pages)

    def _change_paper(self) -> None:
        papers, nothing_ticked = list(PAPERS), not self._chosen()
        self._paper = papers[(papers.index(self._paper) + 1) % len(papers)]
        self._pages = self._lay_out()
        self._left_out = {it for it in self._pages if nothing_ticked or it in self._left_out}
        if self._large not in self._pages:
            self._show(self._in_sight()[0])

    def _change_ink(self) -> None:
        self._colouring = not self._colouring

    def _change_backs(self) -> None:
        self._backs, self._turned_over = not self._backs, False

    def _make(self) -> None:
        name = game_name(self._game)
        job = (name, self._chosen(), self._paper, self._colouring, self._backs)
        self.app.stack.push(ExportScene(self.app, name, ".pdf", pages_pdf, *job))


def _control(name: PageName) -> str:
    return f"{name[0]} {name[1]}"
