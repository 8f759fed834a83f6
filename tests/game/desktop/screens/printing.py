"""How to get to the preview of a game's printed pages."""

from game.base.background_worker import InlineWorker
from game.desktop.workshop.print_scene import PrintScene
from game.formats.table.games import find_game
from tests.game.desktop.screens.walks import editing


def preview(hand, people):
    """The pages never come, since drawing them for every test of the screen would be slow."""
    editing()(hand, people)
    hand.driver.app.worker.ask = lambda *question: None
    hand.press("print")


def drawn(driver, name):
    """Open the preview of a game that ships, and wait for its pages."""
    driver.app.worker.ask = InlineWorker().ask
    driver.app.stack.push(PrintScene(driver.app, find_game(name)))
    driver.until(lambda: driver.scene.drawn)


def one_page_left_out(hand, people):
    drawn(hand.driver, "pig")
    hand.press("scores 1")


SCREENS = {
    "print-waiting": ("PrintScene", preview),
    "print": ("PrintScene", one_page_left_out),
}
