"""The lobby, where a party gathers and waits between rounds."""

from collections.abc import Sequence
from functools import partial

from components.lobby import Pause, Person, Phase
from game.base.running_mods import running
from game.desktop.core.app import App
from game.desktop.field.panels.turn_clock import ClockTicker
from game.desktop.party.add_bot_scene import ask_for_bot
from game.desktop.party.backing_call import BackingCall, backing_question
from game.desktop.party.balcony import Balcony, Onlooker
from game.desktop.party.count_in_clock import CountInClock
from game.desktop.party.field_scene import FieldScene
from game.desktop.party.lobby_seats import LobbySeats
from game.desktop.party.next_field_panel import NextFieldPanel
from game.desktop.party.party_scene import PartyScene
from game.desktop.party.pause_scene import PauseScene
from game.desktop.party.people_scene import PeopleScene
from game.desktop.phones.join_signs import join_card, join_strip
from game.desktop.phones.opening import how_to_join, offers_phones, open_phones, phones_label
from game.desktop.render.colours import GLOW, NIGHT
from game.desktop.render.text_fitting import clipped
from game.desktop.settings.settings_scene import SettingsScene
from game.desktop.ui.buttons import Button
from game.desktop.ui.containers import Column, Grid, Overlay, Row
from game.desktop.ui.panels import MenuPage, Panel
from game.desktop.ui.prompts import Prompt
from game.desktop.ui.spacing import Align, Expand, Margin, Sized, Spacer
from game.desktop.ui.text import Text
from game.desktop.ui.theme import BIG_BUTTON, BODY, COMPACT_BUTTON, Gap, Width
from game.desktop.ui.widget import Widget
from game.mods.plugins import on_the_field
from game.mods.translations import mod_title
from game.rounds.field_art import team_emblem
from game.session.party.session import PartySession
from game.session.party.waits import guess_waits
from resources.controls import Intent
from resources.grammar import with_commas
from resources.words import say

FEWEST_PLAYERS = 2
DOUBLE_PRESS_SECONDS = 0.5


class LobbyScene(PartyScene):
    """Shows the seats, the balcony and the next field, and opens the field when a round starts."""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._ticker = ClockTicker(app.sounds.play)
        self._seconds_seated: dict[str, float] = {}  # by name
        self._next_field = NextFieldPanel()
        self._backing = BackingCall()
        self._after_a_round = False
        self.focus = "join"
        self._session.host()

    @property
    def _session(self) -> PartySession:
        return self.app.games.party.session

    @property
    def _counting_in(self) -> bool:
        return self._session.lobby.phase is Phase.COUNT_IN

    @property
    def _asked(self) -> Person | None:
        """This person is being asked which gang they back."""
        return self._backing.asked(self._session.lobby, self.app.games.party.phones)

    @property
    def _nothing_to_end(self) -> bool:
        """Until a count-in starts or a round has been played, going back simply leaves."""
        return self._session.lobby.phase is Phase.GATHERING and not self._session.summaries

    @property
    def paused(self) -> bool:
        return self._session.lobby.paused is not None

    def update(self, seconds: float) -> None:
        session = self._session
        if session.round is None:
            self.app.games.party.tick(seconds)
        if session.round is not None:
            self._seconds_seated, self._backing, self._after_a_round = {}, BackingCall(), True
            self.focus = "start"
            self.app.stack.push(FieldScene(self.app, session.round))
        elif session.lobby.paused:
            self.app.stack.push(PauseScene(self.app))
        else:
            if self._after_a_round and self._asked:
                self.focus = "back 0"
            self._after_a_round = False
            self._ticker.listen(session.clock())
            self._seconds_seated = {
                person.name: self._seconds_seated.get(person.name, 0) + seconds
                for person in session.lobby.seats
            }

    def interrupt(self, why: Pause) -> None:
        played_on_phones = why is Pause.UNFOCUSED and self.app.phones.on
        if self._session.lobby.phase is not Phase.GATHERING and not played_on_phones:
            self._session.pause(why)

    def back(self) -> None:
        if self._nothing_to_end:
            self.app.stack.pop()
        else:
            self.app.stack.push(PauseScene(self.app))

    def prompts(self) -> Sequence[Prompt]:
        menu = Prompt(Intent.BACK, say("field.menu"), "pause", self.back)
        leave = Prompt(Intent.BACK, say("button.back"), "left", self.back)
        return [
            Prompt(Intent.CONFIRM, say("button.choose")),
            Prompt(Intent.JOIN, say("lobby.sign_in"), "plus", self.join),
            leave if self._nothing_to_end else menu,
        ]

    def layout(self) -> Widget:
        lobby, asked = self._session.lobby, self._asked
        question = backing_question(asked, partial(self._move_past, asked.name)) if asked else None
        back = partial(self._back_gang, asked.name) if asked else None
        clock = CountInClock(self._session.clock()) if self._counting_in else None
        joining = how_to_join(self.app)
        beside = question or (join_card(joining) if joining else None)
        field = self.app.games.party.session.next_opening().public_view
        emblems = [team_emblem(field, gang) for gang in range(len(lobby.seats))]
        middle = Column(
            Row(clock, beside, align=0.5) if clock or beside else None,
            join_strip(joining) if joining and question else _running_mods(),
            Spacer(),
            LobbySeats(lobby.seats, self._seconds_seated, lobby.balcony, back, emblems),
            gap=Gap.SMALL,
        )
        buttons = Margin(Align(self._main_buttons()), top=Gap.TINY)
        title = say("lobby.round", round=lobby.round)
        content = Column(Expand(Align(middle, y=None)), buttons)
        page = MenuPage(title, self._status(), content, sidebars=True)
        return Overlay(page, self._sidebars())

    def _status(self) -> str:
        if self._counting_in:
            backed = any(person.backing for person in self._session.lobby.backers)
            return say("backing.change" if backed else "lobby.counting")
        wanted = max(1, FEWEST_PLAYERS - len(self._session.lobby.seats))
        return say("lobby.gathering", count=wanted)

    def _main_buttons(self) -> Widget:
        big = partial(Button, style=BIG_BUTTON)
        start = self._session.move_on if self._counting_in else None
        phones = big("phones", phones_label(self.app), partial(open_phones, self.app), "phone")
        return Grid(
            [
                big("join", say("lobby.sign_in"), self.join, "plus", lit=not self._counting_in),
                phones if offers_phones(self.app) else None,
                big("bot", say("lobby.add_bot"), partial(ask_for_bot, self.app), "bot"),
                big("start", say("lobby.start"), start, "play", lit=True),
            ]
        )

    def _sidebars(self) -> Widget:
        session, secrecy = self._session, self.app.settings.secrecy
        view, lobby = session.next_opening().public_view, session.lobby
        phones = self.app.games.party.phones
        next_field = self._next_field.layout(view, lobby.seats, secrecy, session.house, phones)
        small = partial(Button, style=COMPACT_BUTTON)
        settings = small("settings", say("pause.settings"), self._open_settings, "gear")
        people = small("people", say("pause.people"), self._open_people, "people")
        row = Row(_sidebar(next_field, settings), Spacer(), _sidebar(self._balcony(), people))
        # They end level with the seats, above the main buttons.
        return Margin(row, Gap.SMALL, bottom=BIG_BUTTON.height + 2 * Gap.LARGE)

    def _balcony(self) -> Widget:
        session, lobby, asked = self._session, self._session.lobby, self._asked
        waits = guess_waits(lobby.balcony, lobby, None, session.house, session.pace)
        colours: dict[str | None, int] = {seat.name: seat.colour for seat in lobby.seats}
        places = [Onlooker(it, waits.get(it.name), colours.get(it.backing)) for it in lobby.balcony]
        choose = self._choose_backer if self._counting_in else None
        return Balcony(places, roomy=True, asked=asked.name if asked else None, choose=choose)

    def _choose_backer(self, name: str) -> None:
        self._backing.choose(name)
        self.focus = "back 0"

    def _back_gang(self, name: str, favourite: str) -> None:
        if self._counting_in:  # the press may land in the frame in which the round began
            self._session.back(name, favourite)
            self.app.sounds.play("join")
            self._move_past(name)

    def _move_past(self, name: str) -> None:
        """Ask the next person. The second half of a double press must not answer for them."""
        self._backing.move_past(name)
        self.guard = self.age + DOUBLE_PRESS_SECONDS
        if self._asked is None:
            self.focus = "start"

    def _open_settings(self) -> None:
        self.app.stack.push(SettingsScene(self.app))

    def _open_people(self) -> None:
        self.app.stack.push(PeopleScene(self.app))


def _sidebar(panel: Widget, button: Widget) -> Widget:
    top = Expand(Align(panel, x=None, y=0))
    return Sized(Column(top, Margin(button, across=Gap.MEDIUM)), width=Width.SIDEBAR)


def _running_mods() -> Widget | None:
    """Name the mods that the next round will be played with, if there are any."""
    mods = on_the_field(running())
    if not mods:
        return None
    names = say("mods.playing", names=with_commas(map(mod_title, mods)))
    words = Text(clipped(names, Width.NARROW, BODY.size), BODY.in_colour(GLOW), 0.5)
    return Align(Panel(Margin(words, across=Gap.MEDIUM), NIGHT, NIGHT, padding=Gap.TINY, alpha=0.7))
