"""A newcomer's first games: nothing left over from a blank game gets in the way."""

from dataclasses import replace

import pytest

from game.bots.field.levels import RANDOM
from game.desktop.menus.saved_games_scene import SavedGamesScene
from game.desktop.table.setup.setup_scene import TableSetupScene
from game.desktop.tabletop import emblems
from game.formats.table.games import game_of
from game.session.table.simulation import TableSimulation
from game.workshop import edits, vocabulary
from game.workshop.sentences.menus import menu_for
from game.workshop.sentences.places import RulePart, SentencePlace
from game.workshop.sentences.sentence import Sentence
from levels.shroomiez import shroomiez
from levels.table_games import blank_game, game_texts
from resources.picture_library import shroom_picture
from resources.words import say
from tests.game.desktop.hands import Arrows, Mouse
from tests.game.desktop.layout_faults import faults
from tests.game.desktop.screens.walks import presses
from tests.game.desktop.test_game_pieces import Author
from tests.game.desktop.test_workshop import pick
from tests.game.workshop.building import TextDraft

SNAKES, EIGHTS = game_texts()["snakes-and-ladders"], game_texts()["crazy-eights"]


def said(game):
    return [(rule.when, *(it.text for it in rule.phrases)) for rule in game.rules]


def test_a_blank_games_die_comes_out_in_one_press_and_one_undo(windowless):
    author = Author(Mouse(windowless), blank_game())
    author.press("piece dice", "take out")
    assert (author.game.pieces.dice, said(author.game)) == (0, [("turn starts", "draw 1 card")])
    author.press("undo")
    assert author.draft.history.now == blank_game()


def test_the_rules_that_need_a_piece_go_with_it_only_if_the_author_agrees(windowless):
    author = Author(Mouse(windowless), edits.with_values(SNAKES, goal="you have at least 5 Gems"))
    before = author.game
    author.press("piece board", "take out")
    assert "Rule 2 needs this piece." in windowless.words()
    assert list(faults(windowless)) == []
    author.press("back")
    assert author.game == before
    author.press("take out", "answer 0")
    assert (author.game.pieces.track, author.game.rules) == (0, before.rules[:1])


def test_a_piece_that_the_goal_needs_stays_with_all_its_rules(windowless):
    author = Author(Mouse(windowless), SNAKES)
    author.press("take out")
    assert (author.draft.history.now, windowless.screen) == (SNAKES, "GameEditorScene")


def test_the_arrows_make_crazy_eights_from_a_ready_made_goal_and_turn(windowless):
    author = Author(Arrows(windowless), blank_game())
    author.press("goal")
    assert "never be true" not in windowless.words()
    author.press("goal hand", "turns", "add play")
    game, wanted = author.game, game_of(EIGHTS)
    assert (game.goal, game.setup, said(game)) == (wanted.goal, wanted.setup, said(wanted))
    assert all(
        result is not None
        for result, _ in TableSimulation((RANDOM,) * 2, 0, 300, game).outcomes(3, 1)
    )


@pytest.mark.parametrize(
    ("when", "idle"), [("When your turn ends", 1), ("When you have rolled", 0)]
)
def test_a_roll_that_no_rule_uses_can_be_removed_where_it_stands(windowless, when, idle):
    author = Author(Mouse(windowless), blank_game())
    author.press("rules", "add rule")
    pick(author, when, "Gain 1 Gem")
    author.press("back")
    assert ("remove roll" in windowless.controls) == idle
    if idle:
        assert list(faults(windowless)) == []
        author.press("remove roll")
        assert said(author.game) == [("turn ends", "gain 1 Gem")]


def test_a_new_card_leads_to_its_rule_and_back_to_it(windowless):
    author = Author(Mouse(windowless), EIGHTS)
    author.draft.edit(lambda text: text + '\n[own_cards.Fox]\npicture = "fox"\n')
    author.press("piece own_cards", "card 0", "its rule")
    pick(author, "Take another turn")
    author.press("back", "its rule")
    assert said(author.game)[2:] == [("card played", "your card is a Fox", "take another turn")]
    assert windowless.scene.sentence.number == 2


def test_a_board_is_cleared_and_its_new_star_is_given_a_rule(windowless):
    author = Author(Mouse(windowless), SNAKES)
    author.press("spaces", "tool rubber", "clear", "tool star", "space 7")
    assert list(faults(windowless)) == []
    author.press("its rule")
    pick(author, "Take another turn")
    board = author.game.pieces.board
    assert (board.jumps, board.star_spaces) == ((), (7,))
    assert said(author.game)[2:] == [("landed", "you are on a star space", "take another turn")]


def test_the_rules_page_shows_every_word_of_a_long_rule(windowless):
    deeds = [f"steal {number} Gems from the previous player" for number in range(2, 8)]
    author = Author(Mouse(windowless), blank_game().replace('"roll the die"', str(deeds)))
    author.press("rules")
    assert "rule 0 do 5 word 1" in windowless.controls
    assert "…" not in windowless.words()


def test_the_guide_does_not_call_an_empty_rule_saved(windowless):
    author = Author(Mouse(windowless), blank_game())
    author.press("guide", "rules", "add rule")
    assert windowless.scene.advice().text == say("guide.elsewhere")


@pytest.mark.parametrize(
    ("form", "topic"),
    [
        ("clear the pile", "cards"),
        ("lock a face-up card", "cards"),
        ("your whole row is face up", "cards"),
        ("move to the next star space", "track"),
        ("keep some dice and roll the rest", "dice"),
    ],
)
def test_a_word_is_under_the_topic_that_it_names(form, topic):
    assert vocabulary.topic_of(form) == topic


@pytest.mark.parametrize(
    ("text", "rule", "label"),
    [(EIGHTS, 0, "A card of the colour led"), (SNAKES, 1, "As many as your last roll")],
    ids=["a kind of card", "an amount"],
)
def test_a_word_for_a_blank_is_in_that_blanks_menu(text, rule, label):
    menu = menu_for(Sentence(TextDraft(text), rule), SentencePlace(RulePart.DO, 0, 0))
    assert label in [choice.label for listed in menu.topics.values() for choice in listed]


def test_a_copy_and_a_second_blank_game_are_numbered_and_the_guide_is_still_offered(windowless):
    author = Author(Mouse(windowless), blank_game())
    author.press("back", "made 0", "answer 3", "new", "pick 0")
    kept = windowless.app.store.creations.games.values()
    assert sorted(game_of(text).name for text in kept) == ["My game", "My game 2"]
    assert windowless.scene.draft.game.name == "My game 3"
    assert "guide" in windowless.controls


def test_a_saved_games_cover_is_drawn_from_the_home_made_shroomiez(windowless, monkeypatch):
    creations, sprout = windowless.app.store.creations, replace(shroomiez()[5], name="Sprout")
    creations.keep_shroom(None, sprout)
    text = edits.with_values(SNAKES, cover=shroom_picture(sprout))
    key = creations.keep_game(None, text)
    windowless.app.stack.push(TableSetupScene(windowless.app, key))
    Mouse(windowless).press("start")
    table = windowless.app.games.table
    seat = table.session.seat_of(table.session.asking)
    seat.submit(seat.asked().answers[0], seat.version)
    windowless.wait()
    windowless.app.stack.close_all_but_first()
    given = []
    monkeypatch.setattr(emblems, "draw_picture", lambda *args, **_: given.append(args[3]))
    windowless.app.stack.push(SavedGamesScene(windowless.app))
    windowless.app.compose()
    assert set(given) == {(sprout,)}


def test_a_second_new_shroom_has_a_name_of_its_own(windowless):
    presses("workshop", "new", "colour blue", "back", "new")(Mouse(windowless), ())
    assert windowless.scene.history.now.name == "Sprout 2"
