"""In any order of play, edits, full disks, mods, kills and restarts, everything can be got back."""

import json
import tempfile
from copy import deepcopy
from dataclasses import dataclass, field, replace
from pathlib import Path
from random import Random

import pytest
from hypothesis import Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

from components.lobby import Person
from game.mods import starting
from game.session.table.session import TableSession
from game.storage.creation_store import CreationStore
from game.storage.player_folder import PlayerFolder
from game.storage.saved_games import SavedGames, SaveSlot
from game.workshop import edits, inventing
from levels.table_games import game_texts
from tests.disks import Disk
from tests.game.desktop.windowless import WindowlessDriver

SLOTS = st.sampled_from(list(SaveSlot))


@dataclass
class Owed:
    """What the player has been led to believe is safe."""

    games: dict = field(default_factory=dict)  # each unfinished game's number of moves
    rounds: set = field(default_factory=set)
    shroomiez: set = field(default_factory=set)
    texts: dict = field(default_factory=dict)  # by a game's key and who wrote it last


class Player(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.temporary = tempfile.TemporaryDirectory()
        self.home, self.disk, self.luck = Path(self.temporary.name), Disk(), Random(0)
        self.owed, self.written = Owed(), Owed()
        self.launch()

    def launch(self):
        self.driver = WindowlessDriver(self.home, self.luck.getrandbits(32))
        self.app, self.editing = self.driver.app, None

    def session(self, slot):
        games = self.app.games
        hot_seat = games.table if slot is SaveSlot.TABLE else games.parties.get(slot)
        return hot_seat.session if hot_seat and hot_seat.session.players else None

    def moves(self, session):
        return len(session.replay().moves)

    @rule(slot=SLOTS)
    def start_anew(self, slot):
        games = self.app.games
        if slot is SaveSlot.TABLE:
            people, seed = [Person("Ann", 0), Person("Bo", 1)], games.fresh_seed()
            games.sit_down(TableSession.new(game_texts()["dice-run"], people, [None] * 2, seed))
        else:
            games.begin(slot)
            for name in ("Ann", "Bo"):
                games.party.session.sign_in(name)
            games.party.session.move_on()
        self.play(slot)

    @rule(slot=SLOTS)
    def play(self, slot):
        if session := self.session(slot):
            if slot is not SaveSlot.TABLE:
                session.resume()
            for seat in [seat for seat in session.seats.values() if seat.asked()]:
                assert seat.submit(self.luck.choice(seat.asked().answers), seat.version)
            self.note(session)

    @rule(slot=st.sampled_from([SaveSlot.PARTY, SaveSlot.SOLO]))
    def finish_a_round(self, slot):
        if (session := self.session(slot)) and session.lobby.result is None:
            session.resign("Bo")
            self.note(session)

    def note(self, session):
        if session.replay().result is None:
            self.owed.games[session.game_id] = self.moves(session)
        else:
            self.owed.rounds.add(session.replay().name)
            self.owed.games.pop(session.game_id, None)

    @rule(which=st.integers(0, 9))
    def open_a_save(self, which):
        if listed := self.app.store.games.listed():
            saved = listed[which % len(listed)]
            assert self.app.games.open(saved) == saved.can_open

    @rule(which=st.integers(0, 9))
    def delete_a_save_and_undo_that(self, which):
        if listed := self.app.store.games.listed():
            self.app.games.delete(listed[which % len(listed)])
            self.app.store.games.undelete()

    @rule()
    def make_a_shroom(self):
        shroom = replace(inventing.first_shroom(), name=f"No {self.luck.getrandbits(20)}")
        self.app.store.creations.keep_shroom(None, shroom)
        self.owed.shroomiez.add(shroom.name)

    @rule(new=st.booleans())
    def edit_in_the_workshop(self, new):
        creations = self.app.store.creations
        if new or self.editing is None:
            creations.look_again()
            key = next(iter(creations.games), None) if not new else None
            key = key or creations.keep_game(None, game_texts()["war"])
            self.editing = key, creations.game_history(key)
        key, history = self.editing
        history.change(self.renamed(history.now))
        self.owed.texts[key, "workshop"] = history.now

    @precondition(lambda self: not self.disk.full and any(self.home.glob("games/*.toml")))
    @rule()
    def edit_by_hand(self):
        path = sorted(self.home.glob("games/*.toml"))[0]
        old = path.read_text("utf-8")
        path.write_text(text := self.renamed(old), "utf-8")
        for owed in (self.owed, self.written):  # the player has replaced the old one themselves
            owed.texts = {key: it for key, it in owed.texts.items() if it != old}
            owed.texts[path.name, "hand"] = text

    def renamed(self, text):
        return edits.with_values(text, name=f"Game {self.luck.getrandbits(30)}")

    @rule()
    def fill_or_free_the_disk(self):
        (self.disk.free if self.disk.full else self.disk.fill)()

    @rule()
    def swap_mods(self):
        self.app.mod_runner.switch(self.app.mod_runner.library.named("gems"))

    @rule()
    def kill_and_restart(self):
        self.app.store.folder._lock.release()  # all that the system does for a killed process
        self.owed = deepcopy(self.written)
        self.launch()

    @rule()
    def quit_and_restart(self):
        self.app.request_quit()
        if not self.app.quitting:
            assert (self.disk.full, self.driver.screen) == (True, "UnsavedWorkScene")
            self.disk.free()
            self.app.request_quit()
        assert self.app.quitting
        self.app.close()
        self.written = deepcopy(self.owed)
        self.launch()

    @invariant()
    def the_disk_holds_all_that_is_owed(self):
        self.app.update(1)
        if not self.app.store.folder.unsaved:
            self.written = deepcopy(self.owed)
        assert self.disk.full or self.written == self.owed
        owed, folder = self.written, PlayerFolder(self.home, read_only=True)
        saves = [game.summary for game in SavedGames(folder, pytest.fail).listed()]
        assert set(owed.games.items()) <= {(save.game_id, save.moves) for save in saves}
        replays = (json.loads(path.read_bytes()) for path in self.home.glob("replays/*.json"))
        assert owed.rounds <= {replay["round"] for replay in replays if replay["result"]}
        creations = CreationStore(self.home, lambda notice: None, folder_store=folder)
        assert owed.shroomiez <= {shroom.name for shroom in creations.shroomiez.values()}
        histories = [creations.game_history(key) for key in creations.games]
        assert set(owed.texts.values()) <= {t for it in histories for t in (it.now, *it.past)}

    def teardown(self):
        """Every save must really open, with the mod or without it."""
        try:
            self.disk.free()
            self.quit_and_restart()
            opened = set()
            for _ in range(2):
                while saved := self.next_unopened(opened):
                    assert self.app.games.open(saved)
                    session = self.session(saved.slot)
                    opened.add((saved.summary.game_id, self.moves(session) if session else 0))
                self.swap_mods()
            assert set(self.owed.games.items()) <= opened
            records = self.app.store.records.ranking()
            assert sum(record.wins for record in records) >= len(self.owed.rounds)
            assert not any(self.home.rglob("*.damaged-*"))
        finally:
            self.app.close()
            starting.start(())
            self.temporary.cleanup()

    def next_unopened(self, opened):
        listed = (game for game in self.app.store.games.listed() if game.can_open)
        return next((g for g in listed if (g.summary.game_id, g.summary.moves) not in opened), None)


@pytest.mark.parametrize("runs", [10, pytest.param(150, marks=pytest.mark.slow)])
def test_nothing_is_lost(runs):
    chosen = settings(
        derandomize=True,
        phases=[Phase.generate],
        deadline=None,
        database=None,
        max_examples=runs,
        stateful_step_count=30,
    )
    run_state_machine_as_test(Player, settings=chosen)
