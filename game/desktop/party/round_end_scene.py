"""The end of a round: applause for the winner, over a field with nothing hidden."""

import math
from collections.abc import Sequence
from functools import partial

from components.lobby import SEATS, LobbyView, Person, Phase
from game.desktop.core.app import App
from game.desktop.figures.fireworks import Fireworks
from game.desktop.party.finale.opening import ask_to_end_evening, can_end_evening
from game.desktop.party.party_scene import PartyScene
from game.desktop.party.pause_scene import PauseScene
from game.desktop.party.players_podium import PlayersPodium
from game.desktop.party.round_recap import RoundRecap
from game.desktop.party.round_scores import RightBackers, has_counted, team_tallies, winners_tally
from game.desktop.render.colours import GOLD, gang_colour
from game.desktop.replay.field_replay_scene import FieldReplayScene
from game.desktop.replay.review_scene import open_review
from game.desktop.ui.buttons import Button
from game.desktop.ui.containers import Column, Overlay, Row
from game.desktop.ui.panels import Panel
from game.desktop.ui.prompts import Prompt
from game.desktop.ui.spacing import Align, Expand, Margin, Sized, Spacer
from game.desktop.ui.text import Paragraph, Text
from game.desktop.ui.theme import (
    BIG_BUTTON,
    BODY,
    DIALOG_RADIUS,
    EXPLANATION,
    HEADING,
    NOTE,
    TITLE,
    Gap,
    Width,
)
from game.desktop.ui.widget import Widget
from game.rounds.team_words import won_title
from resources.controls import Intent
from resources.grammar import listed, with_commas
from resources.words import say

DIMMING = 1.0  # any less, and the side panels' words show through the celebration
LINGER_SECONDS = 3  # the countdown waits for this long after somebody moves about the card
WINNER_COUNTS_AT, BACKERS_COUNT_AT, COUNT_SECONDS = 0.5, 1.3, 0.8


class RoundEndScene(PartyScene):
    """Says who won, how, and who plays next, and counts down to the next round."""

    overlay = True
    guard = 0.6  # whoever was skipping the last animation should still see who won

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._fireworks = Fireworks()
        self._studying = False  # only the field is shown, and the countdown waits
        self.dimming = DIMMING
        self.focus = "next"
        self._shown_for = 0.0  # at the animation speed
        self._stirred_at = -math.inf  # an age
        self._recap: RoundRecap | None = None
        session = app.games.party.session
        if session.round is not None and session.round.turns:
            self._recap = RoundRecap(session.round, session.players, session.summaries)

    def update(self, seconds: float) -> None:
        party = self.app.games.party
        party.tick(0 if self._countdown_waits else seconds)
        lobby = party.session.lobby
        if lobby.phase is not Phase.OVER or lobby.paused:
            self.app.stack.pop()
        winner = _winner(lobby)
        self._fireworks.update(seconds, self.age, winner.colour if winner else None)
        self._animate(seconds * self.app.settings.speed / 100, lobby)

    def intend(self, intent: Intent) -> None:
        self._stirred_at = self.age
        super().intend(intent)

    def repeat(self, direction: Intent) -> None:
        self._stirred_at = self.age
        super().repeat(direction)

    def hover(self, x: float, y: float) -> bool:
        self._stirred_at = self.age
        return super().hover(x, y)

    def back(self) -> None:
        if self._studying:
            self._toggle_studying()
        else:
            self.app.stack.push(PauseScene(self.app))

    def prompts(self) -> Sequence[Prompt]:
        if self._studying:
            return [Prompt(Intent.BACK, say("button.back"), "left", self.back)]
        if self._seconds_left() is None:
            return []
        return [
            Prompt(Intent.JOIN, say("lobby.sign_in"), "plus", self.join),
            Prompt(Intent.BACK, say("field.menu"), "pause", self.back),
        ]

    def layout(self) -> Widget:
        lobby, seconds = self.app.games.party.session.lobby, self._seconds_left()
        if self._studying or seconds is None:
            return Spacer()
        winner = _winner(lobby)
        edge = gang_colour(winner.colour) if winner else GOLD
        card = partial(Panel, edge=edge, padding=Gap.LARGE, radius=DIALOG_RADIUS, line=3)
        result = card(Column(self._result(lobby), self._buttons(seconds), gap=Gap.LARGE))
        podium = PlayersPodium(lobby.seats, winner, self._fireworks, lobby.winners[1:])
        right = Sized(Column(Expand(podium), result, gap=Gap.NONE), width=Width.DIALOG)
        cards: Widget = Align(right, y=None)
        if self._recap:
            # The left card is drawn last, so that no firework goes off over its board.
            left = Sized(card(self._how(self._recap)), width=Width.LIST)
            both = Overlay(Align(right, 1, None), Align(left, 0, None))
            cards = Align(Sized(both, width=Width.FULL), y=None)
        return Margin(cards, top=Gap.LARGE, bottom=Gap.MEDIUM)

    @property
    def _countdown_waits(self) -> bool:
        """It waits until the card has told its story, and while somebody is busy with it."""
        counted = self._shown_for >= BACKERS_COUNT_AT + COUNT_SECONDS
        told = counted and (self._recap is None or self._recap.board.seen)
        return self._studying or not told or self.age - self._stirred_at < LINGER_SECONDS

    def _animate(self, seconds: float, lobby: LobbyView) -> None:
        """Play the last move, and count the scores up, each with a chime."""
        if self._recap:
            self._recap.board.update(seconds)
        counts = {WINNER_COUNTS_AT: _winner(lobby), BACKERS_COUNT_AT: _right_backers(lobby)}
        waiting = [at for at, who in counts.items() if who and not has_counted(self._progress(at))]
        self._shown_for += seconds
        if any(has_counted(self._progress(at)) for at in waiting):
            self.app.sounds.play("gem")
        if any(who and self._progress(at) < 1 for at, who in counts.items()):
            self.app.request_redraw()

    def _progress(self, starts_at: float) -> float:
        """Say how far a count-up has got, from 0 to 1. With reduced motion, it makes one step."""
        progress = max(0, min(1, (self._shown_for - starts_at) / COUNT_SECONDS))
        return float(has_counted(progress)) if self.app.settings.reduced_motion else progress

    def _how(self, recap: RoundRecap) -> Widget:
        end = partial(ask_to_end_evening, self.app, self.app.games.party.session.resume)
        button = Button("end_evening", say("pause.end_evening"), end, "goodnight")
        review = Button("review", say("review.open"), self._review, "chart")
        ending = button if can_end_evening(self.app) else None
        return Column(Expand(recap.layout()), Row(Expand(review), ending and Expand(ending, 1.5)))

    def _seconds_left(self) -> int | None:
        """Return the countdown, or None once the party has moved on."""
        session = self.app.games.party.session
        clock = session.clock()
        if session.lobby.phase is not Phase.OVER or clock is None:
            return None
        left, _ = clock
        return math.ceil(left)

    def _result(self, lobby: LobbyView) -> Widget:
        title = won_title([winner.name for winner in lobby.winners])
        waiting = self.app.games.party.session.coming_down()
        up_next = say("end.next", names=with_commas(waiting)) if waiting else say("end.same")
        return Column(
            self._heading(title, lobby.winners),
            self._backers(lobby),
            Text(self._who_stays(lobby), BODY, 0.5),
            Paragraph(up_next, EXPLANATION, align=0.5),
            gap=Gap.SMALL,
        )

    def _heading(self, title: str, winners: Sequence[Person]) -> Widget:
        progress = self._progress(WINNER_COUNTS_AT)
        scorers = [it for it in winners if it.wins]  # someone who has signed out has no score
        if len(winners) > 1:
            return Column(Text(title, HEADING, 0.5), team_tallies(scorers, progress), gap=Gap.TINY)
        tally = Sized(Align(winners_tally(scorers[0].wins, progress))) if scorers else None
        return Row(Text(title, TITLE, 0.5), tally, gap=Gap.LARGE, align=0.5)

    def _backers(self, lobby: LobbyView) -> Widget | None:
        if backers := _right_backers(lobby):
            return RightBackers(backers, self._progress(BACKERS_COUNT_AT))
        backed_a_loser = _winner(lobby) and any(person.backing for person in lobby.people)
        return Text(say("ending.nobody_backed"), NOTE, 0.5) if backed_a_loser else None

    def _who_stays(self, lobby: LobbyView) -> str:
        winners = lobby.winners
        if len(winners) in (0, SEATS):
            return say("end.all_queue")
        streak = min(winner.streak for winner in winners)
        if streak > 1 and not has_counted(self._progress(WINNER_COUNTS_AT)):
            return ""  # a run is a score too
        limit = self.app.games.party.session.house.streak_limit
        retiring = [winner.name for winner in winners if limit and winner.streak >= limit]
        if len(winners) == 1:
            stays = "end.stays_on" if streak == 1 else "end.stays"
            return say("end.retires" if retiring else stays, count=streak)
        if retiring:
            return say("teams.retire", names=listed(retiring))
        return say("teams.stay" if streak > 1 else "teams.stay_on", count=streak)

    def _buttons(self, seconds: int) -> Widget:
        move_on = self.app.games.party.session.move_on
        go = Button("next", say("end.go", seconds=seconds), move_on, "play", lit=True)
        row = Row(
            Expand(Button("study", say("end.study"), self._toggle_studying, "eye"), share=2),
            Expand(Button("again", say("end.again"), self._watch_again, "undo"), share=2),
            Expand(go, share=3),
        )
        return Sized(row, height=BIG_BUTTON.height)

    def _toggle_studying(self) -> None:
        self._studying = not self._studying
        self.dimming = 0 if self._studying else DIMMING

    def _watch_again(self) -> None:
        if replay := self.app.games.party.session.snapshot().replay:
            self.app.stack.push(FieldReplayScene(self.app, replay, replay.history()))

    def _review(self) -> None:
        if replay := self.app.games.party.session.snapshot().replay:
            open_review(self.app, replay)


def _winner(lobby: LobbyView) -> Person | None:
    """The first winner gives the card its colour."""
    return next(iter(lobby.winners), None)


def _right_backers(lobby: LobbyView) -> list[Person]:
    names = [winner.name for winner in lobby.winners]
    scored = (person for person in lobby.people if person.backer_points)
    return [person for person in scored if person.backing in names]
