"""The end of a round: applause for the winner, over a field with nothing hidden."""

import math
from collections.abc import Sequence

from components.lobby import LobbyView, Person, Phase
from game.desktop.core.app import App
from game.desktop.figures.fireworks import Fireworks
from game.desktop.party.party_scene import PartyScene
from game.desktop.party.pause_scene import PauseScene
from game.desktop.party.players_podium import PlayersPodium
from game.desktop.render.colours import GOLD, gang_colour
from game.desktop.replay.field_replay_scene import FieldReplayScene
from game.desktop.ui.buttons import Button
from game.desktop.ui.containers import Column, Row
from game.desktop.ui.panels import Panel
from game.desktop.ui.prompts import Prompt
from game.desktop.ui.spacing import Align, Expand, Margin, Sized, Spacer
from game.desktop.ui.text import Paragraph, Text
from game.desktop.ui.theme import BIG_BUTTON, DIALOG_RADIUS, EXPLANATION, LEAD, TITLE, Gap, Width
from game.desktop.ui.widget import Widget
from resources.controls import Intent
from resources.words import say

DIMMING = 0.66


class RoundEndScene(PartyScene):
    """Says who won and who plays next, and counts down to the next round."""

    overlay = True
    guard = 0.6  # whoever was skipping the last animation should still see who won

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._fireworks = Fireworks()
        self._studying = False  # only the field is shown, and the countdown waits
        self.dimming = DIMMING
        self.focus = "next"

    def update(self, seconds: float) -> None:
        party = self.app.games.party
        party.tick(0 if self._studying else seconds)
        lobby = party.session.lobby
        if lobby.phase is not Phase.OVER or lobby.paused:
            self.app.stack.pop()
        winner = _winner(lobby)
        self._fireworks.update(seconds, self.age, winner.colour if winner else None)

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
        content = Column(self._result(winner), self._buttons(seconds), gap=Gap.HUGE)
        panel = Panel(content, edge=edge, padding=Gap.LARGE, radius=DIALOG_RADIUS, line=3)
        podium = PlayersPodium(lobby.seats, winner, self._fireworks)
        column = Column(Expand(podium), panel, gap=Gap.NONE)
        return Margin(Align(Sized(column, width=Width.DIALOG), y=None), bottom=Gap.HUGE)

    def _seconds_left(self) -> int | None:
        """Return the countdown, or None once the party has moved on."""
        session = self.app.games.party.session
        clock = session.clock()
        if session.lobby.phase is not Phase.OVER or clock is None:
            return None
        left, _ = clock
        return math.ceil(left)

    def _result(self, winner: Person | None) -> Widget:
        title = say("end.won", name=winner.name) if winner else say("end.drawn")
        waiting = self.app.games.party.session.coming_down()
        up_next = say("end.next", names=", ".join(waiting)) if waiting else say("end.same")
        return Column(
            Text(title, TITLE, 0.5),
            Text(self._who_stays(winner), LEAD, 0.5),
            Paragraph(up_next, EXPLANATION, align=0.5),
            gap=Gap.SMALL,
        )

    def _who_stays(self, winner: Person | None) -> str:
        if winner is None:
            return say("end.all_queue")
        limit = self.app.games.party.session.house.streak_limit
        key = "end.retires" if limit and winner.streak >= limit else "end.stays"
        return say(key, count=winner.streak)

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


def _winner(lobby: LobbyView) -> Person | None:
    winner = lobby.result.winner if lobby.result else None
    return None if winner is None else lobby.seats[winner]
