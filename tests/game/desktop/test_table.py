"""The table games in the real window."""

import random
from collections import Counter
from dataclasses import replace

import pytest

from components.table.agenda import SKIP, Answer
from components.table.events import Rolled
from components.table.pieces import Card
from components.world import PUBLIC
from game.desktop.figures.spots import Spot
from game.desktop.render.boxes import Box
from game.desktop.table.answer_picker import AnswerPicker
from game.desktop.tabletop.animation.event_timings import TIMINGS
from game.desktop.tabletop.dice import DiceThrow
from game.desktop.tabletop.gem_dish import MOST_SHOWN, GemDish
from game.desktop.tabletop.table_stage import TableStage
from game.formats.table.games import deal_teams, game_of, new_table
from game.mods.plugins import language_of
from game.session.table.game_features import MAGIC_CONDITIONS, POINTS, SPACE_CONDITION
from game.session.table.session import TableSession
from levels.shroomiez import shroomiez
from levels.table_games import FIRST, game_texts
from resources import sounds
from tests.game.desktop.driver import Pad
from tests.game.desktop.hands import Arrows, Finger, Mouse
from tests.game.desktop.screens import SCREENS
from tests.game.desktop.screens.walks import FRIENDS, at_table
from tests.game.desktop.test_layout import CROWD, faults


def one_press(hand, rng, *, hasty):
    """Press whatever the screen is asking for. If `hasty`, animations are skipped."""
    driver = hand.driver
    if driver.screen == "HandOverScene":
        driver.wait(0.4)
        hand.press(driver.scene.focus or "me")
    elif driver.scene.busy:
        hand.press("wait") if hasty else driver.wait(0.2)
    elif driver.app.games.table.bot_to_move:
        moves = len(driver.app.games.table.session.moves)
        driver.wait(0.2)
        driver.until(lambda: len(driver.app.games.table.session.moves) > moves)
    else:
        driver.wait(0.3)
        names = [n for n in driver.controls if n.split()[0] not in ("prompt", "cancel", "rethink")]
        if driver.screen == "TableScene":
            hand.press(rng.choice(names))


def play_out(hand, rng, *, hasty=True, each=lambda: None):
    for _ in range(5000):
        if hand.driver.screen == "TableEndScene":
            return
        one_press(hand, rng, hasty=hasty)
        each()
    raise AssertionError("the game never ended")


@pytest.mark.parametrize("kind", [Arrows, Pad, Mouse, Finger])
@pytest.mark.parametrize("game", FIRST)
@pytest.mark.slow_after(3)
def test_each_game_is_played_to_its_end_from_the_title_screen(driver, kind, game):
    hand = kind(driver)
    for name in ("table", game, "add", "join", "name 0", "add", "join", "name 0"):
        hand.press(name)
    if kind is not Arrows:  # the bots' process is slow to start, so it plays in only one
        hand.press("person 1")
        hand.press("answer 0")
    hand.press("start")
    names = [person.name for person in driver.app.games.table.players]
    play_out(hand, random.Random(1))
    winner = names[driver.app.games.table.session.replay().result.winner]
    assert f"{winner} wins!" in driver.words()
    assert driver.app.store.records.ranking()[0].name == winner
    driver.wait(driver.scene.guard + 0.1)
    hand.press("next")
    driver.wait()
    assert [person.name for person in driver.app.games.table.players] == [*names[1:], names[0]]
    assert driver.screen == "TableScene"


@pytest.mark.parametrize(
    ("game", "moments"),
    [
        ("dice-run", {"rolled", "flipped", "magic", "locked", "knocked"}),
        ("war", {"dealt", "revealed", "tied", "stolen", "showdown", "collapsed", "battle_won"}),
        ("elimination", {"boosted", "evolved", "died", "gem_lost", "ended"}),
    ],
)
@pytest.mark.slow_after(1)
def test_every_moment_is_heard_and_its_words_fit_with_six_long_names(driver, game, moments):
    hand, frames = Mouse(driver), Counter()
    driver.app.change(speed=300, large_text=True)
    at_table(game, 6, "start")(hand, CROWD)

    def check():
        frames["seen"] += 1
        if frames["seen"] % 3 == 0:
            assert list(faults(driver)) == []

    for seed in range(3):  # one game may not have them all
        play_out(hand, random.Random(seed + 2), hasty=False, each=check)
        if moments <= set(driver.heard):
            break
        driver.wait(1)
        hand.press("next")
    assert moments <= set(driver.heard) <= set(sounds.EFFECTS)


def test_every_event_has_a_sound_that_exists():
    assert {sound for _, sound in TIMINGS.values()} - {""} <= set(sounds.EFFECTS)


def test_the_words_that_the_felt_looks_for_are_in_the_language():
    language = language_of(())
    assert {*MAGIC_CONDITIONS, SPACE_CONDITION} <= set(language.conditions)
    assert POINTS in language.counts


def test_an_answer_is_put_together_and_taken_back_with_no_scene():
    game = game_of(game_texts()["war"])
    view = new_table(game, deal_teams(game, [None, None], "1"), "1").view(PUBLIC)
    red, blue, played, changes = Card("3", "red"), Card("3", "blue"), [], []
    picker = AnswerPicker(TableStage(game, view), played.append, lambda: changes.append(1))
    pair = Answer(rule=0, cards=(red, blue))
    picker.offer((pair, SKIP))
    assert list(picker.buttons()) == ["rule 0", "skip"]
    assert picker.heading("rule 0") != picker.heading("skip")
    assert not picker.can_pick(("own", red, 1))

    picker.buttons()["rule 0"].press()
    picker.pick(("own", red, 1))
    assert (list(picker.buttons()), len(changes)) == (["cancel"], 2)
    assert not picker.can_pick(("own", red, 2))
    assert (picker.cancel(), picker.cancel(), played) == (True, False, [])

    picker.buttons()["rule 0"].press()
    for card in (blue, red):
        picker.pick(("own", card, 1))
    assert played == [pair]


@pytest.mark.parametrize("count", [1, 2, 6])
def test_the_dice_tumble_and_land_flat_on_the_numbers_drawn(count):
    pen = Box(100, 500, 200, 64)
    for seed in range(30):
        dice = tuple(random.Random(seed + n).randint(1, 6) for n in range(count))
        throw, faces = DiceThrow(dice, pen, 1, seed), set()
        for step in range(21):
            throw.age = step / 20
            faces.add(throw.poses()[0][0])
        assert tuple(face for face, *_ in throw.poses()) == dice
        assert all(
            angle % 90 == pytest.approx(0) and pen.x < x < pen.right
            for _, x, _, angle in throw.poses()
        )
        assert len(faces) > 1


def test_the_die_on_screen_shows_the_roll_and_the_words_wait_for_it(driver):
    at_table("dice-run", 2, "start", "go")(Mouse(driver), FRIENDS)
    driver.wait(2)
    Mouse(driver).press("go")
    driver.wait(0.3)
    assert "rolls" not in driver.words()
    driver.wait(0.5)
    (rolled,) = (event for event in driver.app.games.table.events() if isinstance(event, Rolled))
    assert [face for face, *_ in driver.scene.stage.throws[0].poses()] == list(rolled.dice)
    assert f"Mara rolls {rolled.dice[0]}" in driver.words()


def test_gems_come_to_rest_in_their_dish():
    dish = GemDish(Spot(0, 0, 100))
    for count in (4, 99, 3, 0, 7):
        dish.fill(count)
        dish.snap()
        assert len(dish.gems) == min(count, MOST_SHOWN)
        assert all(abs(g.body.position.x) < 42 and -60 < g.body.position.y < 4 for g in dish.gems)


@pytest.mark.parametrize("kind", [Arrows, Pad, Mouse, Finger])
def test_no_stray_press_or_double_press_opens_a_hand(driver, kind):
    hand = kind(driver)
    SCREENS["table-hand-over"][1](hand, FRIENDS)
    box = driver.controls["me"].box
    for _ in range(2):
        hand.confirm() if isinstance(hand, Arrows) else driver.click(box.cx, box.cy)
    assert (driver.screen, driver.app.games.table.viewer) == ("HandOverScene", None)
    driver.wait(7)
    assert "show" not in driver.controls


@pytest.mark.parametrize("cover", ["pause", "unfocus", "play"])
def test_two_different_hands_look_the_same_once_the_view_is_closed(new_driver, cover):
    pictures, hands = [], set()
    for seed in (1, 2):
        driver = new_driver()
        hand = Arrows(driver)
        at_table("war", 2, "start")(hand, FRIENDS)
        people = driver.app.games.table.players
        driver.app.games.sit_down(
            TableSession.new(game_texts()["war"], people, shroomiez()[:2], seed)
        )
        driver.wait(0.5)
        hand.press("go")
        driver.wait(4)
        for name in ("me", "show"):
            hand.press(name)
            driver.wait(1)
        hands.add(driver.app.games.table.view().seats[0].hand)
        driver.heard.clear()
        driver.key(*["RIGHT"] * seed)
        assert driver.heard == []
        if cover == "unfocus":
            driver.event("on_deactivate")
        else:
            driver.key("ESCAPE" if cover == "pause" else "ENTER")
        driver.app.time = 0
        pictures.append(driver.picture().tobytes())
    assert len(hands) == 2
    assert pictures[0] == pictures[1]


def test_a_game_is_continued_after_a_restart_and_a_take_back_keeps_the_roll(new_driver, tmp_path):
    driver = new_driver(folder=tmp_path)
    driver.app.change(take_backs=True)
    SCREENS["dice-run"][1](Mouse(driver), FRIENDS)
    before = driver.app.games.table.view()
    Mouse(driver).press("skip")
    hand = Arrows(driver := new_driver(folder=tmp_path))
    hand.press("table")
    hand.confirm()
    hand.back()
    hand.press("take_back")
    driver.wait(0.3)
    assert driver.scene.stage.view == before
    (throw,) = driver.scene.stage.throws.values()
    assert throw.dice == before.agenda.steps[-1].scope.dice


def test_a_replay_is_listed_and_plays_to_its_end_through_each_pair_of_eyes(driver):
    hand = Mouse(driver)
    SCREENS["table-end"][1](hand, FRIENDS)
    driver.app.change(speed=300)
    for name in ("back", "back", "more", "replays"):
        hand.press(name)
    assert "Elimination: " in driver.words()
    hand.press("replay 0")
    viewer = driver.scene
    for seen in (range(6), [], [0], [1]):
        viewer.seek(1)
        assert [n for n, seat in enumerate(viewer.stage.view.seats) if any(seat.hand)] == list(seen)
        hand.press("watch as")
    viewer.seek(viewer.length - 5)
    hand.press("play")
    driver.wait(10)
    assert (viewer.playing, viewer.stage.view.result) == (
        False,
        driver.app.games.table.session.replay().result,
    )


def test_once_anyone_has_points_every_plate_shows_points(windowless):
    at_table("war", 2, "start")(Mouse(windowless), FRIENDS)
    windowless.wait(3)
    stage = windowless.scene.stage
    first, *others = stage.view.seats
    stage.view = replace(stage.view, seats=(replace(first, points=1), *others))
    assert "1 point" in windowless.words()
    assert "0 points" in windowless.words()
    assert "0 wins" not in windowless.words()
