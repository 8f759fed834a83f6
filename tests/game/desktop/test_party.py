"""An evening, played in the real window."""

import random

import pytest

from components.lobby import Pause, Phase
from components.world import PUBLIC
from game.session.party.hot_seat import GRACE_SECONDS
from levels.diagram import diagram
from tests.fields import at
from tests.game.desktop.hands import Arrows, Finger, Mouse
from tests.game.desktop.screens.walks import FRIENDS, action

DUEL = """
5 | .  .  mL1
4 | .  .  .
3 | S0 S0 .
    c  d  e
"""


def bold_move(driver, rng):
    """A kill if one is on offer; otherwise any move, by preference towards the middle."""
    history, view = (
        driver.evening.session.round,
        driver.evening.session.round.view(driver.evening.viewer),
    )
    middle = view.size // 2

    def appeal(move):
        if move.target is None:
            return -9
        gap = max(abs(number - middle) for number in divmod(move.target, 16))
        leaders = sum(f.at == move.target or 3 for f in history.preview(view, move).fates)
        return leaders + 4 * (move.role == "leader") - gap * 0.3 + rng.random() * 2

    return max(driver.evening.actions(), key=appeal)


def test_five_players_sign_in_play_a_round_and_reach_the_next_count_in(driver):
    rng, keys, mouse = random.Random(1), Arrows(driver), Mouse(driver)
    driver.key("RIGHT", "ENTER", "ENTER")
    for name in FRIENDS[:5]:
        driver.key("J")
        driver.type(name)
        driver.key("ENTER")
    lobby = driver.evening.session.lobby
    assert [person.name for person in lobby.seats] == FRIENDS[:4]
    assert lobby.phase is Phase.COUNT_IN
    driver.wait(20)
    driver.settle()
    assert driver.evening.session.round.view(PUBLIC).size == 13
    turns = 0
    while driver.screen == "FieldScene":
        hand = (keys, mouse)[turns % 2]
        hand.take_the_device()
        hand.play(bold_move(driver, rng))
        driver.settle()
        turns += 1
        assert driver.evening.session.round.view(PUBLIC).turn == turns < 600
    winner = driver.evening.session.lobby.seats[driver.evening.session.lobby.result.winner]
    assert f"{winner.name} wins!" in driver.words()
    driver.key("ENTER")
    driver.wait(0.5)
    lobby = driver.evening.session.lobby
    assert (driver.screen, lobby.phase, lobby.round) == ("LobbyScene", Phase.COUNT_IN, 2)
    assert (lobby.seats[0].name, lobby.seats[-1].name) == (FRIENDS[4], winner.name)
    assert all(person.name in driver.words() for person in lobby.people)


def test_a_ten_minute_gap_pauses_and_forfeits_nothing(driver):
    driver.party(FRIENDS[:2])
    driver.key("ENTER")
    clock = driver.evening.session.clock()
    driver.window.on_update(600)
    assert (driver.screen, driver.evening.session.lobby.paused) == ("PauseScene", Pause.SLEPT)
    assert (driver.evening.session.clock(), driver.evening.session.round.turns) == (clock, [])
    assert driver.evening.viewer is PUBLIC


def test_sleep_is_noticed_when_only_the_wall_clock_moved(driver, monkeypatch):
    driver.party(FRIENDS[:2])
    monkeypatch.setattr("time.time", lambda: 4e9)
    driver.window.on_update(1 / 60)
    assert driver.evening.session.lobby.paused is Pause.SLEPT


def test_the_clock_warns_then_forfeits_and_an_empty_room_pauses(driver):
    driver.party(FRIENDS[:2])
    driver.wait(30 + GRACE_SECONDS)
    assert driver.heard.count("tick") == 5
    assert "Mara ran out of time" in driver.words()
    driver.wait(100 + 3 * GRACE_SECONDS)
    assert (driver.screen, driver.evening.session.lobby.paused) == ("PauseScene", Pause.IDLE)


def test_the_clock_stops_while_someone_joins_and_the_table_can_vote_them_in(driver):
    hand = Mouse(driver)
    driver.party(FRIENDS[:2])
    hand.press("join")
    clock = driver.evening.session.clock()
    driver.wait(40)
    assert driver.evening.session.clock() == clock
    hand.press("name 0")
    for name in ("prompt back", "restart", "yes 0", "yes 1"):
        hand.press(name)
        driver.wait(0.6)
    assert driver.screen == "LobbyScene"
    assert "Field: 11 × 11" in driver.words()


def test_signing_out_mid_round_hands_the_other_player_the_win(driver):
    hand = Mouse(driver)
    driver.party(FRIENDS[:2])
    for name in ("prompt back", "people", "person 0", "answer 0", "back", "resume"):
        hand.press(name)
    driver.settle()
    assert "Otto wins!" in driver.words()


def test_the_title_screen_keeps_the_round(driver):
    hand = Mouse(driver)
    driver.party(FRIENDS[:2])
    history = driver.evening.session.round
    for name in ("prompt back", "title_screen"):
        hand.press(name)
    driver.wait(60)
    for name in ("continue", "resume"):
        hand.press(name)
    assert (driver.screen, driver.evening.session.round, history.turns) == (
        "FieldScene",
        history,
        [],
    )


def test_a_first_tap_previews_with_may_and_a_second_plays(driver):
    driver.party(FRIENDS[:2], diagram(DUEL))
    for tile in ("e5", "c3", "d4"):
        driver.touch(*driver.centre(tile))
    assert "In a web of 2. Takes e5: web of 2 beats no web. You may lose d4" in driver.words()
    assert driver.evening.session.round.turns == []
    driver.touch(*driver.centre("d4"))
    driver.wait(0.8)
    assert "Web of 2 beats no web" in driver.words()
    driver.settle()
    assert "Otto lost a leader on e5: web of 2 beats no web" in driver.words()


def test_any_press_skips_an_animation_and_does_nothing_else(driver):
    driver.party(FRIENDS[:2], diagram(DUEL))
    Finger(driver).play(action(driver, "step c3 d4"))
    assert driver.scene.board.busy
    driver.key("ESCAPE")
    assert (driver.screen, driver.evening.handing_over) == ("FieldScene", True)
    driver.app.compose()
    assert set(driver.scene.board.stage.mushrooms) == {at("d3")}


def test_a_trap_under_its_trapper_can_still_be_seen(new_driver):
    corners = set()
    for cell in ("T0", "T0t0"):
        driver = new_driver()
        driver.party(FRIENDS[:2], diagram(f"2 | {cell}\ne"))
        x, y = driver.centre("e2")
        corners.add(driver.picture().crop((x + 30, y + 30, x + 39, y + 39)).tobytes())
    assert len(corners) == 2


def test_the_screen_warns_before_a_leader_is_due(driver):
    driver.party(FRIENDS[:2], diagram(DUEL, turn=6))
    assert "In 2 turns you will have to deploy one." in driver.words()


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ("R2D2", "“2” is not a letter"),
        ("Bartholomew", "8 letters at most"),
        ("mara", "already here"),
        ("สม", "cannot draw"),
        ("", "Type a name"),
    ],
)
def test_a_bad_name_is_refused_with_its_reason(driver, typed, reason):
    driver.key("RIGHT", "ENTER", "ENTER", "ENTER")
    driver.evening.session.sign_in("Mara")
    driver.type(typed)
    if typed not in ("สม", "Bartholomew"):  # the box itself stops these
        Mouse(driver).press("done")
    assert reason in driver.words()
    assert (driver.screen, len(driver.evening.session.lobby.people)) == ("SignInScene", 1)


def test_a_name_is_offered_again_on_another_evening(new_driver, tmp_path):
    driver = new_driver(folder=tmp_path)
    driver.key("RIGHT", "ENTER", "ENTER", "ENTER")
    driver.type("Ngozi")
    driver.key("ENTER")
    driver = new_driver(folder=tmp_path)
    for name in ("play", "begin", "join", "name 0"):
        Arrows(driver).press(name)
    assert [person.name for person in driver.evening.session.lobby.people] == ["Ngozi"]


def test_a_wrong_move_in_a_lesson_is_taken_back(driver):
    hand = Mouse(driver)
    hand.press("more")
    hand.press("lessons")
    hand.press("leaders")
    before = driver.scene.coach.history.view(0)
    hand.play(next(a for a in driver.scene.coach.actions() if str(a) == "step c3 c4"))
    driver.settle()
    assert "Not quite" in driver.words()
    hand.press("go")
    assert driver.scene.coach.history.view(0) == before
    hand.press("go")
    driver.key("ENTER")
    driver.settle()
    assert "Well done!" in driver.words()
