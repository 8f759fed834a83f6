"""The player's own page: their rating, its chart, and the way to change who is playing."""

from components.lobby import Person
from game.bots.field.rivals.ratings import rival_ratings
from game.desktop.solo.claiming import offer_old_records, unclaimed_rounds
from game.desktop.solo.games import remembered_player
from game.desktop.solo.name_scene import SoloNameScene
from game.desktop.solo.rating_chart import RatingChart
from game.desktop.solo.rating_widgets import player_figures, ratings_of
from game.desktop.ui.buttons import Button, back_button
from game.desktop.ui.containers import Column, Row
from game.desktop.ui.panels import MenuPage, Panel
from game.desktop.ui.spacing import Expand, Sized, Spacer
from game.desktop.ui.theme import Width
from game.desktop.ui.widget import Widget
from game.desktop.ui.widget_scene import WidgetScene
from game.session.bot_names import placeholder_name
from resources.words import say


class RatingScene(WidgetScene):
    """Charts the rating after each rated game, against the ratings of the rivals."""

    def layout(self) -> Widget:
        app = self.app
        player = remembered_player(app) or Person(placeholder_name(), 0)
        games = app.store.profile.contents.rated_games(player.name)
        figures = Sized(Panel(player_figures(player, games)), width=Width.SIDEBAR)
        chart = Panel(RatingChart(ratings_of(games), rival_ratings()))
        claim = Button(
            "claim", say("solo.claim.button"), lambda: offer_old_records(app, player.name), "crown"
        )
        rename = Button(
            "rename", say("solo.name.change"), lambda: app.stack.push(SoloNameScene(app)), "people"
        )
        footer = Row(
            back_button(self.back),
            Spacer(),
            claim if unclaimed_rounds(app, player.name) else None,
            rename,
        )
        content = Column(Expand(Row(figures, Expand(chart))), footer)
        about = say("solo.rating.about" if games else "solo.rating.none")
        return MenuPage(say("solo.rating.title"), about, content)
