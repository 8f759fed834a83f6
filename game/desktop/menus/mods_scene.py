"""The Mods screen lists every mod that the player has, with a switch for each."""

from functools import partial
from pathlib import Path

from game.desktop.core.app import App
from game.desktop.core.open_folder import open_folder
from game.desktop.dialogs.question_scene import QuestionScene
from game.desktop.menus.mod_cards import ShownMod, mod_page, mod_row
from game.desktop.render.text_fitting import clipped
from game.desktop.ui.buttons import Button, PlateButton, back_button
from game.desktop.ui.containers import Column, Grid, Row
from game.desktop.ui.panels import MenuPage, Panel
from game.desktop.ui.scroll_list import ScrollList, ScrollPosition
from game.desktop.ui.spacing import Expand
from game.desktop.ui.text import Paragraph
from game.desktop.ui.theme import EXPLANATION, Gap, Height, Width
from game.desktop.ui.widget import Widget
from game.desktop.ui.widget_scene import WidgetScene
from game.mods.look import icon_of
from game.storage.mod_library import ModListing
from resources.words import say


class ModsScene(WidgetScene):
    """Turns mods on and off, and describes the one whose row last had the focus."""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._library = app.mod_runner.library
        self._scroll = ScrollPosition()
        self._icons: dict[Path, str | None] = {}
        self._chosen = 0
        if not self._library.listings:
            self._library.scan()

    def layout(self) -> Widget:
        count = len(self._library.listings)
        rows = ScrollList(self._scroll, count, self._row, row_height=Height.TALL_ROW)
        reload = Button("reload", say("mods.reload"), self._reload, "redo")
        folder = Button("folder", say("mods.folder"), self._open_folder, "folder")
        content = Column(
            Expand(_side_by_side(rows, Panel(self._page(), padding=Gap.LARGE))),
            _side_by_side(Row(back_button(self.back)), Grid([reload, folder])),
        )
        about = say("mods.safe" if self._library.safe else "mods.about")
        return MenuPage(say("mods.title"), about, content)

    def _row(self, number: int) -> Widget:
        shown = self._shown(self._library.listings[number])
        press = partial(self._switch, shown)
        return PlateButton(f"mod {number}", press, mod_row(shown), padding=Gap.SMALL, careful=True)

    def _page(self) -> Widget:
        listings = self._library.listings
        if not listings:
            return Paragraph(say("mods.none"), EXPLANATION, align=0.5, middle=True)
        numbers = {f"mod {number}": number for number in range(len(listings))}
        self._chosen = min(numbers.get(self.focus, self._chosen), len(listings) - 1)
        return mod_page(self._shown(listings[self._chosen]))

    def _shown(self, listing: ModListing) -> ShownMod:
        if listing.path not in self._icons:
            self._icons[listing.path] = icon_of(listing.path)
        on, running = self._library.is_on(listing), self._library.is_running(listing)
        return ShownMod(listing, self._icons[listing.path], on, running)

    def _switch(self, shown: ShownMod) -> None:
        """Turn a mod off at once, but ask before running one."""
        switch = partial(self.app.mod_runner.switch, shown.listing)
        if shown.on:
            switch()
            return
        title = say("mods.ask", name=clipped(shown.title, Width.BUTTON))
        answers = [(say("mods.trust"), switch)]
        self.app.stack.push(QuestionScene(self.app, title, say("mods.warning"), answers))

    def _reload(self) -> None:
        self._icons = {}
        self._library.scan()
        self.app.mod_runner.restart()
        self.app.notices.show(say("mods.reloaded", count=len(self._library.listings)))

    def _open_folder(self) -> None:
        open_folder(self.app, self._library.folder)


def _side_by_side(left: Widget, right: Widget) -> Widget:
    return Row(Expand(left, share=5), Expand(right, share=7), gap=Gap.LARGE)
