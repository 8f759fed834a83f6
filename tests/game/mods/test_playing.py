"""A mod's components, secrets and failures, from the referee to the saves."""

import json
import random
import shutil
from pathlib import Path

import pytest

from components.actions import PASS
from components.lobby import HouseRules, Person, Phase, Secrecy
from components.world import EVERYTHING, PUBLIC
from game.base.mod_errors import ModError, NeedsModError
from game.base.running_mods import running
from game.bots.field.levels import choose
from game.bots.field.memory import Memory
from game.conformance.checked_game import CheckedGame
from game.conformance.checks import CHECKS
from game.conformance.field import FieldSubject
from game.conformance.suite import check_mods
from game.formats.replay_files import open_any_replay
from game.formats.table.games import find_game, games_on_offer
from game.mods import starting
from game.mods.files import read_mod
from game.mods.plugins import rules_of
from game.session.party.hot_seat import PartyHotSeat
from game.session.party.session import PartySession
from game.session.referee import Referee
from game.session.table.hot_seat import TableHotSeat
from game.session.table.narration import narrate
from game.session.table.session import TableSession
from game.storage.mod_library import ModLibrary
from game.storage.save_store import SaveStore
from game.storage.saved_games import SaveSlot
from game.workshop import vocabulary
from tests.evenings import anything, hot_party, new_evening, saved_party, saved_table
from tests.fields import play
from tests.modding import EXAMPLES, SINK, marked, modded, one_file, pot, start, with_system, write

SAMPLES = Path(__file__).parents[2] / "samples"


@pytest.fixture
def sink(tmp_path):
    return one_file(tmp_path, "sink", SINK)


def seen(view):
    return {(extra.place.on, part.kind) for extra in view.extras for part in extra.parts}


@pytest.mark.parametrize("check", list(CHECKS)[:-1])
@pytest.mark.slow_after(1)
def test_a_mod_with_a_bit_of_everything_conforms(sink, check):
    CHECKS[check](run := CheckedGame(FieldSubject(start(sink)), 2, 1))
    assert run.game.depth > 20


def test_components_are_hidden_until_declared_and_hide_with_their_mushroom(sink):
    round_ = play(modded("5 | gS0 . . L1\n c d e f", sink), "sink:mark c5")
    own = {("gang", "sink:wish"), ("mushroom", "sink:marked")}
    assert seen(round_.view(PUBLIC)) == set()
    assert seen(round_.view(1)) == {("gang", "sink:wish")}
    assert seen(round_.view(0)) == own
    assert seen(round_.position()) == own | {("world", "sink:weather"), ("world", "core:luck")}


def test_a_hint_alone_changes_what_a_bot_does(tmp_path):
    code = """
    def plugin(rules):
        corner = api.mask_of([api.tile(1, 5)])
        rules.add_hint(lambda world, gang: 900 * bool(world.layers[api.Mushroom].by[gang] & corner))
    """
    round_ = modded("5 | L0\n c", one_file(tmp_path, "homesick", code))
    memory = Memory(0, round_.view(0))
    assert str(choose("easy", memory, "", rules=round_.rules)) == "step c5 b6"
    assert str(choose("easy", memory, "")) != "step c5 b6"


def test_the_referee_carries_extras_and_refuses_spoilt_ones(sink):
    mods = start(sink, *EXAMPLES.values())
    referee, rng = Referee(rules_of(mods), mods), random.Random(1)
    position = referee.answer({"do": "new", "players": 2, "seed": 1})["position"]
    for _ in range(25):
        action = rng.choice(referee.answer({"do": "actions"})["actions"])
        position = referee.answer({"do": "play", "action": action.upper()})["position"]
    assert referee.answer({"do": "load", "position": position}) == {"position": position}
    assert "do not offer" in referee.answer({"do": "play", "action": "gems:dash a1 a1"})["error"]
    for extra in (
        3,
        {"on": "moon", "has": {}},
        {"on": "mushroom", "at": "e5", "gang": 7, "has": {}},
        {"on": "trap", "at": "a1", "gang": 0, "has": {}},
        {"on": "world", "has": {"no:such": {}}},
        {"on": "world", "has": {"gems:purse": {"coins": 1}}},
        {"on": "world", "has": {"gems:purse": {"gems": {}}}},
    ):
        reply = referee.answer({"do": "load", "position": position | {"extras": [extra]}})
        assert "extra 1" in reply["error"]


def test_a_plain_position_loads_and_is_set_up():
    plain = Referee().answer({"do": "new", "players": 2, "seed": 1})["position"]
    mods = start(*EXAMPLES.values())
    loaded = Referee(rules_of(mods), mods).answer({"do": "load", "position": plain})["position"]
    assert sum("gems:gem" in extra["has"] for extra in loaded["extras"]) == 4


FAILURES = {
    "raises": ("end", "1 / 0  # here"),
    "exits": ("react", "raise SystemExit  # here"),
    "half writes": ("end", "world.spawn(Bag([]), api.At(3))  # here"),
    "cannot be saved": ("react", "world.put(Bag(frozenset()))"),
}


def failing(folder, how):
    stage, body = FAILURES[how]
    top = f"@api.component\nclass Bag:{'' if '# here' in body else '  # here'}\n    things: list"
    return with_system(folder, stage, f"if turn.action.role == 'trapper': {body}", top)


@pytest.mark.parametrize("how", FAILURES)
def test_the_referee_takes_back_a_turn_that_fails_and_names_the_mod(tmp_path, how):
    mods = start(path := failing(tmp_path, how))
    referee = Referee(rules_of(mods), mods)
    referee.answer({"do": "new", "players": 2, "seed": 1})
    referee.answer({"do": "play", "action": "deploy leader a1"})
    before = referee.answer({"do": "view", "seat": 0}), referee.round.world.state()
    error = referee.answer({"do": "play", "action": "deploy trapper i9"})["error"]
    assert f"the mod odd failed. {path}, line {marked(path)}" in error
    assert (referee.answer({"do": "view", "seat": 0}), referee.round.world.state()) == before
    assert referee.answer({"do": "play", "action": "deploy leader i9"})["position"]["turn"] == 2


def begun(*names):
    evening = hot_party(3, HouseRules(take_backs=True), Secrecy.OPEN)
    for name in names or ("Ann", "Bo"):
        evening.session.sign_in(name)
    evening.session.move_on()
    return evening


def test_whatever_fails_in_an_evening_its_save_still_opens(tmp_path):
    body = "if (world.layers[api.Mushroom].all + world.one(api.Progress).turn) % 5 == 0: 1 / 0"
    start(with_system(tmp_path, "weave", body))
    notices, failures = [], 0
    store, evening, rng = (
        SaveStore(tmp_path / "home", notices.append),
        new_evening(1),
        random.Random(1),
    )
    for step in range(300):
        try:
            anything(evening, rng)
        except ModError:
            failures += 1
            if failures % 4 == 0:
                evening.session.abandon()
            store.save(SaveSlot.PARTY, evening.session, always=True)
            assert saved_party(store) == evening.session.snapshot(), step
    assert (notices, failures > 10) == ([], True)


def test_a_round_that_a_mod_cannot_set_up_is_played_without_it(tmp_path):
    start(
        with_system(
            tmp_path,
            "setup",
            "assert world.one(Luck) == FIRST.setdefault(0, world.one(Luck))",
            "FIRST = {}",
            "global Luck; Luck = rules.components['core:luck']",
        )
    )
    evening = begun()
    assert (evening.session.next_field.fault.where.mod, evening.session.round.mods) == ("odd", ())
    assert evening.session.lobby.phase is Phase.PLAYING


def test_a_missing_mod_is_reported_and_the_files_are_left_whole(tmp_path):
    start(EXAMPLES["ice"])
    report = "ice 1.0, which is missing"
    notices, home = [], tmp_path / "home"
    store, evening = SaveStore(home, notices.append), begun()
    evening.play(PASS)
    evening.session.abandon()
    evening.session.move_on()
    store.save(SaveSlot.PARTY, evening.session)
    saved = (home / "party.json").read_bytes()
    start()
    assert saved_party(store) is None
    assert report in notices[0]
    with pytest.raises(NeedsModError, match=report):
        open_any_replay(store.replay_files()[0])
    assert (home / "party.json").read_bytes() == saved
    store.save(SaveSlot.PARTY, begun("Cy", "Di").session)
    assert (home / "party.modded-1.json").read_bytes() == saved
    assert "party.modded-1.json" in notices[1]


def test_a_round_keeps_its_own_rules_whatever_else_is_turned_on(tmp_path):
    shutil.copy(SAMPLES / "party-1.json", tmp_path / "party.json")
    start(*EXAMPLES.values())
    evening = PartyHotSeat(
        PartySession.resumed(saved_party(SaveStore(tmp_path, pytest.fail)), HouseRules()),
        Secrecy.OPEN,
    )
    assert (evening.session.round.mods, evening.session.round.view(EVERYTHING).extras) == ((), None)
    evening.session.abandon()
    evening.session.move_on()
    assert evening.session.round.mods == running()


def test_the_samples_of_version_2_open(tmp_path):
    for name, sample in (("party", "party-2"), ("table", "table-2"), ("mods", "mods-1")):
        shutil.copy(SAMPLES / f"{sample}.json", tmp_path / f"{name}.json")
    shutil.copytree(SAMPLES / "mod-1", tmp_path / "mods" / "mod-1")
    assert ModLibrary(tmp_path).start() == []
    store = SaveStore(tmp_path, pytest.fail)
    assert saved_party(store).replay.mods == running() != ()
    assert saved_table(store).moves
    assert open_any_replay(SAMPLES / "replay-2.json").history().view(PUBLIC).result
    assert open_any_replay(SAMPLES / "table-replay-2.json").choices()


@pytest.mark.slow
def test_table_words_reach_games_the_editor_bots_and_saves(tmp_path):
    mod = read_mod(pot(tmp_path))
    assert len(list(check_mods(mod))) == 7
    offered = vocabulary.forms(find_game("war"), "turn starts", deed=True)
    assert any("take the pot" in forms for forms in offered.values())
    people = [Person("Ann", 0), Person("Bo", 1)]
    sitting, lines = (
        TableHotSeat(TableSession.new(games_on_offer()["pot:pot"], people, [None, None], 1)),
        [],
    )
    while not sitting.session.over:
        sitting.play(sitting.choices()[0])
        lines += [narrate(*moment, ["Ann", "Bo"]) for moment in sitting.unshown]
        sitting.unshown.clear()
    assert "The pot is empty" in lines
    assert seen(sitting.view()) == {("world", "pot:pot")}
    stored = json.loads(json.dumps(sitting.session.as_json()))
    assert TableSession.read(stored).seat_of(PUBLIC).view() == sitting.view()
    starting.start(())
    with pytest.raises(NeedsModError, match="the mod pot"):
        TableSession.read(stored)


def test_a_table_word_that_fails_is_taken_back(tmp_path):
    words = (folder := pot(tmp_path)) / "words.py"
    words.write_text(words.read_text().replace("now.amount))", "now.amount))\n    1 / 0  # here"))
    start(folder)
    sitting = TableHotSeat(
        TableSession.new(
            games_on_offer()["pot:pot"], [Person("Ann", 0), Person("Bo", 1)], [None] * 2, 1
        )
    )
    before = sitting.view()
    with pytest.raises(ModError) as caught:
        sitting.play(sitting.choices()[0])
    assert caught.value.where == ("pot", str(words), marked(words))
    assert (sitting.view(), sitting.session.moves) == (before, [])


@pytest.mark.parametrize(
    ("action", "cause"),
    [
        ("'odd:x'", "must offer only"),
        ("api.Action('step')", "must offer only"),
        ("api.Action('odd:x', origin=15)", "off the field"),
        ("api.Action('odd:x', 17)", "as a role"),
    ],
)
def test_a_move_that_no_screen_could_show_is_never_on_offer(tmp_path, action, cause):
    offer = f"lambda choice: [{action}] * choice.read(api.Progress).turn"
    start(with_system(tmp_path, "end", "pass", more=f"rules.add_action('odd:x', {offer}, print)"))
    evening = begun()
    with pytest.raises(ModError, match=cause):
        evening.play(PASS)
    assert evening.session.round.moves == []


def test_a_limit_cannot_take_away_the_pass_that_a_clock_needs(tmp_path):
    start(with_system(tmp_path, "end", "pass", more="rules.add_limit(lambda *_: [])"))
    assert begun().actions() == [PASS]


def test_a_table_secret_that_fails_for_one_seat_takes_the_move_back(tmp_path):
    code = """
        from game import api

        @api.component
        class Pot:
            owner: int

        def table_plugin(language):
            language.deeds["fill the pot"] = api.Deed(lambda now, answer: now.world.put(Pot(0)))
            language.secrets.reveal(Pot, lambda world, viewer, owner: 1 // (viewer != 0))
    """
    start(write(tmp_path / "odd.py", code))
    text = games_on_offer()["war"] + '\n[[rules]]\nwhen = "game starts"\ndo = "fill the pot"\n'
    table = TableSession.new(text, [Person("Ann", 0), Person("Bo", 1)], [None] * 2, 1)
    seat, version = table.seats["Ann"], table.seats["Ann"].version
    with pytest.raises(ModError, match="ZeroDivisionError"):
        seat.submit(seat.asked().answers[0], version)
    assert (table.moves, seat.version) == ([], version)
