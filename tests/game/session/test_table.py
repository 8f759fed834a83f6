import json
import random
import shutil
from pathlib import Path

import pytest

from components.lobby import Person, RefusedError
from components.table.agenda import GO, Answer
from components.table.events import Counted
from components.world import PUBLIC
from game.base.errors import BadInputError
from game.formats.replay_files import open_any_replay
from game.formats.table.games import game_of
from game.session.table.hot_seat import TableHotSeat
from game.session.table.narration import narrate
from game.session.table.roster import Roster
from game.session.table.session import TableSession
from game.storage.save_store import SaveStore
from game.storage.saved_games import SaveSlot
from levels.shroomiez import shroomiez
from levels.table_games import FIRST, game_texts
from resources.words import speaking
from tests.evenings import saved_table

SAMPLES = Path(__file__).parents[2] / "samples"
PEOPLE = [Person("Mara", 0), Person("Otto", 1), Person("小明", None)]


def sit(game, people=PEOPLE, seed=1):
    sitting = TableHotSeat(
        TableSession.new(game_texts()[game], people, shroomiez()[: len(people)], seed)
    )
    sitting.play(GO)
    sitting.unshown.clear()
    return sitting


def move(sitting, rng):
    if sitting.handing_over:
        sitting.look(True)
    sitting.play(rng.choice(sitting.choices()))
    moments = list(sitting.unshown)
    sitting.unshown.clear()
    return moments


def hands(view):
    return [n for n, seat in enumerate(view.seats) if any(seat.hand)]


@pytest.mark.parametrize("game", ["war", "elimination"])
def test_a_hand_shows_only_while_its_owner_is_choosing(game):
    sitting, rng = sit(game), random.Random(1)
    while not sitting.session.over:
        if sitting.handing_over:
            assert (sitting.choices(), hands(sitting.view())) == ((), [])
            with pytest.raises(RefusedError):
                sitting.play(GO)
        seat, moments = sitting.asking, move(sitting, rng)
        for moment in moments:
            assert hands(moment.view) in ([], [seat] * (sitting.asking == seat))
            assert not (moment.view.battle and hands(moment.view))
            assert not any(moment.view.deck)


def test_one_person_among_bots_needs_no_hand_over_and_never_sees_a_bots_hand():
    sitting = sit("war", [Person("Cog", None, bot="normal"), PEOPLE[0]])
    assert (sitting.bot_to_move, hands(sitting.view()), sitting.choices()) == ("normal", [1], ())
    view = sitting.session.seats["Cog"].view()
    assert hands(view) == [0]
    sitting.play(view.question.choices[0])
    sitting.unshown.clear()
    assert (sitting.handing_over, len(sitting.choices())) == (False, 3)


def test_a_shroom_can_be_changed_but_a_draw_cannot():
    sitting = sit("elimination")
    sitting.look(True)
    first = sitting.choices()
    sitting.play(Answer(shroom=1))
    sitting.rethink()
    assert sitting.choices() == first
    sitting.play(first[-1])
    sitting.unshown.clear()
    assert (sitting.can_rethink, sitting.viewer) == (False, 0)


@pytest.mark.parametrize("game", FIRST)
def test_a_take_back_or_a_reload_changes_no_card_or_roll(game):
    sitting, rng = sit(game), random.Random(2)
    while not sitting.session.over:
        move(sitting, rng)
        twin = TableHotSeat(TableSession.read(json.loads(json.dumps(sitting.session.as_json()))))
        assert (twin.viewer, twin.events()) == (PUBLIC, sitting.events())
        if twin.session.can_take_back and len(twin.session.moves) % 4 == 0:
            twin.take_back()
            assert len(twin.session.moves) < len(sitting.session.moves)
            for again in sitting.session.moves[len(twin.session.moves) :]:
                twin.look(True)
                twin.play(next(choice for choice in twin.choices() if str(choice) == again))
                twin.unshown.clear()
            assert (twin.session.replay(), twin.events()) == (
                sitting.session.replay(),
                sitting.events(),
            )


def test_the_seats_rotate_between_games_and_keep_their_wins_and_shroomiez():
    sitting, rng = sit("dice-run"), random.Random(3)
    while not sitting.session.over:
        move(sitting, rng)
    after = sitting.session.next_game()
    assert after.standings() == (*sitting.players[1:], sitting.players[0])
    assert sum(person.wins for person in after.standings()) == 1
    assert after.replay().teams == tuple((shroomiez()[n],) for n in (1, 2, 0))
    assert (after.asking, after.replay().name != sitting.session.replay().name) == (0, True)


def test_it_is_saved_after_every_move_and_leaves_a_replay_and_a_record(tmp_path):
    store, sitting, rng = SaveStore(tmp_path, pytest.fail), sit("war"), random.Random(4)
    while not sitting.session.over:
        move(sitting, rng)
        store.save(SaveSlot.TABLE, sitting.session)
        assert saved_table(store).replay() == sitting.session.replay()
    (path,) = store.replay_files()
    assert open_any_replay(path) == sitting.session.replay()
    assert [record.wins for record in store.records.ranking()] == [1, 0, 0]
    with pytest.raises(BadInputError, match="secrets stay shut"):
        open_any_replay(tmp_path / "table.json")


def test_the_samples_of_version_1_open(tmp_path):
    shutil.copy(SAMPLES / "table-1.json", tmp_path / "table.json")
    sitting = TableHotSeat(saved_table(SaveStore(tmp_path, pytest.fail)))
    assert [(p.name, p.wins) for p in sitting.players] == [("Mara", 2), ("Otto", 0), ("小明", 1)]
    assert (sitting.session.game.name, len(sitting.session.moves), sitting.session.over) == (
        "Elimination",
        31,
        False,
    )
    replay = open_any_replay(SAMPLES / "table-replay-1.json")
    assert (replay.game.name, len(replay.choices())) == ("War", len(replay.moves))
    assert game_of((SAMPLES / "game-1.toml").read_text("utf-8")).rules


def test_a_damaged_save_is_set_aside_with_its_cause(tmp_path):
    rng, text = random.Random(5), (SAMPLES / "table-1.json").read_text("utf-8")

    def spoil(value):
        if isinstance(value, dict | list) and value and rng.random() < 0.85:
            key = rng.choice(list(value) if isinstance(value, dict) else range(len(value)))
            value[key] = spoil(value[key])
            return value
        return rng.choice([None, -1, 7, "", "x" * 99, [], {}, True])

    refused = 0
    for number in range(150):
        folder, notices = tmp_path / str(number), []
        folder.mkdir()
        (folder / "table.json").write_text(json.dumps(stored := spoil(json.loads(text))))
        store = SaveStore(folder, notices.append)
        if isinstance(stored, dict) and stored.get("version") == 7:
            assert (saved_table(store), "newer Sporefield" in notices[0]) == (None, True)
            assert (folder / "table.json").exists()
        elif saved_table(store) is None:
            refused += 1
            assert "was damaged" in notices[0]
            assert (folder / "table.damaged-1.json").exists()
        store.close()
    assert refused > 100


def test_the_roster_seats_whoever_signs_in_and_never_two_of_one_name():
    roster = Roster([], 0)
    assert [person.name for person in roster.people] == ["Player", "Cog"]
    roster.welcome([Person("Mara", 0), Person("COG", 1)])
    seated = [("Player", None), ("Rivet", "normal"), ("Mara", None), ("COG", None)]
    assert [(p.name, p.bot) for p in roster.people] == seated
    for _ in range(5):
        roster.add_bot("hard")
    assert len(roster.people) == len(set(roster.picks.values())) == 6


def test_guests_whose_names_give_one_silhouette_are_told_apart_at_the_table():
    guests = [Person("Ab", None), Person("Ba", None, silhouette=4)]
    assert Person("Ba", None).silhouette_worn == guests[0].silhouette_worn != 4
    assert Roster(guests, seed=1).people == guests
    session = sit("war", guests).session
    first, second = session.players
    assert first.silhouette_worn == guests[0].silhouette_worn != second.silhouette_worn
    assert TableSession.read(session.as_json()).players == session.players


@pytest.mark.parametrize(
    ("shared", "line"), [(False, "Mara’s pot goes back to 0."), (True, "The pot goes back to 0.")]
)
def test_the_log_says_that_an_emptied_counter_goes_back(shared, line):
    session = sit("pig").session
    emptied = Counted(0, "pot", shared, -7, 0)
    assert narrate(emptied, session.seat_of(PUBLIC).view(), ["Mara"], session.game) == line


def test_the_player_who_has_not_signed_in_keeps_their_seat_in_another_language():
    roster = Roster((), seed=1)
    roster.keep_spares()
    roster.seat(PEOPLE[0])
    with speaking("de"):
        first, _, last = Roster(PEOPLE[:1], 1, roster.to_remember("war")).people
    assert (first.name, last.name) == ("Spieler", "Mara")
