"""A table game being played."""

from components.lobby import Pause
from components.table.agenda import Answer
from game.compat.drawn_controls import prompt_bar
from game.desktop.core.app import App
from game.desktop.core.control import Control
from game.desktop.core.scene import Scene
from game.desktop.render.canvas import Canvas
from game.desktop.render.colours import CREAM, FADED, GOLD
from game.desktop.table.answer_picker import AnswerButton, AnswerPicker
from game.desktop.table.game_end_scene import TableEndScene
from game.desktop.table.hand_over_scene import HandOverScene
from game.desktop.table.help_scene import TableHelpScene
from game.desktop.table.pause_scene import TablePauseScene
from game.desktop.tabletop.lanes import draw_felt, draw_flying
from game.desktop.tabletop.layout import TRAY
from game.desktop.tabletop.panels import draw_hand, draw_log, draw_piles, draw_tray
from game.desktop.tabletop.playback import TablePlayback
from game.desktop.tabletop.table_stage import HAND, TableStage
from game.desktop.ui.prompts import Prompt
from game.session.table.bots import TableBots
from game.session.table.hot_seat import TableHotSeat
from resources.controls import Intent
from resources.words import say

GUARD_SECONDS = 0.25  # a press meant to skip an animation must not answer the next question
BOT_SECONDS = 0.15
BOT_HASTE = 1.35  # bots' turns play this much faster


class TableScene(Scene):
    def __init__(self, app: App, sitting: TableHotSeat) -> None:
        super().__init__(app)
        self.sitting = app.games.table = sitting
        self._names = [person.name for person in sitting.players]
        self.stage = TableStage(sitting.session.game, sitting.view(), sitting.viewer)
        self.playback = TablePlayback(self.stage, self._names, lambda name: app.sounds.play(name))
        self.chooser = AnswerPicker(self, self.stage, self._play)
        self._settled: object = None
        self._waited = 0.0
        self._bots = TableBots(sitting.session, app.worker, BOT_SECONDS)

    @property
    def private(self) -> bool:
        return self.sitting.viewer != self.sitting.soloist

    @property
    def paused(self) -> bool:
        return any(isinstance(scene, TablePauseScene) for scene in self.app.stack.scenes)

    @property
    def busy(self) -> bool:
        return self.playback.busy or bool(self.sitting.unshown)

    def update(self, seconds: float) -> None:
        app, sitting = self.app, self.sitting
        if app.games.table is not sitting:
            app.stack.pop()
            if app.games.table is not None:  # the next game
                app.stack.push(TableScene(app, app.games.table))
            return
        self.stage.calm = app.settings.reduced_motion
        movers = self.stage.view.turns.movers
        haste = BOT_HASTE if movers and all(sitting.players[seat].bot for seat in movers) else 1
        self.playback.update(
            seconds * haste * app.settings.speed / 100, sitting.unshown, sitting.viewer
        )
        if self.busy or self.stage.restless:
            app.request_redraw()
        self._waited = 0 if self.busy else self._waited + seconds
        if self._bots.update(seconds, hold=self.busy):
            self._answered()
        if self.busy:
            return
        self._settle()
        if sitting.session.over:
            app.stack.push(TableEndScene(app, sitting))
        elif sitting.handing_over:
            app.stack.push(HandOverScene(app, sitting))

    def behind(self, seconds: float) -> None:
        self.stage.update(seconds)
        if self.stage.restless:
            self.app.request_redraw()

    def leave(self) -> None:
        self.sitting.look(False)
        if self.stage.viewer != self.sitting.viewer:
            self.playback.stop()
            self._settle()

    def interrupt(self, why: Pause) -> None:
        self.leave()

    def back(self) -> None:
        if not self.chooser.cancel():
            self._pause()

    def intend(self, intent: Intent) -> None:
        if intent is Intent.MENU:
            self._pause()
        elif self.busy and intent is not Intent.BACK:
            self._skip()
        elif intent is Intent.PEEK and self._can_peek:
            self._peek()
        elif intent is Intent.HINT:
            self._help()
        else:
            super().intend(intent)

    def tap(self, x: float, y: float) -> None:
        if self.busy and self.control_at(x, y) in (None, "wait"):
            self._skip()
        else:
            super().tap(x, y)

    def press(self, name: str) -> None:
        if self._waited >= GUARD_SECONDS or name.startswith("prompt"):
            super().press(name)

    def draw(self, canvas: Canvas) -> None:
        sitting, stage, time = self.sitting, self.stage, self.app.time
        draw_felt(canvas, stage, sitting.players, time, None if self.busy else sitting.asking)
        draw_piles(canvas, stage)
        events = sitting.events()
        draw_log(canvas, stage, events[: len(events) - self.playback.tumbling], self._names)
        if self.chooser.choices and not self.busy:
            self._draw_question(canvas)
        else:
            draw_tray(canvas, self._news(), CREAM, alone=not stage.hand())
            draw_hand(canvas, stage)
            self.add("wait", Control(TRAY, self._skip))
        draw_flying(canvas, stage, time)
        prompt_bar(self, canvas, self._prompts())

    def _draw_question(self, canvas: Canvas) -> None:
        stage, chooser, seat = self.stage, self.chooser, self.sitting.asking or 0
        draw_tray(canvas, say("table.asks", name=self._names[seat], prompt=chooser.heading()), GOLD)
        picked = stage.view.seats[seat].fighter
        if picked is not None and stage.teamed and stage.view.battle is None:
            box = stage.sprites["shroom", picked].goal.figure()
            canvas.art("table/medal", box.x + 10, box.y + 18, 36)
            canvas.icon("swords", box.x + 10, box.y + 18, 19, GOLD)
        chooser.draw_targets(canvas)
        draw_hand(canvas, stage)
        chooser.draw_hand_marks(canvas)
        chooser.draw_buttons(canvas, buttons := self._buttons())
        if not (buttons or stage.hand()):
            canvas.icon("up", TRAY.cx, HAND.y + 32, 30, GOLD)
            canvas.text(say("table.above"), TRAY.cx, HAND.y + 72, 19, HAND.w, FADED, align=0.5)

    def _buttons(self) -> dict[str, AnswerButton]:
        buttons = self.chooser.buttons()
        if self.sitting.can_rethink and "cancel" not in buttons:
            buttons["rethink"] = AnswerButton(say("table.rethink"), self._rethink, "undo")
        return buttons

    def _news(self) -> str:
        seat = self.sitting.asking
        if seat is None or self.busy or (self.sitting.bot_to_move and self._waited < 0.4):
            return self.playback.news
        return say("table.thinking", name=self._names[seat])

    def _prompts(self) -> list[Prompt]:
        prompts = [Prompt(Intent.CONFIRM, say("field.skip" if self.busy else "button.choose"))]
        if self._can_peek:
            label, icon = ("field.hide", "eye-shut") if self.private else ("table.peek", "eye")
            prompts.append(Prompt(Intent.PEEK, say(label), icon, self._peek))
        prompts.append(Prompt(Intent.HINT, say("table.help"), "book", self._help))
        if self.chooser.rule is not None or self.chooser.picked:
            return [*prompts, Prompt(Intent.BACK, say("field.cancel"), "close", self.back)]
        return [*prompts, Prompt(Intent.BACK, say("field.menu"), "pause", self.back)]

    def _settle(self) -> None:
        """Catch up with the game itself, after an animation, a look or a take-back."""
        sitting, stage = self.sitting, self.stage
        state = (len(sitting.session.moves), sitting.viewer)
        if state != self._settled:
            self._settled, self._waited = state, 0
            stage.show(sitting.view(), sitting.viewer)
            self.playback.recall()
            self.chooser.offer(sitting.choices())
        box = self.chooser.hand_box(len(self._buttons())) if self.chooser.choices else HAND
        if box != stage.hand_box and self.chooser.choices:
            stage.hand_box = box
            stage.show(stage.view, stage.viewer)

    def _play(self, choice: Answer) -> None:
        self.sitting.play(choice)
        self._answered()

    def _answered(self) -> None:
        self.chooser.offer(())
        self._settled, self._waited = None, 0
        if self.stage.viewer != self.sitting.viewer:
            self.playback.update(0, self.sitting.unshown, self.sitting.viewer)
        if not self.busy:
            self._settle()

    def _skip(self) -> None:
        self.playback.skip(self.sitting.unshown, self.sitting.viewer)
        if not self.busy:
            self._settle()

    def _rethink(self) -> None:
        self.sitting.rethink()
        self._settle()

    @property
    def _can_peek(self) -> bool:
        """A choice made in the open may still depend on one's cards."""
        seat, question = self.sitting.asking, self.stage.view.question
        if self.busy or not self.chooser.choices or seat in (None, self.sitting.soloist):
            return False
        return (
            question is not None
            and not question.secret
            and bool(self.stage.view.seats[question.seat].hand)
        )

    def _peek(self) -> None:
        if self.private:
            self.leave()
        else:
            self.app.stack.push(HandOverScene(self.app, self.sitting))

    def _help(self) -> None:
        self.app.stack.push(TableHelpScene(self.app, self.sitting.session.game))

    def _pause(self) -> None:
        while self.busy:
            self._skip()
        self.app.stack.push(TablePauseScene(self.app, self.sitting))
