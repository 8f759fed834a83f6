"""How to get to Build-a-Game's pages for pieces and setup, and to sharing a game."""

from tests.game.desktop.screens.walks import editing


def number(hand, people):
    editing()(hand, people)
    hand.driver.scene.dialogs.number("Race track", 30, range(121), lambda number: None)


SCREENS = {
    "number": ("NumberScene", number),
}
