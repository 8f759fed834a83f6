"""What the host sees of the phones, and can do about them."""

import socket

import pytest
import segno

from components.lobby import Phase
from components.world import PUBLIC
from game.desktop.phones.qr_code import QUIET_MODULES
from game.phones.addresses import Address
from game.phones.host import UNVISITED_SECONDS
from game.phones.listen_address import ListenAddress
from game.phones.server.process import open_port
from tests.game.desktop.hands import Mouse
from tests.game.desktop.phones.guests import Guests, open_lobby, pretend_server, start_round
from tests.game.desktop.screens import SCREENS
from tests.game.desktop.screens.walks import FRIENDS, presses


def press(driver, *names):
    presses(*names)(Mouse(driver), ())


def drawn_modules(driver, count):
    """Read the largest QR code from the window's pixels, with its border, as a scanner would."""
    picture, renderer = driver.picture().convert("L"), driver.window.renderer
    marks = (mark for layer in driver.window.canvas.layers for mark in layer)
    codes = [mark for mark in marks if mark[0][0].__module__.endswith("qr_code")]
    (_, (_, side)), x, y, *_ = codes[-1]
    left, up = renderer.to_window(x, y)
    top, side = picture.height - up, side * renderer.zoom
    plate = picture.crop((round(left), round(top), round(left + side), round(top + side)))
    inner = plate.crop((10, 10, plate.width - 10, plate.height - 10))
    left, top, right, _ = (10 + it for it in inner.point(lambda it: 255 * (it < 128)).getbbox())
    size, rest = divmod(right - left, count)
    assert rest == 0
    assert size >= 4
    assert min(left, top, plate.width - right) >= QUIET_MODULES * size - 1

    def module(column, row):
        x, y = left + column * size, top + row * size
        darkest, lightest = plate.crop((x, y, x + size, y + size)).getextrema()
        return 1 if lightest < 40 else 0 if darkest > 220 else "blurred"

    return [[module(column, row) for column in range(count)] for row in range(count)]


@pytest.mark.parametrize("size", [(1280, 800), (1920, 1080)])
@pytest.mark.parametrize("screen", ["phones", "phones-count-in", "phones-table"])
def test_the_drawn_code_is_the_links_and_is_sharp(driver, screen, size):
    driver.resize(*size)
    SCREENS[screen][1](Mouse(driver), FRIENDS)
    wanted = segno.make_qr(driver.app.phones.host.link(), error="L").matrix
    assert drawn_modules(driver, len(wanted)) == [list(row) for row in wanted]


@pytest.mark.parametrize(
    "way", [("play", "begin"), ("table",), ("table", "start", "prompt back"), "party paused"]
)
def test_nothing_listens_until_phones_are_asked_for(windowless, way):
    driver = windowless
    if way == "party paused":
        driver.party(["Ada", "Bo"])
        way = ("prompt back",)
    press(driver, *way)
    assert not driver.app.phones.on
    with pretend_server():
        press(driver, "phones")
    host = driver.app.phones.host
    code = host.room.guests.code
    assert f"{host.address} Code {code[:3]} {code[3:]}" in driver.words()
    press(driver, "turn_off", "answer 0")
    assert driver.screen != "PhonesScene"
    with pytest.raises(ConnectionRefusedError):
        socket.create_connection(host.listening)


def test_a_busy_port_is_a_notice(windowless):
    press(windowless, "play", "begin")
    with socket.create_server(("127.0.0.1", 0)) as taken:
        windowless.app.phones.listen = ListenAddress(*taken.getsockname())
        press(windowless, "phones")
    assert (windowless.screen, windowless.app.phones.on) == ("LobbyScene", False)
    assert "already listening" in windowless.app.notices.text


def test_the_count_in_waits_behind_the_dialog(windowless):
    guests = open_lobby(windowless)
    press(windowless, "phones")
    guests.join("Ada", "Bo")
    windowless.wait(40)
    assert windowless.evening.session.lobby.phase is Phase.COUNT_IN


def test_the_usual_causes_are_given_until_a_phone_gets_through(windowless):
    driver, guests = windowless, open_lobby(windowless)
    driver.wait(UNVISITED_SECONDS - 2)
    assert "firewall" not in driver.words()
    driver.wait(2)
    assert "firewall" in driver.app.notices.text
    driver.wait(11)
    press(driver, "phones")
    assert all(it in driver.words() for it in ("guest network", "firewall", "VPN", "no internet"))
    guests.drop_out()
    assert "firewall" not in driver.words()


def test_the_list_follows_the_phones_on_a_still_screen(windowless):
    driver, guests = windowless, open_lobby(windowless)
    [ada] = guests.join("Ada")
    press(driver, "phones")
    assert "Ada Connected" in driver.words()
    assert driver.app.redraw_for <= 0
    guests.drop_out(ada)
    assert driver.app.redraw_for > 0
    assert "Ada Phone away" in driver.words()


def test_the_host_locks_the_room_and_removes_someone(windowless):
    driver, guests = windowless, open_lobby(windowless)
    ada, _ = guests.join("Ada", "Bo")
    press(driver, "phones", "lock", "guest Ada", "answer 2")
    assert "refusal" in guests.enter()
    assert "refusal" in ada.send("react", mood="cheer")
    assert [it.name for it in driver.evening.session.lobby.people] == ["Bo"]
    press(driver, "lock")
    assert "token" in guests.enter()


def test_a_seat_whose_phone_is_away_is_taken_over_and_given_back(windowless):
    driver, guests = windowless, open_lobby(windowless)
    ada, _ = guests.join("Ada", "Bo")
    start_round(driver)
    assert "prompt peek" not in driver.controls
    guests.drop_out(ada)
    press(driver, "prompt peek", "answer 0")
    assert driver.evening.actions()
    assert ada.ticket is None
    press(driver, "prompt back", "phones", "guest Ada", "answer 0", "back", "resume")
    assert (driver.evening.actions(), driver.evening.viewer) == ([], PUBLIC)
    assert ada.choose(0) == {}


def invite(driver, name):
    press(driver, f"guest {name}", "answer 0")
    return "".join(driver.words().split("Code ")[-1].split()[:2])


def test_a_seat_is_given_to_a_phone_by_a_code_that_works_once(windowless):
    driver = windowless
    driver.party(["Ada", "Bo"])
    guests = Guests(driver)
    press(driver, "prompt back", "phones")
    withdrawn = invite(driver, "Bo")
    press(driver, "back")
    assert "refusal" in guests.enter(withdrawn)
    code = invite(driver, "Ada")
    assert guests.phone(code).state["screen"] == "field"
    assert (driver.screen, driver.evening.phones) == ("PhonesScene", {"Ada"})
    assert "refusal" in guests.enter(code)


def test_a_table_begun_without_a_phone_is_its_only_when_the_host_says_so(windowless):
    driver, guests = windowless, open_lobby(windowless)
    guests.join("Ada", "Bo")
    driver.app.stack.close_all_but_first()
    press(driver, "table", "start", "prompt back")
    guests.room.guests.named("Ada").at_table = False
    press(driver, "phones")
    assert "Ada Not dealt in" in driver.words()
    press(driver, "guest Ada", "answer 0")
    assert driver.app.games.table.phones == {"Ada", "Bo"}


def test_the_room_moves_to_the_address_that_is_chosen(windowless, monkeypatch):
    driver, asked = windowless, []
    others = [
        Address("127.0.0.1", "lo"),
        Address("10.8.0.2", "tun0"),
        Address("172.17.0.1", "docker0"),
    ]
    monkeypatch.setattr("game.phones.host.own_addresses", lambda: others)
    host = open_lobby(driver).host

    def on_loopback(address):
        asked.append(address.ip)
        return open_port(ListenAddress("127.0.0.1"))

    monkeypatch.setattr("game.phones.host.open_port", on_loopback)
    press(driver, "phones", "addresses")
    assert "tun0 VPN" in driver.words()
    assert "docker0 Container" in driver.words()
    with pretend_server():
        press(driver, "address 1")
    assert (asked, driver.screen) == (["10.8.0.2"], "PhonesScene")
    assert host.link().startswith("http://10.8.0.2:")


def test_only_those_who_sat_down_unasked_make_way_for_people_on_phones(windowless):
    driver = windowless
    press(driver, "table")
    guests, roster = Guests(driver), driver.scene.roster

    def seated():
        return [person.bot or person.name for person in roster.people]

    guests.join("Ada")
    assert seated() == ["normal", "Ada"]
    [bo] = guests.join("Bo")
    assert seated() == ["Ada", "Bo"]
    for _ in range(4):
        roster.add_bot("easy")
    guests.join("Cy")
    assert seated() == ["Ada", "Bo", "easy", "easy", "easy", "easy"]
    bo.send("leave")
    assert "Bo" not in seated()
