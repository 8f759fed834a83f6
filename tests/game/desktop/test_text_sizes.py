"""The three sizes of text, and what the largest promises on every screen. This needs no window."""

import json
from dataclasses import replace

import pytest

from game.desktop.render.canvas import Canvas
from game.formats.settings import Settings, TextSize
from game.storage.settings_file import SettingsFile
from resources import lettering
from tests.game.desktop.hands import Mouse
from tests.game.desktop.layout_faults import faults
from tests.game.desktop.screens.walks import FRIENDS, at_table

SHORT_LETTERS = "acemnorsuvwxz"


def inked_rows(letter, size):
    ink = lettering.draw(1, letter, size, 1).image.getchannel("A")
    _, top, _, bottom = ink.point(lambda alpha: 255 * (alpha >= 128)).getbbox()
    return bottom - top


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
