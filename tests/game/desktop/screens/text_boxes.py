"""How to get to the states of a text box."""

from game.desktop.platform.edits import Edit
from tests.game.desktop.screens.walks import count_in, editing, presses


def name_too_long(hand, people):
    presses("join", start=count_in)(hand, people)
    hand.driver.scene.type("WWWWWWWWWW")


def full_note(hand, people):
    editing("notes", "note 0")(hand, people)
    hand.driver.scene.type("Whoever holds the Wandering Morel moves twice. " * 30)
    for _ in range(24):
        hand.driver.scene.edit(Edit.WORD_LEFT, select=True)


SCREENS = {
    "name-too-long": ("SignInScene", name_too_long),
    "name-selected": (
        "TextEntryScene",
        presses("workshop", "new", "step name", "name plate"),
    ),
    "note-full": ("TextEntryScene", full_note),
}
