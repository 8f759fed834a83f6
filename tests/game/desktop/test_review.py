"""The review in the window: reaching it, waiting for it, and playing its lines out."""

from dataclasses import replace

import pytest

from components.world import PUBLIC
from game.base.background_worker import InlineWorker
from game.desktop.replay import review_scene
from game.desktop.replay.review_scene import open_review
from game.desktop.replay.viewers import viewer_for
from game.formats.settings import TextSize
from levels.diagram import diagram
from resources.words import say
from tests.fields import at
from tests.game.desktop.hands import Arrows, Mouse
from tests.game.desktop.layout_faults import CROWD, faults
from tests.game.desktop.screens.endings import decided
from tests.game.desktop.screens.review import finished
from tests.game.desktop.screens.walks import FRIENDS
from tests.game.review.replays import HANGING, HUNG, hung_leader, replay_of

SHORT = ["step b4 b3", "time up", "dusk called", "step b3 b4", "pass"]


def opened(driver, replay, gang=0):
    open_review(driver.app, replay, gang)
    while driver.scene.review.advance(InlineWorker(), 0):
        pass
    driver.wait(0.6)
    return driver.scene


def leaders_seen_until_the_line_ends(driver):
    seen = set()
    while driver.scene.line.name:
        driver.wait(0.1)
        driver.app.compose()
        seen.add(tuple(gang.leaders for gang in driver.scene.board.stage.view.gangs))
    return seen


def test_it_shows_progress_and_leaves_the_worker_free_for_others(windowless):
    driver, replay = windowless, replace(hung_leader(), name="ab-2")
    open_review(driver.app, replay)
    assert "Judged 0 of 2 moves" in driver.words()
    Mouse(driver).press("next mistake")
    assert driver.app.notices.text == "No mistake of Ann’s has been found so far."
    review = driver.scene.review
    driver.until(lambda: review.chances)
    driver.key("ESCAPE")
    driver.until(lambda: driver.app.worker.ask(0, abs, -7) == 7)
    assert not review.done
    open_review(driver.app, replay)
    assert driver.scene.review is review
    finished(driver)
    assert "0 Best 0 Good 0 Mistake 1 Blunder 0 Unlucky" in driver.words()
    assert "100% accurate" in driver.words()


@pytest.mark.parametrize("kind", [Mouse, Arrows])
def test_the_next_mistake_is_punished_on_the_field_and_the_better_move_is_not(windowless, kind):
    driver, hand = windowless, kind(windowless)
    scene = opened(driver, hung_leader())
    hand.press("step on")
    hand.press("next mistake")
    assert scene.turn == 0
    assert "take the leader on d5" in driver.words()
    assert (1, 2) in leaders_seen_until_the_line_ends(driver)
    assert scene.board.stage.view == scene.review.history.turns[0][0].before
    hand.press("better")
    assert leaders_seen_until_the_line_ends(driver) == {(2, 2)}


def test_the_graph_is_a_timeline_and_a_tap_near_a_mark_lands_on_it(windowless):
    driver = windowless
    scene = opened(driver, hung_leader())
    box = driver.controls["graph"].box
    driver.click(box.right - 2, box.cy)
    assert (scene.turn, "Ann resigned" in driver.words()) == (2, True)
    assert "try again" not in driver.controls
    driver.key("RIGHT", "LEFT")
    assert scene.turn == 1
    driver.key("HOME")
    assert scene.turn == 0


def test_the_field_is_the_movers_view_until_the_secrets_are_shown(windowless):
    driver = windowless
    scene = opened(driver, replay_of(diagram("8 | . gS1\n2 | S0 .\n b e"), ["step b2 c3"]))
    driver.app.compose()
    assert at("e8") not in scene.board.stage.view.caps()
    Mouse(driver).press("prompt peek")
    driver.app.compose()
    assert at("e8") in scene.board.stage.view.caps()


def test_a_party_round_is_reviewed_and_its_countdown_waits(windowless):
    driver = windowless
    decided(1)(Mouse(driver), FRIENDS)
    driver.app.worker.ask = InlineWorker().ask
    Mouse(driver).press("review")
    driver.wait(40)
    assert (driver.screen, driver.scene.review.done) == ("ReviewScene", True)
    Mouse(driver).press("try again")
    assert "Leave the party?" in driver.words()
    driver.key("ENTER")  # a careless press stays
    driver.key("ESCAPE")
    assert driver.screen == "RoundEndScene"


@pytest.mark.parametrize(("turn", "gangs"), [(0, 2), (1, 3)])
def test_trying_again_starts_before_the_move_with_bots_in_the_other_seats(windowless, turn, gangs):
    driver = windowless
    scene = opened(driver, hung_leader(gangs))
    scene.seek(turn)
    Mouse(driver).press("try again")
    session = driver.evening.session
    assert (driver.screen, session.round.moves) == ("SoloFieldScene", list(HUNG[:turn]))
    assert [not it.bot for it in session.players] == [gang == turn for gang in range(gangs)]
    assert session.mover == turn


def test_the_viewer_opens_it_at_its_own_turn_but_only_once_the_round_is_over(windowless):
    driver, replay = windowless, hung_leader()
    driver.app.worker.ask = InlineWorker().ask
    driver.app.stack.push(viewer_for(driver.app, replay))
    driver.scene.seek(2)
    Mouse(driver).press("as 1")
    Mouse(driver).press("review")
    assert (driver.screen, driver.scene.turn, driver.scene.gang) == ("ReviewScene", 1, 1)
    unfinished = replace(replay_of(diagram(HANGING), HUNG), abandoned=False)
    driver.app.stack.push(viewer_for(driver.app, unfinished))
    assert (driver.scene.viewer, "review" in driver.controls) == (PUBLIC, False)
    open_review(driver.app, unfinished)
    assert "secrets stay shut" in driver.app.notices.text


def test_a_round_in_which_nobody_moved_says_so(windowless):
    open_review(windowless.app, replay_of(diagram(HANGING), ["resign 0"]))
    assert (windowless.screen, "nothing to review" in windowless.words()) == ("TitleScene", True)


@pytest.mark.parametrize(("bots", "kept"), [((1,), 1), ((), 0), ((0,), 0)])
def test_only_a_lone_persons_blunders_are_kept_as_puzzles(windowless, bots, kept):
    windowless.app.worker.ask = InlineWorker().ask
    for _ in range(2):
        open_review(windowless.app, hung_leader(bots=bots))
        windowless.wait()
    assert len(windowless.app.store.puzzles.contents.blunders) == kept


@pytest.mark.parametrize("size", TextSize)
def test_every_kind_of_turn_and_the_longest_reason_fit(windowless, monkeypatch, size):
    driver = windowless
    driver.app.change(**size.switches)
    scene = opened(driver, replay_of(diagram(HANGING), [*SHORT, *HUNG, "resign 0"], names=CROWD))
    for turn in range(len(scene.review.replay.moves)):
        scene.seek(turn)
        assert list(faults(driver)) == []
    scene = opened(driver, hung_leader(4, names=CROWD))
    values = {"enemy": CROWD[1], "reply": "Stumpling to m13", "role": "stumpling", "count": 3}
    reply = say("review.loses.reply", tile="m13", why="web of 4 beats web of 3", **values)
    longest = say("review.unsure", fault=f"{say('review.loosens', was=4, now=3)} {reply}")
    monkeypatch.setattr(review_scene, "explanation", lambda *_: longest)
    assert list(faults(driver)) == []
    assert longest in driver.words()
