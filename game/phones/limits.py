"""The limits on what phones may ask of the game. `docs/phones.md` states them too."""

from typing import NamedTuple


class Rate(NamedTuple):
    """Allows a `burst` of requests at once, and then so many a second."""

    burst: int
    per_second: float


MOST_PHONES = 40
LARGEST_REQUEST = 2048  # in bytes: its body, or any one line of its head
MOST_HEADERS = 40
MOST_CONNECTIONS = 240  # macOS gives a process 256 open files, and Windows can watch 512 sockets
MOST_CONNECTIONS_FROM_ONE_DEVICE = 24  # the host's own machine is not held to this
IDLE_CONNECTION_SECONDS = 5
MOST_WAITING_REQUESTS = 12  # of one phone
MOST_WAITING_ENTRIES = 80  # of all the phones that have only just given a code
DEVICE_RATE = Rate(1000, 300)  # of all the requests from one address, pictures included
PHONE_RATE = Rate(40, 15)  # of the commands from one phone
WRONG_CODE_RATE = Rate(5, 1 / 3)  # from one address
