"""Makes the two buttons at the foot of a dialog that changes one of the game's own pieces."""

from game.desktop.ui.buttons import Button, Press
from game.desktop.ui.containers import Grid
from game.desktop.ui.widget import Widget
from resources.words import say


def remove_or_done(remove: Press, done: Press) -> Widget:
    return Grid(
        [
            Button("remove", say("workshop.remove"), remove, "close"),
            Button("back", say("workshop.done"), done, "check", lit=True),
        ]
    )
