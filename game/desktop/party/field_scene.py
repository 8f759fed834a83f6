"""A round being played: the field, the seats' cards, the balcony and the log."""

from collections.abc import Callable, Iterator, Sequence

from components.actions import PASS, Action
from components.lobby import Pause, Person, Phase, Secrecy
from components.views import Story, View
from components.world import EVERYTHING, PUBLIC
from game.desktop.core.app import App
from game.desktop.core.devices import Device
from game.desktop.field.board_scene import BoardScene, board_hooks
from game.desktop.field.board_widget import BOARD, BoardWidget
from game.desktop.field.field_page import FieldPage
from game.desktop.field.panels.log import LogPanel
from game.desktop.field.panels.mod_actions import ModActionButtons
from game.desktop.field.panels.notes import NotesPanel
from game.desktop.field.panels.player_cards import PlayerCards, featured_gang
from game.desktop.field.panels.turn_clock import ClockTicker
from game.desktop.party.field_question import question_panel
from game.desktop.party.move_checks import MoveChecks
from game.desktop.party.onlookers import Onlookers
from game.desktop.party.party_scene import PartyScene
from game.desktop.party.pause_scene import PauseScene
from game.desktop.party.private_look import PrivateLook
from game.desktop.party.round_end_scene import RoundEndScene
from game.desktop.party.turn_banner import BANNER_SECONDS, REVEAL, TurnBanner
from game.desktop.party.turn_guard import TurnGuard
from game.desktop.party.turn_notes import likely_notes, turn_notes
from game.desktop.party.vote_scene import VoteScene
from game.desktop.phones.guest_choices import ask_about_guest
from game.desktop.phones.join_signs import join_lines
from game.desktop.phones.opening import how_to_join
from game.desktop.render.pictures import Picture
from game.desktop.ui.containers import Column, Overlay
from game.desktop.ui.panels import Panel
from game.desktop.ui.prompts import Prompt
from game.desktop.ui.spacing import Spacer
from game.desktop.ui.theme import Gap
from game.desktop.ui.widget import Widget
from game.desktop.ui.widget_scene import unseen_pictures
from game.rounds.history import RoundHistory
from game.rounds.recent_turns import log_lines
from game.session.party.bots import PartyBots
from game.session.party.hot_seat import PartyHotSeat
from resources.controls import Intent
from resources.words import say

BOT_SECONDS = 0.35  # at the least, so that the eye can follow
MOST_HASTE = 4  # how much faster turns are animated, when phones have run far ahead
STORIES = 12  # how many turns the log looks back over
_NOT_THE_MOVERS = (None, "join", f"prompt {Intent.BACK}")  # anyone may tap these at any time


class FieldScene(BoardScene, PartyScene):
    """Runs one round of the party, and opens the pause menu, a vote or the result when due."""

    def __init__(self, app: App, history: RoundHistory) -> None:
        super().__init__(app)
        party = self._party
        hooks = board_hooks(self)
        self._history, self._shown_seats = history, party.session.lobby.seats
        self._checks = MoveChecks(party, history, hooks.set_focus, self._has_pointer)
        self.board = BoardWidget(hooks, history, self._view(), self._seats, self._attempt)
        self._ticker = ClockTicker(app.sounds.play)
        self._look = PrivateLook(party, self.board, self._checks, app.worker, app.request_redraw)
        self._mod_actions = ModActionButtons(self._attempt)
        self._onlookers = Onlookers(party.session, self.join)
        self._bots = PartyBots(party.session, app.worker, BOT_SECONDS)
        self._announced: tuple[int, int | None] | None = None  # the turn's number, and its mover
        self.turn_guard = TurnGuard(party)
        self._passing = False  # one more press forfeits the turn
        self._pictures_to_come: Iterator[Picture | None] = iter(())

    @property
    def private(self) -> bool:
        return self._party.viewer not in (PUBLIC, EVERYTHING, self._party.soloist)

    @property
    def paused(self) -> bool:
        return self._party.session.lobby.paused is not None

    def update(self, seconds: float) -> None:
        app, party = self.app, self._party
        self.board.update(
            seconds * (min(MOST_HASTE, max(1, party.turns_behind)) if party.phones else 1)
        )
        if self._onlookers.update(seconds):
            app.request_redraw()
        party.tick(seconds)
        lobby = party.session.lobby
        if self._outdated:
            app.stack.pop()
        elif lobby.paused:
            self._open_menu()
        elif unshown := party.unshown():
            if not self.board.busy:
                story, public = unshown
                self._onlookers.watch(public)
                self.board.perform(story, public, self._shown)
                self._pictures_to_come = self._look_ahead(public if self.private else story)
        elif lobby.phase is Phase.OVER:
            self._open_result()
        elif party.bot_to_move:
            self._bots.update(seconds)
        elif lobby.ballot:
            app.sounds.play("vote")
            app.stack.push(VoteScene(app))
        else:
            self._wait_for_mover(seconds)

    def upcoming(self) -> Picture | None:
        return next(self._pictures_to_come, None) if self.board.busy else super().upcoming()

    def leave(self) -> None:
        super().leave()
        self._party.look(False)
        self._passing, self._checks.question = False, None
        self.turn_guard.restart()
        self._look.adviser.forget()

    def interrupt(self, why: Pause) -> None:
        if not self._outdated:
            self.leave()

    def back(self) -> None:
        self._open_menu()

    def intend(self, intent: Intent) -> None:
        was_passing, shortcuts = self._passing, self._shortcuts()
        if intent is Intent.JOIN:
            self.join()
        elif self._party.handing_over and intent not in (Intent.BACK, Intent.MENU):
            self.turn_guard.reveal()
        elif self.board.busy:
            self.board.skip()
            self.turn_guard.swallow()
        elif intent is Intent.PEEK and self._party.mover_is_away:
            self._ask_to_take_over()
        elif self._checks.question:
            self._intend_in_question(intent)
        elif intent not in (Intent.BACK, Intent.MENU) and not self.turn_guard.key_counts(intent):
            return
        elif intent in shortcuts and self._party.actions():
            shortcuts[intent]()
        elif not (was_passing and intent is Intent.BACK):
            super().intend(intent)
        if was_passing:  # the next press either confirms a pass or calls it off
            self._passing = False

    def tap(self, x: float, y: float) -> None:
        was_passing = self._passing
        if self.control_at(x, y) not in _NOT_THE_MOVERS and not self.turn_guard.tap_counts():
            return
        super().tap(x, y)
        if was_passing:
            self._passing = False

    def layout(self) -> Widget:
        if self._outdated:
            return Spacer()
        party, on_top = self._party, self is self.app.stack.top
        view, stories = self._view(), party.stories(STORIES)
        handing_over = on_top and party.handing_over
        actions = party.actions() if on_top else ()
        if not actions:
            self._checks.question = None
        board, question = self.board, self._checks.question
        board.whole_gang = party.shows_whole_gang
        board.warns = self.app.settings.warnings and board.whole_gang
        board.example = question.action if question else None
        in_a_crowd = party.secrecy is Secrecy.CROWD and party.viewer is PUBLIC
        board.pick_in_secret = self._look.pick_in_secret if in_a_crowd else None
        board.show(
            view, actions, stories if party.playing else (), live=not (handing_over or question)
        )
        field: Widget = board
        if handing_over:
            self.focus = REVEAL
            field = Overlay(field, self._banner(view, self.turn_guard.reveal))
        elif question:
            field = Overlay(field, question_panel(question, self._answer))
        elif actions and party.nothing_to_hide and not self.turn_guard.begun:
            field = Overlay(field, self._banner(view, None))
        return FieldPage(self._cards_and_notes(view), field, self._right_sidebar(stories))

    def prompts(self) -> Sequence[Prompt]:
        if self._outdated:
            return []
        party = self._party
        menu = Prompt(Intent.BACK, say("field.menu"), "pause", self.back)
        if party.handing_over:
            label = say("field.look", name=self._seats[featured_gang(self._view())].name)
            return [Prompt(Intent.CONFIRM, label, "eye", self.turn_guard.reveal, lit=True), menu]
        if self._checks.question:
            cancel = Prompt(Intent.BACK, say("field.cancel"), "close", lambda: self._answer(False))
            return [Prompt(Intent.CONFIRM, say("button.choose")), cancel]
        prompts = self.board_prompts(menu)
        if party.mover_is_away:
            label = say("phone_host.turn.take_over", name=party.phone_to_move)
            prompts.append(Prompt(Intent.PEEK, label, "phone", self._ask_to_take_over, lit=True))
        if party.actions():
            prompts.append(Prompt(Intent.HINT, say("field.hint"), "star", self._ask_for_hint))
            may_peek = party.secrecy is not Secrecy.OPEN and party.soloist is None
            if self.board.ways_to_hide:
                hide = self._look.hide
                prompts.append(Prompt(Intent.PEEK, say("secret.grass"), "eye-shut", hide, lit=True))
            elif may_peek and (self.private or not party.nothing_to_hide):
                label, icon = ("field.hide", "eye-shut") if self.private else ("field.peek", "eye")
                prompts.append(
                    Prompt(Intent.PEEK, say(label), icon, self._look.peek, self._peeking)
                )
            label = say("field.pass_ask" if self._passing else "action.pass")
            lit = self._passing or self._look.adviser.move == PASS  # no tile can show that hint
            prompts.append(Prompt(Intent.PASS, label, "skip", self._pass, lit))
        return prompts

    def _open_menu(self) -> None:
        self.app.stack.push(PauseScene(self.app))

    def _open_result(self) -> None:
        self.app.stack.push(RoundEndScene(self.app))

    def _ask_for_hint(self) -> None:
        self._look.ask_for_hint()

    def _above_log(self, stories: Sequence[Story]) -> Widget:
        return self._onlookers.layout(self.board.stage.mood)

    def _cards_and_notes(self, view: View) -> Widget:
        party, board, stage = self._party, self.board, self.board.stage
        clock = party.session.clock() if party.playing and not party.bot_to_move else None
        first, status, timed = featured_gang(view), self._status(view), party.timed
        return Column(
            PlayerCards(stage.view, self._seats, first, status, clock, stage.groups, timed=timed),
            NotesPanel(turn_notes(party, view, board, self._look.adviser, passing=self._passing)),
            gap=Gap.SMALL,
        )

    def _right_sidebar(self, stories: Sequence[Story]) -> Widget:
        board, joining = self.board, how_to_join(self.app)
        specials = [] if self._checks.question else board.picker.specials
        lines = log_lines(stories, board.names, self._history.mods, self._history.options)
        return Column(
            self._above_log(stories),
            self._mod_actions.layout(specials, board.stage, self.focus),
            LogPanel(lines, self._seats),
            Panel(join_lines(joining), padding=Gap.TINY) if joining else None,
            gap=Gap.SMALL,
        )

    def _look_ahead(self, story: Story) -> Iterator[Picture | None]:
        """Yield what the sidebars will probably show during a turn's animation, and after it.

        None ends one frame's share. A wrong guess does no harm, as none of this is shown.
        """
        yield None  # the move's own frame has enough to do
        party, view = self._party, story.after
        for balcony in self._onlookers.coming_layouts():
            yield from unseen_pictures(self, FieldPage(Spacer(), Spacer(), Column(balcony)))
        if party.turns_behind != 1:  # another animation follows at once, or this was taken back
            return
        mover = view.to_move
        picks_here = not (
            mover is None or party.on_phone(mover) or party.session.players[mover].bot
        )
        viewer = PUBLIC if self.private else party.viewer
        notes = likely_notes(self.board, view, viewer) if picks_here else ()
        first, status, groups = featured_gang(view), self._status(view), self._history.groups(view)
        cards = PlayerCards(view, self._seats, first, status, None, groups, timed=party.timed)
        left = Column(cards, NotesPanel(notes), gap=Gap.SMALL)
        right = self._right_sidebar([*party.stories(STORIES - 1), story])
        yield from unseen_pictures(self, FieldPage(left, Spacer(), right))
        while picks_here and not self.board.search_ahead(view):
            yield None

    def _banner(self, view: View, reveal: Callable[[], None] | None) -> Widget:
        mover, reduced_motion = self._seats[featured_gang(view)], self.app.settings.reduced_motion
        return TurnBanner(mover, self.turn_guard.age, reveal, reduced_motion=reduced_motion)

    @property
    def _party(self) -> PartyHotSeat:
        return self.app.games.party

    @property
    def _seats(self) -> Sequence[Person]:
        """The cards follow the lobby, but never run ahead of a turn that is still to be shown."""
        if not (self._outdated or self._party.unshown()):
            self._shown_seats = self._party.session.lobby.seats
        return self._shown_seats

    @property
    def _outdated(self) -> bool:
        """This is true once the party has moved on from this scene's round."""
        return self._party.session.round is not self._history

    @property
    def _peeking(self) -> bool:
        return self.private and self._party.secrecy is Secrecy.CROWD

    def _view(self) -> View:
        """Return the view that the screen has got to, which waits for each turn's animation."""
        unshown = self._party.unshown()
        return unshown[0].before if unshown else self._history.view(self._party.viewer)

    def _status(self, view: View) -> str:
        if view.result is not None:
            return say("card.drawn" if view.result.winner is None else "card.winner")
        mover = self._seats[view.to_move or 0]
        if level := mover.bot or mover.stand_in:
            return say(f"title.bot.{level}")
        if self._party.on_phone(view.to_move):
            return say(f"phone_host.turn.{'card_away' if self._party.mover_is_away else 'card'}")
        return say("card.peeking" if self._peeking else "card.your_turn")

    def _shown(self) -> None:
        self._party.shown()
        self._onlookers.shown()
        self.turn_guard.restart()
        self._checks.question = None
        self._look.adviser.forget()

    def _shortcuts(self) -> dict[Intent, Callable[[], None]]:
        return {
            Intent.PASS: self._pass,
            Intent.PEEK: self._look.hide if self.board.ways_to_hide else self._look.peek,
            Intent.HINT: self._ask_for_hint,
        }

    def _wait_for_mover(self, seconds: float) -> None:
        view = self._history.view(PUBLIC)
        if self._announced != (view.turn, view.to_move):
            self._announced = (view.turn, view.to_move)
            self.app.sounds.play("turn" if view.turn else "start")
            self._passing = False
            if (
                self.turn_guard.age
            ):  # the turn changed with no animation, which would have done this
                self.turn_guard.restart()
        self.turn_guard.age += seconds
        self._checks.update(seconds)
        if self.turn_guard.age < BANNER_SECONDS:
            self.app.request_redraw()
        self._ticker.listen(self._party.session.clock())
        self._look.adviser.update(seconds)

    def _ask_to_take_over(self) -> None:
        if name := self._party.phone_to_move:
            ask_about_guest(self.app, name)

    def _has_pointer(self) -> bool:
        return self.app.device is Device.MOUSE

    def _attempt(self, action: Action) -> None:
        self._checks.attempt(action)
        if self._checks.question:
            self.board.picker.menu = []

    def _intend_in_question(self, intent: Intent) -> None:
        if intent is Intent.BACK:
            self._answer(False)
        else:
            super().intend(intent)

    def _answer(self, yes: bool) -> None:
        self._checks.answer(yes)
        if self._checks.question is None:
            self.focus = BOARD

    def _pass(self) -> None:
        if self._passing:
            self._attempt(PASS)
        self._passing = not self._passing
