"""Opens the keyboard on one of a game's texts, as the player reads it."""

from collections.abc import Callable

from components.table.games import Game
from game.desktop.workshop.dialog_openers import DialogOpeners
from game.session.table.shipped_words import own_words


def reword(
    dialogs: DialogOpeners,
    game: Game,
    title: str,
    text: str,
    longest: int,
    done: Callable[[str], object],
) -> None:
    """A translation that is left as it was gives `text` back, so it still follows the language."""
    shown = own_words(game, text)[:longest]
    dialogs.text_entry(title, shown, longest, lambda it: done(text if it == shown.strip() else it))
