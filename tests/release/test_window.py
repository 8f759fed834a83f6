"""The frozen game's real window, played from outside."""

import json
import os
import re
import shutil
import subprocess
import time
from pathlib import Path

import pytest

from components.rivals import RIVALS
from game.desktop.core.app import App
from game.desktop.menus.title_scene import TitleScene
from tests.game.phones import hosts
from tests.game.phones.browsers import chromium, phones_in

pytestmark = [pytest.mark.slow, pytest.mark.xdist_group("release")]

MOST_POLLS = 600


@pytest.fixture
def display():
    """A screen of its own, since other tests' windows would take the pointer and the keys."""
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1280x800x24", "-noreset"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield f":{int(server.stdout.readline())}"
        finally:
            server.terminate()


@pytest.fixture
def game(release, bare_environment, display, tmp_path, request):
    environment = {**bare_environment, "DISPLAY": display}
    command = [release / "sporefield", *getattr(request, "param", ())]
    with (tmp_path / "output").open("wb") as log:
        game = subprocess.Popen(command, env=environment, cwd=tmp_path, stdout=log, stderr=log)
    yield game
    game.kill()  # its children end when their pipes close
    game.wait()


def spot_that_presses(names, folder, after=()):
    """Find a place where each of these buttons appears in turn, so that a click can be repeated."""
    app, boxes = App(folder, 0, lambda *sound: None), []
    app.stack.go(TitleScene(app))
    app.store.profile.change(lambda profile: profile.sign_in("Zoé", 0))
    for name in (*after, *names):
        app.compose()
        boxes += [app.stack.top.controls[name].box] * (name in names)
        app.stack.top.press(name)
    app.close()
    x = (max(box.x for box in boxes) + min(box.right for box in boxes)) / 2
    y = (max(box.y for box in boxes) + min(box.bottom for box in boxes)) / 2
    assert all(box.holds(x, y) for box in boxes)
    return str(round(x)), str(round(y))


def children(process):
    """The command line and environment of each."""
    for status in Path("/proc").glob("[0-9]*/status"):
        try:
            if f"\nPPid:\t{process.pid}\n".encode() in status.read_bytes():
                yield [status.with_name(name).read_bytes() for name in ("cmdline", "environ")]
        except OSError:
            continue  # it has just ended


def test_the_window_opens_and_a_bot_in_another_process_answers_a_move(game, display, tmp_path):
    save, output = tmp_path / "home" / "solo.json", tmp_path / "output"

    def xdotool(*arguments):
        return subprocess.run(["xdotool", *arguments], env={**os.environ, "DISPLAY": display})

    def until(done, *press):
        """A press is lost while a screen loads or a turn plays, so it is made again."""
        for _ in range(MOST_POLLS):
            assert game.poll() is None, output.read_text("utf-8")
            if done():
                return
            if press:
                xdotool(*press)
            time.sleep(0.2)
        pytest.fail(f"{done.__name__} never came true. {output.read_text('utf-8')}")

    def window_is_open():
        return xdotool("search", "--onlyvisible", "--name", "Sporefield").returncode == 0

    def bot_has_answered():
        replay = json.loads(save.read_bytes())["replay"]
        moves = replay["moves"] if replay else []
        return "pass" in moves[:-1]

    until(window_is_open)
    rivals = spot_that_presses(("alone", "rivals"), tmp_path / "elsewhere")
    shutil.copy(tmp_path / "elsewhere" / "profile.json", save.parent)  # so that no name is asked
    begin = spot_that_presses(("begin",), tmp_path / "later", after=("alone", "rivals"))
    until(save.exists, "mousemove", *rivals, "click", "1", "mousemove", *begin, "click", "1")
    until(bot_has_answered, "key", "--delay", "150", "p", "p")
    player, rival = json.loads(save.read_bytes())["guests"]
    assert (player["name"], rival["bot"]) == ("Zoé", RIVALS[rival["name"].lower()])
    (bot,) = (variables for line, variables in children(game) if b"--multiprocessing-fork" in line)
    assert re.search(rb"LD_LIBRARY_PATH=[^:\0]*/_internal[:\0]", bot), "it lacks the bundle"
    assert output.read_text("utf-8") == ""


@pytest.mark.parametrize("game", [("--phones", "--listen", "127.0.0.1:0")], indirect=True)
def test_a_phone_joins_by_the_link_that_is_printed(game, tmp_path):
    output, save = tmp_path / "output", tmp_path / "home" / "party.json"
    link = hosts.until(lambda: output.read_text("utf-8"))
    assert re.fullmatch(r"http://127\.0\.0\.1:\d+/#[A-Z]{6}\n", link)
    with chromium() as browser, phones_in(browser) as phones:
        phones.join(link.strip(), "Zoé").get_by_text("You have a seat").wait_for()
    assert [guest["name"] for guest in json.loads(save.read_bytes())["guests"]] == ["Zoé"]
    assert output.read_text("utf-8") == link
