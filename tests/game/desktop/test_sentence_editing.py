"""Goals and rules are edited in place through the real scenes, in few presses."""

import random
from dataclasses import replace

import pytest

from components.table.games import Once
from game.bots.field.levels import RANDOM
from game.desktop.ui.number_dial import DIAL
from game.formats.playtest_reports import BY_CHANCE, WITH_SKILL
from game.formats.settings import TextSize
from game.formats.table.games import game_of
from game.session.table.simulation import TableSimulation
from game.workshop import edits, vocabulary
from game.workshop.sentences import habits, suggestions
from levels.table_games import blank_game, game_texts
from resources.controls import Intent
from tests.game.desktop.driver import Pad
from tests.game.desktop.hands import Arrows, Mouse
from tests.game.desktop.layout_faults import CROWD, faults
from tests.game.desktop.screens.sentences import DOUBTFUL, from_blank, remixing
from tests.game.desktop.test_workshop import pick
from tests.tables import Script


class Author:
    """Works the editor with one hand, and counts every press that it takes."""

    def __init__(self, hand, walk):
        walk(hand, ["Mine"])
        self.hand, self.driver, self.presses = hand, hand.driver, 0
        self.draft = hand.driver.scene.draft

    def press(self, *names):
        for name in names:
            self.hand.press(name)
            self.presses += 1

    def pick(self, *labels):
        """Press a choice by its words, and first any tab or page that it is behind."""
        pick(self, *labels)

    def write(self, text):
        self.press("type", "clear")
        self.driver.scene.type(text)
        self.press("done")


def test_twenty_points_become_fifty_in_three_presses(windowless):
    author = Author(Mouse(windowless), remixing("forage"))
    author.press("goal", "condition 0 word 1")
    assert all(word in windowless.words() for word in ("You win when", "at least", "points"))
    author.press("number 50")
    assert [phrase.text for phrase in author.draft.game.goal] == ["you have at least 50 points"]
    assert (author.presses, windowless.screen) == (3, "GameEditorScene")


def test_a_number_in_a_rule_takes_three_presses_too(windowless):
    author = Author(Mouse(windowless), remixing("forage"))
    author.press("rules", "rule 2 do 1 word 0", "number 50")
    assert author.draft.game.rules[2].do[1].text == "score 50 points"
    assert windowless.scene.focus == "rule 2 do 1 word 0"


@pytest.mark.parametrize("pig_ships", [True, False])
def test_pig_is_built_from_blank_in_25_presses_at_most(windowless, monkeypatch, pig_ships):
    known = {name: it for name, it in habits.shipped_habits().items() if pig_ships or name != "pig"}
    monkeypatch.setattr(suggestions, "shipped_habits", known.copy)
    author = Author(Mouse(windowless), from_blank())
    author.press("goal", "goal points", "condition 0 word 1", "number 50", "rules", "add rule")
    author.pick("When you have rolled", "Empty your pot", "End your turn")
    author.press("add if")
    author.pick("You rolled a 1")
    author.press("add otherwise")
    author.pick("Add the roll to your pot")
    author.press("add rule")
    author.pick("When you have rolled", "Roll the die")
    author.press("add otherwise")
    author.pick("Bank your pot")
    author.press("back")
    assert (windowless.screen, author.presses) == ("GameEditorScene", 20)

    mine, pig = author.draft.game, game_of(game_texts()["pig"])
    assert (mine.goal, mine.pieces.counters) == (pig.goal, pig.pieces.counters)
    assert mine.rules == tuple(replace(rule, name="") for rule in pig.rules)
    # The blank game's deck is never used, but shuffling it would move the luck on.
    ours, theirs = (Script(it, "r1", "b2", deck="r1") for it in (author.draft.history.now, "pig"))
    rng = random.Random(1)
    while theirs.table.result is None:
        assert ours.table.question.choices == theirs.table.question.choices
        answer = rng.choice(theirs.table.question.choices)
        assert ours.choose(answer).events == theirs.choose(answer).events
    assert ours.table.result == theirs.table.result


def test_crazy_eights_is_built_with_a_pad(driver):
    eights = game_of(game_texts()["crazy-eights"])
    author = Author(Pad(driver), from_blank())
    author.press("set wild_stars", "setup", "set most_players", "number 5")
    author.press("setup cards", "set cards", "number 5", "set top_card")
    author.press("rules", "rule 0", "do 0")
    author.pick("Play a matching card")
    author.press("add otherwise")
    author.pick("Draw 1 card")
    author.press("add rule")
    author.pick("When you play a card", "Name a colour")
    author.press("add if")
    author.pick("Your card is a Star")
    author.press("name", "type", "key 2", "key 17", "key 0", "key 25", "key 24", "done")
    author.hand.back()
    author.press("goal", "condition 0 word 2")
    author.pick("Cards")
    author.press("condition 0")
    author.pick("You have no cards")
    author.press("pieces", "piece dice", "take out")
    assert author.draft.game == replace(eights, name="My game", about="", notes=(), cover="")


def _typed(author):
    author.driver.scene.type("21")
    assert "21" in author.driver.words().split()  # it shows in the sentence as it is typed
    author.driver.key("ENTER")


def _dialled(author):
    author.hand.steer(Intent.RIGHT)
    author.hand.confirm()


def _dragged(author):
    box = author.driver.controls[DIAL].box
    author.driver.click(box.x, box.cy)
    for x in range(round(box.x), round(box.right)):
        if author.driver.scene.entry.value < 21:
            author.driver.scene.drag(x, box.cy)
    author.driver.scene.release()
    author.press("back")


@pytest.mark.parametrize(
    ("kind", "enter"),
    [
        (Mouse, _typed),
        (Arrows, _dialled),
        (Mouse, _dragged),
        (Arrows, lambda author: author.press("digit 2", "digit 1", "take number")),
        (Mouse, lambda author: author.press("plus", "condition 0 word 2", "back")),
        (Mouse, lambda author: (author.press("plus"), author.driver.app.stack.finish_work())),
    ],
)
def test_21_is_typed_or_dialled_as_one_change(windowless, kind, enter):
    author = Author(kind(windowless), remixing("forage"))
    author.press("goal", "condition 0 word 1")
    enter(author)
    assert (author.draft.game.goal[0].number, len(author.draft.history.past)) == (21, 1)


def test_every_key_of_a_rule_can_be_changed(windowless):
    author = Author(Mouse(windowless), remixing("war"))
    rule = author.draft.game.rules[3]
    author.press("rules", "rule 3", "if 0", "remove", "name")
    author.write("Boost")
    author.press("may")
    author.write("Zap")
    author.press("stop")
    author.pick("Pass")
    author.press("cost", "number 2", "once")
    author.pick("Once a game")
    changed = replace(rule, ifs=rule.ifs[1:], name="Boost", may="Zap", cost=2, once=Once.GAME)
    assert author.draft.game.rules[3] == replace(changed, stop="Pass")
    author.press("stop")
    author.pick("No button: you must choose")
    author.press("do 0")
    assert author.draft.game.rules[3] == replace(changed, must=True)
    assert "remove" not in windowless.controls  # a rule must do something


def test_deeds_are_reordered_and_a_rule_is_copied_and_deleted(windowless):
    author = Author(Arrows(windowless), remixing("pig"))
    first, second, third = author.draft.game.rules
    author.press("rules", "rule 1", "copy", "do 0", "move right")
    swapped = replace(second, do=second.do[::-1])
    assert author.draft.game.rules == (first, second, swapped, third)
    author.press("back", "rule 1", "delete")
    assert author.draft.game.rules == (first, swapped, third)


def test_undo_goes_back_through_new_rules_and_takes_their_pieces_too(windowless):
    author = Author(Mouse(windowless), from_blank())
    author.press("rules")
    for deed in ("Add the roll to your pot", "Move as many spaces as the roll"):
        author.press("add rule")
        author.pick("When you have rolled", deed)
    author.press("undo", "undo")
    assert author.draft.history.now == blank_game()
    author.pick("When your turn ends")
    author.press("back")
    assert "was not added" in windowless.app.notices.text
    assert author.draft.history.now == blank_game()


def test_a_name_that_the_language_has_is_refused_and_changes_nothing(windowless):
    author = Author(Mouse(windowless), remixing("pig"))
    author.press("rules", "rule 1 do 0 word 0")
    author.write("Gems")
    assert "already means something" in windowless.app.notices.text
    assert (windowless.screen, author.draft.history.past) == ("RuleEditorScene", [])


def test_the_second_half_of_a_double_click_adds_no_deed(windowless):
    author = Author(Mouse(windowless), from_blank())
    author.press("rules", "add rule", "pick 0")
    box = windowless.controls["pick 0"].box
    windowless.wait(0.1)
    windowless.inputs.click(box.cx, box.cy)
    assert len(author.draft.game.rules) == 1


def test_a_doubt_is_shown_beside_its_sentence_until_it_is_mended(windowless):
    author = Author(Mouse(windowless), remixing(DOUBTFUL))
    author.press("goal")
    assert "overlap" in windowless.words()
    for name in ("rules", "rule 1 if 0 word 1"):
        author.press(name)
        assert "can never be" in windowless.words()
    author.press("number 6")
    assert "can never be" not in windowless.words()


@pytest.mark.parametrize("size", list(reversed(TextSize)))
@pytest.mark.slow_after(1)
def test_the_longest_rule_scrolls_and_every_menu_fits(windowless, size):
    windowless.app.change(**size.switches)
    wide = CROWD[0][0]
    text = edits.with_values(game_texts()["pig"], "counters", **{wide * 12: 0})
    game = game_of(text)
    deed = vocabulary.phrase_of(f"add your {wide * 12} to your pot", (), deed=True, game=game)
    title = vocabulary.phrase_of(f"you have the title {wide * 20}", (), deed=False)
    longest = replace(game.rules[2], do=(deed,) * 8, otherwise=(deed,) * 8, ifs=(title,) * 8)
    text = edits.with_rule(text, 0, replace(longest, may=wide * 20, name=wide * 20))
    author = Author(Mouse(windowless), remixing(edits.with_values(text, goal=[title.text] * 8)))
    for name in ("goal", "rules", "rule 0", "when", "topic Other times", "name", "if 0"):
        author.press(name)
        assert list(faults(windowless)) == [], name
    while "otherwise 7" not in windowless.controls:
        author.press("scroll down")
    for name in ("otherwise 7 word 0", "topic An amount", "otherwise 7 word 1", "otherwise 7"):
        author.press(name)
        assert list(faults(windowless)) == [], name
    for name in [name for name in windowless.controls if name.startswith("topic")]:
        author.press(name)
        assert list(faults(windowless)) == [], name


GUIDED = [
    "you have at least 10 Gems",
    "roll the die",
    "you rolled at least 4",
    "gain 2 Gems",
    "steal 1 Gem from an opponent",
]


def follow_guide(author, most=40):
    """Press whatever the guide points at, up to the table's setup. The bots' test is cut short."""
    driver = author.driver
    while driver.screen != "TableSetupScene" and author.presses < most:
        if driver.screen == "PlaytestScene":
            driver.scene.report = replace(driver.scene.report, games=BY_CHANCE, duels=WITH_SKILL)
        assert list(faults(driver)) == []
        if isinstance(author.hand, Arrows):  # the focus is there already, so none of them steers
            assert driver.scene.focus == driver.scene.pointed_at
        author.press(driver.scene.pointed_at)


@pytest.fixture
def no_test_games(monkeypatch):
    scene = "game.desktop.workshop.game.playtest_scene"
    monkeypatch.setattr(f"{scene}.PlaytestScene.update", lambda self, seconds: None)
    monkeypatch.setattr(f"{scene}.finding_card", lambda *arguments: None)


@pytest.mark.parametrize(("kind", "size"), [(Mouse, TextSize.NORMAL), (Arrows, TextSize.LARGEST)])
def test_the_guide_leads_to_a_game_that_is_tested_and_played(windowless, no_test_games, kind, size):
    windowless.app.change(**size.switches)
    author = Author(kind(windowless), from_blank())
    author.press("guide")
    follow_guide(author)
    assert (windowless.screen, author.presses) == ("TableSetupScene", 18)
    assert [phrase.text for phrase in author.draft.game.phrases] == GUIDED
    simulation = TableSimulation((RANDOM,) * 3, 0, 300, author.draft.game)
    assert all(result is not None for result, _ in simulation.outcomes(5, 1))


def test_the_guide_finds_its_way_back_from_wrong_presses(windowless, no_test_games):
    author = Author(Mouse(windowless), from_blank())
    author.press("guide", "goal", "goal race", "rules", "add rule")
    author.pick("When your turn ends", "Go out")
    follow_guide(author)
    assert windowless.screen == "TableSetupScene"
    assert [phrase.text for phrase in author.draft.game.phrases] == GUIDED


def test_the_guide_is_offered_only_for_a_blank_game_and_can_be_left(windowless):
    author = Author(Mouse(windowless), from_blank())
    author.press("guide", "goal", "condition 0 word 1", "leave guide", "number 10")
    assert {"guide", "leave guide"}.isdisjoint(windowless.controls)
    author.press("undo")
    assert "guide" in windowless.controls
