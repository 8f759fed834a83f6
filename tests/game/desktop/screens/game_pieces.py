"""How to get to Build-a-Game's pages for pieces and setup, and to sharing a game."""

from dataclasses import replace

from game.formats.table.games import game_of
from game.workshop import edits, piece_edits
from levels.shroomiez import shroomiez
from levels.table_games import blank_game, game_texts
from tests.game.desktop.screens.walks import SAMPLES, editing, presses

SAMPLE = (SAMPLES / "game-2.toml").read_text("utf-8")


def number(hand, people):
    editing()(hand, people)
    hand.driver.scene.dialogs.number("Race track", 30, range(121), lambda number: None)


def with_wide_names(text, name):
    """Give the sample's first counter, card and stat a name as wide as a player's."""
    box = game_of(text).pieces
    counter, card = box.counters[0], box.own_cards[0]
    text = piece_edits.with_counter(text, replace(counter, name=name), counter)
    text = piece_edits.with_own_card(text, replace(card, name=name), card)
    return edits.with_values(piece_edits.with_stat(text, name, box.stats[0]), name=name * 2)


def opened(text, *names):
    def walk(hand, people):
        creations, name = hand.driver.app.store.creations, people[0]
        creations.keep_shroom(None, replace(shroomiez()[5], name="Sprout"))
        creations.keep_shroom(None, replace(shroomiez()[9], name=name))
        wide = text is SAMPLE and len(name) > len("Ghost")
        creations.keep_game(None, with_wide_names(text, name) if wide else text)
        presses("workshop", "games", "made 0", "answer 0", *names)(hand, people)

    return walk


EDITOR, LADDERS = "GameEditorScene", game_texts()["snakes-and-ladders"]
SCREENS = {
    "number": ("NumberScene", number),
    "start-from": ("StartFromScene", presses("workshop", "games", "new")),
    "piece-absent": (EDITOR, opened(blank_game(), "piece counters")),
    "piece-own-cards": (EDITOR, opened(SAMPLE, "piece own_cards")),
    "piece-dice": (EDITOR, opened(game_texts()["five-dice"])),
    "piece-board": (EDITOR, opened(LADDERS, "piece board")),
    "piece-counters": (EDITOR, opened(SAMPLE, "piece counters")),
    "piece-stats": (EDITOR, opened(SAMPLE, "piece stats")),
    "piece-cover": (EDITOR, opened(SAMPLE, "piece cover")),
    "piece-with-rules": ("QuestionScene", opened(LADDERS, "piece dice", "take out")),
    "card-values": ("CardValuesScene", opened(game_texts()["twenty-one"], "values")),
    "own-card": ("OwnCardScene", opened(SAMPLE, "piece own_cards", "card 0")),
    "pictures": ("PictureScene", opened(SAMPLE, "piece cover", "cover")),
    "counter": ("CounterScene", opened(SAMPLE, "piece counters", "counter 0")),
    "board": ("BoardEditorScene", opened(SAMPLE, "piece board", "spaces", "space 8")),
    "setup-cards": (EDITOR, opened(SAMPLE, "setup", "setup cards")),
    "share": ("ShareScene", opened(SAMPLE, "piece cover", "share")),
}
