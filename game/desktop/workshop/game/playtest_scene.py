"""In Test my game, bots play a game in the background, and the findings fill in as they come."""

from components.table.games import Game
from game.desktop.core.app import App
from game.desktop.ui.buttons import Button, back_button
from game.desktop.ui.containers import Column, Grid, Row
from game.desktop.ui.panels import DialogFrame
from game.desktop.ui.spacing import Expand, Margin, Sized, Spacer
from game.desktop.ui.text import Text
from game.desktop.ui.theme import NOTE, Gap, Width
from game.desktop.ui.widget import Widget
from game.desktop.workshop.game.coached_scene import CoachedScene
from game.desktop.workshop.game.finding_card import finding_card
from game.desktop.workshop.game.playtest_charts import PlaytestProgressBar
from game.formats.playtest_reports import PlaytestReport
from game.session.table.shipped_words import game_name
from game.workshop.findings import QUESTIONS
from game.workshop.guide import Advice, Guide
from game.workshop.playtests import continue_playtest
from resources.words import say

USUAL_PLAYERS = 3


class PlaytestScene(CoachedScene):
    """Runs a playtest, and shows a card for each question that it answers about the game."""

    overlay = True

    def __init__(self, app: App, key: str, game: Game, guide: Guide | None = None) -> None:
        super().__init__(app)
        self._key, self._game, self.guide = key, game, guide or Guide()
        self._earlier = app.store.creations.last_report(key)
        fewest, most = game.players
        players = self._earlier.players if self._earlier else USUAL_PLAYERS
        self.report = PlaytestReport(max(fewest, min(most, players)))

    def advice(self) -> Advice | None:
        return self.guide.in_test(self.report.progress >= 1) if self.guide.running else None

    def update(self, seconds: float) -> None:
        if self.report.progress >= 1:
            return
        self.app.request_redraw()
        if report := self.app.worker.ask(seconds, continue_playtest, self._game, self.report):
            self.report = report
            if report.progress >= 1:
                self.app.store.creations.keep_report(self._key, report)
                self.app.sounds.play("ended")

    def layout(self) -> Widget:
        game, report = self._game, self.report
        played = Text(say("trial.played", count=report.games + report.duels), NOTE, 0.5)
        cards = [finding_card(question, game, report, self._earlier) for question in QUESTIONS]
        content = Column(
            Column(played, PlaytestProgressBar(report.progress), gap=Gap.SMALL),
            Expand(Grid(cards, gap=Gap.SMALL)),
            Row(self._leave_button(), Spacer(), self._players_button()),
        )
        title = say("trial.title", game=game_name(game))
        return Margin(DialogFrame(title, content), Gap.MEDIUM)

    def _leave_button(self) -> Widget:
        if self.report.progress >= 1:
            return back_button(self.back)
        return Sized(Button("back", say("trial.stop"), self.back, "close"), width=Width.BUTTON)

    def _players_button(self) -> Widget:
        fewest, most = self._game.players
        label = say("trial.players", count=self.report.players)
        press = self._restart_with_more_players if fewest < most else None
        return Sized(Button("players", label, press, "people"), width=Width.SIDEBAR)

    def _restart_with_more_players(self) -> None:
        """After the most players, go round to the fewest."""
        (fewest, most), players = self._game.players, self.report.players
        self.report = PlaytestReport(players + 1 if players < most else fewest)
