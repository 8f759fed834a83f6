"""Shroomiez and games are made, changed and shared through the workshop's screens."""

import random
from dataclasses import replace

import pytest
from pyglet.window import mouse

from game.formats.settings import TextSize
from game.formats.table.games import game_of
from game.workshop import edits, inventing, painting, vocabulary
from game.workshop.rulebook import sentence
from levels.table_games import FIRST, blank_game, game_texts
from resources import shroom_art, shroom_paint
from resources.controls import Intent
from resources.words import say
from tests.evenings import saved_table
from tests.game.desktop.driver import Pad
from tests.game.desktop.hands import Arrows, Finger, Mouse
from tests.game.desktop.screens.walks import FRIENDS, at_table, presses
from tests.game.desktop.test_layout import CROWD, faults
from tests.game.desktop.test_table import one_press, play_out
from tests.systems.table.test_language import nonsense


def press(hand, *names):
    for name in names:
        hand.press(name)


def pick(hand, *labels):
    """Press choices of the sentence editor by their words, through any tab or page before them."""
    for label in labels:
        while not (name := hand.driver.scene.tray.way_to(label)).startswith("pick"):
            hand.press(name)
        assert hand.driver.controls[name].purpose == label
        hand.press(name)


def open_game(hand, text):
    """Open a game in Build-a-Game, and return its draft."""
    hand.driver.app.store.creations.keep_game(None, text)
    presses("workshop", "games", "made 0", "answer 0")(hand, ())
    return hand.driver.scene.draft


def write(hand, text):
    """Replace what is in the open text entry."""
    hand.press("clear")
    hand.driver.scene.type(text)
    hand.press("done")


def scribble(hand):
    """Paint a short line from the middle of the paper to the right."""
    driver = hand.driver
    if isinstance(hand, Arrows):
        hand.press("easel")
        hand.confirm()
        for _ in range(5):
            hand.steer(Intent.RIGHT)
        hand.confirm()
        hand.back()
    else:
        hand.press("easel")
        box = driver.controls["easel"].box
        spot = driver.window.renderer.to_window(box.cx + 60, box.cy)
        driver.event("on_mouse_drag", *spot, 1, 0, mouse.LEFT, 0)
        driver.event("on_mouse_release", *spot, mouse.LEFT, 0)


def paint_at(shroom, x):
    (on_visor,) = (it.paint for it in shroom.part_paint if it.part == "eyes/visor")
    return shroom_paint.sheet(on_visor).getpixel((x, 256))


@pytest.mark.parametrize("kind", [Arrows, Pad, Mouse, Finger])
def test_a_shroom_is_made_in_seven_steps_and_each_change_is_on_disk(new_driver, tmp_path, kind):
    hand = kind(new_driver(folder=tmp_path))
    press(hand, "workshop", "new", "colour blue", "next", "creature robot", "next")
    press(hand, "wings", f"part {shroom_art.parts('wings')[0]}", "paint", "pot 8", "mirror")
    scribble(hand)
    history = hand.driver.scene.history
    assert [paint_at(history.now, x) for x in (220, 300, 400)] == [8, 8, 0]
    press(hand, "undo")
    assert (history.now.paint, history.now.part_paint) == (b"", ())
    press(
        hand,
        "redo",
        "next",
        "magic 4",
        "next",
        "symbol spade",
        "next",
        "sign leo",
        "previous",
        "next",
    )
    press(hand, "next", "rename", "key 25", "key 8", "key 15", "symbol !", "done")
    # A fresh start, with the editor never closed.
    (shroom,) = new_driver(folder=tmp_path).app.store.creations.shroomiez.values()
    assert shroom == history.now
    assert (shroom.name, shroom.colour, shroom.creature) == ("Zip!", "blue", "robot")
    assert (shroom.magic, shroom.symbol, shroom.sign) == (4, "spade", "leo")
    assert {*inventing.built_in_shroom("robot").parts, shroom_art.parts("wings")[0]} == set(
        shroom.parts
    )


def test_the_gallery_copies_deletes_undoes_exports_and_takes_a_dropped_card(
    new_driver, tmp_path, opened
):
    hand = Pad(driver := new_driver(folder=tmp_path))
    press(hand, "workshop", "new", "surprise", "step name", "next", "back", "made 0", "answer 1")
    creations = driver.app.store.creations
    press(hand, "made 0", "answer 3")
    assert len(creations.shroomiez) == 1
    press(hand, "undelete", "made 0", "answer 2")
    first, second = creations.shroomiez.values()
    (path,) = (tmp_path / "exports").iterdir()
    assert path.name in driver.words().replace(" ", "")
    press(hand, "answer 0")
    assert opened == [path.parent.as_uri()]
    other = new_driver()
    other.event("on_file_drop", 0, 0, [str(path)])
    assert list(other.app.store.creations.shroomiez.values()) == [first] == [second]


@pytest.mark.parametrize("game", FIRST)
def test_a_home_made_shroom_plays_in_every_game_and_stays_in_its_save(new_driver, tmp_path, game):
    hand = Mouse(driver := new_driver(folder=tmp_path))
    mine = painting.stroke(inventing.surprise(random.Random(4)), [(9, 9)], 3, 16)
    key = driver.app.store.creations.keep_shroom(None, mine)
    picking = () if game == "elimination" else ("pick 0", "page right", "shroom 24")
    at_table(game, 2, *picking, "start", "go")(hand, FRIENDS)
    driver.app.store.creations.delete(key)
    assert mine in [
        it.shroom
        for it in saved_table(new_driver(folder=tmp_path).app.store).seat_of(None).view().cast
    ]


@pytest.mark.slow
def test_a_game_is_built_tested_changed_played_and_printed_with_a_pad(driver, tmp_path):
    hand = Pad(driver)
    press(hand, "workshop", "games", "new", "pick 0", "goal", "goal race", "rules", "add rule")
    pick(hand, "When you have rolled", "Move as many spaces as the roll")
    press(hand, "back", "add rule")
    pick(hand, "When your turn ends", "Gain 1 Gem")
    press(hand, "do 0 word 0", "number 2", "add if")
    pick(hand, "You have the most spaces moved")
    press(hand, "if 0 word 0")
    pick(hand, "Points")
    press(hand, "back", "up 2")
    game = driver.scene.draft.game
    assert [sentence(rule) for rule in game.rules][1:] == [
        "When your turn ends, if you have the most points, gain 2 Gems.",
        "When you have rolled, move as many spaces as the roll.",
    ]
    press(hand, "undo")
    assert driver.scene.draft.game.rules[2] == game.rules[1]
    press(hand, "test")
    driver.until(lambda: driver.scene.report.progress == 1)
    assert "Rule 3 never came up" in driver.words()
    press(hand, "back", "rule 2", "delete", "test")
    driver.until(lambda: driver.scene.report.games > 0)
    hand.back()  # which stops it
    press(
        hand,
        "play",
        "add",
        "join",
        "name 0",
        "add",
        "join",
        "name 0",
        "person 0",
        "answer 0",
        "start",
    )
    play_out(hand, random.Random(1))
    hand.back()
    hand.back()
    assert driver.screen == "GameEditorScene"
    press(hand, "pieces", "set copies", "number 2")
    assert driver.scene.draft.game.pieces.copies == 2
    driver.scene.draft.set("pieces", copies=0, stars=0)
    driver.scene.draft.set("setup", shroomiez=0)
    press(hand, "print", "make")
    driver.until(lambda: driver.screen == "QuestionScene")
    assert "sporefield-My-game.pdf" in driver.words().replace(" ", "")


def test_a_change_that_would_break_the_game_is_refused_with_its_cause(driver):
    hand = Arrows(driver)
    press(hand, "workshop", "games", "new", "pick 0", "piece dice")
    hand.reach("set dice")
    driver.key("LEFT")
    assert '"roll the die" needs a game with a die' in driver.app.notices.text
    assert driver.scene.draft.game.pieces.dice > 0


@pytest.mark.parametrize("name", [name for name in game_texts() if name not in FIRST])
@pytest.mark.slow_after(1)
def test_each_template_is_played_to_its_end_and_its_words_fit(driver, name):
    hand, rng = Mouse(driver), random.Random(1)
    key = driver.app.store.creations.keep_game(None, game_texts()[name])
    at_table("page right", 4, key, "start")(hand, CROWD)

    def check():
        assert rng.random() > 0.15 or list(faults(driver)) == []

    play_out(hand, rng, each=check)
    assert driver.app.games.table.session.game == game_of(game_texts()[name])


def test_a_game_of_random_words_can_be_played_and_drawn(new_driver):
    for seed in range(5):
        hand, rng = Mouse(driver := new_driver()), random.Random(seed)
        key = driver.app.store.creations.keep_game(None, nonsense(rng))
        at_table("page right", 2 + seed % 3, key, "start")(hand, FRIENDS)
        while driver.screen != "TableEndScene" and len(driver.app.games.table.session.moves) < 12:
            one_press(hand, rng, hasty=seed % 4 > 0)
        assert driver.picture().getbbox()


@pytest.mark.parametrize("text_size", TextSize)
def test_the_longest_words_that_a_game_can_have_fit_every_page(driver, text_size):
    driver.app.change(**text_size.switches)
    wide = CROWD[0][0]
    text = edits.with_values(
        blank_game(), name=wide * 24, about=wide * 100, notes=[wide * 200] * 12
    )
    rule = game_of(text).rules[0]
    title = vocabulary.phrase_of("earn the title {name}", [wide * 20], deed=True)
    text = edits.with_rule(
        text, 0, replace(rule, do=(title,) * 8, may=wide * 20, name=wide * 20, cost=0)
    )
    driver.app.store.creations.keep_game(None, text)
    hand = Mouse(driver)
    for name in FRIENDS[:2]:
        driver.evening.session.sign_in(name)
    for name in (
        *(
            "workshop",
            "games",
            "made 0",
            "answer 0",
            "notes",
            "note 0",
            "back",
            "rules",
            "rule 0",
            "back",
        ),
        *("rulebook", "back", "play", "help", "back", "start", "go", "rule 0"),
    ):
        presses(name)(hand, ())
        assert list(faults(driver)) == [], name


def test_the_list_of_rules_and_the_focus_follow_a_rule_that_is_moved(windowless):
    hand = Arrows(windowless)
    draft = open_game(hand, game_texts()["war"])
    first, *rest = draft.game.rules
    press(hand, "rules", "down 0")
    assert f"rule {len(rest)}" not in windowless.controls
    for _ in rest[1:]:
        hand.confirm()
    assert draft.game.rules == (*rest, first)
    assert "rule 0" not in windowless.controls
    assert windowless.scene.focus == f"rule {len(rest)}"


def test_a_new_rule_is_on_screen_with_the_focus_when_its_editor_closes(windowless):
    hand = Mouse(windowless)
    count = len(open_game(hand, game_texts()["war"]).game.rules)
    press(hand, "rules", "add rule")
    pick(hand, "When your turn ends", "Gain 1 Gem")
    windowless.key("ESCAPE")
    assert f"rule {count}" in windowless.controls
    assert windowless.scene.focus == f"rule {count}"


def test_a_note_is_added_on_screen_and_removed_by_emptying_it(windowless):
    hand, notes = Mouse(windowless), [f"Note {number}." for number in range(8)]
    draft = open_game(hand, edits.with_values(blank_game(), notes=notes))
    press(hand, "notes", "add note")
    write(hand, "The last.")
    assert "The last." in windowless.words()
    press(hand, "note 7")
    write(hand, "")
    assert draft.game.notes == (*notes[:7], "The last.")


def test_the_pieces_goal_and_setup_pages_change_the_game(windowless):
    hand = Arrows(windowless)
    draft = open_game(hand, blank_game())
    before = draft.game
    press(hand, "deck 2", "deck blue", "deck 2", "deck A", "setup", "set fewest_players")
    press(hand, "number 3", "setup gems", "set gems", "number 1")
    assert draft.game.pieces == replace(
        before.pieces, letters=("D", "C", "B"), colours=("red", "yellow", "green")
    )
    assert draft.game.players == (before.players[0] + 1, before.players[1])
    assert draft.game.setup == replace(before.setup, gems=before.setup.gems + 1)
    press(hand, "goal", "add condition")
    pick(hand, "You have the most Gems")
    press(hand, "condition 0", "remove")
    assert [phrase.text for phrase in draft.game.goal] == ["you have the most Gems"]


def test_the_focus_goes_to_the_open_tab_when_there_is_nothing_left_to_undo(windowless):
    hand = Arrows(windowless)
    open_game(hand, blank_game())
    press(hand, "setup", "setup gems", "set gems", "number 1", "undo")
    assert "undo" not in windowless.controls
    assert windowless.scene.focus == "setup"


def test_a_rolled_magic_number_counts_only_when_the_die_lands(windowless):
    presses("workshop", "new", "step magic")(hand := Mouse(windowless), ())
    history, landed = windowless.scene.history, set()
    for _ in range(6):
        before = history.now.magic
        hand.press("roll")
        assert history.now.magic == before
        windowless.wait(1)
        landed.add(history.now.magic)
    assert len(landed) > 1


def test_a_game_that_cannot_be_read_is_listed_with_its_fault(windowless):
    (windowless.folder / "games").mkdir()
    (windowless.folder / "games" / "torn.toml").write_text("name = ")
    presses("workshop", "games")(hand := Mouse(windowless), ())
    assert "torn.toml" in windowless.words()
    assert list(faults(windowless)) == []
    hand.press("made 0")
    assert say("workshop.broken") in windowless.words()
