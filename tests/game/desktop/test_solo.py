"""Playing alone, from the title screen to the result and back."""

import json
import shutil
from dataclasses import replace

import pytest

from components.actions import PASS
from components.lobby import Secrecy
from components.rivals import RIVALS
from components.world import PUBLIC
from game.base.background_worker import InlineWorker
from game.desktop.solo.retry import try_again
from game.formats.profile import FIRST_RATING
from game.formats.replay_files import open_replay
from game.formats.settings import TextSize
from game.session.solo.remarks import RivalLine, RivalRemark
from resources.words import say
from tests.game.desktop.hands import Mouse
from tests.game.desktop.layout_faults import CROWD, faults
from tests.game.desktop.screens.solo import (
    in_a_crowd,
    left_midway,
    out,
    to_the_result,
    with_a_history,
)
from tests.game.desktop.screens.walks import FRIENDS, SAMPLES, against_a_rival, presses
from tests.game.desktop.test_menus import relaunched


@pytest.fixture
def driver(windowless, monkeypatch):
    """The rivals think in this process, which saves starting another."""
    monkeypatch.setattr("game.desktop.core.app.BackgroundWorker.ask", InlineWorker.ask)
    return windowless


def press(driver, *names):
    presses(*names)(Mouse(driver), FRIENDS)


def ratings(driver, name="Mara"):
    return [game.after for game in driver.app.store.profile.contents.rated_games(name)]


def take_a_turn(driver):
    driver.evening.play(PASS)
    while not driver.evening.actions():
        driver.settle()


def resign(driver):
    press(driver, "prompt back", "resign", "answer 0")
    to_the_result(driver)


def test_the_name_the_badge_and_the_choices_are_asked_once_and_remembered(driver):
    press(driver, "alone", "rivals", "badge 3")
    driver.scene.type("Flit")
    press(driver, "done")
    assert "Flit is one of your rivals" in driver.words()
    press(driver, "name 1", "quick", "against 2", "timber", "begin")
    players = driver.evening.session.players
    assert [(it.name, it.badge) for it in players] == [
        ("Morel", 3),
        ("Timber", None),
        ("Dawdle", None),
    ]
    assert driver.evening.session.round.view(PUBLIC).dusk is not None
    relaunched(driver)
    press(driver, "alone", "rivals")
    assert (driver.scene.preset, len(driver.scene.chosen)) == ("quick", 2)
    assert "Morel" in driver.words()


def test_a_profile_with_a_rivals_name_is_asked_for_another(driver):
    driver.app.store.profile.change(lambda profile: profile.sign_in("Dawdle", 1))
    press(driver, "alone", "rivals")
    assert driver.screen == "SoloNameScene"
    press(driver, "name 1", "begin")
    assert [it.name for it in driver.evening.session.players] == ["Morel", "Dawdle"]


def test_a_guest_with_a_rivals_name_tries_again_under_the_solo_players_name(driver):
    driver.app.store.profile.change(lambda profile: profile.sign_in("Mara", 1))
    replay = open_replay(SAMPLES / "replay-1.json")
    guest = replace(replay.players[0], name="Timber", bot=None)
    assert try_again(driver.app, replace(replay, players=(guest, replay.players[1])), 30, 0)
    assert driver.evening.player.name == "Mara"


def test_there_is_no_balcony_no_signing_in_and_no_clock_whatever_the_settings(driver):
    driver.app.change(turn_seconds=30, secrecy=Secrecy.OPEN)
    against_a_rival(Mouse(driver), FRIENDS)
    driver.app.games.apply_settings()
    driver.key("J")
    for _ in range(12):
        driver.advance(4)
    assert (driver.screen, driver.evening.session.round.moves) == ("SoloFieldScene", [])
    assert say("balcony.title") not in driver.words()
    assert driver.evening.viewer == 0


def test_a_win_is_rated_once_and_its_result_waits_even_over_a_relaunch(driver, monkeypatch):
    monkeypatch.setattr("game.desktop.replay.review_scene.ReviewScene.update", lambda *_: None)
    against_a_rival(Mouse(driver), FRIENDS)
    take_a_turn(driver)
    driver.evening.session.resign("Dawdle")
    to_the_result(driver)
    (rating,) = ratings(driver)
    assert rating > FIRST_RATING
    for _ in range(12):
        driver.advance(4)
    assert str(rating) in driver.words()
    assert "Your rating" in driver.words()
    relaunched(driver)
    press(driver, "continue")
    to_the_result(driver)
    assert (driver.screen, ratings(driver)) == ("SoloResultScene", [rating])
    press(driver, "review")
    assert driver.screen == "ReviewScene"
    driver.key("ESCAPE")
    press(driver, "prompt back")
    assert (driver.screen, "continue" in driver.controls) == ("TitleScene", False)
    assert driver.app.store.records.score("Mara", "Dawdle") == (1, 0)
    assert len(driver.app.store.replay_files()) == 1
    press(driver, "alone")
    assert (driver.screen, "go on" in driver.controls) == ("AloneScene", False)


def test_play_alone_offers_the_unfinished_game(windowless):
    left_midway(Mouse(windowless), FRIENDS)
    press(windowless, "alone", "go on")
    assert windowless.screen == "SoloFieldScene"
    assert windowless.evening.session.round.moves[0] == str(PASS)


def test_a_rematch_has_the_same_rivals_on_a_new_field(driver):
    out(Mouse(driver), FRIENDS)
    before, (*_, earlier, now) = driver.evening.session, ratings(driver)
    players, field = before.players, before.round.opening.terrain
    assert now < earlier
    press(driver, "rematch")
    after = driver.evening.session
    assert [type(it).__name__ for it in driver.app.stack.scenes] == ["TitleScene", "SoloFieldScene"]
    assert (after.players, after.round.moves) == (players, [])
    assert after.round.opening.terrain != field
    assert open_replay(driver.app.store.replay_files()[0]).abandoned
    assert len(driver.app.store.games.listed()) == 1


def test_someone_who_is_out_may_watch_the_rest(driver):
    out(Mouse(driver), FRIENDS)
    rated = ratings(driver)
    press(driver, "watch")
    driver.wait(1)
    assert len(driver.evening.session.round.moves) > 1
    for player in driver.evening.session.players[2:]:
        driver.evening.session.resign(player.name)
    to_the_result(driver)
    assert ("Tangle wins!" in driver.words(), ratings(driver)) == (True, rated)


@pytest.mark.parametrize("help_", ["take_back", "prompt hint"])
def test_help_is_asked_about_once_and_makes_the_game_unrated_for_good(driver, monkeypatch, help_):
    monkeypatch.setattr("game.desktop.field.hint_adviser.HintAdviser.update", lambda *_: None)
    against_a_rival(Mouse(driver), FRIENDS)
    take_a_turn(driver)
    take_a_turn(driver)
    press(driver, help_, "back")
    assert say("solo.rated") in driver.words()
    assert len(driver.evening.session.round.moves) == 4
    press(driver, help_, "answer 0", help_)
    assert driver.screen == "SoloFieldScene"
    assert len(driver.evening.session.round.moves) == (0 if help_ == "take_back" else 4)
    assert (say("hint.waiting") in driver.words()) == (help_ != "take_back")
    relaunched(driver)
    press(driver, "continue")
    resign(driver)
    assert (ratings(driver), "This game is unrated" in driver.words()) == ([], True)


def test_calling_the_dusk_leaves_the_game_rated(driver):
    against_a_rival(Mouse(driver), FRIENDS)
    press(driver, "prompt back", "dusk")
    driver.settle()
    assert driver.evening.session.round.view(PUBLIC).dusk is not None
    resign(driver)
    assert len(ratings(driver)) == 1


def test_the_offer_follows_the_rating_of_whoever_is_playing(driver):
    presses("alone", "rivals", start=with_a_history)(Mouse(driver), FRIENDS)
    assert driver.scene.chosen != ["dawdle"]
    press(driver, "you", "rename", "name 2", "back")
    assert driver.scene.chosen == ["dawdle"]
    assert "Dawdle would be a close match" in driver.words()


@pytest.mark.parametrize(("answer", "owner"), [("answer 0", "Fern"), ("answer 1", "Player")])
def test_a_newcomer_is_offered_the_old_records(driver, answer, owner):
    text = (SAMPLES / "records-1.json").read_text("utf-8").replace("Mara", "Player")
    (driver.folder / "records.json").write_text(text, "utf-8")
    press(driver, "alone", "rivals", "name 0")
    assert "5 rounds" in driver.words()
    press(driver, answer, "you")
    assert ("claim" in driver.controls) == (owner == "Player")
    stored = json.loads((driver.folder / "records.json").read_bytes())["players"]
    assert [it["name"] for it in stored if it["rounds"] == 5] == [owner]


def test_the_last_releases_solo_save_opens_whole_and_unrated(driver):
    shutil.copy(SAMPLES / "solo-2.json", driver.folder / "solo.json")
    moves = json.loads((SAMPLES / "solo-2.json").read_bytes())["replay"]["moves"]
    relaunched(driver)
    press(driver, "continue")
    assert (driver.screen, driver.evening.session.round.moves) == ("SoloFieldScene", moves)
    assert list(faults(driver)) == []
    take_a_turn(driver)
    driver.app.store.profile.change(lambda profile: profile.sign_in("Mara", 1))
    resign(driver)
    assert (ratings(driver), ratings(driver, "Player")) == ([], [])
    press(driver, "rematch")
    assert [it.name for it in driver.evening.session.players] == ["Mara", "Humbug"]


def test_an_old_solo_save_that_others_had_joined_goes_on_as_a_party(driver):
    shutil.copy(SAMPLES / "party-1.json", driver.folder / "solo.json")
    relaunched(driver)
    press(driver, "continue", "resume")
    assert (driver.screen, len(driver.evening.session.lobby.people)) == ("FieldScene", 9)


def test_a_second_try_is_unrated_counts_for_nothing_and_loses_no_other_game(driver):
    driver.party(FRIENDS[:2])
    replay = open_replay(SAMPLES / "replay-1.json")
    assert not try_again(driver.app, replay, len(replay.moves), 0)
    press(driver, "name 0")  # the gang was a bot's
    assert (driver.screen, driver.app.notices.text) == ("FieldScene", say("solo.retry.too_late"))
    assert try_again(driver.app, replay, 30, 0)
    driver.settle()
    assert (driver.screen, driver.evening.player.name) == ("SoloFieldScene", "Fern")
    assert driver.evening.session.round.moves == list(replay.moves[:30])
    resign(driver)
    assert say("solo.status.retry") in driver.words()
    assert driver.app.store.records.ranking() == []
    press(driver, "prompt back", "continue")
    assert list(driver.evening.session.seats) == FRIENDS[:2]


@pytest.mark.parametrize("size", [TextSize.NORMAL, TextSize.LARGEST])
def test_all_that_the_rivals_say_fits(driver, monkeypatch, size):
    driver.app.change(**size.switches)
    presses("alone", "rivals", start=with_a_history)(Mouse(driver), CROWD)
    for driver.scene.focus in RIVALS:
        assert list(faults(driver)) == []
    driver.key("ESCAPE")
    in_a_crowd(Mouse(driver), CROWD)
    for remark in (RivalRemark(1, rival, line) for rival in RIVALS for line in RivalLine):
        monkeypatch.setattr(
            "game.desktop.solo.field_scene.latest_remark", lambda *_, said=remark, **__: said
        )
        assert list(faults(driver)) == []
        assert remark.words.split()[-1] in driver.words()


def test_trying_again_from_a_review_puts_the_lost_game_away(driver, monkeypatch):
    monkeypatch.setattr("game.desktop.replay.review_scene.ReviewScene.update", lambda *_: None)
    in_a_crowd(Mouse(driver), FRIENDS)
    take_a_turn(driver)
    resign(driver)
    rated, players = ratings(driver), driver.evening.session.players
    press(driver, "review", "try again")
    assert (driver.screen, driver.evening.session.players) == ("SoloFieldScene", players)
    assert (say("solo.unrated") in driver.words(), ratings(driver)) == (True, rated)
    assert len(driver.app.store.games.listed()) == 1
