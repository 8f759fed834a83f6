"""Joins phones to their seats. It needs no network: messages go in, and messages come out."""

from collections.abc import Iterable, Iterator

from game.base.mod_errors import ModError, blaming
from game.formats.phone_room import SavedRoom
from game.phones import messages
from game.phones.big_screen import BigScreen
from game.phones.guests import Guest, GuestList
from game.phones.page_words import page_languages
from game.phones.requests import Requests
from game.phones.screens.drawings import Drawings
from game.phones.screens.state import Screens
from game.phones.seating import question_for
from resources.catalogue import Catalogue
from resources.words import active_language, catalogue, speaking

STATES_A_FRAME = 3  # so that a turn watched by thirty phones does not hold up one frame
CLOCK_DRIFT_SECONDS = 0.5


def _moves_made(screen: BigScreen) -> tuple[int, int | None]:
    """Return two counts, which change with a move on the field and with one at the table."""
    on_the_field = len(screen.party.round.moves) if screen.party.round else 0
    return on_the_field, screen.table.revision if screen.table else None


class Room:
    """Takes phones' requests to the games once a frame, and sends each phone what has changed."""

    def __init__(self, saved: SavedRoom | None = None) -> None:
        self.guests = GuestList(saved)
        self.visited = False  # whether any browser has asked for the page
        self._requests = Requests(self.guests)
        self.news = self._requests.news
        self._drawings = Drawings()
        self._screens: Screens | None = None
        self._holding = False  # states are waiting a frame, after a move
        self._faults_told: set[str] = set()
        self._last_clock: tuple[float, int] | None = None
        self._forget_what_was_sent()

    @property
    def caught_up(self) -> bool:
        """Whether every phone's present state has been sent."""
        return not (self._outdated or self._holding)

    def update(
        self, seconds: float, screen: BigScreen, received: Iterable[messages.FromServer] = ()
    ) -> list[messages.ToServer]:
        """Deal with what the server has sent, and return what to send it."""
        self.guests.follow(screen)
        before = _moves_made(screen)
        replies = [reply for message in received if (reply := self._receive(message, screen))]
        self.guests.follow(screen)
        # After a move, states wait a frame. The big screen then shows the move sooner, and has
        # time to say whether it is revealing one at the table.
        self._holding = before != _moves_made(screen)
        admit, states = list(self._admit()), [] if self._holding else list(self._states(screen))
        # The server must know of a guest, and have their pictures, before their phone hears.
        drawings = [messages.NewDrawings(files)] if (files := self._drawings.unsent()) else []
        return [
            *self._languages(),
            *admit,
            *drawings,
            *states,
            *self._clock(seconds, screen),
            *replies,
        ]

    def _receive(self, message: messages.FromServer, screen: BigScreen) -> messages.Reply | None:
        match message:
            case messages.Asking(number, request, language):
                return messages.Reply(number, self._requests.reply_to(request, screen, language))
            case messages.Speaks(key, language) if key in self.guests.by_key:
                self.guests.by_key[key].language = language
            case messages.Present(keys):
                self.guests.note_presence(keys)
            case messages.Visited():
                self.visited = True
            case messages.Ready():
                self.guests.note_presence(())
                self._drawings.forget_what_was_sent()
                self._forget_what_was_sent()
        return None

    def _forget_what_was_sent(self) -> None:
        self._admitted: messages.Admit | None = None
        self._sent: dict[str, bytes] = {}  # each guest's state, by their key
        self._outdated: list[str] = []  # the keys of those whose states are still to be made
        self._described: object = None  # how things stood when that list was made
        self._clock_sent = messages.ClockReading()
        self._catalogue_sent: Catalogue | None = None

    def _languages(self) -> Iterator[messages.Languages]:
        """The catalogue is another whenever the big screen's language or the mods change."""
        if catalogue() is not self._catalogue_sent:
            self._catalogue_sent = catalogue()
            yield page_languages()

    def _admit(self) -> Iterator[messages.Admit]:
        admit = messages.Admit(self.guests.codes, frozenset(self.guests.by_key))
        if admit != self._admitted:
            self._admitted = admit
            self._sent = {key: state for key, state in self._sent.items() if key in admit.keys}
            yield admit

    def _states(self, screen: BigScreen) -> Iterator[messages.State]:
        guests = self.guests.by_key
        revisions = screen.party.revision, screen.table and screen.table.revision
        seats = [
            (it.key, it.name, it.at_table, it.taken_over, it.language) for it in guests.values()
        ]
        now = (screen, revisions, seats, catalogue())
        if now != self._described or self._screens is None:
            self._described = now
            self._screens = Screens(screen, self._drawings, self._screens)
            # Whoever is being asked goes first, and then whoever has waited longest.
            keys = [key for key in dict.fromkeys((*self._outdated, *guests)) if key in guests]
            self._outdated = sorted(keys, key=lambda key: not question_for(guests[key], screen))
        due, self._outdated = self._outdated[:STATES_A_FRAME], self._outdated[STATES_A_FRAME:]
        for key in due:
            state = self._state(guests[key], self._screens, screen)
            if state != self._sent.get(key):
                self._sent[key] = state
                yield messages.State(key, state)

    def _state(self, guest: Guest, screens: Screens, screen: BigScreen) -> bytes:
        """A mod that breaks one phone's screen must not stop the others', or any reply."""
        languages = guest.language, active_language()
        try:
            with blaming(screen.mods), speaking(*languages):
                return screens.state_for(guest)
        except ModError as fault:
            if str(fault) not in self._faults_told:  # it will fail again at every change
                self._faults_told.add(str(fault))
                self.news.append(fault)
            with speaking(*languages):
                return screens.broken_state_for(guest)

    def _clock(self, seconds: float, screen: BigScreen) -> Iterator[messages.ClockReading]:
        """Phones count down by themselves, so they are told only when the clock starts or jumps."""
        before, now = self._last_clock, screen.party.clock() if screen.at_party else None
        self._last_clock, sent = now, self._clock_sent
        running = bool(before and now and now[0] < before[0])
        clock = messages.ClockReading(*now, running) if now else messages.ClockReading()
        self._clock_sent = expected = sent._replace(left=sent.left - seconds * sent.running)
        drifted = abs(clock.left - expected.left) > CLOCK_DRIFT_SECONDS
        if drifted or (clock.limit, clock.running) != (sent.limit, sent.running):
            self._clock_sent = clock
            yield clock
