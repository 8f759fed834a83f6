"""Tells a player who started the game by its icon, and so has no terminal, why it did not open.

Each function imports what it needs, since a start that succeeds needs none of it.
"""

from game.base.errors import NoWindowError


def show(words: str) -> None:
    from game.desktop.platform import message_box

    message_box.show_if_unread(words)


def explain(error: Exception) -> None:
    """Log a failure that has plain words of its own, and show them."""
    from game.base.crash_log import write_log
    from game.desktop.platform import message_box
    from resources.words import say

    unread = message_box.started_from_desktop()
    # The log of a missing window holds the driver's own error, which the plain words leave out.
    log = write_log(error) if unread or isinstance(error, NoWindowError) else None
    if unread:
        words = say("failed_start.failed", cause=error)
        message_box.show(f"{words}\n\n{say('failed_start.log', log=log)}" if log else words)


def explain_dropped(file: str) -> None:
    from resources.words import say

    show(say("failed_start.dropped", file=file))
