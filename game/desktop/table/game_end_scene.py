"""Ends a table game."""

from components.lobby import Person
from game.desktop.core.app import App
from game.desktop.figures.fireworks import Fireworks
from game.desktop.render.colours import FADED, GOLD
from game.desktop.replay.table_replay_scene import TableReplayScene
from game.desktop.table.gold_panel import gold_panel
from game.desktop.table.team_podium import TeamPodium
from game.desktop.ui.buttons import Button
from game.desktop.ui.containers import Column, Grid
from game.desktop.ui.pictures import Portrait
from game.desktop.ui.spacing import Align, Expand, FirstThatFits, Margin
from game.desktop.ui.text import Text
from game.desktop.ui.theme import (
    BIG_BUTTON,
    BODY,
    EXPLANATION,
    SMALL_TEXT,
    TITLE,
    Gap,
    PictureSize,
    Width,
)
from game.desktop.ui.widget import Widget
from game.desktop.ui.widget_scene import WidgetScene
from game.session.table.hot_seat import TableHotSeat
from game.session.table.labels import ending
from game.session.table.standings import standing
from resources.table_art import colour_of
from resources.words import say


class TableEndScene(WidgetScene):
    """Applauds the winner, shows the score at this table, and offers another game."""

    overlay = True
    dimming = 0.8
    guard = 1.5  # a child who is still pressing must see who won

    def __init__(self, app: App, hot_seat: TableHotSeat) -> None:
        super().__init__(app)
        self._hot_seat, self._view, self._fireworks = hot_seat, hot_seat.view(), Fireworks()
        self._winner = self._view.result.winner if self._view.result else None
        team = () if self._winner is None else self._view.seats[self._winner].team
        self._team = [self._view.cast[number].shroom for number in team]
        game = hot_seat.session.game
        self._standings = [
            standing(game, self._view, seat) for seat in range(len(self._view.seats))
        ]
        self.focus = "next"

    def update(self, seconds: float) -> None:
        colour = colour_of(self._team[0]) if self._team else 1
        self._fireworks.update(seconds, self.age, None if self._winner is None else colour)

    def back(self) -> None:
        self.app.stack.close_base()

    def layout(self) -> Widget:
        players = self._hot_seat.players
        winner = None if self._winner is None else players[self._winner]
        title, about = ending(self._hot_seat.session, self._view)
        buttons = (
            Button("back", say("table.end.other"), self.back, "cards"),
            Button("again", say("end.again"), self._watch, "undo"),
            Button("next", say("table.end.again"), self._again, "play", lit=True, style=BIG_BUTTON),
        )
        scores = list(map(_score, players, self._standings))
        content = Column(
            Text(title, TITLE, 0.5),
            FirstThatFits(*(Align(Grid(scores, gap=gap)) for gap in (Gap.HUGE, Gap.SMALL))),
            Margin(Text(about, EXPLANATION, 0.5), down=Gap.TINY),
            Grid(buttons),
            gap=Gap.SMALL,
        )
        podium = TeamPodium(winner, self._team, self._fireworks)
        page = Column(Expand(podium), gold_panel(content, Width.WIDE), gap=Gap.NONE)
        return Margin(page, bottom=Gap.MEDIUM)

    def _again(self) -> None:
        self.app.games.sit_down(self._hot_seat.session.next_game())
        self.app.stack.pop()

    def _watch(self) -> None:
        replay = self._hot_seat.session.replay(abandoned=self._view.result is None)
        self.app.stack.push(TableReplayScene(self.app, replay))


def _score(person: Person, standing: str) -> Widget:
    wins = say("card.wins", count=person.wins)
    return Column(
        Portrait(person, PictureSize.MEDIUM),
        Text(person.name, BODY, 0.5),
        Text(standing, SMALL_TEXT, 0.5) if standing else None,
        Text(wins, SMALL_TEXT.in_colour(GOLD if person.wins else FADED), 0.5),
        gap=Gap.NONE,
    )
