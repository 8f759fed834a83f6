"""The ways from a game's screens to the phones' dialog and signs."""

from game.base.errors import BadInputError
from game.desktop.core.app import App
from game.desktop.phones.join_signs import Joining
from game.desktop.phones.phones_scene import PhonesScene, joining_of
from game.storage.saved_games import SaveSlot
from resources.words import say


def open_phones(app: App) -> None:
    """Turn phones on if they are off, and open their dialog."""
    try:
        host = app.phones.turn_on()
    except BadInputError as error:
        app.sounds.play("refuse")
        app.notices.warn(say("phone_host.failed", cause=error))
    else:
        app.stack.push(PhonesScene(app, host))


def phones_label(app: App) -> str:
    """Label the button that calls `open_phones`."""
    return say("phone_host.title" if app.phones.on else "phone_host.use")


def offers_phones(app: App) -> bool:
    """Phones do not play a quick game against a bot, though they can be turned off from one."""
    return app.phones.on or app.games.slot is SaveSlot.PARTY


def how_to_join(app: App) -> Joining | None:
    """Say how a phone joins the party that is showing, if one can."""
    host = app.phones.host
    return joining_of(host) if host and app.games.slot is SaveSlot.PARTY else None
