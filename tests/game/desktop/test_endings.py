"""The round's card, the pause menu's votes, and the finale of an evening."""

from dataclasses import replace
from datetime import date
from itertools import product

import pytest
from PIL import Image, ImageChops, ImageStat

from components.lobby import Motion, Phase
from game.base.background_worker import InlineWorker
from game.desktop.party.finale.ceremony import Ceremony
from game.desktop.party.finale.picture import evening_canvas
from game.desktop.render.flattening import flattened
from game.desktop.ui.widget_scene import ui_for
from game.formats.settings import TextSize
from game.rounds.feats import Feats
from game.rounds.standings import standings_of
from game.rounds.summaries import RoundSummary
from game.session.table.session import TableSession
from game.storage.saved_games import NEWEST_TABLE_VERSION, NEWEST_VERSION, SaveSlot
from tests.game.desktop.hands import Arrows, Mouse
from tests.game.desktop.layout_faults import CROWD, faults
from tests.game.desktop.screens.endings import decided, finale, made_up_rounds, to_the_card
from tests.game.desktop.screens.walks import (
    FRIENDS,
    action,
    modded_skirmish,
    paused,
    presses,
    with_mods,
    won,
)


def pictures(driver):
    return sorted((driver.folder / "pictures").glob("*"))


def watch(driver, seconds, look):
    """List what `look` gives as time passes, leaving out repeats."""
    seen = []
    for _ in range(round(seconds * 10)):
        driver.app.compose()
        if seen[-1:] != [now := look()]:
            seen.append(now)
        driver.wait(0.1)
    return seen


def test_the_arrows_reach_the_podium_and_save_its_picture(windowless, opened):
    driver, hand = windowless, Arrows(windowless)
    decided(0.5)(hand, FRIENDS)
    presses("end_evening", "answer 0")(hand, FRIENDS)
    assert "wins the evening" not in driver.words()
    driver.wait(8)
    for words in ("Mara wins the evening!", "Best ambush", "A leader, from hiding", "Backers"):
        assert words in driver.words()
    assert driver.scene.focus == "save"
    driver.key("ENTER", "ENTER")
    assert not pictures(driver)  # the worker is painting it, while the screen moves on
    driver.until(lambda: pictures(driver))
    [picture] = pictures(driver)
    assert f"Saved as {picture.name}" in driver.words() and not driver.app.notices.text
    with Image.open(picture) as image:
        assert (image.format, image.size) == ("PNG", (1920, 1200))
    driver.wait(0.6)
    hand.press("folder")
    assert opened == [picture.parent.as_uri()]
    hand.press("finish")
    assert driver.screen == "TitleScene"


@pytest.mark.parametrize("way_out", ["finish", "back", "Escape"])
def test_leaving_while_the_picture_is_being_painted_still_saves_it(
    windowless, monkeypatch, way_out
):
    driver, hand = windowless, Arrows(windowless)
    monkeypatch.setattr("game.desktop.party.finale.picture.ZOOM", 0.25)
    finale(2, 1)(hand, FRIENDS)
    driver.app.worker.ask = lambda *question: None
    hand.press("save")
    driver.wait(1)
    assert not pictures(driver)
    hand.back() if way_out == "Escape" else hand.press(way_out)
    assert (driver.screen != "FinaleScene", len(pictures(driver))) == (True, 1)


def test_a_picture_never_replaces_another(windowless):
    store = windowless.app.store
    names = [store.add_picture("evening", data) for data in (b"one", b"two")]
    assert [(windowless.folder / name).read_bytes() for name in names] == [b"one", b"two"]


def test_a_picture_that_cannot_be_written_is_not_called_saved(windowless, monkeypatch):
    driver = windowless
    monkeypatch.setattr("game.desktop.party.finale.picture.ZOOM", 0.25)
    finale(2, 1)(Mouse(driver), FRIENDS)
    (driver.folder / "pictures").write_text("a file is in the folder's way")
    driver.app.worker.ask = InlineWorker().ask
    Mouse(driver).press("save")
    assert "cannot be saved yet" in driver.app.notices.text
    assert "folder" not in driver.controls


def test_the_picture_is_what_the_window_would_show(driver):
    finale(7, 6)(Mouse(driver), FRIENDS)
    ui = ui_for(driver.scene, driver.app.compose())
    canvas = evening_canvas(driver.scene.ceremony.standings, date(2030, 1, 2), ui)
    driver.scene.draw = lambda shown: vars(shown).update(vars(canvas))
    difference = ImageChops.difference(driver.picture(), flattened(canvas, 1))
    assert max(ImageStat.Stat(difference).mean) < 3


def test_the_scores_count_up_on_the_card(windowless):
    driver, hand = windowless, Mouse(windowless)
    decided(0)(hand, FRIENDS)
    driver.app.stack.pop()
    driver.wait(0.01)  # the card opens afresh
    seen = watch(driver, 3, lambda: ("1 win tonight" in driver.words(), "Ида 1" in driver.words()))
    assert seen == [(False, False), (True, False), (True, True)]


@pytest.mark.parametrize("reduced_motion", [False, True])
def test_the_deciding_move_loops_unless_motion_is_reduced(windowless, reduced_motion):
    driver = windowless
    driver.app.change(reduced_motion=reduced_motion)
    decided(0)(Mouse(driver), FRIENDS)
    assert "Mara’s web of 3 caught Otto’s last leader" in driver.words()
    stage = driver.scene._recap.board.stage
    seen = watch(driver, 8, lambda: len(stage.mushrooms))
    assert seen == ([5] if reduced_motion else [5, 3, 2, 5])
    assert (driver.app.redraw_for <= 0) and stage.grid.size == 5


def test_a_round_with_mods_is_counted_and_shown_whole(windowless):
    driver = windowless
    with_mods(modded_skirmish)(Mouse(driver), FRIENDS)
    driver.evening.play(action(driver, "step d5 e5"))
    for name in FRIENDS[1:4]:
        driver.evening.session.resign(name)
    to_the_card(driver)
    [summary] = driver.evening.session.summaries
    assert (summary.turns, summary.feats[0].biggest_web) == (1, 3)
    assert watch(driver, 5, lambda: driver.scene._recap.board.stage.grid.size) == [13]


def test_a_double_press_neither_ends_the_evening_nor_skips_the_podium(windowless):
    driver, hand = windowless, Mouse(windowless)
    won(hand, FRIENDS)
    hand.press("end_evening")
    hand.press("answer 0")
    assert driver.screen == "QuestionScene"
    driver.wait(0.5)
    hand.press("answer 0")
    driver.key("ENTER")
    assert not driver.scene.ceremony.over
    driver.wait(0.5)
    driver.key("ENTER", "ENTER")
    assert (driver.scene.ceremony.over, pictures(driver)) == (True, [])


def test_the_podium_builds_up_from_the_last_place(windowless):
    driver = windowless
    finale(7, 6, seconds=0)(Mouse(driver), FRIENDS)
    first, second, third = (it.name for _, it in driver.scene.ceremony.standings.podium)
    seen = watch(driver, 6, lambda: {it for it in (first, second, third) if it in driver.words()})
    assert seen == [set(), {third}, {third, second}, {third, second, first}]


def test_a_round_goes_on_after_the_finale_with_no_time_lost(windowless):
    driver, hand = windowless, Mouse(windowless)
    paused(hand, FRIENDS)
    session = driver.evening.session
    history, (left, _) = session.round, session.clock()
    presses("end_evening")(hand, FRIENDS)
    assert "will not count" in driver.words()
    presses("answer 0")(hand, FRIENDS)
    driver.wait(40)
    assert "No round was finished" in driver.words()
    hand.press("back")
    assert (driver.screen, session.round, session.lobby.paused) == ("FieldScene", history, None)
    assert session.clock()[0] == pytest.approx(left, abs=0.2)


def test_a_finished_evening_can_be_opened_again_after_a_new_party(windowless):
    driver, hand = windowless, Mouse(windowless)
    decided(0.5, most=2)(hand, FRIENDS)
    presses("end_evening", "answer 0")(hand, FRIENDS)
    driver.wait(8)
    standings, games = driver.scene.ceremony.standings, driver.app.games
    hand.press("finish")
    games.new_party()
    games.party.session.sign_in("Sam")
    games.save()
    [kept] = [it for it in driver.app.store.games.listed() if it.name != SaveSlot.PARTY.file]
    assert games.open(kept)
    session = games.party.session
    assert session.save_format.version == NEWEST_VERSION
    assert TableSession.save_format.version == NEWEST_TABLE_VERSION
    assert session.lobby.phase is Phase.OVER
    assert standings_of(session.summaries, session.lobby) == standings


def test_a_grey_vote_says_why_and_the_dusk_can_be_called(windowless):
    driver, hand = windowless, Mouse(windowless)
    paused(hand, FRIENDS)
    assert "restart" not in driver.controls
    assert "There is no seat for" in driver.words()
    hand.press("dusk")
    session = driver.evening.session
    assert session.lobby.ballot.motion is Motion.DUSK
    driver.settle()
    for number in range(4):
        hand.press(f"yes {number}")
    driver.settle()
    driver.settle()
    driver.key("ESCAPE")
    assert "dusk" not in driver.controls
    assert "The dusk is closing in" in driver.words()


@pytest.mark.parametrize("text_size", TextSize)
def test_the_finale_fits_any_party_at_every_moment(windowless, text_size):
    driver = windowless
    driver.app.change(**text_size.switches)
    finale(2, 1)(Mouse(driver), CROWD)
    lobby = driver.evening.session.lobby
    best = {"ambush": 12, "comebacks": 1, "homes_grown": 11, "backer_points": 1}
    for count in (2, 3, 5, 8, 9, 16, 21, 34):
        level = [Feats(name, rounds=1, wins=1) for name in CROWD[:count]]
        evenings = [
            tuple(made_up_rounds(CROWD[:count], count, seed=count)),
            [RoundSummary((), None, 0, tuple(level), count)],
            [RoundSummary((), None, 0, (replace(level[0], **best), *level[1:]), count)],
            [RoundSummary((), None, 0, (replace(level[0], ambushed_leaders=2, **best),), count)],
        ]
        for summaries, seconds in product(evenings, (2, 99)):
            driver.scene.ceremony = Ceremony(standings_of(summaries, lobby), seconds)
            assert list(faults(driver)) == []
