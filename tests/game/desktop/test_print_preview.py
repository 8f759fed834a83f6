"""Print shows the pages first, and makes a PDF of those that are ticked."""

import pypdfium2

from game.base.background_worker import InlineWorker
from game.desktop.workshop.print_scene import PrintScene
from game.formats.table.games import find_game
from tests.game.desktop.hands import Arrows, Mouse
from tests.game.desktop.screens.printing import drawn


def printed(driver):
    driver.until(lambda: driver.screen == "QuestionScene")
    (file,) = driver.folder.glob("exports/*.pdf")
    return pypdfium2.PdfDocument(file.read_bytes())


def test_only_the_ticked_pages_are_printed_on_the_chosen_paper(windowless):
    drawn(windowless, "pig")
    hand = Arrows(windowless)
    hand.press("rules 1")
    hand.press("paper")
    assert "2 pages" in windowless.words()
    hand.press("make")
    scores, die = printed(windowless)
    assert scores.get_size() == (612, 792)
    assert "A die to fold" in die.get_textpage().get_text_bounded()


def test_cards_come_with_their_backs_and_no_ticks_make_no_pdf(windowless):
    windowless.app.worker.ask = lambda *question: None  # the screen works before any page is drawn
    windowless.app.stack.push(PrintScene(windowless.app, find_game("old-maid")))
    hand = Mouse(windowless)
    hand.press("all")
    assert "Tick the pages" in windowless.words()
    assert "make" not in windowless.scene.controls
    hand.press("cards 5")
    assert "both sides" in windowless.words()
    hand.press("backs")
    assert "1 page." in windowless.words()
    hand.press("backs")
    hand.press("make")
    windowless.app.worker.ask = InlineWorker().ask
    assert len(printed(windowless)) == 2
