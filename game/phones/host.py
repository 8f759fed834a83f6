"""Everything that runs while phones are on: the room, its server and its file."""

from collections.abc import Callable
from contextlib import suppress

from game.base.errors import BadInputError
from game.formats.phone_room import SavedRoom
from game.phones.addresses import Address, own_addresses
from game.phones.big_screen import BigScreen
from game.phones.listen_address import EVERY_ADDRESS, USUAL_PORT, ListenAddress
from game.phones.room import Room
from game.phones.server.process import ServerProcess, open_port
from game.storage.phone_room_file import PhoneRoomFile
from resources.words import say

HTTP_PORT = 80  # a browser leaves this one out of the Host header
UNVISITED_SECONDS = 30  # with no visit for this long, something is probably in the way


class PhoneHost:
    """Listens for phones from when it is made until it is closed."""

    def __init__(
        self, file: PhoneRoomFile, listen: ListenAddress | None, saved: SavedRoom | None = None
    ) -> None:
        """Go on with a `saved` room, or open a new one. Raises `BadInputError` if it cannot listen.

        With no address given, it takes the saved room's, or else the best of this machine's.
        """
        self._file, self._written = file, saved
        self.room = Room(saved)
        self.seconds_open = 0.0
        earlier = _earlier_address(saved)
        earlier_port = earlier.port if earlier else 0 if listen else USUAL_PORT
        self._start(listen or _usual_address(earlier), earlier_port)

    @property
    def address(self) -> str:
        """Guests type this into a browser."""
        return f"{self.shown_ip}:{self.listening.port}"

    @property
    def unvisited(self) -> bool:
        """Whether it has been open for a good while, and no phone has got through."""
        return self.seconds_open >= UNVISITED_SECONDS and not self.room.visited

    def addresses(self) -> list[Address]:
        """List the addresses that it could move to, the best first."""
        return own_addresses()

    def link(self, code: str | None = None) -> str:
        """Return the link that the QR code holds. A browser never sends what follows the `#`."""
        return f"http://{self.address}/#{code or self.room.guests.code}"

    def move_to(self, address: Address) -> None:
        """Listen on another of this machine's addresses. If that fails, it stays where it was."""
        if address.ip != self.listening.ip:
            earlier = self.server
            self._start(ListenAddress(address.ip), self.listening.port)
            earlier.close()
            self.room.visited, self.seconds_open = False, 0
            self.room.guests.note_presence(())

    def update(
        self, seconds: float, screen: BigScreen, save: Callable[[], None] = lambda: None
    ) -> None:
        """Call this once a frame. It raises `ServerStoppedError` if the server keeps dying.

        `save` stores the games, so that no phone hears of a move that a restart would lose.
        """
        self.seconds_open += seconds
        batch = self.room.update(seconds, screen, self.server.receive())
        if not self.room.visited:  # after a restart, a phone comes back with the page that it had
            self.room.visited = any(it.present for it in self.room.guests.by_key.values())
        if batch:
            save()
        if (room := self._saved()) != self._written:
            self._written = room
            self._file.save(room)
        self.server.send(batch)

    def close(self, *, for_good: bool = False) -> None:
        """Stop listening. Unless that is `for_good`, the room can be taken up again."""
        self.server.close()
        (self._file.forget if for_good else self._file.save)(self._saved())

    def _saved(self) -> SavedRoom:
        return self.room.guests.saved(str(self.listening))

    def _start(self, wanted: ListenAddress, earlier_port: int) -> None:
        """If any port will do, the one that phones already know is tried first."""
        listener = None
        if not wanted.port and earlier_port:
            with suppress(BadInputError):
                listener = open_port(wanted._replace(port=earlier_port))
        listener = listener or open_port(wanted)
        self.listening = ListenAddress(*listener.getsockname())
        everywhere = wanted.ip == EVERY_ADDRESS
        ips = [address.ip for address in own_addresses()] if everywhere else [wanted.ip]
        self.shown_ip, port = ips[0], self.listening.port
        names = [*ips, *["localhost"] * ("127.0.0.1" in ips)]
        hosts = {name if port == HTTP_PORT else f"{name}:{port}" for name in names}
        self.server = ServerProcess(listener, hosts)


def _earlier_address(saved: SavedRoom | None) -> ListenAddress | None:
    """A damaged address in the room's file is no reason to keep phones off."""
    try:
        return ListenAddress.read(saved.listen) if saved else None
    except BadInputError:
        return None


def _usual_address(earlier: ListenAddress | None) -> ListenAddress:
    ips = [address.ip for address in own_addresses()]
    if earlier and earlier.ip in (*ips, EVERY_ADDRESS):
        return ListenAddress(earlier.ip)
    if not ips:
        raise BadInputError(say("phones.listen.no_network"))
    return ListenAddress(ips[0])
