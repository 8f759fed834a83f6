"""Plays a table game on the shared screen."""

from components.lobby import Pause
from components.table.agenda import Answer
from game.desktop.core.app import App
from game.desktop.render.canvas import Canvas
from game.desktop.table.answer_buttons import hand_box_beside, page_of
from game.desktop.table.answer_picker import AnswerButton, AnswerPicker
from game.desktop.table.game_end_scene import TableEndScene
from game.desktop.table.hand_over_scene import HandOverScene
from game.desktop.table.help_scene import TableHelpScene
from game.desktop.table.pause_scene import TablePauseScene
from game.desktop.table.sheet_previews import SheetPreviews
from game.desktop.table.sheet_scene import ScoreSheetScene
from game.desktop.table.table_inspector import TableInspector
from game.desktop.table.tray_contents import WAIT, NewsTray, QuestionTray, TrayWords
from game.desktop.tabletop.animation.playback import TablePlayback
from game.desktop.tabletop.felt import NOBODY, Readiness
from game.desktop.tabletop.table_stage import TableStage
from game.desktop.tabletop.tabletop_widget import Tabletop
from game.desktop.ui.inspector_panels import uncovered
from game.desktop.ui.prompts import Prompt
from game.desktop.ui.widget import Widget
from game.desktop.ui.widget_scene import CONTENT_AREA, WidgetScene, ui_for
from game.session.table.bots import TableBots
from game.session.table.game_features import has_secrets
from game.session.table.hot_seat import TableHotSeat
from game.session.table.narration import card_name
from resources.controls import Intent
from resources.grammar import listed
from resources.words import say

GUARD_SECONDS = 0.25  # a press meant to skip an animation must not answer the next question
BOT_SECONDS = 0.15
BOT_HASTE = 1.35  # bots' turns play this much faster
_NEWS_SECONDS = 0.4  # the news stays up this long before a bot is said to be thinking


class TableScene(WidgetScene):
    """Animates what happens at the table, asks each person for their answers, and runs the bots."""

    def __init__(self, app: App, hot_seat: TableHotSeat) -> None:
        super().__init__(app)
        self.hot_seat = app.games.table = hot_seat
        self._names = [person.name for person in hot_seat.players]
        home_made = app.store.creations.shroomiez.values()
        self.stage = TableStage(hot_seat.session.game, hot_seat.view(), hot_seat.viewer, home_made)
        self.playback = TablePlayback(self.stage, self._names, lambda name: app.sounds.play(name))
        self.picker = AnswerPicker(self.stage, self._play, self._drop_focus, self._names)
        self._worths = SheetPreviews()
        self._settled: object = None  # the moves made, who was looking, and who had phones
        self._waited = 0.0  # seconds since the last animation or answer
        self._in_suspense = False  # the present animations include a roll or a battle
        self._bots = TableBots(hot_seat.session, app.worker, BOT_SECONDS)
        self._pointed_at: int | None = None  # the seat whose lane has the pointer

    @property
    def private(self) -> bool:
        return self.hot_seat.viewer != self.hot_seat.soloist

    @property
    def paused(self) -> bool:
        return any(scene.pauses_table for scene in self.app.stack.scenes)

    @property
    def busy(self) -> bool:
        return self.playback.busy or bool(self.hot_seat.unshown)

    @property
    def revealing(self) -> bool:
        """Whether a roll or a battle is still to be shown, which phones must not spoil."""
        return self.hot_seat.suspense or (self._in_suspense and self.busy)

    def update(self, seconds: float) -> None:
        app, hot_seat = self.app, self.hot_seat
        if app.games.table is not hot_seat:
            app.stack.pop()
            if app.games.table is not None:  # the next game
                app.stack.push(TableScene(app, app.games.table))
            return
        self._in_suspense = self.revealing
        self.stage.reduced_motion = app.settings.reduced_motion
        movers = self.stage.view.turns.movers
        haste = BOT_HASTE if movers and all(hot_seat.players[seat].bot for seat in movers) else 1
        self.playback.update(
            seconds * haste * app.settings.speed / 100, hot_seat.unshown, hot_seat.viewer
        )
        if self.busy or self.stage.restless:
            app.request_redraw()
        self._waited = 0 if self.busy else self._waited + seconds
        if self._bots.update(seconds, hold=self.busy or hot_seat.picked is not None):
            self._answered()
        if self.busy:
            return
        self._settle()
        if self._worths.work_one_out(hot_seat.session.seat_of(hot_seat.asking), hot_seat.asking):
            app.request_redraw()
        if hot_seat.session.over:
            app.stack.push(TableEndScene(app, hot_seat))
        elif hot_seat.skip_hand_over():
            self._answered()
        elif hot_seat.handing_over:
            app.stack.push(HandOverScene(app, hot_seat))

    def behind(self, seconds: float) -> None:
        if self.hot_seat.phones and not self.busy:
            self._settle()
        self.stage.update(seconds)
        if self.stage.restless:
            self.app.request_redraw()

    def leave(self) -> None:
        self.hot_seat.look(False)
        if self.stage.viewer != self.hot_seat.viewer:
            self.playback.stop()
            self._settle()

    def interrupt(self, why: Pause) -> None:
        self.leave()
        top = self.app.stack.top
        if why is Pause.PAD_LOST and (top is self or isinstance(top, HandOverScene)):
            self._pause(why)

    def back(self) -> None:
        if not self.picker.cancel():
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
        if self.busy and self.control_at(x, y) in (None, WAIT):
            self._skip()
        else:
            super().tap(x, y)

    def press(self, name: str) -> None:
        if self._waited >= GUARD_SECONDS or self.controls[name].is_prompt:
            super().press(name)

    def hover(self, x: float, y: float) -> bool:
        lanes = enumerate(self.stage.layout.lanes)
        self._pointed_at = next((seat for seat, lane in lanes if lane.holds(x, y)), None)
        if self.app.inspecting:
            self.app.request_redraw()
        return super().hover(x, y)

    def compose(self, canvas: Canvas) -> None:
        super().compose(canvas)
        if self.app.inspecting and self is self.app.stack.top:
            seat = (self.hot_seat.asking or 0) if self._pointed_at is None else self._pointed_at
            TableInspector(self.hot_seat.session, seat).draw(ui_for(self, canvas), CONTENT_AREA)
            self.controls = uncovered(self.controls, CONTENT_AREA)

    def layout(self) -> Widget:
        events = self.hot_seat.events()
        if self.playback.tumbling:  # the last event is the roll, which the log must not give away
            events = events[:-1]
        return Tabletop(self.stage, self.hot_seat.players, events, self._tray(), self._readiness())

    def prompts(self) -> list[Prompt]:
        prompts = [Prompt(Intent.CONFIRM, say("field.skip" if self.busy else "button.choose"))]
        if self._can_peek:
            label, icon = ("field.hide", "eye-shut") if self.private else ("table.peek", "eye")
            prompts.append(Prompt(Intent.PEEK, say(label), icon, self._peek))
        prompts.append(Prompt(Intent.HINT, say("table.help"), "book", self._help))
        if self.picker.begun:
            return [*prompts, Prompt(Intent.BACK, say("field.cancel"), "close", self.back)]
        return [*prompts, Prompt(Intent.BACK, say("field.menu"), "pause", self.back)]

    def _readiness(self) -> Readiness:
        """While others choose at once, the lights stay on through one player's animation."""
        session = self.hot_seat.session
        steady = bool(session.ready or session.waiting_for[1:]) and not self.revealing
        return Readiness(session.waiting_for, session.ready) if steady or not self.busy else NOBODY

    def _tray(self) -> Widget:
        if not self.busy and (card := self.hot_seat.picked):
            seat = self.hot_seat.viewer or 0
            words = TrayWords(say("felt.picked", name=self._names[seat], card=card_name(card)), "")
            return QuestionTray(self.stage, self.picker, seat, words, self._buttons(), {})
        if self.busy or not self.picker.choices:
            return NewsTray(self.stage, self._news(), self._skip)
        seat = self.hot_seat.asking or 0
        question, meaning = self.picker.heading(""), self.picker.heading(self.focus)
        heading = say("table.asks", name=self._names[seat], prompt=question)
        words = TrayWords(heading, self.picker.advice() if meaning == question else meaning)
        return QuestionTray(
            self.stage, self.picker, seat, words, self._buttons(), self._worths.known
        )

    def _buttons(self) -> dict[str, AnswerButton]:
        if self.hot_seat.picked:
            return {"hide": AnswerButton(say("felt.ask.hide"), self.leave, "eye-shut", lit=True)}
        stage, picker = self.stage, self.picker
        buttons = picker.buttons()
        if stage.spread is not None and self._can_peek and not self.private:
            buttons["peek"] = AnswerButton(say("felt.ask.peek"), self._peek, "eye")
        if picker.sheet_out_of_sight:
            buttons = {"sheet": AnswerButton(say("felt.sheet"), self._show_sheet, "book")} | buttons
        if self.hot_seat.can_rethink and "cancel" not in buttons:
            buttons["rethink"] = AnswerButton(say("table.rethink"), self._rethink, "undo")
        area, beside_hand = stage.layout.hand_area, bool(stage.hand())
        return page_of(buttons, picker.page, picker.turn_page, area, beside_hand=beside_hand)

    def _news(self) -> str:
        seat = self.hot_seat.asking
        if (
            seat is None
            or self.busy
            or (self.hot_seat.bot_to_move and self._waited < _NEWS_SECONDS)
        ):
            return self.playback.news
        names = [self._names[waited_for] for waited_for in self.hot_seat.session.waiting_for]
        if names[1:]:
            return say("table.thinking_together", names=listed(names))
        key = "table.on_phone" if self.hot_seat.on_phone(seat) else "table.thinking"
        return say(key, name=self._names[seat])

    def _drop_focus(self) -> None:
        """The first of the new controls takes it."""
        self.focus = ""

    def _settle(self) -> None:
        """Catch up with the game itself, after an animation, a look or a take-back."""
        hot_seat, stage = self.hot_seat, self.stage
        state = (len(hot_seat.session.moves), hot_seat.viewer, hot_seat.phones)
        if state != self._settled:
            self._settled, self._waited, stage.spread = state, 0, None
            stage.show(hot_seat.view(), hot_seat.viewer)
            self.playback.recall()
            self.picker.offer(hot_seat.choices())
            self._worths.begin(choice for choice, _ in self.picker.boxes().values())
        box = hand_box_beside(self._buttons(), stage.layout.hand_area)
        if (self.picker.choices or hot_seat.picked) and box != stage.hand_box:
            stage.hand_box = box
            stage.show(stage.view, stage.viewer)

    def _play(self, choice: Answer) -> None:
        self.hot_seat.play(choice)
        self._answered()

    def _answered(self) -> None:
        self.picker.offer(())
        self._worths.begin(())
        self._settled, self._waited = None, 0
        if self.stage.viewer != self.hot_seat.viewer:
            self.playback.update(0, self.hot_seat.unshown, self.hot_seat.viewer)
        if not self.busy:
            self._settle()

    def _skip(self) -> None:
        self.playback.skip(self.hot_seat.unshown, self.hot_seat.viewer)
        if not self.busy:
            self._settle()

    def _rethink(self) -> None:
        self.hot_seat.rethink()
        self._settle()

    @property
    def _can_peek(self) -> bool:
        """A choice made in the open may still depend on one's cards, or on a secret counter."""
        seat, question = self.hot_seat.asking, self.stage.view.question
        if self.busy or not self.picker.choices or seat in (None, self.hot_seat.soloist):
            return False
        if question is None or question.secret:
            return False
        return has_secrets(self.stage.view.seats[question.seat])

    def _peek(self) -> None:
        if self.private:
            self.leave()
        else:
            self.app.stack.push(HandOverScene(self.app, self.hot_seat))

    def _show_sheet(self) -> None:
        self.app.stack.push(ScoreSheetScene(self.app, self.stage, self.hot_seat.players))

    def _help(self) -> None:
        self.app.stack.push(TableHelpScene(self.app, self.hot_seat.session.game))

    def _pause(self, why: Pause = Pause.ASKED) -> None:
        while self.busy:
            self._skip()
        self.app.stack.push(TablePauseScene(self.app, self.hot_seat, why))
