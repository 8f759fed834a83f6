"""`sporefield` with no command opens the game itself."""

import argparse
import sys
from contextlib import ExitStack, redirect_stdout
from typing import TYPE_CHECKING

from game.cli.modding import players_library
from game.desktop.launch import launch, silence_pyglet

if TYPE_CHECKING:
    from game.phones.listen_address import ListenAddress


def run(arguments: argparse.Namespace) -> int:
    silence_pyglet()
    dev, phones = getattr(arguments, "dev", False), getattr(arguments, "phones", False)
    listen = _listen_address(getattr(arguments, "listen", None), needed_now=phones)
    with ExitStack() as until_the_link:
        if phones:  # a mod may print as it loads, and the link must be the first line
            until_the_link.enter_context(redirect_stdout(sys.stderr))

        def tell_link(link: str) -> None:
            until_the_link.close()
            print(link, flush=True)

        library = players_library(arguments)
        launch(None, library, dev=dev, listen=listen, tell_link=tell_link if phones else None)
    return 0


def _listen_address(text: str | None, *, needed_now: bool) -> "ListenAddress | None":
    """Read `--listen`. If it is `needed_now`, a busy port is refused before a window opens."""
    if text is None:
        return None
    from game.phones.listen_address import ListenAddress

    address = ListenAddress.read(text)
    if needed_now:
        from game.phones.server.process import open_port

        open_port(address).close()
    return address
