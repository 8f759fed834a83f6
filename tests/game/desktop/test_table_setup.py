"""The table's setup screen keeps its players, and remembers them."""

import json
import random
import shutil
from dataclasses import replace
from pathlib import Path
from unittest.mock import Mock

import pytest

from game.desktop.render.boxes import Box
from game.desktop.table.card_backs import CardBacks
from game.workshop import inventing
from levels.table_games import CLASSICS, game_texts
from tests.game.desktop.hands import Mouse
from tests.game.desktop.screens.walks import FRIENDS, at_table, table_over, table_until
from tests.game.desktop.windowless import WindowlessDriver

SAMPLES = Path(__file__).parents[2] / "samples"
ADD_SOMEONE = ("add", "join", "name 0")


@pytest.fixture
def launch(tmp_path):
    """Each call quits the game, and starts it again on the same folder."""
    running = []

    def start():
        if running:
            running.pop().app.close()
        running.append(WindowlessDriver(tmp_path, seed=len(list(tmp_path.iterdir()))))
        return running[0]

    yield start
    running.pop().app.close()


def press(driver, *names):
    for name in names:
        Mouse(driver).press(name)
    return driver.scene


def seats(driver):
    roster = driver.scene.roster
    return [(it.name, it.bot, roster.picks[it.name]) for it in roster.people]


def names(driver):
    return [name for name, _, _ in seats(driver)]


def test_adding_a_player_leaves_the_others_as_they_were(windowless):
    press(windowless, "table")
    for way in (ADD_SOMEONE, ("add", "hard"), ADD_SOMEONE, ADD_SOMEONE):
        before = seats(windowless)
        press(windowless, *way)
        assert seats(windowless)[:-1] == before
    badges = [it.badge for it in windowless.scene.roster.people if not it.bot]
    assert len(set(badges)) == len(badges) == 4


def test_the_game_seats_and_shroomiez_come_back_after_a_game_and_after_a_restart(launch):
    driver = launch()
    driver.app.store.creations.keep_shroom(None, mine := inventing.surprise(random.Random(4)))
    press(driver, "table", "go-fish", *ADD_SOMEONE, *ADD_SOMEONE, "add", "hard")
    press(driver, "person 2", "answer 0", "pick 2", "page right", "shroom 24")
    before = seats(driver)
    assert [bot for _, bot, _ in before] == [None, "normal", None, "hard"]
    assert before[2][2] == mine
    press(driver, "start")
    driver.app.stack.close_all_but_first()
    for again in (lambda: driver, launch):
        press(driver := again(), "table")
        assert seats(driver) == before
        assert "Play Go Fish" in driver.words()


def test_merely_looking_at_the_table_seats_nobody_for_next_time(windowless):
    press(windowless, "table", "pig", "back")
    for name in ("Ann", "Bo"):
        windowless.evening.session.sign_in(name)
    press(windowless, "table")
    assert names(windowless) == ["Ann", "Bo"]


def test_the_sample_opens_and_whatever_has_gone_is_passed_over(launch, tmp_path):
    shutil.copy(SAMPLES / "seats-1.json", tmp_path / "seats.json")
    driver = launch()
    for name in ("Bo", "Zoë"):
        driver.evening.session.sign_in(name)
    press(driver, "table")
    assert names(driver) == ["Zoë", "Dynamo", "Player"]
    assert [it[2].name for it in seats(driver)[1:]] == ["Hootcap", "Unispore"]
    assert "Play Go Fish" in driver.words()
    assert not driver.app.notices.text
    driver.evening.session.sign_in("Gran")
    driver.wait()
    assert seats(driver)[-1][2].name == "Truffox"


def test_a_changed_shroom_is_followed_and_a_deleted_game_is_forgotten(windowless):
    creations, mine = windowless.app.store.creations, inventing.surprise(random.Random(4))
    shroom, game = creations.keep_shroom(None, mine), creations.keep_game(None, game_texts()["pig"])
    press(windowless, "table", "pick 0", "page right", "shroom 24", "page right", game, "back")
    creations.keep_shroom(shroom, renamed := replace(mine, name="Newt"))
    creations.delete(game)
    press(windowless, "table")
    assert seats(windowless)[0][2] == renamed
    assert "Play Dice Run" in windowless.words()


@pytest.mark.parametrize("seat", [{"name": ""}, {"name": "Cog", "bot": "genius"}, 7])
def test_a_damaged_file_is_set_aside(launch, tmp_path, seat):
    (tmp_path / "seats.json").write_text(json.dumps({"version": 1, "seats": [seat]}))
    press(driver := launch(), "table")
    assert names(driver) == ["Player", "Cog"]
    assert "seat 1" in driver.app.notices.text
    assert (tmp_path / "seats.damaged-1.json").exists()


def test_a_game_for_fewer_players_says_so_and_drops_nobody(windowless):
    press(windowless, "table", *["add", "easy"] * 3)
    before = seats(windowless)
    press(windowless, "five-dice")
    assert "Five Dice takes 4 players at most." in windowless.words()
    press(windowless, "start", "pig")
    assert seats(windowless) == before
    assert windowless.app.games.table is None


def test_every_game_that_ships_is_on_the_first_page_with_the_classics_on_top(windowless):
    press(windowless, "table")
    tops = {name: windowless.controls[name].box.y for name in game_texts()}
    assert {name for name, top in tops.items() if top == min(tops.values())} == set(CLASSICS)


def test_no_pick_is_offered_or_used_where_shroomiez_are_dealt_or_hidden(windowless):
    text = game_texts()["shroom-stats"].replace("shared_shroomiez = 12", "shroomiez = 1")
    hidden = windowless.app.store.creations.keep_game(None, text)
    press(windowless, "table")
    assert "pick 0" in windowless.controls
    for way in (["shroom-stats"], ["elimination"], ["page right", hidden]):
        press(windowless, *way)
        assert "pick 0" not in windowless.controls
    picks = set(windowless.scene.roster.picks.values())
    press(windowless, "start")
    assert {it.shroom for it in windowless.app.games.table.view().cast} != picks


def test_the_freed_seat_has_the_focus_after_the_last_player_stands_up(windowless):
    at_table("war", 2, "person 1", "answer 0")(Mouse(windowless), FRIENDS)
    windowless.app.compose()
    assert windowless.scene.focus == "add"


def test_the_game_that_has_ended_has_the_focus_back_on_the_shelf(windowless):
    table_until("war", 2, table_over)(hand := Mouse(windowless), FRIENDS)
    windowless.wait(windowless.scene.guard + 0.1)
    hand.press("back")
    windowless.app.compose()
    assert (windowless.screen, windowless.scene.focus) == ("TableSetupScene", "war")


@pytest.mark.parametrize("height", [60, 100, 140])
def test_a_fan_of_cards_stays_off_the_words_under_it(height):
    ui, box = Mock(), Box(0, 0, 180, height)
    CardBacks(6, spread=8).draw(ui, box)
    spots = [call.args[1:4] for call in ui.canvas.art.call_args_list]
    reach = 0.78  # from a tilted card's middle to its lowest corner, in widths
    assert len(spots) == 5 and all(y + reach * width <= box.bottom for _, y, width in spots)
