"""The three sizes of text, and what the largest promises on every screen. This needs no window."""

import itertools
import json
import random
import re
import string
from dataclasses import replace

import pytest

from game.desktop.core.devices import Device
from game.desktop.field.panels import notes
from game.desktop.render.canvas import Canvas
from game.desktop.solo.puzzle_scene import PuzzleScene
from game.formats.settings import Settings, TextSize
from game.storage.settings_file import SettingsFile
from levels.puzzles import puzzle_book
from levels.shroomiez import shroomiez
from resources import lettering
from resources.words import phrases
from tests.fields import melee
from tests.game.desktop.hands import Mouse
from tests.game.desktop.layout_faults import CROWD, faults
from tests.game.desktop.screens import SCREENS
from tests.game.desktop.screens.walks import FRIENDS, at_table

SHORT_LETTERS = "acemnorsuvwxz"
# Ordinary names of eight letters are too wide for some places, and keep a portrait in others.
LONG_NAMES = ["Mohammed", "Gwenwynn", "Margaret", "さくらももこ", "Wolfgang", "Émeraude", *FRIENDS]
WORDS = {word for phrase in phrases().values() for word in re.findall(r"\w+", phrase.lower())}
LETTERS = set(string.ascii_lowercase)
LONG_WORDS = {it for it in (*WORDS, *(shroom.creature for shroom in shroomiez())) if len(it) > 5}


def inked_rows(letter, size):
    ink = lettering.draw(1, letter, size, 1).image.getchannel("A")
    _, top, _, bottom = ink.point(lambda alpha: 255 * (alpha >= 128)).getbbox()
    return bottom - top


def lost_words(driver):
    """Finds words that are cut short or broken over two lines, unless their writer wanted that."""
    lines = [label.text for label in driver.app.compose().labels]
    endings = [it for it in phrases().values() if it.endswith("…")]
    for line in lines:
        if re.search(r"\S…$", line) and not any(it.endswith(line[-6:]) for it in endings):
            yield f"cut short: {line}"
    for above, below in itertools.pairwise(lines):
        end, start = above.split(" ")[-1].lower(), below.split(" ")[0]
        if end not in WORDS and start not in WORDS - LETTERS and end + start in LONG_WORDS:
            yield f"broken: {above} / {below}"


def names_in(text, names):
    return any(name[:3] in text for name in names)


def at_the_largest(new_windowless):
    driver = new_windowless()
    driver.app.change(**TextSize.LARGEST.switches)
    return driver


def test_the_largest_text_has_lower_case_letters_of_12_pixels_however_it_is_asked_for():
    canvas = Canvas(largest_text=True)
    for size in range(8, 51, 3):
        canvas.text("much too long for its place", 0, 0, size, 30)
        canvas.paragraph("much too long for its place", canvas.labels[0].box, size)
    least = min(label.size for label in canvas.labels)
    assert least == 22
    assert {inked_rows(letter, least) for letter in SHORT_LETTERS} == {12}
    assert inked_rows("x", least - 1) == 11


def test_a_larger_setting_never_makes_text_smaller_or_turns_its_order_round():
    canvases = [Canvas(**size.switches) for size in TextSize]
    table = [[canvas.sized(size) for canvas in canvases] for size in range(16, 51)]
    assert all(list(row) == sorted(row) for row in (*table, *zip(*table, strict=True)))


def test_old_settings_and_arguments_mean_large_text(tmp_path):
    (tmp_path / "settings.json").write_text(json.dumps({"format": 1, "large_text": True}))
    assert SettingsFile(tmp_path).load()[0].text_size is TextSize.LARGE
    assert Settings(large_text=True).text_size is TextSize.LARGE
    assert Canvas(large_text=True).sized(16) == 19


def test_one_row_goes_round_the_three_sizes_and_each_is_stored(windowless):
    hand, seen = Mouse(windowless), []
    hand.press("settings")
    hand.press("picture")
    for _ in TextSize:
        windowless.controls["text_size"].press()
        stored, _ = SettingsFile(windowless.folder, read_only=True).load()
        row = next(it for it in windowless.app.compose().labels if it.text == "High contrast")
        seen.append((stored.text_size, windowless.app.compose().smallest, row.size))
    assert seen == [("large", 16, 24), ("largest", 22, 24), ("normal", 16, 21)]


def test_the_controls_tab_sets_the_sticks_sensitivity(windowless):
    Mouse(windowless).press("settings")
    Mouse(windowless).press("controls")
    windowless.controls["stick"].press()
    assert windowless.app.settings.stick == 4
    assert "4 of 5" in windowless.words()


def test_the_check_catches_lost_words(windowless, monkeypatch):
    def draw(canvas):
        for number, line in enumerate(("Your tu…", "Hedgeho", "g", "Type your own…")):
            canvas.text(line, 20, 20 + 40 * number, 20, 300)

    monkeypatch.setattr(windowless.scene, "draw", draw)
    assert list(lost_words(windowless)) == ["cut short: Your tu…", "broken: Hedgeho / g"]


@pytest.mark.parametrize(
    "names",
    [
        pytest.param(CROWD, id="widest"),
        pytest.param(LONG_NAMES, id="long", marks=pytest.mark.slow),
        pytest.param(FRIENDS, id="short", marks=pytest.mark.slow),
    ],
)
@pytest.mark.parametrize("screen", SCREENS)
def test_every_screen_at_the_largest_size(new_windowless, screen, names):
    driver = at_the_largest(new_windowless)
    driver.app.change(recent_names=tuple(name[::-1] for name in names))
    SCREENS[screen][1](Mouse(driver), names)
    # Only what a player wrote at length, such as a list of 34 names, may be cut short.
    assert [it for it in lost_words(driver) if not names_in(it, names)] == []
    for driver.app.device in Device:
        assert list(faults(driver)) == []


@pytest.mark.slow
@pytest.mark.parametrize("names", [CROWD, LONG_NAMES], ids=["widest", "long"])
@pytest.mark.parametrize("game", ["dice-run", "war", "elimination"])
def test_six_at_the_table_at_the_largest_size(new_windowless, game, names):
    driver, rng = at_the_largest(new_windowless), random.Random(2)
    at_table(game, 6, "start")(Mouse(driver), names)
    sitting, found = driver.app.games.table, set()
    for _ in range(40):
        if sitting.session.over:
            break
        sitting.unshown.clear()  # the scene may have given an only answer, and still be showing it
        sitting.look(True)
        sitting.play(rng.choice(sitting.choices()))
        sitting.unshown.clear()
        sitting.look(False)
        driver.wait(1.5)
        found.update(faults(driver))
    assert found == set()


@pytest.mark.slow
def test_every_puzzle_at_the_largest_size(new_windowless):
    driver = at_the_largest(new_windowless)
    for puzzle in puzzle_book():
        driver.app.stack.close_all_but_first()
        driver.app.stack.push(PuzzleScene(driver.app, puzzle))
        driver.wait(0.7)
        assert [*faults(driver), *lost_words(driver)] == []


@pytest.mark.slow
@pytest.mark.parametrize("screen", SCREENS)
def test_whatever_has_the_focus_at_the_largest_size(new_windowless, screen):
    """Many screens explain the control that has the focus."""
    driver, found = at_the_largest(new_windowless), set()
    SCREENS[screen][1](Mouse(driver), FRIENDS)
    for name in list(driver.controls)[:20]:
        driver.scene.focus = name
        found.update(faults(driver), (it for it in lost_words(driver) if not names_in(it, FRIENDS)))
    assert found == set()


@pytest.mark.slow
def test_a_preview_keeps_every_sentence_at_the_largest_size(new_windowless, monkeypatch):
    """Its last sentence may be the one that warns of a loss."""
    shorten, dropped = notes._whole_sentences, set()

    def watched(canvas, text, box):
        dropped.add(text.removeprefix(kept := shorten(canvas, text, box)) and text)
        return kept

    monkeypatch.setattr(notes, "_whole_sentences", watched)
    for seed in range(8):
        driver, rng = at_the_largest(new_windowless), random.Random(seed)
        driver.party(CROWD, melee(rng, 4))
        driver.key("ENTER")
        for action in driver.evening.actions():
            driver.point_out(action)
            driver.app.compose()
    assert dropped == {""}


def test_a_crowded_table_does_not_name_just_the_few_shroomiez_whose_names_fit(windowless):
    windowless.app.change(**TextSize.LARGEST.switches)
    at_table("elimination", 6, "start")(Mouse(windowless), FRIENDS)
    windowless.wait(2)
    cast = {shroom.name for shroom, _, _ in windowless.app.games.table.view().cast}
    named = cast & {label.text for label in windowless.app.compose().labels}
    assert not named or 2 * len(named) >= len(cast)


@pytest.mark.parametrize("slash", ["/", "\\"])
def test_a_long_path_breaks_after_a_folder(slash):
    path = slash.join(["", "home", "annabel", "sporefield", "exports", "Wolfgang.png"])
    for ems in range(8, 22):
        *upper, last = lettering.wrap(path, ems)
        assert "".join(upper) + last == path
        assert all(line.endswith(slash) for line in upper)
        assert all(lettering.width(line) <= ems for line in (*upper, last))


@pytest.mark.parametrize("seats", [2, 3, 4, 5, 6])
def test_a_crowded_table_names_every_shroom_in_full(windowless, seats):
    windowless.app.change(**TextSize.LARGEST.switches)
    at_table("elimination", seats, "start")(Mouse(windowless), FRIENDS)
    windowless.wait(3)
    view, stage = windowless.scene.stage.view, windowless.scene.stage
    teams = {view.cast[number].shroom.name for seat in view.seats for number in seat.team}
    assert teams <= {label.text for label in windowless.app.compose().labels}
    widest = view.cast[0]._replace(shroom=replace(view.cast[0].shroom, name="Shroomboo"))
    stage.view = replace(view, cast=(widest,) * len(view.cast))
    assert windowless.words().count("Shroomboo") >= len(teams)
    assert list(faults(windowless)) == []
