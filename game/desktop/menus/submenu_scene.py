"""The two small menus behind the title's buttons: playing alone, and everything else."""

from collections.abc import Callable
from functools import partial

from components.field import LEADER, STUMPLING
from components.rivals import rival_person
from game.desktop.core.app import App
from game.desktop.menus import destinations
from game.desktop.ui.buttons import Button, PlateButton, back_button
from game.desktop.ui.containers import Column, Grid, Row
from game.desktop.ui.panels import dialog
from game.desktop.ui.pictures import Art, Glow, Portrait, SquarePicture
from game.desktop.ui.spacing import Margin, Sized
from game.desktop.ui.text import Text
from game.desktop.ui.theme import HEADING, NOTE, SUBHEADING, Gap, PictureSize, Width
from game.desktop.ui.widget import Widget
from game.desktop.ui.widget_scene import WidgetScene
from game.storage.saved_games import SaveSlot
from resources.figure_layers import figure
from resources.words import say


class SubmenuScene(WidgetScene):
    """A dialog of picture cards. It closes as one is chosen, so Back then leads to the title."""

    overlay = True

    def menu(self, title: str, *rows: Widget, beside_back: Widget | None = None) -> Widget:
        footer = Row(back_button(self.back), beside_back, align=0.5)
        return dialog(title, Column(*rows, footer), Width.WIDE)

    def card(
        self,
        name: str,
        title: str,
        picture: SquarePicture,
        go: Callable[[App], None],
        note: str = "",
    ) -> Widget:
        face = Column(
            Margin(Glow(picture), down=Gap.SMALL),
            Text(title, SUBHEADING, 0.5),
            Text(note or say(f"title.about.{name}"), NOTE, 0.5),
            gap=Gap.TINY,
        )
        return PlateButton(name, partial(self._choose, go), face)

    def lessons_card(self) -> Widget:
        picture = _art(figure(STUMPLING, "happy"))
        return self.card("lessons", say("title.lessons"), picture, destinations.open_lessons)

    def _choose(self, go: Callable[[App], None]) -> None:
        self.app.stack.pop()
        go(self.app)


class AloneScene(SubmenuScene):
    """Offers a game against the rivals, the daily challenge, the puzzles and the lessons.

    It also offers the latest unfinished solo game, which the title may have passed over.
    """

    def __init__(self, app: App) -> None:
        super().__init__(app)
        solo = (it for it in app.store.games.listed() if it.slot is SaveSlot.SOLO)
        self._unfinished = next((it for it in solo if it.can_open), None)

    def layout(self) -> Widget:
        faces = (
            Portrait(rival_person(it), PictureSize.LARGE)
            for it in ("dawdle", "timber", "tangle", "russet", "hoolet")
        )
        face = Column(
            Margin(Row(*map(Glow, faces), gap=Gap.LARGE, align=0.5), down=Gap.SMALL),
            Text(say("title.rivals"), HEADING, 0.5),
            Text(say("title.about.rivals"), NOTE, 0.5),
            gap=Gap.TINY,
        )
        rivals = PlateButton("rivals", partial(self._choose, destinations.open_solo), face)
        daily = self.card(
            "daily",
            say("title.daily"),
            _art("menu/calendar"),
            destinations.open_daily,
            self._streak(),
        )
        picture = Art(figure(LEADER, "fierce"), PictureSize.LARGE, colour=2)
        puzzles = self.card("puzzles", say("title.puzzles"), picture, destinations.open_puzzles)
        cards = Grid([daily, puzzles, self.lessons_card()])
        resume = partial(self._choose, self._continue)
        go_on = Sized(
            Button("go on", say("solo.go_on"), resume, "play", lit=True), width=Width.LIST
        )
        return self.menu(
            say("title.alone"), rivals, cards, beside_back=go_on if self._unfinished else None
        )

    def _continue(self, app: App) -> None:
        from game.desktop.menus.saved_games_scene import continue_game  # it imports the rules

        if self._unfinished:
            continue_game(app, self._unfinished)

    def _streak(self) -> str:
        progress, today = self.app.store.puzzles.contents, self.app.today()
        if progress.result(today).solved:
            return say("daily.card.solved")
        streak = progress.streak(today)
        return say("daily.card.streak", count=streak) if streak else ""


class MoreScene(SubmenuScene):
    """Offers the help, what has been played before, and the mods."""

    def layout(self) -> Widget:
        others = (
            ("rulebook", say("title.rulebook"), "menu/book", destinations.open_rulebook),
            ("mods", say("title.mods"), "menu/jigsaw", destinations.open_mods),
            ("saves", say("saves.title"), "menu/chest", destinations.open_saved_games),
            ("replays", say("title.replays"), "menu/hourglass", destinations.open_replays),
            ("fame", say("title.fame"), "ui/crown", destinations.open_hall_of_fame),
        )
        cards = (self.card(name, title, _art(art), go) for name, title, art, go in others)
        return self.menu(say("title.more"), Grid([self.lessons_card(), *cards], columns=3))


def _art(layers: str) -> SquarePicture:
    return Art(layers, PictureSize.LARGE)
