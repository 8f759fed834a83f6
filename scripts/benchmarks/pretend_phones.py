"""Phones that speak the page's protocol on loopback, with no browser to slow the machine."""

import http.client
import json
import secrets
import sys
import threading
from contextlib import closing


class PretendPhone:
    def __init__(self, address, code):
        self._address = address
        self.token = self._post("/enter", id=secrets.token_hex(16), code=code)["token"]

    def send(self, **command):
        return self._post("/command", id=secrets.token_hex(16), token=self.token, command=command)

    def news(self, have=""):
        return self._post("/state", token=self.token, have=have)

    def follow(self):
        have = ""
        while True:
            have = self.news(have)["tag"]

    def _post(self, path, **request):
        """Connect afresh each time, since the server closes a connection that stands idle."""
        with closing(http.client.HTTPConnection(self._address)) as connection:
            connection.request("POST", path, json.dumps(request))
            return json.load(connection.getresponse())


def main(address, code, *names):
    """Sign in as each of these, and follow the game until standard input closes."""
    for name in names:
        phone = PretendPhone(address, code)
        phone.send(do="join", name=name)
        threading.Thread(target=phone.follow, daemon=True).start()
    sys.stdin.read()


if __name__ == "__main__":
    main(*sys.argv[1:])
