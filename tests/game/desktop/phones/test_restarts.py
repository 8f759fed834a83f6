"""Phones are off until they are asked for, and come back with the game that they were in."""

import os
import re
import socket
import subprocess
import sys
import urllib.request
from unittest import mock

import pytest

from game.base.mod_errors import ModError, Where
from game.cli.main import main
from game.desktop.menus.destinations import open_lobby_with_phones
from game.desktop.menus.saved_games_scene import continue_game
from game.phones import messages
from game.phones.server.process import ServerStoppedError
from game.storage.saved_games import SaveSlot
from tests.game.desktop.hands import Mouse
from tests.game.desktop.phones.guests import Guests, open_lobby, pretend_server, start_round
from tests.game.desktop.windowless import WindowlessDriver
from tests.game.phones.rooms import PretendPhone


@pytest.fixture
def restart(tmp_path):
    drivers = []

    def restart():
        if drivers:
            drivers[-1].app.close()
        drivers.append(WindowlessDriver(tmp_path, seed=len(drivers)))
        return drivers[-1]

    with pretend_server():
        yield restart
    drivers[-1].app.close()


def party_under_way(driver):
    guests = open_lobby(driver)
    ada, bo = guests.join("Ada", "Bo")
    start_round(driver)
    ada.choose(0)
    return guests.host.link(), bo.token


@pytest.mark.parametrize("how", ["continue", "--phones", "error"])
def test_phones_come_back_to_their_party(restart, how):
    driver = restart()
    link, token = party_under_way(driver)
    if how == "error":
        driver.crash(ValueError("a bug"))
        Mouse(driver).back()
    else:
        driver = restart()
    assert not driver.app.phones.on
    if how == "--phones":
        assert open_lobby_with_phones(driver.app) == link
    else:
        Mouse(driver).press("continue")
    assert driver.app.phones.host.link() == link
    assert "back on" in driver.app.notices.text
    driver.settle()
    Mouse(driver).press("resume")
    guests = Guests(driver)
    guests.settle(messages.Ready())
    assert PretendPhone(guests, token).choose(0) == {}
    assert len(driver.evening.session.round.moves) == 2


def test_phones_come_back_to_their_table(restart):
    driver = restart()
    Mouse(driver).press("table")
    guests = Guests(driver)
    phones = guests.join("Ada", "Bo")
    Mouse(driver).press("start")
    driver.settle()
    table = driver.app.games.table.session
    seat = table.seat_of(table.asking)
    seat.submit(seat.asked().answers[0], seat.version)
    driver = restart()
    saved = next(it for it in driver.app.store.games.listed() if it.slot is SaveSlot.TABLE)
    continue_game(driver.app, saved)
    assert driver.app.phones.host.link() == guests.host.link()
    assert driver.app.games.table.phones == {"Ada", "Bo"}
    guests = Guests(driver)
    guests.settle(messages.Ready())
    assert PretendPhone(guests, phones[0].token).state["screen"] == "table"


def test_nothing_listens_after_phones_were_turned_off(restart):
    driver = restart()
    link, _ = party_under_way(driver)
    driver.app.phones.turn_off()
    driver = restart()
    Mouse(driver).press("continue")
    assert not driver.app.phones.on
    assert driver.app.phones.turn_on().link()[-6:] != link[-6:]


def test_another_party_gets_another_room(restart):
    link, _ = party_under_way(restart())
    driver = restart()
    driver.party(["Ada", "Bo"])
    driver = restart()
    Mouse(driver).press("continue")
    assert not driver.app.phones.on
    host = driver.app.phones.turn_on()
    assert host.link()[-6:] != link[-6:]
    assert not host.room.guests.by_key


def test_a_move_is_saved_before_its_phone_hears_of_it(restart):
    driver = restart()
    guests = open_lobby(driver)
    ada, _ = guests.join("Ada", "Bo")
    start_round(driver)
    server, save, on_disk = guests.host.server, driver.folder / "party.json", []
    request, before = ada.request("choose", ticket=ada.ticket, answer=0), save.read_bytes()
    server.send = lambda batch: on_disk.append(save.read_bytes())
    guests.settle(messages.Asking(0, request))
    assert before != on_disk[0] == save.read_bytes()


def test_a_server_that_keeps_stopping_hands_the_seats_back(restart):
    driver = restart()
    party_under_way(driver)
    driver.app.phones.host.server.receive = mock.Mock(side_effect=ServerStoppedError("It stopped."))
    driver.settle()
    assert (driver.app.phones.on, driver.app.notices.text) == (False, "It stopped.")
    assert not driver.evening.phones


def test_a_mod_that_fails_on_a_phones_move_is_reported_once(restart):
    driver = restart()
    party_under_way(driver)
    fault = ModError(Where("rain", "rain.py", 3), "It broke.")
    driver.app.phones.host.room.news += [fault, fault]
    driver.wait()
    assert [type(it).__name__ for it in driver.app.stack.scenes[-2:]] == [
        "FieldScene",
        "QuestionScene",
    ]


def test_the_game_opens_and_continues_without_the_phones_code(tmp_path, restart):
    restart().party(["Ada", "Bo"])
    restart().app.close()
    program = f"""
import sys, pathlib, game.cli.play
from game.desktop.core.app import App
from game.desktop.first_scenes import open_title
app = App(pathlib.Path({str(tmp_path)!r}), 0, lambda *_: None)
open_title(app)
app.ready().press("continue")
app.update(0.1)
app.compose()
print(type(app.stack.base).__name__, *sys.modules.keys() & ("game.phones", "aiohttp", "segno"))
"""
    done = subprocess.run(
        [sys.executable, "-c", program], capture_output=True, text=True, check=True
    )
    assert done.stdout == "FieldScene\n"


@pytest.mark.parametrize("address", ["", "7767", "127.0.0.1:70000", "busy"])
def test_a_bad_or_busy_address_is_refused_in_plain_words(capsys, address):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        address = address.replace("busy", f"127.0.0.1:{taken.getsockname()[1]}")
        assert main(["--phones", "--listen", address]) == 2
    printed = capsys.readouterr()
    assert (printed.out, printed.err.count("\n")) == ("", 1)


def test_the_command_prints_the_link_first_and_serves_the_page(tmp_path):
    (noisy := tmp_path / "noisy.py").write_text('print("Hello")\n')
    options = ["--phones", "--listen", "127.0.0.1:0", "--mod", str(noisy)]
    settings = {"SPOREFIELD_HOME": str(tmp_path / "home"), "SPOREFIELD_SOUND": "off"}
    command = [sys.executable, "-m", "game", *options]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, text=True, env=os.environ | settings
    ) as game:
        try:
            link = game.stdout.readline()
            assert re.fullmatch(r"http://127\.0\.0\.1:\d+/#[A-Z]{6}\n", link)
            direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
            with direct.open(link.strip(), timeout=60) as page:
                assert b"<html" in page.read()
        finally:
            game.terminate()
