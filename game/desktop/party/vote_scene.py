"""The dialog for a vote, which passes only if everyone says yes."""

from functools import partial

from components.lobby import Person
from game.desktop.core.app import App
from game.desktop.render.colours import CREAM, GLOW, WELL
from game.desktop.ui.buttons import Button
from game.desktop.ui.containers import Column, Grid, Overlay, Row
from game.desktop.ui.panels import Panel, dialog
from game.desktop.ui.pictures import Art, Icon, Portrait
from game.desktop.ui.prompts import Prompt
from game.desktop.ui.spacing import Align, Expand, Margin, Sized, Spacer
from game.desktop.ui.text import Paragraph, Text
from game.desktop.ui.theme import COMPACT_BUTTON, EXPLANATION, NOTE, SUBHEADING, Gap, PictureSize
from game.desktop.ui.widget import Widget
from game.desktop.ui.widget_scene import WidgetScene
from resources.controls import Intent
from resources.words import say


class VoteScene(WidgetScene):
    """Gives each voter a yes and a no, and closes as soon as the vote is decided."""

    overlay = True
    guard = 0.5  # the game may offer a vote just as someone presses for their turn

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._round = app.games.party.session.round

    def update(self, seconds: float) -> None:
        """Phones may decide the vote. One that passes ends the round, or leaves a turn to show."""
        party = self.app.games.party
        if party.session.lobby.ballot is None:
            self._close(defeated=party.session.round is self._round and not party.unshown())

    def back(self) -> None:
        """Going back counts as a no."""
        if ballot := self.app.games.party.session.lobby.ballot:
            undecided = (it.name for it in ballot.voters if it.name not in ballot.ayes)
            self._cast(next(undecided), False)

    def prompts(self) -> list[Prompt]:
        """The way out shows under a mouse or a finger too."""
        leave = Prompt(Intent.BACK, say("button.back"), "left", self.back)
        return [Prompt(Intent.CONFIRM, say("button.choose")), leave]

    def layout(self) -> Widget:
        ballot = self.app.games.party.session.lobby.ballot
        if ballot is None:
            return Spacer()
        about = say(f"vote.{ballot.motion}.{'offered' if ballot.offered else 'about'}")
        voters = [
            self._voter(number, person, agreed=person.name in ballot.ayes)
            for number, person in enumerate(ballot.voters)
        ]
        content = Column(
            Paragraph(about, EXPLANATION, align=0.5),
            Grid(voters, columns=1, gap=Gap.SMALL),
            gap=Gap.LARGE,
        )
        return dialog(say(f"vote.{ballot.motion}.title"), content)

    def _voter(self, number: int, person: Person, *, agreed: bool) -> Widget:
        mark = Art("ui/mark", PictureSize.ICON, person.colour)
        face = Portrait(person, PictureSize.MEDIUM, "cheer" if agreed else "")
        party = self.app.games.party
        answers: Widget
        if agreed:
            answers = Grid([Icon("check", PictureSize.SMALL, GLOW)], columns=2)
        elif person.name in party.phones - party.away:
            answers = Row(Icon("phone"), Expand(Text(say("phone_host.turn.card"), NOTE)))
        else:
            yes, no = (
                partial(self._cast, person.name, True),
                partial(self._cast, person.name, False),
            )
            answers = Grid(
                [
                    Button(f"yes {number}", say("vote.yes"), yes, "check", style=COMPACT_BUTTON),
                    Button(f"no {number}", say("vote.no"), no, "close", style=COMPACT_BUTTON),
                ]
            )
        badge = Overlay(Margin(face, across=Gap.TINY), Align(mark, x=1, y=1))
        who = Row(badge, Expand(Text(person.name, SUBHEADING.in_colour(CREAM))))
        # A row is as tall as its buttons even after they have gone, so that nothing jumps.
        row = Sized(
            Row(Expand(who, share=6), Expand(answers, share=5)), height=COMPACT_BUTTON.height
        )
        return Panel(row, WELL, WELL, padding=Gap.MEDIUM)

    def _cast(self, name: str, aye: bool) -> None:
        party = self.app.games.party
        party.cast_vote(name, aye)
        if party.session.lobby.ballot is None:
            self._close(defeated=not aye)

    def _close(self, *, defeated: bool) -> None:
        self.app.stack.pop()
        if defeated:
            self.app.notices.show(say("vote.defeated"))
