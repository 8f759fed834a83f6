"""A party's round on the big screen, while some of its players are on phones."""

import random

import pytest

from components.lobby import Motion, Pause, Phase, Secrecy
from components.world import PUBLIC
from game.desktop.core.cheers import QUIET_SECONDS, SHOWN_SECONDS
from game.phones import messages
from game.session.party.hot_seat import AWAY_SECONDS
from tests.game.desktop.hands import Mouse
from tests.game.desktop.phones.guests import open_lobby, start_round


@pytest.fixture
def guests(windowless):
    return open_lobby(windowless)


def seconds_left(driver):
    return driver.evening.session.clock()[0]


@pytest.mark.parametrize("secrecy", [Secrecy.PASS, Secrecy.CROWD])
@pytest.mark.parametrize("rival", ["bot", "person"])
def test_a_phones_turn_leaves_the_screen_public(windowless, guests, secrecy, rival):
    driver, party = windowless, windowless.evening
    party.secrecy = secrecy
    guests.join("Ada")
    party.session.add_bot("easy") if rival == "bot" else party.session.sign_in("Bo")
    start_round(driver)
    driver.key("ENTER", "ENTER")
    party.look(True)
    assert (party.viewer, party.handing_over, party.actions()) == (PUBLIC, False, [])
    assert not {"reveal", "prompt hint", "prompt peek", "prompt pass"} & set(driver.controls)
    assert "On their phone" in driver.words()
    assert not party.session.round.turns


def test_someone_with_no_phone_still_gets_the_hand_over(windowless, guests):
    driver, party = windowless, windowless.evening
    party.secrecy = Secrecy.PASS
    guests.join("Ada")
    for name in ("Bo", "Cy", "Di"):
        party.session.sign_in(name)
    start_round(driver)
    party.session.round.mover_has_nothing_to_hide = lambda: False
    assert not party.handing_over
    guests.room.guests.take_over("Ada")
    driver.settle()
    Mouse(driver).press("reveal")
    assert party.viewer == 0
    guests.room.guests.take_over("Ada", False)
    driver.wait()
    assert party.viewer is PUBLIC


def test_a_tap_animates_in_its_own_frame_and_the_next_one_queues(windowless, guests):
    driver, party = windowless, windowless.evening
    ada, bo = guests.join("Ada", "Bo")
    start_round(driver)
    tap = asking(ada, 0)
    driver.app.redraw_for, board, shown = 0, driver.scene.board, []
    perform = board.perform
    board.perform = lambda story, *rest: (shown.append(story.gang), perform(story, *rest))
    guests.host.server.inbox.append(tap)
    driver.advance(0)
    assert board.busy
    assert driver.app.redraw_for > 0
    assert bo.choose(0) == ada.choose(0) == {}
    assert (shown, party.turns_behind) == ([0], 3)
    driver.settle()
    assert (shown, party.turns_behind, party.phone_to_move) == ([0, 1, 0], 0, "Bo")
    driver.app.compose()
    assert board.stage.view == party.session.round.view(PUBLIC)


def asking(phone, answer):
    return messages.Asking(0, phone.request("choose", ticket=phone.ticket, answer=answer))


def test_the_clock_waits_a_while_in_each_turn_for_a_phone_that_is_away(windowless, guests):
    driver = windowless
    ada, bo = guests.join("Ada", "Bo")
    start_round(driver)
    guests.drop_out(ada, bo)
    before = seconds_left(driver)
    driver.wait(AWAY_SECONDS - 1)
    assert seconds_left(driver) == before
    assert "The clock waits" in driver.words()
    driver.wait(3)
    assert seconds_left(driver) == pytest.approx(before - 2)
    assert "The clock waits" not in driver.words()
    ada.choose(0)
    driver.settle()
    assert seconds_left(driver) == driver.evening.session.clock()[1]
    guests.drop_out()
    driver.wait(1)
    assert seconds_left(driver) == pytest.approx(driver.evening.session.clock()[1] - 1)


@pytest.mark.parametrize("aye", [True, False])
def test_a_vote_follows_the_phones_and_closes_by_itself(windowless, guests, aye):
    driver, session = windowless, windowless.evening.session
    ada, bo = guests.join("Ada", "Bo")
    start_round(driver)
    session.call_vote(Motion.DRAW)
    driver.settle()
    ada.choose(0)
    assert (driver.screen, "yes 1" in driver.controls) == ("VoteScene", False)
    guests.drop_out(bo)
    assert "yes 1" in driver.controls
    bo.choose(0 if aye else 1)
    assert driver.screen == "FieldScene"
    assert (session.lobby.phase is Phase.OVER, not driver.app.notices.text) == (aye, aye)


def test_the_backing_call_skips_people_with_phones(windowless, guests):
    guests.join("Ada", "Bo", "Cy", "Di", "Ed")
    assert "skip" not in windowless.controls
    windowless.evening.session.sign_in("Flo")
    assert "skip" in windowless.controls


def test_losing_the_focus_pauses_only_while_phones_are_off(windowless, guests):
    driver = windowless
    guests.join("Ada", "Bo")
    start_round(driver)
    driver.inputs.lose_focus()
    driver.wait()
    assert (driver.screen, driver.app.lively) == ("FieldScene", True)
    driver.app.phones.turn_off()
    driver.inputs.lose_focus()
    assert driver.evening.session.lobby.paused is Pause.UNFOCUSED
    assert not driver.evening.phones


def test_cheers_show_who_sent_them_and_sound_only_now_and_then(windowless, guests):
    driver = windowless
    ada, bo = guests.join("Ada", "Bo")
    assert driver.heard.count("join") == 2
    for _ in range(5):
        ada.send("react", mood="cheer")
        bo.send("react", mood="gasp")
    driver.wait(QUIET_SECONDS + 0.1)
    assert "Hooray! Ada Gasp! Bo" in driver.words()
    bo.send("react", mood="gasp")
    assert [it for it in driver.heard if it in ("cheer", "gasp")] == ["cheer", "gasp"]
    driver.wait(SHOWN_SECONDS + 0.1)
    assert "Gasp!" not in driver.words()


def test_a_cheer_stands_still_with_reduced_motion(windowless, guests):
    driver = windowless
    driver.app.change(reduced_motion=True)
    guests.join("Ada")[0].send("react", mood="cheer")
    first = driver.app.compose().layers[-1]
    driver.wait(0.2)
    assert driver.app.compose().layers[-1] == first != []


def test_a_badge_that_a_phone_takes_is_dropped_from_the_sign_in(windowless, guests):
    Mouse(windowless).press("join")
    guests.join("Ada")
    Mouse(windowless).press("name 0")
    assert [it.badge for it in windowless.evening.session.lobby.people] == [0, 1]


def test_an_answer_about_someone_who_has_left_is_refused_in_words(windowless, guests):
    driver, hand = windowless, Mouse(windowless)
    [ada] = guests.join("Ada")
    hand.press("people")
    hand.press("person 0")
    ada.send("leave")
    hand.press("answer 0")
    assert driver.screen == "PeopleScene"
    assert "Ada" in driver.app.notices.text


DIALOGS = {
    "SignInScene": ("join",),
    "PauseScene": ("prompt back",),
    "PeopleScene": ("prompt back", "people"),
    "QuestionScene": ("prompt back", "resign"),
    "VoteScene": ("prompt back", "draw"),
    "PhonesScene": ("prompt back", "phones"),
    "InvitationScene": ("prompt back", "phones", "guest Ada", "answer 1"),
    "RoundEndScene": ("prompt back", "resign", "answer 0", "prompt back", "resign", "answer 0"),
}
LEAD_AWAY = ("title_screen", "settings", "rulebook", "end_evening", "turn_off", "addresses")


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("dialog", DIALOGS)
def test_no_dialog_minds_what_phones_do_beneath_it(windowless, guests, dialog, seed):
    driver, rng = windowless, random.Random(f"{dialog} {seed}")
    phones = guests.join("Ada", "Bo", "Cy")
    start_round(driver)
    for name in DIALOGS[dialog]:
        Mouse(driver).press(name)
        driver.settle()
    while driver.screen == "FieldScene":
        driver.settle()
    assert driver.screen == dialog
    phones += [guests.phone() for _ in range(2)]
    for step in range(40):
        for phone in rng.sample(phones, 2):
            if phone.ticket and rng.random() < 0.7:
                phone.choose(0)
            elif phone.state["screen"] == "signIn":
                phone.send("join", name=f"P{step}")
            elif rng.random() < 0.4:
                phone.send("leave")
        names = [it for it in driver.controls if it not in LEAD_AWAY and not it.startswith("key")]
        if driver.screen == "TitleScene":
            break
        if names and step >= 2 * seed:
            driver.scene.press(rng.choice(names))
        driver.wait(rng.choice((0.03, 0.7)))


def test_the_lobby_speaks_of_passing_the_device_only_if_someone_will(windowless, guests):
    guests.join("Ada")
    windowless.evening.session.add_bot("easy")
    assert "On your phone" in windowless.words()
    assert "Pass the device" not in windowless.words()
    windowless.evening.session.sign_in("Bo")
    assert "Pass the device" in windowless.words()
