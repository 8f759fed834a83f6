"""The table and the workshop follow a change of language, and the games' files do not."""

import re

import pytest

from game.formats.table.games import game_of
from levels.shroomiez import shroomiez
from resources.words import say, speaking
from tests.game.desktop.hands import Mouse
from tests.game.desktop.screens import SCREENS
from tests.game.desktop.screens.walks import FRIENDS

PROPER_NAMES = {*FRIENDS, *(shroom.name for shroom in shroomiez())}


def walk_to(driver, screen):
    SCREENS[screen][1](Mouse(driver), FRIENDS)


@pytest.mark.parametrize("screen", ["pig", "five-dice", "shroom-stats", "piece-dice", "start-from"])
def test_no_english_is_left_after_a_change_of_language(windowless, screen):
    walk_to(windowless, screen)
    with speaking("en-xa"):
        words = set(re.findall(r"[^\W\d]+", windowless.words())) - PROPER_NAMES
    assert len(words) > 10
    assert [word for word in words if re.search("[aeiou]", word)] == []


def test_the_news_follows_a_change_of_language(windowless):
    walk_to(windowless, "pig")
    Mouse(windowless).press(next(name for name in windowless.controls if name.startswith("rule ")))
    windowless.settle()
    english = windowless.scene.playback.news
    with speaking("en-xa"):
        assert windowless.scene.playback.news not in ("", english)


def test_a_lid_is_drawn_again_in_another_language(windowless):
    def lid():
        pictures = (mark[0] for layer in windowless.app.compose().layers for mark in layer)
        return next(it for it in pictures if it[0].__name__ == "_lid")

    walk_to(windowless, "share")
    english = lid()
    with speaking("en-xa"):
        assert lid() != english


def test_a_note_that_is_opened_and_left_as_it_was_stays_english_in_the_file(windowless):
    walk_to(windowless, "game-notes")
    draft = windowless.scene.draft
    before = draft.game
    with speaking("en-xa"):
        Mouse(windowless).press("note 0")
        assert windowless.scene.typed == say("shipped.war.note1")
        windowless.key("ENTER")
    assert (windowless.screen, draft.game) == ("GameEditorScene", before)


def test_a_copy_of_a_game_is_named_in_the_players_language(windowless):
    walk_to(windowless, "start-from")
    with speaking("en-xa"):
        Mouse(windowless).press("pick 1")
        name = say("workshop.mine", game=say("shipped.pig.name"))
    (text,) = windowless.app.store.creations.games.values()
    assert (game_of(text).name, game_of(text).about) == (name, say("shipped.pig.about"))
