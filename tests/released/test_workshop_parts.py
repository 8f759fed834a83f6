"""A scene written against the last release can still draw and use the workshop's parts."""

from random import Random

import pytest

from game.desktop.core.scene import Scene
from game.storage.undo_history import UndoHistory
from game.workshop import inventing
from levels.table_games import blank_game
from tests.game.desktop.hands import Mouse
from tests.game.desktop.windowless import WindowlessDriver


@pytest.fixture
def driver(tmp_path):
    driver = WindowlessDriver(tmp_path, 5)
    driver.app.stack.push(Scene(driver.app))
    yield driver
    driver.app.close()


def use(driver, draw, *controls):
    driver.scene.draw = draw
    for name in controls:
        Mouse(driver).press(name)


def test_the_settings_pages_change_a_draft_that_reports_its_refusals(driver):
    from game.desktop.workshop.draft import Draft
    from game.desktop.workshop.settings_pages import SettingsPages

    draft = Draft(driver.app, driver.app.store.creations.keep_game(None, blank_game()))
    pages = SettingsPages(driver.scene, draft)
    use(driver, pages.pieces, "deck blue")
    use(driver, pages.setup, "set cards")
    use(driver, pages.turns, "add move")
    use(driver, pages.goal, "goal points", "add condition")
    assert len(draft.history.past) == 4
    assert driver.screen == "PickListScene"
    assert not draft.set("pieces", dice=0)
    assert "needs a game with a die" in driver.app.notices.text


def test_the_trait_pages_and_the_picture_page_change_a_shroom(driver):
    from game.desktop.scenes.shroom_editor import PAGE
    from game.desktop.workshop.picture_page import PicturePage
    from game.desktop.workshop.trait_pages import TraitPages

    history = UndoHistory(inventing.first_shroom(), lambda shroom: None)
    pages = TraitPages(driver.scene, history, Random(0))
    use(driver, pages.colour, "colour blue")
    use(driver, pages.creature, "creature owl")
    use(driver, pages.symbol, "symbol heart")
    use(driver, pages.sign, "sign leo")
    use(driver, pages.name, "suggest")
    use(driver, pages.magic, "roll")
    pages.update(1)
    assert len(history.past) == 6
    picture = PicturePage(driver.scene, PAGE, history)
    use(driver, picture.draw, "blank")
    assert (picture.mode, driver.scene.focus) == ("paint", "easel")
    picture.easel.touch()
    picture.easel.lift()
    assert history.now.paint
