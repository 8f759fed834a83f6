"""A round being played: the field, the seats' cards, the balcony and the log."""

from collections.abc import Callable, Iterator

from components.actions import PASS
from components.lobby import Pause, Phase, Secrecy
from components.views import View
from components.world import EVERYTHING, PUBLIC
from game.compat.drawn_controls import button, prompt_bar
from game.desktop.core.app import App
from game.desktop.core.control import Control
from game.desktop.field.board_scene import FIELD, BoardScene
from game.desktop.field.board_widget import BOARD, BoardWidget
from game.desktop.field.hint_adviser import HintAdviser
from game.desktop.field.panels.mod_actions import ModActionButtons
from game.desktop.field.panels.notes import log_panel, notes_panel
from game.desktop.field.panels.player_cards import COLUMN, ClockTicker, player_cards
from game.desktop.party.balcony import balcony
from game.desktop.party.party_scene import PartyScene
from game.desktop.party.pause_scene import PauseScene
from game.desktop.party.round_end_scene import RoundEndScene
from game.desktop.party.turn_banner import BANNER_SECONDS, turn_banner
from game.desktop.party.vote_scene import VoteScene
from game.desktop.render.boxes import Box
from game.desktop.render.canvas import Canvas
from game.desktop.ui.prompts import Prompt
from game.rounds.history import RoundHistory
from game.rounds.narration import narrate
from game.rounds.notes import Note, extra_notes, preview_note
from game.session.party.bots import PartyBots
from resources.controls import Intent
from resources.words import say

GUARD_SECONDS = 0.3  # a hasty second press must not open the next player's view
BOT_SECONDS = 0.35  # at the least, so that the eye can follow
WARNING_TURNS = 3
STORIES = 12


class FieldScene(BoardScene, PartyScene):
    def __init__(self, app: App, bout: RoundHistory) -> None:
        super().__init__(app)
        evening = app.games.party
        self._bout, self._seats = bout, evening.session.lobby.seats
        self.board = BoardWidget(self, FIELD, bout, self._view(), self._seats, evening.play)
        self._ticker = ClockTicker(app.sounds.play)
        self._turn: object = None
        self._turn_age = 0.0
        self._adviser = HintAdviser(app, self.board)
        self._specials = ModActionButtons(self, self.board, evening.play)
        self._bots = PartyBots(evening.session, app.worker, BOT_SECONDS)
        self._passing = False  # one more press forfeits the turn

    @property
    def private(self) -> bool:
        evening = self.app.games.party
        return evening.viewer not in (PUBLIC, EVERYTHING, evening.soloist)

    @property
    def paused(self) -> bool:
        return self.app.games.party.session.lobby.paused is not None

    def update(self, seconds: float) -> None:
        app, evening = self.app, self.app.games.party
        self.board.update(seconds)
        evening.tick(seconds)
        lobby = evening.session.lobby
        if evening.session.round is not self._bout:
            app.stack.pop()
        elif lobby.paused:
            app.stack.push(PauseScene(app))
        elif stories := evening.unshown():
            if not self.board.busy:
                self.board.perform(*stories, self._shown)
        elif lobby.phase is Phase.OVER:
            app.stack.push(RoundEndScene(app))
        elif evening.bot_to_move:
            self._bots.update(seconds)
        elif lobby.ballot:
            app.sounds.play("vote")
            app.stack.push(VoteScene(app))
        else:
            self._wait_for_mover(seconds)

    def leave(self) -> None:
        super().leave()
        self.app.games.party.look(False)
        self._passing, self._turn_age = False, 0
        self._adviser.forget()

    def interrupt(self, why: Pause) -> None:
        if self.app.games.party.session.round is self._bout:
            self.leave()

    def back(self) -> None:
        self.app.stack.push(PauseScene(self.app))

    def intend(self, intent: Intent) -> None:
        evening, passing = self.app.games.party, self._passing
        if intent is Intent.JOIN:
            self.join()
        elif evening.handing_over and intent not in (Intent.BACK, Intent.MENU):
            self._reveal()
        elif intent in (deeds := self._deeds()) and evening.actions():
            deeds[intent]()
        elif not (passing and intent is Intent.BACK):
            super().intend(intent)
        self._passing = self._passing and not passing

    def tap(self, x: float, y: float) -> None:
        passing = self._passing
        super().tap(x, y)
        self._passing = self._passing and not passing

    def draw(self, canvas: Canvas) -> None:
        app, evening, board = self.app, self.app.games.party, self.board
        if evening.session.round is not self._bout:
            return
        lobby, view, stories = evening.session.lobby, self._view(), evening.stories(STORIES)
        board.show(view, evening.actions() if self is app.stack.top else ())
        board.draw(canvas, stories if evening.playing else ())
        canvas.layer()
        mover = self._first(view)
        clock = evening.session.clock() if evening.playing and not evening.bot_to_move else None
        status, shown = self._status(view), board.stage.view
        rest = player_cards(canvas, COLUMN, shown, lobby.seats, mover, status, clock, app.time)
        notes_panel(canvas, rest, self._notes(view, mover))
        balcony(canvas, Box(1024, 4, 248, 380), 4, lobby.balcony, app.time, board.stage.mood)
        button(self, canvas, "join", Box(1038, 326, 220, 46), say("field.join"), self.join, "plus")
        lines = [line for story in stories for line in narrate(story, board.names)]
        log_panel(canvas, self._specials.draw(canvas, Box(1024, 392, 248, 364)), lines, self._seats)
        if evening.handing_over and self is app.stack.top:
            self._draw_herald(canvas, mover)
        prompt_bar(self, canvas, self._prompts(mover))

    def _view(self) -> View:
        pending = self.app.games.party.unshown()
        return pending[0].before if pending else self._bout.view(self.app.games.party.viewer)

    def _first(self, view: View) -> int:
        """Whose card is on top."""
        return (view.result.winner if view.result else view.to_move) or 0

    def _status(self, view: View) -> str:
        if view.result is not None:
            return say("card.drawn" if view.result.winner is None else "card.winner")
        if level := self._seats[view.to_move or 0].bot:
            return say(f"title.bot.{level}")
        return say("card.peeking" if self._peeking else "card.your_turn")

    @property
    def _peeking(self) -> bool:
        return self.private and self.app.games.party.secrecy is Secrecy.CROWD

    def _shown(self) -> None:
        self.app.games.party.shown()
        self._turn_age = 0
        self._adviser.forget()

    def _deeds(self) -> dict[Intent, Callable[[], None]]:
        return {Intent.PASS: self._pass, Intent.PEEK: self._peek, Intent.HINT: self._adviser.ask}

    def _wait_for_mover(self, seconds: float) -> None:
        view = self._bout.view(PUBLIC)
        if self._turn != (view.turn, view.to_move):
            self.app.sounds.play("turn" if view.turn else "start")
            self._turn, self._turn_age, self._passing = (view.turn, view.to_move), 0, False
        self._turn_age += seconds
        if self._turn_age < BANNER_SECONDS:
            self.app.request_redraw()
        self._ticker.listen(self.app.games.party.session.clock())
        self._adviser.update(seconds)

    def _reveal(self) -> None:
        if self._turn_age >= GUARD_SECONDS:
            self.app.games.party.look(True)

    def _peek(self) -> None:
        self.app.games.party.look(not self.private)
        self._adviser.forget()

    def _pass(self) -> None:
        if self._passing:
            self.app.games.party.play(PASS)
        self._passing = not self._passing

    def _draw_herald(self, canvas: Canvas, mover: int) -> None:
        self.controls = {"reveal": Control(FIELD, self._reveal), **self.controls}
        del self.controls[BOARD]
        self.focus = "reveal"
        turn_banner(canvas, FIELD, self._seats[mover], self._turn_age, self.app)

    def _notes(self, view: View, mover: int) -> Iterator[Note]:
        evening, name = self.app.games.party, self._seats[mover].name
        if view.result is not None:
            yield Note(say("field.over"), say("field.revealed"))
        if self._passing and evening.actions():
            body = preview_note(view, self._bout.preview(view, PASS)).body
            yield Note(say("field.pass_ask"), f"{say('field.pass_again')} {body}", urgent=True)
        if evening.handing_over:
            yield Note(say("field.hand_over"), say("field.hand_over_about", name=name), True)
        if evening.bot_to_move:
            yield Note(say("field.thinking"), say("field.thinking_about", name=name))
        yield from self._adviser.notes()
        notes = list(self.board.notes()) if self.board.picker.actions else []
        urgent = [note for note in notes if note.urgent]
        yield from urgent
        due = self._bout.leader_due(mover) if evening.playing and not evening.bot_to_move else None
        if due is not None and (turns := -(-due // len(self._seats))) <= WARNING_TURNS:
            body = say("field.leader_soon", count=turns) if turns else say("field.leader_now")
            yield Note(say("field.leader_due"), body, urgent=True)
        yield from (note for note in notes if not note.urgent)
        yield from extra_notes(view, None)
        if self.board.picker.actions and self.board.picker.selected is None:
            yield Note(say("field.how"), say("field.how_about"))

    def _prompts(self, mover: int) -> list[Prompt]:
        evening = self.app.games.party
        menu = Prompt(Intent.BACK, say("field.menu"), "pause", self.back)
        if evening.handing_over:
            label = say("field.look", name=self._seats[mover].name)
            return [Prompt(Intent.CONFIRM, label, "eye", self._reveal, lit=True), menu]
        prompts = self.board_prompts(menu)
        if evening.actions():
            prompts.append(Prompt(Intent.HINT, say("field.hint"), "star", self._adviser.ask))
            if evening.secrecy is not Secrecy.OPEN and evening.soloist is None:
                label, icon = ("field.hide", "eye-shut") if self.private else ("field.peek", "eye")
                prompts.append(Prompt(Intent.PEEK, say(label), icon, self._peek, self._peeking))
            label = say("field.pass_ask" if self._passing else "action.pass")
            prompts.append(Prompt(Intent.PASS, label, "skip", self._pass, self._passing))
        return prompts
