"""The first screen, from which every part of the game is opened.

It must appear before the rules and numpy are imported, so each scene that it opens is imported
only when its button is pressed.
"""

from functools import partial

from components.lobby import BOT_LEVELS
from game import VERSION
from game.base.running_mods import running
from game.desktop.core.app import App
from game.desktop.menus.title_art import CardsAndDie, Logo, TitleBackdrop, TwoShroomiez
from game.desktop.render.colours import CREAM
from game.desktop.ui.buttons import Button, PlateButton, Press
from game.desktop.ui.containers import Column, Grid, Overlay, Row
from game.desktop.ui.spacing import Align, Expand, Margin, Sized, Spacer
from game.desktop.ui.text import Text
from game.desktop.ui.theme import BIG_BUTTON, BODY, COMPACT_BUTTON, SUBHEADING, Gap, Width
from game.desktop.ui.widget import Widget
from game.desktop.ui.widget_scene import WidgetScene
from resources.words import say

LOOK_AGAIN_SECONDS = 2


class TitleScene(WidgetScene):
    """Starts or continues a party or a game against a bot, and leads to every other screen."""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._can_continue = False
        self._since_looking = 0.0
        self._saves_may_have_changed = True

    def back(self) -> None:
        """Do nothing, since Escape never quits."""

    def update(self, seconds: float) -> None:
        """A save may arrive meanwhile, from a sync service or dropped on the window."""
        self._since_looking += seconds
        if self._since_looking >= LOOK_AGAIN_SECONDS and not self._can_continue:
            self._since_looking, self._saves_may_have_changed = 0, True

    def leave(self) -> None:
        self._saves_may_have_changed = True

    def refocus(self) -> bool:
        """Fall back on the highlighted button, and not on the first."""
        lost = super().refocus()
        if lost:
            self.focus = "continue" if self._can_continue else "play"
        return lost

    def layout(self) -> Widget:
        self._look_for_saves()
        games = Row(
            Expand(_picture_button("workshop", TwoShroomiez(), self._open_workshop)),
            Expand(Column(self._party_buttons(), self._bot_buttons()), share=4),
            Expand(_picture_button("table", CardsAndDie(), self._open_table_games)),
        )
        menu = Column(
            Column(
                Logo(), Text(say("title.tagline"), SUBHEADING.in_colour(CREAM), 0.5), gap=Gap.NONE
            ),
            Spacer(Gap.NONE),
            games,
            Margin(self._other_buttons(), across=Gap.VAST),
        )
        return Overlay(
            TitleBackdrop(say("title.version", version=VERSION)),
            Margin(Align(Sized(menu, width=Width.FULL), y=0), Gap.MEDIUM),
            Margin(Align(self._corner_buttons(), x=None, y=0), Gap.MEDIUM),
        )

    def _look_for_saves(self) -> None:
        """Ask the disk once on each return to this screen, and not on every frame."""
        if self._saves_may_have_changed and self is self.app.stack.top:
            latest = self.app.store.games.last_played() or self.app.games.under_way()
            self._can_continue = latest is not None
            self._saves_may_have_changed = False

    def _party_buttons(self) -> Widget:
        big = partial(Button, style=BIG_BUTTON)
        if not self._can_continue:
            return big("play", say("title.play"), self._open_party, "people", lit=True)
        return Grid(
            [
                big("continue", say("title.continue"), self._continue, "play", lit=True),
                big("play", say("title.afresh"), self._open_party, "people"),
            ]
        )

    def _bot_buttons(self) -> Widget:
        buttons = [
            _button(level, say(f"title.bot.{level}"), partial(self._play_bot, level), "bot")
            for level in BOT_LEVELS
        ]
        saves = _button("saves", say("saves.title"), self._open_saved_games, "folder")
        return Row(*buttons, saves, align=0.5) if self._can_continue else Grid(buttons)

    def _other_buttons(self) -> Widget:
        return Grid(
            [
                _button("lessons", say("title.lessons"), self._open_lessons, "cap"),
                _button("rulebook", say("title.rulebook"), self._open_rulebook, "book"),
                _button("puzzles", say("title.puzzles"), self._open_puzzles, "question"),
                _button("replays", say("title.replays"), self._open_replays, "eye"),
                _button("fame", say("title.fame"), self._open_hall_of_fame, "star"),
            ]
        )

    def _corner_buttons(self) -> Widget:
        mods = say("title.mods_on", count=len(running())) if running() else say("title.mods")
        left = Column(
            _button("settings", say("title.settings"), self._open_settings, "gear"),
            _button("mods", mods, self._open_mods, "plug"),
        )
        return Row(left, Spacer(), Column(_button("quit", say("title.quit"), self._quit, "door")))

    def _continue(self) -> None:
        """Go on with the game that was played last."""
        from game.desktop.menus.saved_games_scene import continue_game

        self._saves_may_have_changed = True  # a damaged save is set aside
        games = self.app.games
        if saved := self.app.store.games.last_played():
            continue_game(self.app, saved)
        elif (slot := games.under_way()) and games.resume(slot):
            self._open_lobby()

    def _open_party(self) -> None:
        self.app.games.new_party()
        self.focus = "continue"
        self._open_lobby()

    def _play_bot(self, level: str) -> None:
        from game.desktop.solo.quick_game import start_quick_game

        start_quick_game(self.app.games, level)
        self.focus = "continue"
        self._open_lobby()

    def _quit(self) -> None:
        self.app.request_quit()

    def _open_saved_games(self) -> None:
        from game.desktop.menus.saved_games_scene import SavedGamesScene

        self.app.stack.push(SavedGamesScene(self.app))

    def _open_lobby(self) -> None:
        from game.desktop.party.lobby_scene import LobbyScene

        self.app.stack.push(LobbyScene(self.app))

    def _open_table_games(self) -> None:
        from game.desktop.table.setup.setup_scene import TableSetupScene

        self.app.stack.push(TableSetupScene(self.app))

    def _open_workshop(self) -> None:
        from game.desktop.workshop.workshop_scene import WorkshopScene

        self.app.stack.push(WorkshopScene(self.app))

    def _open_lessons(self) -> None:
        from game.desktop.learn.lesson_list_scene import LessonListScene

        self.app.stack.push(LessonListScene(self.app))

    def _open_rulebook(self) -> None:
        from game.desktop.learn.rulebook_scene import RulebookScene

        self.app.stack.push(RulebookScene(self.app))

    def _open_puzzles(self) -> None:
        from game.desktop.solo.puzzle_list_scene import PuzzleListScene

        self.app.stack.push(PuzzleListScene(self.app))

    def _open_replays(self) -> None:
        from game.desktop.replay.replay_list_scene import ReplayListScene

        self.app.stack.push(ReplayListScene(self.app))

    def _open_hall_of_fame(self) -> None:
        from game.desktop.menus.hall_of_fame_scene import HallOfFameScene

        self.app.stack.push(HallOfFameScene(self.app))

    def _open_settings(self) -> None:
        from game.desktop.settings.settings_scene import SettingsScene

        self.app.stack.push(SettingsScene(self.app))

    def _open_mods(self) -> None:
        from game.desktop.menus.mods_scene import ModsScene

        self.app.stack.push(ModsScene(self.app))


def _button(name: str, label: str, press: Press, icon: str) -> Widget:
    return Button(name, label, press, icon, style=COMPACT_BUTTON)


def _picture_button(name: str, picture: Widget, press: Press) -> Widget:
    face = Column(Expand(picture), Text(say(f"title.{name}"), BODY, 0.5), gap=Gap.NONE)
    return PlateButton(name, press, face, padding=Gap.SMALL)
