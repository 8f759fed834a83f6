"""Mods in the real window: their actions, their failures and their screens."""

import random

import pytest

from components.lobby import Phase, Secrecy
from game.base.running_mods import running
from tests.evenings import saved_party
from tests.game.desktop.driver import Pad
from tests.game.desktop.hands import Arrows, Finger, Mouse
from tests.game.desktop.screens.mod_reach import language_running
from tests.game.desktop.screens.walks import (
    FRIENDS,
    against_a_rival,
    inspecting,
    modded_skirmish,
    with_mods,
)
from tests.game.desktop.test_layout import faults
from tests.modding import EXAMPLES, SINK, marked, one_file, pot, with_system


def turn_on(driver, *names):
    driver.app.mod_runner.library.scan()
    for name in names:
        driver.app.mod_runner.switch(driver.app.mod_runner.library.named(name))
    assert len(running()) == len(names)


def find(driver, text):
    history = driver.evening.session.round
    return next(action for action in history.actions(0) if str(action) == text)


@pytest.mark.parametrize("kind", [Arrows, Pad, Mouse, Finger])
def test_a_mods_actions_of_every_shape_are_played_with_no_interface_code(driver, kind):
    one_file(driver.app.mod_runner.library.folder, "sink", SINK)
    turn_on(driver, "sink", *EXAMPLES)
    driver.app.change(secrecy=Secrecy.OPEN, turn_seconds=None)
    driver.party(FRIENDS[:2])
    hand = kind(driver)
    moves = ["deploy sink:sower b2", "deploy puffball:puffball i9", "sink:mark b2", "sink:sow b2"]
    moves += ["sink:sow b2", "sink:wish2", "step b2 a1"]
    for text in moves:
        assert list(faults(driver)) == []
        hand.play(find(driver, text))
        driver.settle()
    assert driver.evening.session.round.moves == moves
    assert "You have 28 left" in driver.words()


def test_a_hint_at_an_action_on_a_later_page_turns_to_it(windowless):
    one_file(windowless.app.mod_runner.library.folder, "sink", SINK)
    turn_on(windowless, "sink")
    windowless.app.change(secrecy=Secrecy.OPEN)
    windowless.party(FRIENDS[:2])
    assert "special 3" not in windowless.controls
    windowless.app.worker.ask = lambda *question: (find(windowless, "sink:wish3"), "it is lucky")
    windowless.key("H")
    assert "special 3" in windowless.controls
    windowless.key("ENTER")
    assert windowless.evening.session.round.moves == ["sink:wish3"]


@pytest.mark.parametrize("kind", [Arrows, Pad, Mouse, Finger])
def test_a_dash_over_ice_is_played_heard_and_told(driver, kind):
    hand = kind(driver)
    with_mods(modded_skirmish)(hand, FRIENDS)
    hand.play(find(driver, "gems:dash d5 f5"))
    while driver.evening.unshown():
        driver.wait(0.1)
        driver.window.draw(0) if kind is Mouse else driver.app.compose()
    assert {"ice:slid", "gems:found", "puffball:burst"} <= set(driver.heard)
    assert "puffball burst on g5" in driver.words()


def test_random_modded_games_can_be_drawn_and_told(driver):
    one_file(driver.app.mod_runner.library.folder, "sink", SINK)
    turn_on(driver, "sink", *EXAMPLES)
    driver.app.change(turn_seconds=None)
    driver.party(FRIENDS[:2])
    rng, party = random.Random(1), driver.evening
    for _ in range(38):
        if party.session.lobby.phase is Phase.PLAYING:
            party.look(True)
            actions = party.actions()
            verb = rng.choice(sorted({action.verb for action in actions}))
            driver.point_out(action := rng.choice([a for a in actions if a.verb == verb]))
            assert list(faults(driver)) == []
            party.play(action)
            while party.unshown():
                driver.window.advance(0.3)
                driver.app.compose()
    assert len(party.session.round.moves) > 30


def test_a_mod_is_trusted_turned_on_reloaded_and_turned_off(new_driver, tmp_path, opened):
    path = one_file(
        tmp_path / "mods", "mine", "def plugin(rules):\n    rules.add_role('mine:a', 1)"
    )
    hand = Pad(driver := new_driver(folder=tmp_path))
    for name in ("more", "mods", "folder", "switch 0"):
        hand.press(name)
    assert ("no sandbox" in driver.words(), running()) == (True, ())
    assert opened == [path.parent.as_uri()]
    hand.press("answer 0")
    assert [mod.name for mod in running()] == ["mine"]
    one_file(path.parent, "mine", "\n\nnonsense")
    for name in ("reload", "switch 0", "switch 0", "answer 0"):
        hand.press(name)
    assert ("mine.py, line 2: NameError" in driver.words(), running()) == (True, ())
    assert "The mod mine is broken" in new_driver(folder=tmp_path).words()


def test_a_failing_turn_is_taken_back_and_the_party_goes_on_without_the_mod(driver):
    path = with_system(
        driver.app.mod_runner.library.folder, "end", "if turn.action.role: 1 / 0  # here"
    )
    turn_on(driver, "odd")
    driver.party(FRIENDS[:3])
    hand = Mouse(driver)
    hand.play(find(driver, "pass"))
    driver.settle()
    hand.play(find(driver, "deploy leader a10"))
    assert f"The mod odd failed odd.py, line {marked(path)}: ZeroDivision" in driver.words()
    assert saved_party(driver.app.store).replay.moves == ("pass",)
    for name in ("answer 0", "continue"):
        hand.press(name)
        driver.wait(0.5)
    assert (driver.screen, running(), len(driver.evening.session.lobby.seats)) == (
        "LobbyScene",
        (),
        3,
    )


def test_a_bot_thinks_with_mods_and_still_moves_when_one_fails(driver):
    with_system(
        driver.app.mod_runner.library.folder, "end", "pass", more="rules.add_hint(lambda *_: 1 / 0)"
    )
    turn_on(driver, "odd", "puffball")
    hand = Mouse(driver)
    against_a_rival(hand, ())
    driver.settle()
    hand.play(find(driver, "pass"))
    driver.settle()
    driver.until(lambda: driver.screen == "QuestionScene")
    assert "The mod odd failed" in driver.words()
    hand.back()
    driver.until(lambda: len(driver.evening.session.round.moves) == 2)


def test_turning_a_mod_off_and_on_again_loses_no_round(driver):
    turn_on(driver, "gems")
    driver.party(FRIENDS[:2])
    Mouse(driver).play(find(driver, "deploy leader a1"))
    driver.app.stack.unwind(driver.app.stack.scenes[0])
    driver.app.mod_runner.switch(driver.app.mod_runner.library.named("gems"))
    Mouse(driver).press("continue")
    assert (driver.screen, "needs the mod gems 1.0" in driver.words()) == ("TitleScene", True)
    turn_on(driver, "gems")
    Mouse(driver).press("continue")
    assert driver.evening.session.round.moves == ["deploy leader a1"]


def test_a_mods_table_game_is_offered_and_played(driver):
    pot(driver.app.mod_runner.library.folder)
    turn_on(driver, "pot")
    hand = Mouse(driver)
    for name in ("table", "page right", "pot:pot", "start"):
        hand.press(name)
    while not (table := driver.app.games.table).over:
        if table.choices():
            table.play(table.choices()[0])
        driver.wait(0.5)
        driver.app.compose()
    assert table.view().extras


def test_the_inspector_opens_only_with_dev(driver):
    with_mods(inspecting)(Mouse(driver), FRIENDS)
    words = driver.words()
    assert all(part in words for part in ("Entities on d5", "Role puffball:puffball", "ice:slide"))
    assert list(faults(driver)) == []
    driver.key("F3")
    driver.app.dev = False
    driver.key("F3")
    assert "Entities" not in driver.words()


def test_a_language_that_is_turned_on_says_where_to_choose_it(windowless):
    language_running(Mouse(windowless), FRIENDS)
    assert "Choose it in Settings" in windowless.words()
