"""Each system's keys for Undo and Redo work in text boxes and in the workshop's editors."""

import pytest
from pyglet.window import key

from tests.game.desktop.hands import Mouse
from tests.game.desktop.platform.test_presses import walk_to
from tests.game.desktop.platform.test_text_box import CTRL, SHIFT, entry, stroke

UNDO, REDO = (key.Z, CTRL), (key.Y, CTRL)
MAC = key.MOD_COMMAND


def after(driver, keys, look):
    stroke(driver, *keys)
    return look()


@pytest.mark.parametrize(
    ("undo", "redo"),
    [(UNDO, REDO), (UNDO, (key.Z, CTRL | SHIFT)), ((key.Z, MAC), (key.Z, MAC | SHIFT))],
)
def test_typing_is_undone_a_word_at_a_time(driver, undo, redo):
    entry(driver, "Old")
    driver.type("big cap")
    seen = [after(driver, it, lambda: driver.scene.typed) for it in [undo] * 3 + [redo] * 3]
    assert seen == ["big ", "Old", "Old", "big ", "big cap", "big cap"]


def test_clearing_and_deleting_are_undone_and_new_typing_ends_redo(driver):
    entry(driver, "Old")
    stroke(driver, key.BACKSPACE, motion=key.MOTION_BACKSPACE)
    assert after(driver, UNDO, lambda: (driver.scene.typed, driver.scene.words.selection)) == (
        "Old",
        (0, 3),
    )
    Mouse(driver).press("clear")
    assert after(driver, UNDO, lambda: driver.scene.typed) == "Old"
    driver.type("x")
    assert after(driver, REDO, lambda: driver.scene.typed) == "x"


@pytest.mark.parametrize("screen", ["shroom-paint", "shroom-name"])
def test_a_shroom_is_undone(driver, screen):
    history = walk_to(driver, screen).scene.history
    before = history.now
    Mouse(driver).press("surprise")
    changed = history.now
    assert [after(driver, it, lambda: history.now) for it in (UNDO, REDO)] == [before, changed]


def test_a_game_is_undone(driver):
    draft = walk_to(driver, "game-goal").scene.draft
    name = draft.game.name
    draft.set(name="Other")
    assert [after(driver, it, lambda: draft.game.name) for it in (UNDO, REDO)] == [name, "Other"]


def test_a_rules_dialog_undoes_only_its_own_changes(driver):
    editor = walk_to(driver, "game-rules").scene
    draft = editor.draft
    for name in ("Earlier", "Undone earlier"):
        draft.set(name=name)
    draft.history.undo()
    editor._open_rule(0)
    assert after(driver, REDO, lambda: draft.game.name) == "Earlier"
    draft.set(name="Within")
    seen = [after(driver, it, lambda: draft.game.name) for it in (UNDO, UNDO, REDO)]
    assert seen == ["Earlier", "Earlier", "Within"]
