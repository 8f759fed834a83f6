"""Joins the window to the guests' phones. It imports none of their code until they are on."""

from __future__ import annotations

from typing import TYPE_CHECKING, Protocol, runtime_checkable

from components.lobby import Person
from game.base.errors import BadInputError
from game.base.mod_errors import ModError
from game.desktop.core.cheers import Cheers
from game.storage.saved_games import SaveSlot
from resources.words import say

if TYPE_CHECKING:
    from game.desktop.core.app import App
    from game.formats.phone_room import SavedRoom
    from game.phones.big_screen import BigScreen
    from game.phones.host import PhoneHost
    from game.phones.listen_address import ListenAddress
    from game.session.table.hot_seat import TableHotSeat
    from game.storage.phone_room_file import PhoneRoomFile


@runtime_checkable
class _TableScreen(Protocol):
    """The scene that plays a table game is known by these, since it cannot be imported here."""

    @property
    def paused(self) -> bool: ...

    @property
    def revealing(self) -> bool: ...


class Phones:
    """Turns phones on and off, and lets them play the games that the window shows."""

    def __init__(self, app: App) -> None:
        self._app = app
        self.host: PhoneHost | None = None
        self.listen: ListenAddress | None = None  # where the command line said to listen
        self.cheers = Cheers(lambda name: app.sounds.play(name))
        self._drawn: object = None  # how things stood when the screen was last told to redraw
        self._reported: object = None  # the dialog about the last mod that failed

    @property
    def on(self) -> bool:
        return self.host is not None

    @property
    def table(self) -> TableHotSeat | None:
        """This is the table game that is showing, perhaps under a dialog."""
        return self._app.games.table if self._table_screen() else None

    def turn_on(self, listen: ListenAddress | None = None) -> PhoneHost:
        """Start listening, or raise `BadInputError`. A room left open for these games goes on."""
        if self.host is None:
            from game.phones.host import PhoneHost

            self._app.games.load_party()  # or the room would part its guests from their seats
            self.host = PhoneHost(self._file(), listen or self.listen, self._room_of_these_games())
            self._app.request_redraw()
            self.update(0)
        assert self.host is not None
        return self.host

    def turn_off(self) -> None:
        """Stop listening for good. Every seat is played on this screen again."""
        self.close(for_good=True)

    def close(self, *, for_good: bool = False) -> None:
        """Stop listening. Unless it is `for_good`, continuing the game brings the phones back."""
        host, self.host = self.host, None
        if host is not None:
            host.close(for_good=for_good)
            self._share_out_seats()
            self._app.request_redraw()

    def room_left_open(self) -> SavedRoom | None:
        """A second copy of the game has none, since the first may be using it."""
        return None if self._app.store.second_copy else self._file().load()

    def come_back(self) -> None:
        """Turn phones on if they were on when the game that has just been continued was left."""
        showing = self.table or self._app.games.slot is SaveSlot.PARTY
        room = self.room_left_open() if showing and not self.on else None
        if room is None:
            return
        game = self.table or self._app.games.party
        if game.session.game_id == (room.table if self.table else room.party):
            try:
                address = self.turn_on().address
                self._app.notices.warn(say("phone_host.back_on", address=address))
            except BadInputError as error:
                self._app.notices.warn(say("phone_host.failed", cause=error))

    def update(self, seconds: float) -> None:
        """Carry out what the phones have asked since the last frame, and show their news."""
        if self.cheers.update(seconds):
            self._app.request_redraw()
        if (host := self.host) is None:
            return
        from game.phones.server.process import ServerStoppedError

        screen, was_unvisited = self._big_screen(), host.unvisited
        try:
            host.update(seconds, screen, self._app.games.save)
        except ModError as fault:
            self._report(fault)
        except ServerStoppedError as error:
            self.close()
            self._app.notices.warn(str(error))
            return
        if host.unvisited and not (was_unvisited or self._app.stack.top.overlay):
            self._app.notices.warn(say("phone_host.unvisited"))
        self._share_out_seats()
        self._show_news(host, screen)
        self._redraw_if_changed(host, screen)

    def people(self) -> dict[str, Person]:
        """List everyone whose seat a phone could hold, by name."""
        players = self.table.session.players if self.table else ()
        everyone = (*self._app.games.gathering.session.lobby.people, *players)
        people: dict[str, Person] = {}
        for person in everyone:
            if not person.bot:
                people.setdefault(person.name, person)
        return people

    def _file(self) -> PhoneRoomFile:
        from game.storage.phone_room_file import PhoneRoomFile

        return PhoneRoomFile(self._app.store.folder, self._app.store.tell)

    def _room_of_these_games(self) -> SavedRoom | None:
        from msgspec.structs import replace

        room, party = self.room_left_open(), self._app.games.gathering.session
        if room is None or room.party == party.game_id:
            return room
        at_its_table = self.table is not None and self.table.session.game_id == room.table
        # A party that nobody signed in to was never saved, so any other such stands in for it.
        if not party.lobby.people and (at_its_table or not room.guests):
            return replace(room, party=party.game_id)
        return room if at_its_table else None

    def _table_screen(self) -> _TableScreen | None:
        return next((it for it in self._app.stack.scenes if isinstance(it, _TableScreen)), None)

    def _big_screen(self) -> BigScreen:
        from game.phones.big_screen import BigScreen

        app, scene = self._app, self._table_screen()
        party, warnings = app.games.gathering.session, app.settings.warnings
        if scene is not None and app.games.table is not None:
            table = app.games.table.session
            made = tuple(app.store.creations.shroomiez.values())
            return BigScreen(party, False, table, scene.paused, scene.revealing, warnings, made)
        at_party = app.games.slot is SaveSlot.PARTY and any(it.in_party for it in app.stack.scenes)
        return BigScreen(party, at_party, warnings=warnings)

    def _share_out_seats(self) -> None:
        """Tell the hot seats which seats are not theirs to fill."""
        games, nobody = self._app.games, frozenset[str]()
        guests = self.host.room.guests if self.host else None
        if party := games.parties.get(SaveSlot.PARTY):
            party.leave_to_phones(guests.holders() if guests else nobody)
            party.away = {it.name for it in guests.signed_in if not it.present} if guests else set()
        if games.table is not None:
            games.table.leave_to_phones(guests.holders(at_table=True) if guests else nobody)

    def _show_news(self, host: PhoneHost, screen: BigScreen) -> None:
        from game.phones.news import Joined, Reacted

        news, playing = host.room.news.copy(), screen.at_party or screen.table
        host.room.news.clear()
        if any(isinstance(item, Joined) for item in news):
            self._app.sounds.play("join")
        for item in news:
            if isinstance(item, ModError):
                self._report(item)
            elif isinstance(item, Reacted) and playing and (person := self.people().get(item.name)):
                self.cheers.add(person, item.mood)

    def _report(self, fault: ModError) -> None:
        """A phone can try its move again under the dialog, which must not open a second one."""
        app, before = self._app, self._app.stack.top
        if self._reported not in app.stack.scenes:
            app.report(app, fault)
            self._reported = None if app.stack.top is before else app.stack.top

    def _redraw_if_changed(self, host: PhoneHost, screen: BigScreen) -> None:
        guests = [(it.name, it.present) for it in host.room.guests.by_key.values()]
        revisions = screen.party.revision, screen.table and screen.table.revision
        if (now := (revisions, guests, host.unvisited)) != self._drawn:
            self._drawn = now
            self._app.request_redraw()
