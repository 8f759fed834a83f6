"""Keeps the phones' room in `phones.json` for as long as phones are on."""

import time
from collections.abc import Callable

from msgspec.structs import replace

from game.formats.phone_room import KEPT_SECONDS, PHONE_ROOM, SavedRoom
from game.storage.player_folder import PlayerFolder
from game.storage.stored_file import StoredFile

NAME = "phones.json"


class PhoneRoomFile:
    """Remembers a room for one evening."""

    def __init__(self, folder: PlayerFolder, tell: Callable[[str | None], None]) -> None:
        self._file = StoredFile(folder.path / NAME, *PHONE_ROOM, folder=folder)
        self._tell = tell

    def load(self) -> SavedRoom | None:
        """Return the room, if it was left open in the last few hours."""
        room, notice = self._file.load(SavedRoom.read)
        self._tell(notice)
        return room if room and time.time() - room.written < KEPT_SECONDS else None

    def save(self, room: SavedRoom) -> None:
        self._tell(self._file.save(replace(room, written=int(time.time())).as_json()))

    def forget(self, room: SavedRoom) -> None:
        """The host has turned phones off, so no code or token of this room works again."""
        self._tell(self._file.save(replace(room, code="", guests=[], written=0).as_json()))
