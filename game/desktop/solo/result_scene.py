"""The end of a solo game. It waits for as long as the player likes."""

from collections.abc import Callable, Sequence
from functools import partial

from components.lobby import Person
from components.world import PUBLIC
from game.bots.field.rivals.ratings import closest_rivals
from game.desktop.core.app import App
from game.desktop.figures.fireworks import Fireworks
from game.desktop.party.players_podium import PlayersPodium
from game.desktop.party.round_recap import RoundRecap
from game.desktop.render.colours import GOLD, gang_colour
from game.desktop.replay.review_scene import open_review
from game.desktop.solo.claiming import OLD_NAME
from game.desktop.solo.games import remembered_player, start_game, status_of
from game.desktop.solo.rating_widgets import rating_moved
from game.desktop.solo.rival_widgets import quoted_remark
from game.desktop.solo.setup_scene import open_setup
from game.desktop.ui.buttons import Button
from game.desktop.ui.containers import Column, Grid, Overlay, Row
from game.desktop.ui.panels import Panel
from game.desktop.ui.prompts import Prompt
from game.desktop.ui.spacing import Align, Expand, Margin, Sized, Spacer
from game.desktop.ui.text import Paragraph, Text
from game.desktop.ui.theme import BIG_BUTTON, DIALOG_RADIUS, NOTE, TITLE, Gap, Width
from game.desktop.ui.widget import Widget
from game.desktop.ui.widget_scene import WidgetScene
from game.rounds.team_words import won_title
from game.session.solo.hot_seat import SoloHotSeat
from game.session.solo.rating import scores
from game.session.solo.remarks import last_word
from game.session.solo.starting import rivals_for
from resources.controls import Intent
from resources.words import say

DIMMING = 1.0  # any less, and the side panels' words show through the cards
COUNT_STARTS_AT, COUNT_SECONDS = 0.5, 0.9


class SoloResultScene(WidgetScene):
    """Says how the game went and what it did to the rating, and offers a review and a rematch."""

    overlay = True
    guard = 0.6  # whoever was skipping the last animation should still see who won

    def __init__(
        self,
        app: App,
        solo: SoloHotSeat,
        watch: Callable[[], None],
        play: Callable[[SoloHotSeat], None],
    ) -> None:
        """`watch` lets the others play on, and `play` opens the field of another game."""
        super().__init__(app)
        session, history = solo.session, solo.session.round
        assert history is not None
        self._solo, self._history, self._watch, self._play = solo, history, watch, play
        self._seats, self._result = session.lobby.seats, history.view(PUBLIC).result
        winner = self._result.winner if self._result else None
        self._winners = [self._seats[gang] for gang in self._result.winners] if self._result else []
        self._winner = next(iter(self._winners), None)
        scored = scores(history, solo.gang)
        rivals = {gang: it for gang, it in solo.rivals.items() if winner in (None, gang, solo.gang)}
        self._remark = last_word(scored, rivals)
        self._rated = app.store.profile.contents.rated_game(session.round_name)
        self._recap = RoundRecap(history, session.players, session.summaries, solo.gang)
        self._fireworks = Fireworks()
        self._studying = False  # only the field is shown
        self.dimming, self.focus = DIMMING, "rematch"

    def update(self, seconds: float) -> None:
        won = any(not winner.bot for winner in self._winners)
        self._fireworks.update(seconds, self.age, self._solo.player.colour if won else None)
        self._recap.board.update(seconds * self.app.settings.speed / 100)
        if self.age < COUNT_STARTS_AT + COUNT_SECONDS:
            self.app.request_redraw()

    def back(self) -> None:
        if self._studying:
            self._toggle_studying()
        elif self.age >= self.guard:
            self._close()

    def prompts(self) -> Sequence[Prompt]:
        if self._studying:
            return [Prompt(Intent.BACK, say("button.back"), "left", self.back)]
        leave = Prompt(Intent.BACK, say("pause.title_screen"), "house", self.back)
        return [Prompt(Intent.CONFIRM, say("button.choose")), leave]

    def layout(self) -> Widget:
        if self._studying:
            return Spacer()
        edge = gang_colour(self._winner.colour) if self._winner else GOLD
        card = partial(Panel, edge=edge, padding=Gap.LARGE, radius=DIALOG_RADIUS, line=3)
        podium = PlayersPodium(self._seats, self._winner, self._fireworks, self._winners[1:])
        outcome = card(Column(self._outcome(), self._buttons()))
        right = Sized(Column(Expand(podium), outcome, gap=Gap.NONE), width=Width.DIALOG)
        left = Sized(card(self._recap.layout()), width=Width.LIST)
        # The left card is drawn last, so that no firework goes off over its board.
        both = Overlay(Align(right, 1, None), Align(left, 0, None))
        return Margin(
            Align(Sized(both, width=Width.FULL), y=None), top=Gap.LARGE, bottom=Gap.MEDIUM
        )

    def _outcome(self) -> Widget:
        remark = self._remark
        return Column(
            Row(Text(self._title(), TITLE, 0.5), self._rating(), gap=Gap.LARGE, align=0.5),
            quoted_remark(self._seats[remark.gang], remark) if remark else None,
            Paragraph(self._footnote(), NOTE, 0.5),
            gap=Gap.SMALL,
        )

    def _title(self) -> str:
        if self._winner is None:
            return say("end.drawn" if self._result else "solo.result.out")
        if all(winner.bot for winner in self._winners):
            return won_title([winner.name for winner in self._winners])
        return say("teams.your_team_won" if self._winners[1:] else "solo.result.won")

    def _rating(self) -> Widget | None:
        progress = max(0, min(1, (self.age - COUNT_STARTS_AT) / COUNT_SECONDS))
        shown = 1 if self.app.settings.reduced_motion else progress
        return rating_moved(self._rated, shown) if self._rated else None

    def _footnote(self) -> str:
        if self._rated is None:
            return say(f"solo.status.{status_of(self.app, self._solo)}")
        return say("solo.close_match", name=closest_rivals(self._rated.after)[0].capitalize())

    def _buttons(self) -> Widget:
        big = partial(Button, style=BIG_BUTTON)
        review = big("review", say("solo.result.review"), self._review, "star")
        rematch = big("rematch", say("solo.result.rematch"), self._rematch, "redo", lit=True)
        look = Button("study", say("end.study"), self._toggle_studying, "eye")
        watch = Button("watch", say("solo.result.watch"), self._watch_the_rest, "eye")
        others = Button("rivals", say("solo.result.rivals"), self._choose_rivals, "people")
        return Column(Grid([review, rematch]), Grid([look if self._result else watch, others]))

    def _toggle_studying(self) -> None:
        self._studying = not self._studying
        self.dimming = 0 if self._studying else DIMMING

    def _watch_the_rest(self) -> None:
        self.app.stack.pop()
        self._watch()

    def _review(self) -> None:
        """The player is out of an unfinished round, so its secrets are theirs to see."""
        if replay := self._solo.session.replay(abandoned=self._result is None):
            open_review(self.app, replay, self._solo.gang)

    def _rematch(self) -> None:
        """Someone who played as Player in an earlier version goes on under their own name."""
        own = self._solo.player
        known = remembered_player(self.app) if own.name == OLD_NAME else None
        player = known or Person(own.name, own.badge)
        rating = self.app.store.profile.contents.rating(player.name)
        rivals = rivals_for([seat for seat in self._seats if seat.bot], player, rating)
        self._close()
        self._play(start_game(self.app, player, rivals, self._history.opening.optional_rules))

    def _choose_rivals(self) -> None:
        self._close()
        open_setup(self.app, self._play)

    def _close(self) -> None:
        self._solo.close()
        self.app.games.save()  # the title screen looks at once for a game to continue
        self.app.stack.close_base()
