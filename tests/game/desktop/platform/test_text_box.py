"""The text box, given the events that each system sends."""

import random

import pytest
from pyglet.window import key, mouse

from game.desktop.dialogs.text_entry_scene import TextEntryScene
from game.desktop.platform.edits import Edit
from game.desktop.ui.editable_text import EditableText
from game.desktop.ui.text_box import TEXT_BOX
from tests.game.desktop.hands import Mouse
from tests.game.desktop.screens.walks import count_in, presses

CTRL, SHIFT = key.MOD_CTRL, key.MOD_SHIFT


def stroke(driver, symbol, modifiers=0, motion=None):
    driver.event("on_key_press", symbol, modifiers)
    if motion:
        driver.event("on_text_motion_select" if modifiers & SHIFT else "on_text_motion", motion)
    driver.event("on_key_release", symbol, modifiers)
    driver.wait(0.05)


def entry(driver, text, longest=30):
    given = []
    driver.app.stack.push(TextEntryScene(driver.app, "", text, longest, given.append))
    driver.wait(0.6)
    return given


def names(driver):
    return [(it.name, it.badge) for it in driver.evening.session.lobby.people]


@pytest.fixture
def clipboard(window, monkeypatch):
    """A stand-in, so that the tests leave the real clipboard alone."""
    texts = [""]
    monkeypatch.setattr(window, "get_clipboard_text", lambda: texts[-1])
    monkeypatch.setattr(window, "set_clipboard_text", texts.append)
    return texts


def test_macos_sends_text_before_its_key_and_some_keys_have_no_symbol(driver):
    count_in(Mouse(driver), ())
    for letter, symbol in zip("jbené", (key.J, key.B, key.E, key.N, None), strict=True):
        driver.event("on_text", letter)
        stroke(driver, symbol)
    assert driver.scene.typed == "bené"


def test_the_key_that_opens_the_box_types_nothing_even_if_it_is_held_or_bounces(driver):
    count_in(Mouse(driver), ())
    for _ in range(2):
        driver.event("on_key_press", key.J, 0)
        for _ in range(3):
            driver.event("on_text", "j")
        driver.event("on_key_release", key.J, 0)
    driver.wait(0.08)
    driver.type("Joanna")
    assert driver.scene.typed == "Joanna"


def test_enter_joins_after_a_click_on_a_badge_and_wherever_the_pointer_rests(driver):
    presses("join", start=count_in)(Mouse(driver), ())
    driver.type("Qwesa")  # each is a shortcut elsewhere
    Mouse(driver).press("badge 2")
    Mouse(driver).reach("key 3")
    driver.key("ENTER")
    assert names(driver) == [("Qwesa", 2)]


def test_a_name_stops_at_its_limit_and_says_why(driver):
    presses("join", start=count_in)(Mouse(driver), ())
    driver.type("Bartholomew")
    assert driver.scene.typed == "Bartholo"
    assert "8 letters at most" in driver.words()


def test_a_click_on_a_shrooms_name_lets_it_be_typed_over(driver):
    presses("workshop", "new", "step name", "suggest")(Mouse(driver), ())
    history = driver.scene.history
    before = history.now
    Mouse(driver).press("name plate")
    driver.type("Sedge")
    driver.key("ENTER")
    assert (history.now.name, history.now.colour) == ("Sedge", before.colour)


def test_keys_move_select_and_delete(driver):
    given = entry(driver, "one two three")
    stroke(driver, key.HOME, 0, key.MOTION_BEGINNING_OF_LINE)
    stroke(driver, key.DELETE, 0, key.MOTION_DELETE)
    stroke(driver, key.RIGHT, CTRL, key.MOTION_NEXT_WORD)
    stroke(driver, key.RIGHT, 0, key.MOTION_RIGHT)
    for _ in range(2):
        stroke(driver, key.RIGHT, SHIFT, key.MOTION_RIGHT)
    driver.type("X")
    assert driver.scene.typed == "ne Xo three"
    stroke(driver, key.END, 0, key.MOTION_END_OF_LINE)
    stroke(driver, key.BACKSPACE, SHIFT, key.MOTION_BACKSPACE)
    assert driver.scene.typed == "ne Xo thre"
    stroke(driver, key.BACKSPACE, CTRL)
    stroke(driver, key.NUM_ENTER)
    assert given == ["ne Xo"]


@pytest.mark.parametrize("held", [CTRL, key.MOD_COMMAND])
def test_cut_copy_and_paste(driver, clipboard, held):
    entry(driver, "Cep", longest=9)
    stroke(driver, key.X, held)
    assert (driver.scene.typed, clipboard[-1]) == ("", "Cep")
    clipboard.append(" Ink\r\n\x00cap😀 and more")
    stroke(driver, key.V, held, key.MOTION_PASTE if held == CTRL else None)
    assert "9 letters at most" in driver.words()
    stroke(driver, key.A, held)
    stroke(driver, key.C, held)
    assert driver.scene.typed == clipboard[-1] == "Ink cap a"


def test_altgr_on_windows_types_a_letter(driver, clipboard):
    entry(driver, "")
    clipboard.append("pasted")
    for symbol, letter in ((key.A, "ą"), (key.A, "ą"), (key.V, "@")):
        stroke(driver, symbol, CTRL | key.MOD_ALT, key.MOTION_PASTE if symbol == key.V else None)
        driver.event("on_text", letter)
    assert driver.scene.typed == "ąą@"


def test_the_pointer_places_the_caret_and_selects(driver):
    entry(driver, "one two")
    words = driver.scene.words
    box = next(it.box for it in driver.app.compose().labels if it.text == "one two")
    left, right = (driver.window.renderer.to_window(x, box.cy) for x in (box.x, box.right))
    driver.event("on_mouse_press", *left, mouse.LEFT, 0)
    assert words.selection == (0, 0)
    driver.event("on_mouse_drag", *right, 1, 0, mouse.LEFT, 0)
    assert words.selection == (0, 7)
    for expected in ((7, 7), (4, 7)):
        driver.event("on_mouse_release", *right, mouse.LEFT, 0)
        driver.wait(0.1)
        driver.event("on_mouse_press", *right, mouse.LEFT, 0)
        assert words.selection == expected


def test_a_long_note_scrolls_to_its_caret(windowless):
    entry(windowless, "First " + "word " * 150 + "last", longest=800)
    assert ("First" in windowless.words(), "last" in windowless.words()) == (False, True)
    while windowless.scene.focus == TEXT_BOX and "First" not in windowless.words():
        windowless.key("UP")
    assert ("First" in windowless.words(), "last" in windowless.words()) == (True, False)


@pytest.mark.parametrize("seed", range(5))
def test_no_run_of_edits_passes_the_limit_or_loses_the_caret(seed):
    rng, words = random.Random(seed), EditableText("Morel", lambda it: "full" * (len(it) > 12))
    for _ in range(500):
        if rng.random() < 0.5:
            words.type("".join(rng.choices("ae か\u3099\u0301語😀\ud83d\n", k=rng.randrange(4))))
        else:
            words.edit(rng.choice(list(Edit)), select=rng.random() < 0.5)
        assert 0 <= words.selection[0] <= words.selection[1] <= len(words.text) <= 12
        assert words.text.isprintable()


@pytest.mark.parametrize("name", ["Queenie", "Wade", "Ed Mopp"])
def test_typing_on_a_shrooms_name_page_names_it_though_the_letters_are_shortcuts(driver, name):
    presses("workshop", "new", "step name")(Mouse(driver), ())
    editor = driver.scene
    driver.type(name)
    driver.key("ENTER")
    assert driver.scene is editor
    assert editor.history.now.name == name


def test_letters_are_shortcuts_again_on_a_shrooms_other_pages(driver):
    presses("workshop", "new", "step name", "previous")(Mouse(driver), ())
    editor = driver.scene
    driver.type("q")
    assert editor not in driver.app.stack.scenes
    assert not driver.scene.typing


def test_a_letter_adds_to_a_note_and_does_not_replace_it(driver):
    given = entry(driver, "Draw a card", longest=200)
    driver.type("s")
    driver.key("ENTER")
    assert given == ["Draw a cards"]
