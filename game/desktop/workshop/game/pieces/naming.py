"""Asks for a name that the game makes up: one of a few ideas, or any that is typed."""

from collections.abc import Callable, Iterable
from functools import partial

from game.desktop.dialogs.pick_list_scene import Option
from game.desktop.workshop.dialog_openers import DialogOpeners
from game.session.table.shipped_words import split_ideas
from game.workshop.piece_edits import LONGEST_OWN_NAME
from resources.words import say


def ask_for_name(
    dialogs: DialogOpeners,
    piece: str,
    taken: Iterable[str],
    done: Callable[[str], object],
    name: str = "",
    remove: Callable[[], object] | None = None,
) -> None:
    """Offer the ideas under `pieces.PIECE` that are not `taken`. `name` is the one it has now."""
    title, used = say(f"pieces.{piece}.ask_name"), {it.casefold() for it in taken}
    ideas = split_ideas(say(f"pieces.{piece}.ideas"))
    free = (idea for idea in ideas if idea.casefold() not in used)
    options: list[Option] = [(idea, partial(done, idea)) for idea in free]
    options.append((say("workshop.type_own"), partial(type_name, dialogs, title, name, done)))
    dialogs.pick_list(title, options, remove)


def type_name(dialogs: DialogOpeners, title: str, name: str, done: Callable[[str], object]) -> None:
    """Open the keyboard. Typing nothing changes nothing."""
    dialogs.text_entry(title, name, LONGEST_OWN_NAME, lambda typed: typed and done(typed))
