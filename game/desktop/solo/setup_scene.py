"""The choices before a solo game: the rivals, how many of them, and the rules."""

from collections.abc import Callable
from functools import partial

from components.lobby import Person
from components.presets import PRESETS, QUICK, preset_of
from components.rivals import MOST_OPPONENTS, RIVALS
from game.base.running_mods import running
from game.bots.field.rivals.ratings import closest_rivals, ladder, rival_ratings
from game.desktop.core.app import App
from game.desktop.solo.games import remembered_player, start_game
from game.desktop.solo.name_scene import SoloNameScene
from game.desktop.solo.rating_scene import RatingScene
from game.desktop.solo.rating_widgets import player_summary
from game.desktop.solo.rival_widgets import rival_card, rival_details
from game.desktop.ui.buttons import Button, PlateButton
from game.desktop.ui.containers import Column, Grid, Row
from game.desktop.ui.panels import MenuPage
from game.desktop.ui.spacing import Expand, Sized
from game.desktop.ui.tabs import tabs
from game.desktop.ui.theme import BIG_BUTTON, BUTTON, Gap, Height, Width
from game.desktop.ui.widget import Widget
from game.desktop.ui.widget_scene import WidgetScene
from game.mods.plugins import on_the_field
from game.session.bot_names import placeholder_name
from game.session.solo.hot_seat import SoloHotSeat
from resources.words import say

_COLUMNS = 6


class SoloSetupScene(WidgetScene):
    """Starts with the closest match chosen, so that one press plays."""

    def __init__(self, app: App, play: Callable[[SoloHotSeat], None]) -> None:
        """`play` opens the field, once the game has been made."""
        super().__init__(app)
        profile, self._play = app.store.profile.contents, play
        self.preset = profile.preset or preset_of(app.settings.optional_rules) or QUICK
        self.chosen = self._matches()[: profile.opponents]  # the latest to be chosen is first
        self._chosen_for = profile.name
        self.focus = "begin"

    def update(self, seconds: float) -> None:
        """Someone else may have given their name meanwhile, and they have another rating."""
        if self._chosen_for != self._player.name:
            self._chosen_for, self.chosen = self._player.name, self._matches()[: len(self.chosen)]

    def layout(self) -> Widget:
        close, ratings = self._matches()[0], rival_ratings()
        cards = (
            rival_card(
                rival,
                ratings.get(rival),
                partial(self._choose, rival),
                chosen=rival in self.chosen,
                close=rival == close,
            )
            for rival in ladder()
        )
        shown = self.focus if self.focus in RIVALS else self.chosen[0]
        score = self.app.store.records.score(self._player.name, shown)
        middle = Row(
            Expand(self._you(), 2), Expand(rival_details(shown, score, close=shown == close), 3)
        )
        content = Column(
            Expand(Grid(cards, _COLUMNS, gap=Gap.BETWEEN_ROWS)),
            Sized(middle, height=Height.CARD),
            self._footer(),
        )
        about = say("solo.close_match", name=close.capitalize())
        if on_the_field(running()):
            about = say("solo.setup.mods_unrate")
        return MenuPage(say("solo.setup.title", count=len(self.chosen)), about, content)

    def _you(self) -> Widget:
        games = self.app.store.profile.contents.rated_games(self._player.name)
        face = player_summary(self._player, games)
        return PlateButton("you", lambda: self.app.stack.push(RatingScene(self.app)), face)

    def _footer(self) -> Widget:
        presets = {name: say(f"start.{name}.title") for name in PRESETS}
        counts = {
            f"against {count}": say("solo.setup.against", count=count)
            for count in range(1, MOST_OPPONENTS + 1)
        }
        begin = Button("begin", say("start.begin"), self._begin, "play", lit=True, style=BIG_BUTTON)
        return Row(
            Sized(Button("back", "", self.back, "left", style=BIG_BUTTON)),
            Expand(tabs(presets, self.preset, self._choose_preset, style=BUTTON), 2),
            Expand(
                tabs(counts, f"against {len(self.chosen)}", self._choose_count, style=BUTTON), 3
            ),
            Sized(begin, width=Width.SIDEBAR),
            gap=Gap.LARGE,
        )

    @property
    def _player(self) -> Person:
        return remembered_player(self.app) or Person(placeholder_name(), 0)

    def _matches(self) -> list[str]:
        return closest_rivals(self.app.store.profile.contents.rating(self._player.name))

    def _choose(self, rival: str) -> None:
        """The rival who was chosen longest ago makes way."""
        self.chosen = list(dict.fromkeys([rival, *self.chosen]))[: len(self.chosen)]

    def _choose_count(self, tab: str) -> None:
        self.chosen = list(dict.fromkeys([*self.chosen, *self._matches()]))[: int(tab.split()[1])]

    def _choose_preset(self, preset: str) -> None:
        self.preset = preset

    def _begin(self) -> None:
        preset, rivals = self.preset, self.chosen
        self.app.store.profile.change(lambda profile: profile.choose(preset, len(rivals)))
        solo = start_game(self.app, self._player, rivals, PRESETS[preset])
        self.app.stack.pop()
        self._play(solo)


def open_setup(app: App, play: Callable[[SoloHotSeat], None]) -> None:
    """Open the choices, after asking for a name if none is remembered."""

    def choose() -> None:
        app.stack.push(SoloSetupScene(app, play))

    if remembered_player(app):
        choose()
    else:
        app.stack.push(SoloNameScene(app, choose))
