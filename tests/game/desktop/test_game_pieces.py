"""A game's pieces and setup are made through the editor's pages, with a pad as with a mouse."""

from dataclasses import replace

import pytest

from components.table.games import Board, NamedCounter, OwnCard, Pieces, Rule
from components.table.pieces import COLOURS, RANKS
from game.desktop.core.devices import Device
from game.formats.table.games import game_of
from game.workshop import edits, vocabulary
from levels.shroomiez import shroomiez
from levels.table_games import CLASSICS, blank_game, game_texts
from tests.game.desktop.hands import Arrows, Mouse
from tests.game.desktop.screens.game_pieces import SAMPLE
from tests.game.desktop.screens.walks import presses

# A blank game's one rule rolls the die, which would keep the die in the box.
PASSING = Rule("turn starts", (vocabulary.phrase_of("gain 1 Gem", (), deed=True),))
LONGEST = ("snakes-and-ladders", "shroom-stats")  # these take hundreds of presses


class WindowlessPad(Arrows):
    def steer(self, direction):
        self.driver.inputs.steer(f"dp{direction}", direction)
        self.driver.inputs.release(Device.PAD, f"dp{direction}")
        self.driver.wait(0.1)

    def confirm(self):
        self.driver.look_first("ENTER")
        self.driver.inputs.button("a")
        self.driver.wait(0.1)


class Author:
    """Does what a player would, and only by pressing what is on the screen."""

    def __init__(self, hand, text):
        self.hand, self.driver = hand, hand.driver
        self.driver.app.store.creations.keep_game(None, text)
        presses("workshop", "games", "made 0", "answer 0")(hand, ())
        self.draft = self.driver.scene.draft

    @property
    def game(self):
        return self.draft.game

    def press(self, *names):
        for name in names:
            self.hand.press(name)

    def find(self, name):
        for _ in range(12):
            if name not in self.driver.controls:
                self.press("scroll down")
        self.press(name)

    def dial(self, number):
        if f"number {number}" in self.driver.controls:
            self.press(f"number {number}")
        else:
            self.press(*(f"digit {digit}" for digit in str(number)), "done")

    def write(self, text):
        """Use the keyboard on the screen, where a name starts with a capital unless shifted."""
        self.press("clear")
        for letter in text:
            if letter == " ":
                self.press("space")
                continue
            if letter not in self._keys():
                self.press("shift")
            self.press(self._keys()[letter])
        self.press("done")

    def name(self, name):
        if name not in self._keys():
            self.press(self._keys()["Type your own…"])
            self.write(name)
        else:
            self.press(self._keys()[name])

    def _keys(self):
        labels, at = self.driver.app.compose().labels, self.driver.scene.control_at
        under = {label.text: at(label.box.cx, label.box.cy) or "" for label in labels}
        return {text: it for text, it in under.items() if it.startswith(("key ", "pick "))}

    def number(self, key, now, wanted):
        if now != wanted:
            self.press(f"set {key}")
            self.dial(wanted)

    def turn(self, key, read, wanted):
        for _ in range(2):
            if read() != wanted:
                self.press(f"set {key}")

    def copy(self, wanted):
        self.copy_deck(wanted.pieces)
        self.copy_other_pieces(wanted.pieces)
        if wanted.cover:
            self.press("piece cover", "cover")
            self.find(f"picture {wanted.cover}")
        self.copy_setup(wanted)
        self.press("turns")
        self.turn("rounds", lambda: self.game.rounds, wanted.rounds)
        self.turn("turns", lambda: self.game.order, wanted.order)

    def copy_deck(self, box):
        if not (box.copies or box.stars):
            self.press("take out")
            return
        held = (*box.numbers, *box.letters, *box.colours)
        self.press(*(f"deck {it}" for it in (*RANKS, *COLOURS) if it not in held))
        self.number("copies", 1, box.copies)
        self.number("stars", 4, box.stars)
        self.turn("wild_stars", lambda: self.game.pieces.wild_stars, box.wild_stars)
        for rank, value in box.card_values:
            self.press("values", f"value {rank}")
            self.dial(value)
            self.press("back")

    def copy_other_pieces(self, box):
        self.press("piece dice")
        self.number("dice", 1, box.dice)
        if box.row:
            self.press("piece row", "add piece")
            self.number("row", self.game.pieces.row, box.row)
        if box.track:
            self.press("piece board", "add piece")
            self.number("track", self.game.pieces.track, box.track)
            self.turn("finish", lambda: self.game.pieces.board.finish, box.board.finish)
            self.copy_board(box.board)
        for counter in box.counters:
            self.press("piece counters", "add piece")
            self.name(counter.name)
        for stat in box.stats:
            self.press("piece stats", "add piece")
            self.name(stat)
        for name, numbers in box.shroom_stats:
            row = [shroom.name for shroom in shroomiez()].index(name)
            for stat, number in zip(box.stats, numbers, strict=True):
                self.find(f"shroom {row} {stat}")
                self.dial(number)

    def copy_board(self, board):
        self.press("spaces")
        for tool, up in (("ladder", True), ("snake", False)):
            self.press(f"tool {tool}")
            for start, end in board.jumps:
                if (start < end) == up:
                    self.press(f"space {start}", f"space {end}")
        self.press("tool star", *(f"space {space}" for space in board.star_spaces), "back")

    def copy_setup(self, wanted):
        setup = wanted.setup
        self.press("setup")
        self.number("fewest_players", 2, wanted.players[0])
        self.number("most_players", 6, wanted.players[1])
        self.press("setup shroomiez")
        self.turn("sharing", lambda: self.game.setup.shroomiez == 0, bool(setup.shared_shroomiez))
        for key in ("shroomiez", "shared_shroomiez"):
            self.number(key, getattr(self.game.setup, key), getattr(setup, key))
        self.switch("hidden_shroomiez", setup)
        self.press("setup gems")
        self.number("gems", 0, setup.gems)
        if "setup cards" in self.driver.controls:
            self.press("setup cards")
            self.number("cards", 0, setup.cards)
            for key in ("deal_all", "piles", "top_card", "each_round"):
                self.switch(key, setup)
            self.turn("reshuffle", lambda: self.game.pieces.reshuffle, wanted.pieces.reshuffle)

    def switch(self, key, setup):
        self.turn(key, lambda: getattr(self.game.setup, key), getattr(setup, key))


@pytest.mark.parametrize(
    "name",
    [pytest.param(it, marks=[pytest.mark.slow] * (it in LONGEST)) for it in game_texts()],
)
def test_a_pad_reaches_every_templates_pieces_and_setup_from_blank(windowless, name):
    wanted = game_of(game_texts()[name])
    author = Author(WindowlessPad(windowless), edits.with_rule(blank_game(), 0, PASSING))
    author.copy(wanted)
    for part in ("pieces", "setup", "players", "rounds", "order", "cover"):
        assert getattr(author.game, part) == getattr(wanted, part)


def test_a_pieces_settings_show_only_while_the_game_has_it(windowless):
    author = Author(Mouse(windowless), blank_game())
    author.press("piece board")
    assert "set track" not in windowless.controls
    author.press("add piece", "set track", "number 100", "piece cards", "take out")
    assert author.game.pieces == Pieces(copies=0, stars=0, track=100)
    author.press("setup")
    assert "setup cards" not in windowless.controls
    author.press("turns")
    assert "set ties" not in windowless.controls
    author.press("add battle")
    assert "set ties" in windowless.controls


def test_a_card_is_made_from_a_painted_shroom_with_its_own_words(windowless):
    windowless.app.store.creations.keep_shroom(None, replace(shroomiez()[3], name="Bob"))
    author = Author(WindowlessPad(windowless), blank_game())
    author.press("piece own_cards", "add piece", "shroomiez", "picture shroom:Bob", "words")
    author.write("Boo")
    author.press("set coloured", "set wild", "set coloured_copies", "number 2", "set value")
    author.dial(21)
    author.press("back", "add piece", "shroomiez", "picture shroom:Bob", "name", "symbol 8", "done")
    assert author.game.pieces.own_cards == (
        OwnCard("Bob", 2, True, True, 21, "shroom:Bob", "Boo"),
        OwnCard("8", value=8, picture="shroom:Bob"),
    )
    author.press("remove")
    assert [card.name for card in author.game.pieces.own_cards] == ["Bob"]


def test_a_counter_is_renamed_in_the_rules_and_kept_while_one_uses_it(windowless):
    author = Author(Mouse(windowless), SAMPLE)
    author.press("piece counters", "counter 1", "name")
    author.write("Fire")
    author.press("set start", "number 5", "set shared_secret", "set shared", "remove")
    assert "rule 3 (Boo) uses Fire" in windowless.app.notices.text
    assert author.game.pieces.counters[1] == NamedCounter("Fire", 5, secret=True)
    assert author.game.rules[2].do[1].text == "add 1 to your Fire"


def test_a_stat_is_renamed_numbered_and_removed(windowless):
    author = Author(Mouse(windowless), SAMPLE)
    author.press("piece stats", "stat Speed")
    author.name("Power")
    author.press("shroom 0 Power", "number 100", "stat Puff", "remove")
    assert author.game.pieces.stats == ("Power",)
    assert author.game.pieces.shroom_stats[0] == ("Scorcini", (100,))


def test_the_board_is_drawn_on_by_pointing_and_undo_stops_where_it_was_opened(windowless):
    author = Author(Mouse(windowless), blank_game())
    author.press("piece board", "add piece", "spaces", "space 20", "space 4", "tool snake")
    author.press("space 0", "space 9", "tool star", "space 6", "space 7", "space 0", "space 6")
    assert author.game.pieces.board == Board(jumps=((4, 20), (9, 0)), star_spaces=(7,))
    author.press("tool rubber", "space 20")
    assert author.game.pieces.board.jumps == ((9, 0),)
    while "undo" in windowless.controls:
        author.press("undo")
    assert (author.game.pieces.track, author.game.pieces.board) == (30, Board())


def test_a_shorter_board_says_what_fell_off_it(windowless):
    author = Author(Mouse(windowless), SAMPLE)
    author.press("piece board", "set track", "number 12")
    assert "2 snakes, ladders or stars no longer fit" in windowless.app.notices.text


def test_more_players_get_fewer_shroomiez_each(windowless):
    text = edits.with_values(edits.with_values(blank_game(), most_players=2), "setup", shroomiez=12)
    author = Author(Mouse(windowless), text)
    author.press("setup", "set fewest_players", "number 4")
    assert (author.game.players, author.game.setup.shroomiez) == ((4, 4), 6)


def test_every_template_is_on_one_screen_and_in_the_gallery_with_the_classics_first(windowless):
    hand = Mouse(windowless)
    presses("workshop", "games")(hand, ())
    shown = list(windowless.controls)
    hand.press("page right")
    shown = [it.split()[1] for it in (*shown, *windowless.controls) if it.startswith("template")]
    assert (tuple(shown[: len(CLASSICS)]), sorted(shown)) == (CLASSICS, sorted(game_texts()))
    hand.press("new")
    assert {f"pick {number}" for number in range(len(shown) + 1)} <= set(windowless.controls)
    hand.press("pick 1")
    assert windowless.scene.draft.game == replace(game_of(game_texts()["pig"]), name="My Pig")
