"""Reads where to listen, as `--listen` gives it."""

from ipaddress import AddressValueError, IPv4Address
from typing import NamedTuple

from game.base.errors import BadInputError
from resources.words import say

USUAL_PORT = 7767
EVERY_ADDRESS = "0.0.0.0"
LAST_PORT = 65535


class ListenAddress(NamedTuple):
    """An IPv4 address and a port. Port 0 stands for any that is free."""

    ip: str
    port: int = 0

    @classmethod
    def read(cls, text: str) -> "ListenAddress":
        """Read `ADDRESS:PORT`, or raise an error that says what is wrong with it."""
        address, _, port = text.strip().lower().rpartition(":")
        try:
            ip = IPv4Address("127.0.0.1" if address == "localhost" else address)
        except AddressValueError:
            raise BadInputError(say("phones.listen.form", text=text)) from None
        if not (port.isdecimal() and len(port) <= 5 and int(port) <= LAST_PORT):
            raise BadInputError(say("phones.listen.port", port=port, last=LAST_PORT))
        return cls(str(ip), int(port))

    def __str__(self) -> str:
        return f"{self.ip}:{self.port}"
