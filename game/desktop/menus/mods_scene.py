"""The Mods screen lists every mod that the player has, with a switch for each."""

from functools import partial
from pathlib import Path

from components.mods import Mod
from game.desktop.core.app import App
from game.desktop.core.open_folder import open_folder
from game.desktop.dialogs.question_scene import QuestionScene
from game.desktop.menus.mod_cards import ChosenMod, ShownMod, Switch, mod_page, mod_row
from game.desktop.menus.mod_settings_scene import ModSettingsScene
from game.desktop.menus.unused_files_scene import UnusedFilesScene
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
from game.mods.translations import trust_warning
from game.storage.mod_library import OWN, ModListing
from resources.words import say


class ModsScene(WidgetScene):
    """Turns mods on and off, and describes the one whose row was last chosen."""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._library = app.mod_runner.library
        self._scroll = ScrollPosition()
        self._icons: dict[Mod | None, str | None] = {}
        self._chosen = 0
        if not self._library.listings:
            self._library.scan()

    def layout(self) -> Widget:
        count = len(self._library.listings)
        self._chosen = max(0, min(self._chosen, count - 1))
        rows = ScrollList(self._scroll, count, self._row, row_height=Height.TALL_ROW)
        reload = Button("reload", say("mods.reload"), self._reload, "redo")
        folder = Button("folder", say("mods.folder"), self._open_folder, "folder")
        page = Column(Expand(self._page()), self._unused_files_button())
        content = Column(
            Expand(_side_by_side(rows, Panel(page, padding=Gap.LARGE))),
            _side_by_side(Row(back_button(self.back)), Grid([reload, folder])),
        )
        about = say("mods.safe" if self._library.safe else "mods.about")
        return MenuPage(say("mods.title"), about, content)

    def show(self, name: str) -> None:
        """Turn to the page of a mod that has just arrived."""
        self._icons = {}
        for number, listing in enumerate(self._library.listings):
            if (listing.name, listing.source) == (name, OWN):
                self._chosen, self.focus = number, f"mod {number}"
                self._scroll.show_row(number)

    def _row(self, number: int) -> Widget:
        shown = self._shown(self._library.listings[number])
        show, switch = partial(self._choose, number), partial(self._switch, number)
        row = PlateButton(f"mod {number}", show, mod_row(shown), padding=Gap.SMALL)
        can_switch = shown.on or not shown.listing.passed_over
        return Row(
            Expand(ChosenMod(row) if number == self._chosen else row),
            PlateButton(f"switch {number}", switch, Switch(shown.on)) if can_switch else None,
            gap=Gap.SMALL,
        )

    def _choose(self, number: int) -> None:
        self._chosen = number

    def _page(self) -> Widget:
        listings = self._library.listings
        if not listings:
            return Paragraph(say("mods.none"), EXPLANATION, align=0.5, middle=True)
        shown = self._shown(listings[self._chosen])
        if (mod := shown.listing.mod) is None or not mod.settings:
            return mod_page(shown)
        settings = Button("settings", say("mod_settings.open"), partial(self._set_up, mod), "gear")
        return Column(Expand(mod_page(shown)), settings, gap=Gap.SMALL)

    def _set_up(self, mod: Mod) -> None:
        self.app.stack.push(ModSettingsScene(self.app, mod))

    def _unused_files_button(self) -> Widget | None:
        listings = self._library.listings
        mod = listings[self._chosen].mod if listings else None
        if mod is None or not mod.unused:
            return None
        press = partial(self.app.stack.push, UnusedFilesScene(self.app, mod.unused))
        return Button("unused", say("mod_sharing.unused", count=len(mod.unused)), press, "warning")

    def _shown(self, listing: ModListing) -> ShownMod:
        if listing.mod not in self._icons:
            self._icons[listing.mod] = icon_of(Path(listing.mod.path)) if listing.mod else None
        on, running = self._library.is_on(listing), self._library.is_running(listing)
        return ShownMod(listing, self._icons[listing.mod], on, running)

    def _switch(self, number: int) -> None:
        """Turn a mod off at once, but ask before running one that has code."""
        self._choose(number)
        shown = self._shown(self._library.listings[number])
        switch = partial(self.app.mod_runner.switch, shown.listing)
        if shown.on or shown.listing.is_only_data:
            switch()
            return
        title = say("mods.ask", name=clipped(shown.title, Width.BUTTON))
        answers = [(say("mods.trust"), switch)]
        self.app.stack.push(QuestionScene(self.app, title, trust_warning(), answers))

    def _reload(self) -> None:
        self._icons = {}
        self._library.scan()
        self.app.mod_runner.restart()
        self.app.notices.show(say("mods.reloaded", count=len(self._library.listings)))

    def _open_folder(self) -> None:
        open_folder(self.app, self._library.folder)


def _side_by_side(left: Widget, right: Widget) -> Widget:
    return Row(Expand(left, share=5), Expand(right, share=7), gap=Gap.LARGE)
