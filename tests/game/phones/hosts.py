"""Runs the real server on loopback, with a thread that stands in for the window's frames."""

import threading
import time
from contextlib import contextmanager

from components.lobby import HouseRules
from game.phones.big_screen import BigScreen
from game.phones.host import PhoneHost
from game.phones.listen_address import ListenAddress
from game.session.party.session import PartySession
from game.storage.phone_room_file import PhoneRoomFile
from game.storage.player_folder import PlayerFolder

LOOPBACK = ListenAddress("127.0.0.1", 0)
FRAME = 0.004


class RunningHost:
    """Touch the games only inside `with running.between_frames():`. Its clock stands still."""

    def __init__(self, folder, party=None):
        self.party = party or PartySession(1, HouseRules())
        self.screen = BigScreen(self.party)
        self.folder = PlayerFolder(folder)
        self.file = PhoneRoomFile(self.folder, lambda notice: None)
        self.host = PhoneHost(self.file, LOOPBACK, self.file.load())
        self._turn, self._stopping = threading.Lock(), threading.Event()
        self._frames = threading.Thread(target=self._run)
        self._frames.start()

    @contextmanager
    def between_frames(self):
        with self._turn:
            yield

    def close(self):
        self._stopping.set()
        self._frames.join()
        self.host.close()
        self.folder.close()

    def _run(self):
        while not self._stopping.wait(FRAME):
            with self._turn:
                self.host.update(0, self.screen)


def until(condition, step=lambda: time.sleep(FRAME), patience=60):
    """Wait for something that another process brings about, and return it."""
    deadline = time.monotonic() + patience
    while not (found := condition()):
        assert time.monotonic() < deadline, "It never happened."
        step()
    return found
