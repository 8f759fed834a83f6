"""A game travels as one picture, with its Shroomiez."""

import io
import json
from dataclasses import replace

import pytest
from PIL import Image

from game.cli.main import main
from game.desktop.dropped_files import take_in
from game.formats.png_text import png_carrying
from game.formats.shroom_files import open_shroom, shroom_json
from game.formats.table import game_boxes
from game.formats.table.game_boxes import CHUNK, read_box, shroomiez_used
from game.formats.table.games import find_game_and_shroomiez, game_of
from game.workshop import edits
from levels.shroomiez import shroomiez
from tests.game.desktop.hands import Mouse
from tests.game.desktop.screens.game_pieces import SAMPLE
from tests.game.desktop.screens.walks import SAMPLES, presses

BOX = SAMPLES / "game-box-1.png"
SPROUT, BOB, ZED = (
    replace(shroomiez()[number], name=name) for number, name in enumerate(("Sprout", "Bob", "Zed"))
)
PAINTED = open_shroom(SAMPLES / "shroom-2.json")
DOT = Image.new("RGB", (1, 1))


def drop(driver, path):
    take_in(driver.app, [path])
    return driver.app.notices.text


def has(driver):
    creations = driver.app.store.creations
    return list(creations.games.values()), list(creations.shroomiez.values())


def test_a_friend_gets_the_game_with_the_shroomiez_that_it_uses_and_those_packed(new_windowless):
    author, friend = new_windowless(), new_windowless()
    text = edits.with_values(SAMPLE, cover=f"shroom:{PAINTED.name}")
    for shroom in (ZED, SPROUT, PAINTED, BOB):
        author.app.store.creations.keep_shroom(None, shroom)
    author.app.store.creations.keep_game(None, text)
    share = presses("workshop", "games", "made 0", "answer 4", "pack 0", "pack 2", "save")
    share(Mouse(author), ())
    (path,) = (author.folder / "exports").iterdir()
    assert (path.name, Image.open(path).size) == ("sporefield-Ghost-Dash.png", (1200, 900))
    assert "with 3 new Shroomiez" in drop(friend, path)
    assert "already" in drop(friend, path)
    assert has(friend) == ([text], [PAINTED, SPROUT, BOB])
    assert "already" in drop(author, path)


def test_a_namesake_is_renamed_so_that_both_players_keep_their_own(windowless):
    mine = [replace(BOB, name="sprout"), replace(ZED, name=PAINTED.name)]
    for shroom in mine:
        windowless.app.store.creations.keep_shroom(None, shroom)
    assert "this game’s is called Sprout 2" in drop(windowless, BOX)
    assert "already" in drop(windowless, BOX)
    (text,), owned = has(windowless)
    theirs = [replace(it, name=f"{it.name} 2") for it in read_box(BOX.read_bytes()).shroomiez]
    assert owned == mine + theirs
    assert set(shroomiez_used(game_of(text), owned)) == set(theirs)
    assert ("Sprout 2", (4,)) in game_of(text).pieces.shroom_stats


def test_the_commands_take_the_picture(capsys):
    game, packed = find_game_and_shroomiez(str(BOX))
    assert (game.name, packed[0]) == ("Ghost Dash", PAINTED)
    assert main(["simulate", str(BOX), "--games", "1", "--jobs", "1", "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["games"] == 1
    assert main(["simulate", str(SAMPLES / "shroom-card-2.png")]) == 2
    assert "a Shroom’s card, and carries no game" in capsys.readouterr().err


def carrying(**changes):
    contents = {"version": 1, "game": SAMPLE, "shroomiez": [shroom_json(BOB)]} | changes
    return png_carrying(DOT, CHUNK, json.dumps(contents))


def stripped():
    DOT.save(file := io.BytesIO(), "PNG")
    return file.getvalue()


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (stripped(), "no game: chat apps"),
        (carrying()[:300], "damaged"),
        (carrying().replace(b"Ghost", b"Toast", 1), "damaged"),
        (carrying(version=2), "newer version"),
        (carrying(game=7), '"game" in the game\'s box must be'),
        (carrying(game=SAMPLE.replace("roll the die", "rol")), "rule 1"),
        (carrying(game=SAMPLE + "#" * 100_000), "larger than 100,000"),
        (carrying(shroomiez=[shroom_json(BOB), {"name": "Bad"}]), "Shroom 2 in the box"),
        (carrying(shroomiez=[{}] * 101), "100"),
        (png_carrying(DOT, CHUNK, "{"), "not JSON"),
    ],
    ids=range(10),
)
def test_a_bad_picture_is_refused_with_its_cause_and_adds_nothing(
    windowless, tmp_path, data, cause
):
    (path := tmp_path / "game.png").write_bytes(data)
    assert cause in drop(windowless, path)
    assert has(windowless) == ([], [])


def test_no_picture_is_saved_that_is_too_large_to_open(windowless, monkeypatch):
    monkeypatch.setattr(game_boxes, "LARGEST_PICTURE", 1000)
    assert "larger than 1,000 bytes" in drop(windowless, BOX)
    windowless.app.store.creations.keep_game(None, SAMPLE)
    presses("workshop", "games", "made 0", "answer 4", "save")(Mouse(windowless), ())
    assert "Pack fewer" in windowless.app.notices.text
    assert not (windowless.folder / "exports").exists()
