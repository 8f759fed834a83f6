"""The shipped games' texts follow the language, and a player's own stay as they were written."""

from dataclasses import replace

import pytest

from components.table.games import NamedCounter
from game.formats.table.games import game_of
from game.session.table.narration import jam_message
from game.session.table.shipped_words import PHRASE_FILE, own_words, split_ideas, texts_of
from game.workshop import edits, piece_edits, starters, vocabulary
from levels.table_games import blank_game, game_texts
from resources.phrase_files import shipped_codes, shipped_file
from resources.words import say, speaking

PHRASES = shipped_file("en", PHRASE_FILE)


def test_the_phrases_are_exactly_the_texts_of_the_games_files():
    files = game_texts() | {"blank": blank_game()}
    in_files = {(name, it) for name, text in files.items() for it in texts_of(game_of(text))}
    in_phrases = [(key.split(".")[1].replace("_", "-"), text) for key, text in PHRASES.items()]
    assert sorted(in_phrases) == sorted(in_files)


@pytest.mark.parametrize("name", game_texts())
def test_every_text_of_a_shipped_game_follows_the_language(name):
    game, prefix = game_of(game_texts()[name]), f"shipped.{name.replace('-', '_')}."
    keys = {text: key for key, text in PHRASES.items() if key.startswith(prefix)}
    with speaking("en-xa"):
        assert all(own_words(game, text) == say(key) != text for text, key in keys.items())
    assert all(own_words(game, text) == text for text in keys)


def test_a_copy_keeps_the_translation_of_whatever_was_not_changed():
    changed = edits.with_values(game_texts()["crazy-eights"], name="Pig", about="Mine", notes=[])
    game = game_of(changed)
    with speaking("en-xa"):
        assert own_words(game, "Crazy") == say("shipped.crazy_eights.rule_crazy")
        assert [own_words(game, text) for text in ("Pig", "Mine")] == ["Pig", "Mine"]


def test_a_players_text_stays_even_if_a_shipped_game_has_it_too():
    game = replace(game_of(blank_game()), name="War", about="{name} rolls")
    with speaking("en-xa"):
        assert [own_words(game, text) for text in texts_of(game)] == ["War", "{name} rolls"]


def test_what_the_workshop_suggested_in_english_follows_the_language():
    game = game_of(starters.with_turn(blank_game(), "spend") + "\n[counters]\nlives = {}\n")
    with speaking("en-xa"):
        lives = split_ideas(say("pieces.counters.ideas"))[1]
        expected = [say("shipped.blank.name"), say("editor.add.labels.spend"), lives]
        assert [own_words(game, text) for text in texts_of(game)] == expected


def test_a_suggestion_is_translated_only_as_the_kind_of_name_that_it_is():
    text = edits.with_values(blank_game(), name="Jackpot", about="Wizard")
    game = game_of(text + "\n[own_cards]\nKnight = {}\n")
    with speaking("en-xa"):
        names = ["Jackpot", "Wizard", "Knight"]
        assert [own_words(game, name) for name in names] == names


def test_a_ready_made_turn_is_stored_alike_in_every_language():
    with speaking("en-xa"):
        made = starters.with_turn(blank_game(), "attack")
    assert made == starters.with_turn(blank_game(), "attack")


@pytest.mark.parametrize("code", shipped_codes())
def test_each_languages_suggestions_can_go_in_a_game_and_pair_with_the_english(code):
    english = [split_ideas(say(f"pieces.{kind}.ideas")) for kind in ("counters", "stats")]
    with speaking(code):
        counters, stats = (split_ideas(say(f"pieces.{it}.ideas")) for it in ("counters", "stats"))
    assert [len(counters), len(stats)] == list(map(len, english))
    for counter, stat in zip(counters, stats, strict=True):
        text = piece_edits.with_counter(blank_game(), NamedCounter(counter))
        box = game_of(piece_edits.with_stat(text, stat)).pieces
        assert (box.counters[0].name, box.stats) == (counter, (stat,))


@pytest.mark.parametrize("code", shipped_codes())
def test_each_languages_texts_are_short_enough_to_be_edited_in_a_copy(code):
    longest = {
        "name": vocabulary.LONGEST_TITLE,
        "about": vocabulary.LONGEST_ABOUT,
        "note": vocabulary.LONGEST_NOTE,
    }
    with speaking(code):
        lengths = {key: len(say(key)) for key in PHRASES}
    kinds = {key: key.rpartition(".")[2].rstrip("0123456789") for key in PHRASES}
    assert [key for key in PHRASES if lengths[key] > longest.get(kinds[key], 20)] == []


def test_a_rule_that_never_ends_is_named_as_the_player_reads_it():
    game = game_of(game_texts()["pig"])
    number, rule = next(it for it in enumerate(game.rules) if it[1].name)
    with speaking("en-xa"):
        assert own_words(game, rule.name) != rule.name
        assert own_words(game, rule.name) in jam_message(game, number)
