"""Opens the window, or says in plain words why it cannot be opened."""

import secrets

from game.folders import home
from resources.words import say


class NoWindowError(RuntimeError):
    pass


def _diagnosis(error: Exception) -> str | None:
    # By name, because importing these classes is itself what fails without the GL libraries.
    kinds = {kind.__name__ for kind in type(error).__mro__}
    if "NoSuchDisplayException" in kinds:
        return say("launch.no_display")
    if kinds & {"ContextException", "ConfigException", "NoSuchConfigException", "GLException"}:
        return say("launch.no_opengl")
    if kinds & {"NoOpenGLException", "MissingFunctionException", "GLXInfoException"}:
        return say("launch.no_opengl")
    if isinstance(error, ImportError):
        return say("launch.no_library", cause=error)
    return None


def launch() -> None:
    try:
        import arcade

        from game.desktop.window import GameWindow

        window = GameWindow(home(), secrets.randbits(32))
    except Exception as error:
        diagnosis = _diagnosis(error)
        if diagnosis is None:
            raise
        raise NoWindowError(f"{diagnosis}\n{say('launch.instead')}") from error
    window.pads.discover()
    arcade.run()
