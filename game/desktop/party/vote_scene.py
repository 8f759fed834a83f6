"""A vote: everyone must say yes."""

from functools import partial

from game.compat.drawn_controls import button, dialog, menu_prompts
from game.desktop.core.scene import Scene
from game.desktop.figures.portraits import gang_mark, portrait
from game.desktop.render.boxes import Box
from game.desktop.render.canvas import Canvas
from game.desktop.render.colours import FADED, GLOW, WELL
from resources.words import say


class VoteScene(Scene):
    overlay = True
    guard = 0.5  # the game may offer a vote just as someone presses for their turn

    def back(self) -> None:
        if ballot := self.app.games.party.session.lobby.ballot:
            self._cast(ballot.voters[0].name, False)

    def draw(self, canvas: Canvas) -> None:
        ballot = self.app.games.party.session.lobby.ballot
        if ballot is None:
            return
        box = Box.around(640, 384, 680, 190 + 80 * len(ballot.voters))
        dialog(canvas, box, say(f"vote.{ballot.motion}.title"))
        about = say("vote.offered" if ballot.offered else f"vote.{ballot.motion}.about")
        canvas.paragraph(about, Box(340, box.y + 84, 600, 70), 18, FADED, align=0.5)
        for number, person in enumerate(ballot.voters):
            row, agreed = Box(330, box.y + 164 + number * 80, 620, 70), person.name in ballot.ayes
            canvas.panel(row, WELL, WELL)
            portrait(canvas, person, row.x + 40, row.cy + 3, 54, self.app.time, "cheer" * agreed)
            gang_mark(canvas, person.colour, row.x + 60, row.y + 52, 21)
            canvas.text(person.name, row.x + 84, row.cy, 24, 220)
            yes, no = Box(row.right - 296, row.y + 10, 284, 50).columns(2, 14)
            if agreed:
                canvas.icon("check", yes.cx, row.cy, 34, GLOW)
                continue
            for name, cell, icon in (("yes", yes, "check"), ("no", no, "close")):
                cast = partial(self._cast, person.name, name == "yes")
                button(self, canvas, f"{name} {number}", cell, say(f"vote.{name}"), cast, icon)
        menu_prompts(self, canvas)

    def _cast(self, name: str, aye: bool) -> None:
        self.app.games.party.cast_vote(name, aye)
        if self.app.games.party.session.lobby.ballot is None:
            self.app.stack.pop()
            if not aye:
                self.app.notices.show(say("vote.defeated"))
