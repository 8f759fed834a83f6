"""Choosing a table game, who plays it, and their Shroomiez."""

from functools import partial

from components.lobby import Person, RefusedError
from components.table.games import MOST_PLAYERS, Game
from game.compat.drawn_controls import Pager, back_button, button, menu_prompts, plate, stepper
from game.desktop.core.app import App
from game.desktop.core.control import Control
from game.desktop.core.scene import Scene
from game.desktop.dialogs.question_scene import QuestionScene
from game.desktop.figures.portraits import portrait
from game.desktop.figures.shroomiez import draw_mat, draw_shroom, magic_die
from game.desktop.render.boxes import Box
from game.desktop.render.canvas import Canvas
from game.desktop.render.colours import BARK, CREAM, FADED, GOLD, WELL
from game.desktop.render.text_fitting import centred, clipped
from game.desktop.table.add_player_scene import AddPlayerScene
from game.desktop.table.help_scene import TableHelpScene
from game.desktop.table.shroom_picker_scene import ShroomPickerScene
from game.desktop.table.table_scene import TableScene
from game.desktop.tabletop.emblems import draw_emblem
from game.desktop.tabletop.layout import Spot
from game.desktop.tabletop.sprites import draw_card
from game.formats.table.games import MOST_SHROOMIEZ, game_of, games_on_offer
from game.session.table.hot_seat import TableHotSeat
from game.session.table.roster import Roster
from game.session.table.session import TableSession
from game.storage.save_store import SaveSlot
from game.workshop.rulebook import how_to_play
from resources.words import say

SHELF, SEATS = Box(40, 76, 1200, 196), Box(40, 292, 1200, 300)
ON_SHELF = 3


class TableSetupScene(Scene):
    def __init__(self, app: App, chosen: str | None = None) -> None:
        super().__init__(app)
        if not app.games.resume(SaveSlot.PARTY):  # whoever signs in here joins the party
            app.games.slot = SaveSlot.PARTY
        app.games.resume_table()
        self.roster = Roster(app.games.party.session.lobby.people, app.games.fresh_seed())
        self._pager = Pager(self, ON_SHELF)
        shipped, shelf = list(games_on_offer().items()), app.store.creations
        self._texts = dict(
            [*shipped[:ON_SHELF], *reversed(shelf.games.items()), *shipped[ON_SHELF:]]
        )
        self._choose(chosen or shipped[0][0])
        self._pager.page = list(self._texts).index(self._chosen) // ON_SHELF
        self.focus = "start" if chosen else "continue" if self._unfinished else self._chosen

    @property
    def _game(self) -> Game:
        return game_of(self._texts[self._chosen])

    @property
    def _unfinished(self) -> TableHotSeat | None:
        sitting = self.app.games.table
        return sitting if sitting and sitting.session.moves and not sitting.session.over else None

    def update(self, seconds: float) -> None:
        self.roster.welcome(self.app.games.party.session.lobby.people)

    def draw(self, canvas: Canvas) -> None:
        canvas.backdrop = "scene/table"
        canvas.panel(Box.around(640, 38, 300, 56), edge=GOLD, radius=28)
        canvas.text(say("table.setup.title"), 640, 38, 32, 600, GOLD, align=0.5)
        for name, box in zip(
            self._pager.part(list(self._texts)), SHELF.columns(ON_SHELF, 16), strict=False
        ):
            self._draw_game(canvas, name, box)
        self._pager.draw(canvas, Box(1020, 20, 220, 44))
        for seat, box in enumerate(SEATS.columns(MOST_PLAYERS, 12)):
            self._draw_seat(canvas, seat, box)
        game = self._game
        if game.setup.shared_shroomiez:
            box = Box.around(640, 632, 500, 54)
            stepper(
                self,
                canvas,
                "shared",
                box,
                say("table.setup.shared"),
                str(self._shared),
                self._share,
            )
        else:
            centred(canvas, next(iter(how_to_play(game))), Box(60, 604, 1160, 62), 19, FADED, 0.5)
        back_button(self, canvas, Box(40, 678, 180, 68))
        box, press = (
            Box(236, 678, 250, 68),
            lambda: self.app.stack.push(TableHelpScene(self.app, game)),
        )
        button(self, canvas, "help", box, say("table.help"), press, "book")
        if sitting := self._unfinished:
            label = clipped(say("table.setup.continue", game=sitting.session.game.name), 296)
            button(
                self,
                canvas,
                "continue",
                Box(502, 678, 362, 68),
                label,
                partial(self._sit, sitting),
                "undo",
                size=23,
            )
        label = clipped(say("table.setup.start", game=game.name), 290)
        button(
            self,
            canvas,
            "start",
            Box(880, 678, 360, 68),
            label,
            self._start,
            "play",
            lit=True,
            size=26,
        )
        menu_prompts(self, canvas)

    def _draw_game(self, canvas: Canvas, name: str, box: Box) -> None:
        game, lit = game_of(self._texts[name]), name == self._chosen
        plate(self, canvas, name, Control(box, partial(self._choose, name)), lit=lit)
        draw_emblem(canvas, game, Box(box.x + 12, box.y + 12, 156, box.h - 24), self.app.time * lit)
        x, width = box.x + 182, box.w - 194
        centred(canvas, game.name, Box(x, box.y + 8, width, 50), 28, BARK if lit else GOLD)
        centred(canvas, game.about, Box(x, box.y + 56, width, 132), 17, BARK if lit else CREAM)

    def _draw_seat(self, canvas: Canvas, seat: int, box: Box) -> None:
        people, time = self.roster.people, self.app.time
        if seat >= len(people):
            if seat == len(people):
                plate(
                    self,
                    canvas,
                    "add",
                    Control(
                        box, lambda: self.app.stack.push(AddPlayerScene(self.app, self.roster))
                    ),
                )
                canvas.icon("plus", box.cx, box.cy - 24, 52, GOLD)
                canvas.text(
                    say("table.setup.empty"), box.cx, box.cy + 40, 20, box.w - 20, align=0.5
                )
            else:
                canvas.panel(box, WELL, WELL, alpha=0.5)
                canvas.art("badge/silhouette", box.cx, box.cy, 100, alpha=0.25)
            return
        person, head, body = (
            people[seat],
            box._replace(h=60),
            Box(box.x, box.y + 70, box.w, box.h - 70),
        )
        plate(self, canvas, f"person {seat}", Control(head, partial(self._ask_to_stand, person)))
        portrait(canvas, person, head.x + 27, head.cy + 2, 44, time)
        canvas.text(person.name, head.x + 54, head.y + (19 if person.bot else 30), 21, head.w - 60)
        if person.bot:
            canvas.text(
                say(f"title.bot.{person.bot}"), head.x + 54, head.y + 44, 16, head.w - 60, FADED
            )
        setup, spot = self._game.setup, Spot(body.cx, body.y + 104, 130)
        if setup.shroomiez:
            shroom, pick = (
                self.roster.picks[person.name],
                partial(ShroomPickerScene, self.app, self.roster, person.name),
            )
            focused = plate(
                self, canvas, f"pick {seat}", Control(body, lambda: self.app.stack.push(pick()))
            )
            draw_mat(canvas, spot)
            draw_shroom(canvas, shroom, spot, time, "happy" * focused)
            magic_die(canvas, shroom, body.right - 28, body.y + 156, 28)
            canvas.text(
                clipped(shroom.name, body.w - 12),
                body.cx,
                body.bottom - 26,
                21,
                body.w - 20,
                GOLD,
                align=0.5,
            )
        elif not self._shared:
            canvas.panel(body)
            portrait(canvas, person, body.cx, body.cy, 140, time)
        else:
            canvas.panel(body)
            count = self._shared // len(people)
            shown = min(count, 5)
            for lean in (n - (shown - 1) / 2 for n in range(shown)):
                draw_card(
                    canvas,
                    None,
                    Spot(spot.x + 17 * lean, spot.y + 3 * abs(lean), 76),
                    angle=8 * lean,
                )
            words = Box(body.x + 8, body.bottom - 52, body.w - 16, 48)
            canvas.paragraph(say("table.setup.dealt", count=count), words, 17, FADED, align=0.5)

    def _choose(self, name: str) -> None:
        self._chosen = name
        self._shared = self._game.setup.shared_shroomiez

    def _share(self, step: int) -> None:
        choices = range(self._game.players[1], MOST_SHROOMIEZ + 1)
        self._shared = choices[(choices.index(self._shared) + step) % len(choices)]

    def _ask_to_stand(self, person: Person) -> None:
        answers = [(say("table.setup.stand"), partial(self.roster.unseat, person))]
        self.app.stack.push(
            QuestionScene(self.app, person.name, say("table.setup.standing"), answers, "answer 0")
        )

    def _start(self) -> None:
        try:
            self.roster.check(self._game)
        except RefusedError as refusal:
            self.app.sounds.play("refuse")
            self.app.notices.show(str(refusal))
            return
        if sitting := self._unfinished:
            body = say("table.setup.replacing", game=sitting.session.game.name)
            self.app.stack.push(
                QuestionScene(
                    self.app,
                    say("table.setup.replace"),
                    body,
                    [(say("table.setup.replace_yes"), self._deal)],
                )
            )
        else:
            self._deal()

    def _deal(self) -> None:
        people, text = self.roster.people, self._texts[self._chosen]
        picks = [self.roster.picks[person.name] for person in people]
        mine = list(dict.fromkeys(self.app.store.creations.shroomiez.values()))
        sitting = TableSession.new(
            text, people, picks, self.app.games.fresh_seed(), self._shared, (), mine
        )
        if left := self._unfinished:
            sitting.finished.append(left.session.replay(abandoned=True))
        self._sit(self.app.games.sit_down(sitting))

    def _sit(self, sitting: TableHotSeat) -> None:
        self.focus = "continue"
        self.app.stack.push(TableScene(self.app, sitting))
