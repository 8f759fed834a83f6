"""What phones cost the big screen, and how quickly it answers them. All of it is on loopback."""

import random
import statistics
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, nullcontext

from scripts.benchmarks.figure import Figure, apart
from scripts.benchmarks.pretend_phones import PretendPhone
from tests.game.phones.hosts import until

PHONES, RUNS, TURNS, TAPS = 30, 2, 8, 15
FRAMES_A_TURN = 60  # a move every second is far more than any party makes


def _lobby(*, phones):
    from components.lobby import Secrecy
    from components.presets import OPTIONAL_RULES
    from game.phones.listen_address import ListenAddress
    from scripts.benchmarks.staging import party

    window = party(0, secrecy=Secrecy.OPEN, turn_seconds=None, optional_rules=OPTIONAL_RULES)
    if phones:
        window.app.phones.turn_on(ListenAddress("127.0.0.1"))
    return window, window.app.games.party.session


def _frames_until(window, done):
    from scripts.benchmarks.staging import frame

    until(done, lambda: frame(window, 0.001))


@contextmanager
def _crowd(window, names):
    host = window.app.phones.host
    command = [sys.executable, "-m", "scripts.benchmarks.pretend_phones"]
    with subprocess.Popen(
        [*command, host.address, host.room.guests.code, *names], stdin=subprocess.PIPE
    ):
        guests = host.room.guests
        _frames_until(window, lambda: sum(it.present for it in guests.signed_in) == len(names))
        yield


def round_frames(phones):
    """Milliseconds for each frame of the same few turns, with everyone on a phone or nobody."""
    from scripts.benchmarks.staging import frame, guest_name

    (window, party), luck, times = _lobby(phones=phones), random.Random(1), []
    names = list(map(guest_name, range(PHONES)))
    with _crowd(window, names) if phones else nullcontext(list(map(party.sign_in, names))):
        party.move_on()
        for _ in range(4 * FRAMES_A_TURN):
            frame(window)
        for _ in range(TURNS):
            start, seat = time.perf_counter(), party.seat_of(party.mover)
            seat.submit(luck.choice(seat.asked().answers), seat.version)
            for _ in range(FRAMES_A_TURN):
                frame(window)
                times.append(1000 * (time.perf_counter() - start))
                start = time.perf_counter()
    window.close()
    return times


def tap_delays():
    """For each tap: the time from sending it to the end of the first frame that shows its move."""
    from scripts.benchmarks.staging import FRAME, frame

    (window, party), luck = _lobby(phones=True), random.Random(1)
    host, delays, times = window.app.phones.host, [], []

    def paced_frame():
        start = time.perf_counter()
        frame(window)
        time.sleep(max(0, start + FRAME - time.perf_counter()))
        times.append(1000 * (time.perf_counter() - start))

    def join(name):
        phone = PretendPhone(host.address, host.room.guests.code)
        phone.send(do="join", name=name)
        return phone

    def tap(phone, answer):
        while not (question := phone.news()["state"]["question"]):
            time.sleep(FRAME)
        time.sleep(luck.uniform(0, 0.1))  # so that it falls anywhere within a frame
        sent = time.perf_counter()
        phone.send(do="choose", ticket=question["ticket"], answer=answer)
        return sent

    with ThreadPoolExecutor(1) as thread:
        joining = {name: thread.submit(join, name) for name in ("Ann", "Bo", "Cy", "Di")}
        _frames_until(window, joining["Di"].done)
        party.move_on()
        for played in range(TAPS):
            for _ in range(20):
                paced_frame()
            phone, asked = (
                joining[party.players[party.mover].name],
                party.seat_of(party.mover).asked(),
            )
            sent = thread.submit(tap, phone.result(), luck.randrange(len(asked.answers)))
            until(lambda before=played: len(party.round.moves) > before, paced_frame)
            shown = time.perf_counter()
            delays.append(1000 * (shown - sent.result()))
            until(lambda: not window.app.games.party.unshown(), paced_frame)
    window.close()
    return delays, times


def first_load():
    """The bytes that a browser fetches from the link to its first turn, before compression."""
    from tests.game.phones.browsers import chromium

    window, party = _lobby(phones=True)
    for name in ("Ann", "Bo", "Cy"):
        party.sign_in(name)
    with chromium() as browser:
        page, responses = browser.new_page(viewport={"width": 360, "height": 640}), []
        page.on("requestfinished", lambda request: responses.append(request.response()))
        _frames_until(window, lambda: window.app.phones.host.server.ready)
        page.goto(window.app.phones.host.link(), wait_until="commit")
        _frames_until(window, page.get_by_label("Name", exact=True).is_visible)
        page.get_by_label("Name", exact=True).fill("Di")
        page.keyboard.press("Enter")
        _frames_until(window, page.get_by_text("You have a seat").is_visible)
        party.move_on()
        _frames_until(window, page.locator("[data-screen=field]").is_visible)
        page.wait_for_timeout(1500)
        sizes = [len(response.body()) for response in list(responses)]
    window.close()
    return sum(sizes)


def with_phones():
    delays, times = apart(__name__, "tap_delays")
    medians = map(statistics.median, (delays, times))
    yield Figure("A phone's tap to the screen v one frame", *medians, "ms", most=2)
    crowded, alone = [], []
    for _ in range(RUNS):
        crowded += apart(__name__, "round_frames", True)
        alone += apart(__name__, "round_frames", False)
    means = map(statistics.mean, (crowded, alone))
    yield Figure(f"Mean frame with {PHONES} phones v with none", *means, "ms", most=1.1)
    yield Figure(
        "A phone's first load v 600 kB", apart(__name__, "first_load") / 1000, 600, "kB", most=1
    )
