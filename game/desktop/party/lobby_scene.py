"""Between rounds: the seats, the balcony, the next field and the count-in."""

import math
from dataclasses import asdict

from components.field import LEADER, STUMPLING, TRAPPER
from components.lobby import SEATS, HouseRules, Pause, Person, Phase
from game.base.running_mods import running
from game.compat.drawn_controls import button, prompt_bar
from game.desktop.core.app import App
from game.desktop.core.tweens import overshoot
from game.desktop.field.drawing.field_stage import FieldStage
from game.desktop.field.panels.player_cards import ClockTicker, clock_face
from game.desktop.figures.portraits import figure, gang_mark, idle_face, portrait, standing
from game.desktop.party.balcony import balcony
from game.desktop.party.field_scene import FieldScene
from game.desktop.party.party_scene import PartyScene
from game.desktop.party.pause_scene import PauseScene
from game.desktop.party.people_scene import PeopleScene, ask_for_bot
from game.desktop.render.boxes import Box
from game.desktop.render.canvas import Canvas
from game.desktop.render.colours import FADED, GLOW, GOLD, NIGHT, gang_colour
from game.desktop.render.text_fitting import clipped
from game.desktop.settings.settings_scene import SettingsScene, value_name
from game.desktop.ui.menu_backdrop import menu_backdrop
from game.desktop.ui.prompts import Prompt
from game.mods.plugins import on_the_field
from resources.controls import Intent
from resources.words import say

SPROUT_SECONDS = 0.4


class LobbyScene(PartyScene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._ticker = ClockTicker(app.sounds.play)
        self._seated_for: dict[str, float] = {}
        self._stage: FieldStage | None = None
        self.focus = "join"

    @property
    def paused(self) -> bool:
        return self.app.games.party.session.lobby.paused is not None

    def update(self, seconds: float) -> None:
        evening = self.app.games.party
        if evening.session.round is None:
            evening.tick(seconds)
        if evening.session.round is not None:
            self._seated_for, self.focus = {}, "start"
            self.app.stack.push(FieldScene(self.app, evening.session.round))
        elif evening.session.lobby.paused:
            self.app.stack.push(PauseScene(self.app))
        else:
            self._ticker.listen(evening.session.clock())
            seated = self._seated_for
            self._seated_for = {
                p.name: seated.get(p.name, 0) + seconds for p in evening.session.lobby.seats
            }

    def interrupt(self, why: Pause) -> None:
        if self.app.games.party.session.lobby.phase is not Phase.GATHERING:
            self.app.games.party.session.pause(why)

    def back(self) -> None:
        if self.app.games.party.session.lobby.phase is Phase.GATHERING:
            self.app.stack.pop()
        else:
            self.app.stack.push(PauseScene(self.app))

    def draw(self, canvas: Canvas) -> None:
        app, lobby = self.app, self.app.games.party.session.lobby
        counting = lobby.phase is Phase.COUNT_IN
        self._draw_heading(canvas, counting)
        for seat in range(SEATS):
            person = lobby.seats[seat] if seat < len(lobby.seats) else None
            self._draw_seat(canvas, person, 364 + 184 * seat, 500 + 18 * (seat in (1, 2)))
        join, bot, start = Box.around(640, 706, 730, 68).columns(3, 16)
        label, go = say("lobby.sign_in"), app.games.party.session.move_on if counting else None
        button(self, canvas, "join", join, label, self.join, "plus", lit=not counting, size=25)
        button(
            self, canvas, "bot", bot, say("lobby.add_bot"), lambda: ask_for_bot(app), "bot", size=25
        )
        button(self, canvas, "start", start, say("lobby.start"), go, "play", lit=True, size=25)
        self._draw_next_field(canvas, Box(8, 8, 248, 560))
        balcony(canvas, Box(1024, 8, 248, 560), 7, lobby.balcony, app.time)
        box, press = Box(1040, 582, 216, 52), lambda: app.stack.push(PeopleScene(app))
        button(self, canvas, "people", box, say("pause.people"), press, "people")
        box, press = Box(24, 582, 216, 52), lambda: app.stack.push(SettingsScene(app))
        button(self, canvas, "settings", box, say("pause.settings"), press, "gear")
        leave = ("field.menu", "pause") if counting else ("button.back", "left")
        prompts = [
            Prompt(Intent.CONFIRM, say("button.choose")),
            Prompt(Intent.JOIN, say("lobby.sign_in"), "plus", self.join),
            Prompt(Intent.BACK, say(leave[0]), leave[1], self.back),
        ]
        prompt_bar(self, canvas, prompts)

    def _draw_heading(self, canvas: Canvas, counting: bool) -> None:
        evening = self.app.games.party
        wanted = max(1, 2 - len(evening.session.lobby.people))
        status = say("lobby.counting") if counting else say("lobby.gathering", count=wanted)
        menu_backdrop(
            canvas, say("lobby.round", round=evening.session.lobby.round), status, self.app.time
        )
        if mods := on_the_field(running()):
            names = say("mods.playing", names=", ".join(mod.title for mod in mods))
            names, y = clipped(names, 660, 21), 326 if counting else 170
            pill = Box.around(640, y, round(canvas.width(names, 18)) + 36, 34)
            canvas.panel(pill, NIGHT, NIGHT, radius=17, alpha=0.7)
            canvas.text(names, 640, y, 18, 680, GLOW, align=0.5)
        if counting:
            canvas.panel(Box.around(640, 228, 144, 144), NIGHT, NIGHT, radius=72, alpha=0.7)
            clock_face(canvas, 640, 228, 56, evening.session.clock())

    def _draw_seat(self, canvas: Canvas, person: Person | None, x: float, y: float) -> None:
        time, tag = self.app.time, Box.around(x, y + 98, 172, 62)
        if person is None:
            canvas.art("ui/pedestal", x, y, tint=(150, 150, 150))
            canvas.art("badge/silhouette", x, y - 46 + 3 * math.sin(time + x), 110, alpha=0.3)
            canvas.panel(tag, NIGHT, NIGHT, alpha=0.6)
            canvas.text(say("lobby.open_seat"), x, tag.cy, 18, 150, FADED, align=0.5)
            return
        colour, age = gang_colour(person.colour), self._seated_for.get(person.name, 0)
        canvas.art("fx/glow", x, y - 50, 290, tint=colour, alpha=0.45, glow=True)
        canvas.art("ui/pedestal", x, y)
        grown = overshoot(min(1, age / SPROUT_SECONDS)) if self.app.lively else 1
        portrait(canvas, person, x, y - 54 - 60 * (1 - grown), 138, time, "cheer" * (age < 1.2))
        for role, side in ((TRAPPER, -1), (STUMPLING, 1), (LEADER, 0)):
            spot, layers = (
                (x + 52 * side, y + 38 - 6 * abs(side)),
                figure(role, idle_face(time, x + side)),
            )
            standing(canvas, layers, *spot, 54, person.colour, time * 2 + x + side)
        canvas.panel(tag, edge=colour, line=3)
        canvas.text(person.name, x, tag.y + 21, 23, 154, align=0.5)
        score = say("card.wins", count=person.wins)
        if person.bot and not person.wins:
            score = say(f"title.bot.{person.bot}")
        if person.streak > 1:
            score = say("lobby.streak", count=person.streak)
        width = canvas.text(score, x + 12, tag.y + 46, 16, 130, FADED, align=0.5)
        gang_mark(canvas, person.colour, x - width / 2 - 2, tag.y + 46, 19)

    def _draw_next_field(self, canvas: Canvas, box: Box) -> None:
        evening, settings = self.app.games.party, self.app.settings
        view = evening.session.next_opening().public_view
        canvas.panel(box)
        canvas.text(say("lobby.field", size=view.size), box.x + 16, box.y + 27, 22, box.w - 30)
        seated = [person.colour for person in evening.session.lobby.seats]
        colours = seated + [colour for colour in range(SEATS) if colour not in seated]
        if self._stage is None or (self._stage.view, self._stage.colours) != (view, tuple(colours)):
            self._stage = FieldStage(Box(box.x + 18, box.y + 58, 212, 212), view, colours)
            self._stage.settle(view, ())
        self._stage.draw(canvas, self.app.time)
        canvas.text(value_name("secrecy", settings.secrecy), box.x + 16, box.y + 304, 19, 216, GOLD)
        about = say(f"settings.secrecy_about.{settings.secrecy}")
        y = canvas.paragraph(about, Box(box.x + 16, box.y + 320, 220, 92), 16, FADED)
        usual = asdict(HouseRules())
        rules = [
            f"{say(f'settings.{rule}.name')}: {value_name(rule, value)}"
            for rule, value in asdict(evening.session.house).items()
            if rule == "turn_seconds" or value != usual[rule]
        ]
        if len(rules) > 2:
            rules[1:] = [say("lobby.more_rules", count=len(rules) - 1)]
        canvas.text(say("settings.tab.rules"), box.x + 16, y + 24, 19, 216, GOLD)
        words = Box(box.x + 16, y + 40, 220, box.bottom - y - 46)
        canvas.paragraph("\n".join(rules), words, 16, FADED)
