"""Opens the window, or says in plain words why it cannot be opened."""

import gc
import itertools
import os
import secrets
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import TYPE_CHECKING

from game.base.errors import NoWindowError
from game.base.files import home
from game.storage.mod_library import ModLibrary
from resources.words import say

if TYPE_CHECKING:
    from game.desktop.game_window import GameWindow
    from game.formats.replays import Replay
    from game.phones.listen_address import ListenAddress


MOST_CRASHES = 4  # unexpected errors, of which the last ends the program
_OPENGL_ERRORS = {
    "ConfigException",
    "ContextException",
    "GLException",
    "GLXInfoException",
    "MissingFunctionException",
    "NoOpenGLException",
    "NoSuchConfigException",
}


def _diagnosis(error: Exception) -> str | None:
    """Say why there is no window, or return None if the error is about something else."""
    # By name, because importing these classes is itself what fails without the GL libraries.
    kinds = {kind.__name__ for kind in type(error).__mro__}
    if "NoSuchDisplayException" in kinds:
        return f"{say('launch.no_display')}\n{say('launch.record')}"
    if kinds & _OPENGL_ERRORS:
        return say("launch.no_opengl")
    if isinstance(error, ImportError):
        return say("launch.no_library", cause=error)
    return None


@contextmanager
def explained() -> Iterator[None]:
    """Turn a failure to reach the display or OpenGL into plain words."""
    try:
        yield
    except Exception as error:
        diagnosis = _diagnosis(error)
        if diagnosis is None:
            raise
        raise NoWindowError(f"{diagnosis}\n{say('launch.instead')}") from error


def silence_pyglet() -> None:
    """Keep importing arcade from opening a sound device, as the game's sound has its own process.

    Only the game's commands call it, since a program that imports the game may play sounds itself.
    """
    os.environ["PYGLET_AUDIO"] = "silent"  # pyglet reads it as it is imported


def trim_pyglet() -> None:
    """Turn off pyglet's OpenGL checks and its slow searches. Call it before importing arcade."""
    import pyglet

    pyglet.options.debug_gl = False
    sys.modules["pyglet.media.codecs.ffmpeg_lib"] = None  # type: ignore[assignment]


def launch(
    replay: "Replay | None" = None,
    mods: ModLibrary | None = None,
    *,
    dev: bool = False,
    listen: "ListenAddress | None" = None,
    tell_link: Callable[[str], None] | None = None,
) -> None:
    """Run the game until its window closes, starting on a replay if one is given.

    With `tell_link`, it starts in the lobby with phones on, and calls that with the joining link.
    """
    gc.disable()  # all that is imported now is kept, so collecting would only waste time
    with explained():
        trim_pyglet()
        from game.desktop.game_window import GameWindow

        window = GameWindow(home(), secrets.randbits(32), mods)
    window.app.dev, window.app.phones.listen = dev, listen
    if tell_link is not None:
        from game.desktop.menus.destinations import open_lobby_with_phones

        try:
            tell_link(open_lobby_with_phones(window.app))
        except BaseException:
            window.app.close()  # closing the window would end the process on Apple silicon
            window.speaker.close()
            raise
    if replay is not None:
        from game.desktop.replay.changed_replays import watch

        watch(window.app, replay)
    window.pads.discover()
    gc.freeze()
    gc.enable()
    run_recovering(window)


def run_recovering(window: "GameWindow") -> None:
    """Run the window. After an unexpected error, save the games, apologise and carry on."""
    import pyglet

    from game.desktop.platform import event_loop

    crashes = itertools.count(1)
    last: list[BaseException] = []

    def recover(error: BaseException) -> None:
        if last:
            return
        with suppress(Exception):
            window.app.games.rescue()
        # The title screen itself may be what fails, so there is a limit.
        if isinstance(error, Exception) and not window.closing and next(crashes) < MOST_CRASHES:
            window.apologise(error)
        else:
            last.append(error)
            window.give_up(error)
            pyglet.app.exit()

    with window.errors.handing_to(recover):
        while not last:
            try:
                event_loop.run(window)
                break
            except Exception as error:  # it came through no callback, as a pad's does on Linux
                recover(error)
    if last:
        raise SystemExit(1) if isinstance(last[0], Exception) else last[0]
