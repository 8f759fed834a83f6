"""The ways in which the player's rating is shown: on a card, on their page and after a game."""

from collections.abc import Sequence

from components.lobby import Person
from game.desktop.render.colours import ALARM, CREAM, GLOW, WELL
from game.desktop.solo.rating_chart import RatingChart
from game.desktop.ui.containers import Column, Row
from game.desktop.ui.panels import Panel
from game.desktop.ui.pictures import Glow, Icon, Portrait
from game.desktop.ui.spacing import Align, ByTextSize, Expand, Margin, Sized
from game.desktop.ui.text import Paragraph, Text
from game.desktop.ui.theme import DISPLAY, HEADING, LEAD, NOTE, SUBHEADING, Gap, PictureSize
from game.desktop.ui.widget import Widget
from game.formats.profile import FIRST_RATING, RatedGame
from game.session.solo.rating import SETTLING_GAMES
from resources.words import say


def ratings_of(games: Sequence[RatedGame]) -> list[int]:
    """List the rating before the first game, and then after each."""
    return [games[0].before if games else FIRST_RATING, *(game.after for game in games)]


def player_summary(player: Person, games: Sequence[RatedGame]) -> Widget:
    ratings = ratings_of(games)
    words = Column(
        Text(player.name, SUBHEADING),
        Text(str(ratings[-1]), DISPLAY),
        Text(say("solo.rating.title"), NOTE),
        gap=Gap.NONE,
        align=0.5,
    )
    chart = Sized(RatingChart(ratings), width=PictureSize.HUGE)
    return Row(Portrait(player, PictureSize.LARGE), Expand(words), ByTextSize(chart))


def player_figures(player: Person, games: Sequence[RatedGame]) -> Widget:
    ratings, to_go = ratings_of(games), SETTLING_GAMES - len(games)
    return Column(
        Margin(Glow(Portrait(player, PictureSize.HUGE)), down=Gap.SMALL),
        Text(player.name, HEADING, 0.5),
        Text(str(ratings[-1]), DISPLAY, 0.5),
        Text(say("solo.rating.best", rating=max(ratings)), LEAD, 0.5) if games else None,
        Paragraph(say("solo.rating.settling", count=to_go), NOTE, 0.5) if to_go > 0 else None,
        gap=Gap.SMALL,
        align=0.5,
    )


def rating_moved(game: RatedGame, progress: float) -> Widget:
    """Show a rating on its way to its new value. `progress` runs from 0 to 1."""
    change = game.after - game.before
    colour = GLOW if change > 0 else ALARM if change < 0 else CREAM
    row = Row(
        Text(str(round(game.before + change * progress)), HEADING.in_colour(CREAM)),
        Icon("up" if change > 0 else "down", PictureSize.TINY, colour) if change else None,
        Text(str(abs(change)), LEAD.in_colour(colour)) if change else None,
        gap=Gap.SMALL,
        align=0.5,
    )
    # Beside a rival's name, a bare number would be taken for the rival's rating.
    named = Column(Text(say("solo.rating.title"), NOTE, 0.5), row, gap=Gap.NONE)
    return Sized(Align(Panel(Margin(named, across=Gap.SMALL), WELL, WELL, padding=Gap.TINY)))
