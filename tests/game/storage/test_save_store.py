"""Saves, replays and records."""

import errno
import json
import os
import random
import shutil
import signal
import sys
import time
from dataclasses import replace
from pathlib import Path

import pytest

from components.lobby import Motion, Pause, Phase, Secrecy
from components.world import EVERYTHING, PUBLIC
from game.base.errors import BadInputError
from game.formats.replay_files import open_replay
from game.session.party.hot_seat import PartyHotSeat
from game.session.party.session import PartySession
from game.storage.save_store import SaveStore
from game.storage.saved_games import SaveSlot
from tests.evenings import HOUSE, anything, new_evening, read_party, saved_party

SAMPLES = Path(__file__).parents[2] / "samples"


@pytest.fixture
def notices():
    return []


@pytest.fixture
def store(tmp_path, notices):
    store = SaveStore(tmp_path, notices.append)
    yield store
    store.close()


def resumed(stored):
    return PartyHotSeat(
        PartySession.resumed(read_party(json.loads(json.dumps(stored))), HOUSE), Secrecy.CROWD
    )


def played(store, seed, steps):
    rng, evening = random.Random(seed), new_evening(seed)
    for _ in range(steps):
        anything(evening, rng)
        store.save(SaveSlot.PARTY, evening.session)
    return evening


def win(store, winner, *losers, seed):
    evening = new_evening(seed)
    for name in (winner, *losers):
        evening.session.sign_in(name)
    evening.session.move_on()
    for name in losers:
        evening.session.resign(name)
    store.save(SaveSlot.PARTY, evening.session)


@pytest.mark.parametrize("seed", range(8))
@pytest.mark.slow_after(2)
def test_a_resumed_evening_is_paused_and_public_and_goes_on_just_the_same(seed):
    rng, evening = random.Random(seed), new_evening(seed)
    for step in range(160):
        anything(evening, rng)
        if step % 16 == 15 and not evening.session.lobby.ballot:
            twin = resumed(evening.session.as_json())
            assert (
                twin.session.lobby.paused is Pause.RESUMED
                or twin.session.lobby.phase is Phase.GATHERING
            )
            assert twin.viewer is PUBLIC or twin.session.lobby.phase is Phase.OVER
            assert twin.session.clock() == evening.session.clock()
            for one, luck in ((evening, random.Random(step)), (twin, random.Random(step))):
                for _ in range(10):
                    anything(one, luck)
            assert (twin.session.snapshot(), twin.session.lobby) == (
                evening.session.snapshot(),
                evening.session.lobby,
            )


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.slow_after(2)
def test_an_evening_can_be_read_back_after_any_step(seed):
    rng, evening = random.Random(seed + 100), new_evening(seed)
    for _ in range(60):
        anything(evening, rng)
        assert (
            resumed(evening.session.as_json()).session.lobby.people == evening.session.lobby.people
        )


def test_every_round_leaves_a_replay_that_the_rules_accept(store, notices):
    evening = played(store, 3, 400)
    replays = [open_replay(path) for path in store.replay_files()]
    finished = [replay for replay in replays if not replay.abandoned]
    assert (
        len(finished)
        == evening.session.lobby.round - (evening.session.lobby.phase is not Phase.OVER)
        > 3
    )
    for replay in replays:
        assert replay.over
        assert replay.history().view(EVERYTHING).result == replay.result
    assert max(path.stat().st_size for path in store.replay_files()) < 5000
    assert notices == []


@pytest.mark.skipif(sys.platform == "win32", reason="it forks")
@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
@pytest.mark.slow
def test_killed_at_200_random_moments_the_last_or_the_previous_action_survives(tmp_path):
    def evenings(seed):
        rng, evening = random.Random(seed), new_evening(seed)
        evening.session.sign_in("Ada")
        while True:
            yield evening
            anything(evening, rng)

    luck, mid_write = random.Random(0), 0
    for seed in range(200):
        folder, (reader, writer) = tmp_path / str(seed), os.pipe()
        if not (child := os.fork()):
            try:
                store = SaveStore(folder, print)
                for evening in evenings(seed):
                    store.save(SaveSlot.PARTY, evening.session)
                    os.write(writer, b".")
            finally:
                os._exit(1)
        os.close(writer)
        with os.fdopen(reader, "rb") as pipe:
            pipe.read(1)
            time.sleep(luck.random() * 0.04)
            os.kill(child, signal.SIGKILL)
            os.waitpid(child, 0)
            saves = 1 + len(pipe.read())
        mid_write += any(folder.glob("*.part"))
        store = SaveStore(folder, pytest.fail)
        states = [
            evening.session.snapshot()
            for _, evening in zip(range(saves + 1), evenings(seed), strict=False)
        ]
        found = saved_party(store)
        store.close()
        # The clock alone does not call for a save.
        assert timeless(found) in map(timeless, states[-2:])
        assert not any(folder.glob("*.part"))
    assert mid_write


def timeless(snapshot):
    register, pace = replace(snapshot.register, spent=0), replace(snapshot.pace, under_way=0)
    return replace(snapshot, register=register, pace=pace)


@pytest.mark.parametrize("code", [errno.ENOSPC, errno.EROFS])
def test_a_disk_that_fails_gives_one_notice_and_keeps_the_old_save(
    store, notices, monkeypatch, code
):
    evening = played(store, 1, 12)
    before = (store.folder.path / "party.json").read_bytes()

    def fail(handle):
        raise OSError(code, os.strerror(code))

    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", fail)
        for name in ("Ann", "Bea"):
            evening.session.sign_in(name)
            store.save(SaveSlot.PARTY, evening.session)
    assert notices == [f"party.json could not be saved ({os.strerror(code)}). You can play on."]
    assert (store.folder.path / "party.json").read_bytes() == before
    evening.session.sign_in("Cy")
    store.save(SaveSlot.PARTY, evening.session)
    assert saved_party(store) == evening.session.snapshot()


def test_a_second_copy_touches_nothing_and_cannot_look_at_the_round(store, tmp_path):
    played(store, 1, 30)
    files, told = {path: path.read_bytes() for path in tmp_path.rglob("*.json")}, []
    second = SaveStore(tmp_path, told.append)
    played(second, 2, 200)
    second.settings.save(second.settings.load()[0])
    assert {path: path.read_bytes() for path in tmp_path.rglob("*.json")} == files
    assert (second.games.has_save(SaveSlot.PARTY), saved_party(second)) == (False, None)
    assert "already running" in told[0]


def test_an_empty_new_evening_leaves_the_saved_one_alone(store):
    evening = played(store, 1, 30)
    store.save(SaveSlot.PARTY, evening.session, always=True)
    store.save(SaveSlot.PARTY, new_evening(2).session, always=True)
    assert saved_party(store) == evening.session.snapshot()


def test_records_follow_a_name_across_evenings_and_count_a_round_once(tmp_path):
    rounds = [
        (("Zoë", "Otto"), 1),
        (("ZOË", "Otto", "Sam"), 2),
        (("ZOË", "Otto", "Sam"), 2),
        (("otto", "Zoë"), 3),
    ]
    for names, seed in rounds:
        store = SaveStore(tmp_path, pytest.fail)
        win(store, *names, seed=seed)
        store.close()
    zoe, otto, _ = store.records.ranking()
    assert (zoe.wins, zoe.rounds, zoe.streak, zoe.best_streak, otto.streak) == (2, 3, 0, 2, 1)
    assert store.records.rivals(zoe) == [("otto", 2, 1), ("Sam", 1, 0)]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_version_1_of_each_file_opens_whole(tmp_path, encoding):
    for name in ("party", "records", "replay"):
        text = (SAMPLES / f"{name}-1.json").read_text("utf-8")
        (tmp_path / f"{name}.json").write_bytes(text.replace("\n", " \r\n").encode(encoding))
    store = SaveStore(tmp_path, pytest.fail)
    stored = json.loads((SAMPLES / "party-1.json").read_bytes())
    stored["replay"]["mods"] = []  # all that version 2 adds
    assert {"version": 1} | json.loads(json.dumps(saved_party(store).as_json())) == stored
    assert {"version": 1} | store.records.as_json() == json.loads(
        (SAMPLES / "records-1.json").read_bytes()
    )
    replay = open_replay(tmp_path / "replay.json")
    assert replay.history().view(PUBLIC).result == replay.result is not None
    store.close()


def spoiled(value, rng):
    if isinstance(value, dict | list) and value and rng.random() < 0.85:
        key = rng.choice(list(value) if isinstance(value, dict) else range(len(value)))
        if rng.random() < 0.15:
            del value[key]
        else:
            value[key] = spoiled(value[key], rng)
        return value
    return rng.choice([None, -1, 0, 1, 3, 10**30, 0.5, "", "pass", "Mara", "over", True, [], {}])


def test_a_spoiled_save_is_refused_with_a_cause_or_else_plays_on():
    rng, refused = random.Random(0), 0
    for _ in range(300):
        stored = spoiled(json.loads((SAMPLES / "party-1.json").read_bytes()), rng)
        try:
            evening = resumed(stored if isinstance(stored, dict) else {})
        except BadInputError:
            refused += 1
            continue
        for _ in range(10):
            anything(evening, rng)
    assert 200 < refused < 300


def test_a_damaged_save_is_set_aside(store, notices, tmp_path):
    (tmp_path / "party.json").write_text('{"guests": 3}')
    assert saved_party(store) is None
    assert '"guests" in the evening must be a list' in notices[0]
    assert (tmp_path / "party.damaged-1.json").read_text() == '{"guests": 3}'


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda r: r.update(version=99), "newer version"),
        (
            lambda r: r["moves"].insert(4, "step a1 i9"),
            'turn 5, "step a1 i9", is against the rules',
        ),
        (lambda r: r["moves"].append("pass"), '"pass", is against the rules'),
        (lambda r: r["moves"].pop(), 'do not give its "result"'),
        (lambda r: r["moves"].insert(0, {"py/object": "os.system"}), "turn 1 must be a string"),
        (lambda r: r.update(moves=["pass"] * 30_000), "number of moves"),
        (lambda r: r["players"][0].update(name="../x"), "is not a letter"),
        (lambda r: r.pop("position"), 'no "position"'),
    ],
)
def test_a_bad_replay_names_the_turn_or_the_cause(tmp_path, change, cause):
    stored = json.loads((SAMPLES / "replay-1.json").read_bytes())
    change(stored)
    (tmp_path / "bad.json").write_text(json.dumps(stored))
    with pytest.raises(BadInputError) as refusal:
        open_replay(tmp_path / "bad.json").history()
    assert cause in str(refusal.value)


def test_a_saved_evening_cannot_be_opened_as_a_replay(tmp_path):
    with pytest.raises(BadInputError, match="secrets stay shut"):
        open_replay(Path(shutil.copy(SAMPLES / "party-1.json", tmp_path)))


def test_an_evening_saved_after_an_agreed_draw_opens():
    evening = new_evening(1)
    for name in "AB":
        evening.session.sign_in(name)
    evening.session.move_on()
    evening.play(evening.actions()[0])
    evening.shown()
    evening.session.call_vote(Motion.DRAW)
    for name in "AB":
        evening.session.vote(name, True)
    assert resumed(evening.session.as_json()).session.lobby.phase is Phase.OVER
