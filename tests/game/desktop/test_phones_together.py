"""Chromium pages at phone sizes and the real window play whole games together."""

import random
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import ExitStack

import pytest

from components.lobby import HouseRules, Phase
from components.presets import OPTIONAL_RULES
from components.world import PUBLIC
from game.formats.replay_files import open_any_replay
from tests.game.desktop.hands import Mouse
from tests.game.phones.browsers import SIDEWAYS, UPRIGHT, chromium, phones_in
from tests.game.phones.field_taps import play_move
from tests.game.phones.hosts import until
from tests.game.phones.table_taps import play_answer

pytestmark = pytest.mark.slow


class Evening:
    """Keeps the browser on a thread of its own, and runs the window's frames while it works."""

    def __init__(self, driver, thread):
        self.driver, self.thread, self.phones, self.pages = driver, thread, None, {}
        self.seen = set()  # the screens that the window has shown

    def frame(self):
        self.driver.wait(0.05)
        self.seen.add(self.driver.screen)
        if self.driver.screen in ("FieldScene", "TableScene") and not self.taken_over:
            hot_seat = self.driver.app.phones.table or self.driver.evening
            assert hot_seat.viewer is PUBLIC or self.party.lobby.result

    @property
    def taken_over(self):
        return "HandOverScene" in self.seen

    @property
    def party(self):
        return self.driver.evening.session

    def until(self, condition):
        return until(condition, self.frame, patience=120)

    def in_browser(self, work, *arguments):
        done = self.thread.submit(work, *arguments)
        self.until(lambda: wait([done], timeout=0.05).done)
        return done.result()

    def on_phone(self, name, work, *arguments):
        self.in_browser(work, self.pages[name], *arguments)

    def sees(self, name, text):
        self.on_phone(name, lambda page: page.get_by_text(text).first.wait_for())

    def tap(self, name, label):
        self.on_phone(name, lambda page: page.get_by_role("button", name=label, exact=True).tap())

    def join(self, *names):
        link = self.driver.app.phones.host.link()
        for number, name in enumerate(names):
            size = SIDEWAYS if number % 2 else UPRIGHT
            self.pages[name] = self.in_browser(self.phones.join, link, name, size)


@pytest.fixture
def evening(driver):
    with ThreadPoolExecutor(1) as thread:
        evening, opened = Evening(driver, thread), ExitStack()
        browser = thread.submit(opened.enter_context, chromium()).result()
        evening.phones = thread.submit(opened.enter_context, phones_in(browser)).result()
        yield evening
        thread.submit(opened.close).result()
    driver.app.phones.turn_off()


def test_five_people_play_a_round_through_to_the_next_count_in(evening):
    driver, luck = evening.driver, random.Random(4)
    Mouse(driver).press("play")
    Mouse(driver).press("begin")
    evening.party.set_house(HouseRules(None, turn_limit=24, optional_rules=OPTIONAL_RULES))
    Mouse(driver).press("phones")  # the count-in waits behind this dialog
    evening.join("Ann", "Bo", "Cy", "Di", "Eve")
    driver.key("ESCAPE")
    evening.tap("Eve", "Back Cy")
    evening.sees("Eve", "Your pick")
    evening.until(lambda: driver.screen == "FieldScene")
    evening.tap("Eve", "Cheer")
    party, meant = evening.party, []
    history = party.round
    while evening.until(lambda: party.mover is not None or party.lobby.result) is True:
        name, asked = party.players[party.mover].name, party.seat_of(party.mover).asked()
        if len(meant) == 9:
            evening.on_phone(name, lambda page: page.reload())
        meant.append(luck.choice(asked.answers))
        evening.on_phone(name, play_move, meant[-1])
        evening.until(lambda: len(history.moves) == len(meant))
    assert history.moves == list(map(str, meant))
    evening.until(lambda: party.lobby.phase is Phase.COUNT_IN and driver.screen == "LobbyScene")
    evening.sees("Eve", "You have a seat")
    evening.sees(party.lobby.balcony[0].name, "You’re next in line")
    assert "RoundEndScene" in evening.seen


def test_three_people_play_war_and_one_phone_drops_out_midway(evening):
    driver, luck = evening.driver, random.Random(2)
    for name in ("table", "war", "phones"):
        Mouse(driver).press(name)
    evening.join("Ann", "Bo", "Cy")
    driver.key("ESCAPE")
    Mouse(driver).press("start")
    hot_seat = driver.app.games.table
    table, guests = hot_seat.session, driver.app.phones.host.room.guests
    assert [player.name for player in table.players] == ["Ann", "Bo", "Cy"]

    def play_on_phones(done, names):
        while evening.until(lambda: done() or not driver.scene.busy) and not done():
            place = luck.choice([it for it in table.waiting_for if table.players[it].name in names])
            number = luck.randrange(len(table.seat_of(place).asked().answers))
            evening.on_phone(table.players[place].name, play_answer, number)

    play_on_phones(lambda: table.seat_of(PUBLIC).view().turns.count == 2, ("Ann", "Bo", "Cy"))
    evening.until(lambda: not driver.scene.busy)
    assert table.waiting_for == (0, 1, 2)
    evening.on_phone("Ann", lambda page: page.context.set_offline(True))
    play_on_phones(lambda: table.waiting_for == (0,), ("Bo", "Cy"))
    evening.until(lambda: not guests.named("Ann").present and not driver.scene.busy)
    assert driver.words().count("Ready") == 2
    assert "HandOverScene" not in evening.seen

    guests.take_over("Ann")
    evening.until(lambda: driver.screen == "HandOverScene")
    guests.take_over("Ann", False)
    evening.on_phone("Ann", lambda page: page.context.set_offline(False))
    evening.until(lambda: driver.screen == "TableScene")
    play_on_phones(lambda: table.over, ("Ann", "Bo", "Cy"))
    evening.until(lambda: driver.screen == "TableEndScene")
    winner = table.seat_of(PUBLIC).view().result.winner
    evening.sees(table.players[winner - 1].name, f"{table.players[winner].name} wins")
    [replay] = map(open_any_replay, driver.app.store.replay_files())
    assert (replay.moves, replay.result.winner) == (tuple(table.moves), winner)
