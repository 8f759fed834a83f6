"""A solo game with no window: its fields, its rating, its remarks and its stored files."""

import json
from dataclasses import replace
from itertools import chain, count
from pathlib import Path

import pytest

from components.actions import PASS
from components.lobby import HouseRules, Person, RefusedError, Secrecy
from components.presets import DUSK, PRESETS
from components.world import EVERYTHING, PUBLIC
from game.base.background_worker import InlineWorker
from game.base.errors import BadInputError
from game.bots.field.rivals.ratings import closest_rivals, rival_ratings
from game.bots.field.rivals.roster import choose_as_rival
from game.formats.field.actions import read_action
from game.formats.profile import FIRST_RATING, RatingStatus, SoloProfile
from game.formats.records import Records
from game.formats.replay_files import open_replay
from game.rounds.history import RoundHistory
from game.session.party.bots import PartyBots
from game.session.solo.hot_seat import SoloHotSeat
from game.session.solo.rating import rating_change, scores
from game.session.solo.remarks import RivalLine, latest_remark
from game.session.solo.starting import game_from, new_game, rivals_for, solo_name, status_at_start
from game.storage.save_store import SaveStore
from levels.diagram import diagram
from levels.fields import opening
from tests.fields import start

SAMPLES = Path(__file__).parents[2] / "samples"
MARA = Person("Mara", 2)


def game(*rivals, rules=()):
    return new_game(MARA, rivals, rules, count().__next__, [])


@pytest.mark.parametrize("rules", PRESETS.values())
def test_no_field_comes_twice_within_thirty_games(rules):
    profile, fields, used, fresh = SoloProfile(), [], [], count()
    for _ in range(33):
        seeds = chain(used[-30:][:1], fresh).__next__  # the first try is the oldest that is barred
        session = new_game(MARA, ["flit"], rules, seeds, profile.fields)
        used.append(int(session.game_id))
        fields.append(session.round.opening.terrain)
        profile.begin(session.round_name, RatingStatus.RATED, fields[-1])
        assert fields[-1] not in fields[-31:-1]


def test_a_rival_plays_in_its_own_style():
    session = game("timber")
    session.seats["Mara"].submit(PASS, session.seats["Mara"].version)
    history = session.round
    wanted = choose_as_rival((), "timber", history.memory(1), session.round_name, history.options)
    assert PartyBots(session, InlineWorker()).update(0)
    assert history.moves[1] == str(wanted)
    assert wanted.role == "stumpling"


def test_there_is_no_clock_no_draw_by_agreement_and_no_next_round():
    solo = SoloHotSeat(game("flit"))
    solo.set_rules(HouseRules(turn_seconds=30), Secrecy.OPEN)
    session = solo.session
    for _ in range(44):
        solo.tick(4)
        assert (session.clock(), session.lobby.ballot, solo.viewer) == (None, None, 0)
        seat = session.seat_of(session.mover)
        seat.submit(PASS, seat.version)
    session.resign("Flit")
    for _ in range(20):
        solo.tick(4)
    assert session.round.view(PUBLIC).result.winner == 0


def test_only_a_preset_against_rated_rivals_is_rated(monkeypatch):
    assert status_at_start(game("flit", "timber")) is RatingStatus.RATED
    assert status_at_start(game("flit", rules=(DUSK,))) is RatingStatus.HOUSE_RULES
    monkeypatch.setattr("game.session.solo.starting.rival_ratings", lambda: {"flit": 1})
    assert status_at_start(game("flit", "timber")) is RatingStatus.UNRATED_RIVAL


def test_a_gang_beats_those_that_fell_before_it_and_ties_with_those_left_in_a_draw():
    history = RoundHistory(opening(4, 0))
    history.resign(2)
    history.resign(0)
    assert scores(history, 0) == {1: 0, 2: 1, 3: 0}
    history.agree_draw()
    assert scores(history, 1) == {0: 1, 2: 1, 3: 0.5}


def test_a_rating_moves_by_elos_rule_and_settles():
    even = rival_ratings()["timber"]
    assert [rating_change(even, n, {"timber": 1}) for n in (0, 5, 10, 99)] == [120, 70, 20, 20]
    assert rating_change(even, 99, {"timber": 0.5}) == 0
    assert rating_change(even - 400, 99, {"timber": 1}) == 36
    assert rating_change(even - 400, 99, {"timber": 0}) == -4


def test_a_newcomer_is_offered_the_weakest_rival():
    assert closest_rivals(FIRST_RATING)[0] == "dawdle"


def test_a_game_counts_once_and_only_while_it_is_rated():
    profile = SoloProfile()
    for name in "abc":
        profile.begin(name, RatingStatus.RATED, ())
    profile.unrate("b", RatingStatus.HINT)
    profile.unrate("b", RatingStatus.TAKE_BACK)
    for name in ("a", "a", "b", "never begun"):
        profile.rate(name, "MARA", 50)
    profile.rate("c", "Otto", -10_000)
    assert [profile.rating(it) for it in ("Mara", "Otto", "Sam")] == [450, 0, FIRST_RATING]
    assert profile.status("b") is RatingStatus.HINT


def test_a_rivals_name_is_refused():
    assert solo_name(" Zoë ") == "Zoë"
    with pytest.raises(RefusedError, match="Timber is one of your rivals"):
        solo_name("TIMBER")


def test_opponents_become_different_rivals():
    opponents = [Person("Cog", None, bot="normal"), Person("Humbug", None, bot="normal"), MARA]
    first, second, third = rivals_for(opponents, Person("Dawdle", 0), 0)
    assert (second, third) == ("humbug", "flit")
    assert first == closest_rivals(rival_ratings()["humbug"])[1]


def test_no_rival_shares_a_name_with_another_or_with_the_player():
    flit = Person("Flit", None, bot="easy")
    assert rivals_for([flit, flit], MARA, 400) == ["flit", "prickle"]
    assert rivals_for([flit], Person("FLIT", 0), 400) == ["prickle"]


@pytest.mark.parametrize(("sample", "moves", "gang"), [(1, 31, 1), (1, 0, 0), (3, 5, 1)])
def test_a_game_goes_on_from_the_middle_of_a_replay(sample, moves, gang):
    replay = open_replay(SAMPLES / f"replay-{sample}.json")
    solo = SoloHotSeat(game_from(replay, moves, gang, MARA, 400, 9))
    solo.take_up()
    solo.session.check_saveable()
    assert solo.session.round.view(EVERYTHING) == replay.history().turns[moves][EVERYTHING].before
    assert (solo.gang, solo.viewer, solo.can_take_back) == (gang, gang, False)
    assert len(solo.rivals) == len(replay.players) - 1
    assert [it.colour for it in solo.session.players] == [it.colour for it in replay.players]


def test_a_finished_position_cannot_be_tried_again():
    replay = open_replay(SAMPLES / "replay-1.json")
    with pytest.raises(RefusedError, match="no more moves"):
        game_from(replay, len(replay.moves), 0, MARA, 400, 9)


@pytest.mark.parametrize(
    ("rival", "picture", "move", "line"),
    [
        ("tangle", "4 | S0 mt1\n c d", "step c4 d4", RivalLine.STYLE),
        ("timber", "4 | S0 mt1\n c d", "step c4 d4", None),
        ("flit", "4 | S0 S0 . L1\n b c d e", "step c4 d4", RivalLine.HURT),
    ],
)
def test_a_rival_remarks_on_the_players_move(rival, picture, move, line):
    history = RoundHistory(diagram(picture))
    history.play(read_action(move, start(picture)), 0)
    remark = latest_remark(history.stories(0, 1), {1: rival}, opening=False)
    assert (remark and remark.line) == line


def test_a_trapper_says_nothing_of_a_trap_that_it_hides():
    picture = "4 | mT1\n c"
    history = RoundHistory(replace(diagram(picture), to_move=1))
    history.play(next(it for it in history.actions(1) if it.verb == "drop"), 1)
    assert latest_remark(history.stories(0, 1), {1: "tangle"}, opening=False) is None


def test_claimed_records_are_added_up_with_every_rivalry():
    replay, records = open_replay(SAMPLES / "replay-1.json"), Records()
    rounds = ["Player Cog", "Player Cog", "Cog Player", "Mara Cog", "Mara Player"]
    for number, names in enumerate(rounds):
        players = [Person(name, None) for name in names.split()]
        players = players[::-1] if replay.result.winner else players
        records.count(replace(replay, name=str(number), players=tuple(players)))
    records.merge("Player", "mara")
    mara = records.of("Mara")
    assert (mara.wins, mara.best_streak, records.of("Player")) == (4, 2, None)
    assert records.rivals(mara) == [("Cog", 3, 1)]
    assert records.score("Mara", "cog") == (3, 1)


def test_version_1_of_the_profile_opens_whole_and_changes_go_on_top_of_a_synced_one(tmp_path):
    data = (SAMPLES / "profile-1.json").read_bytes()
    store = SaveStore(tmp_path, pytest.fail)
    store.profile.change(lambda profile: profile.sign_in("Sam", 1))
    (tmp_path / "profile.json").write_bytes(data)
    store.profile.change(lambda profile: profile.choose("classic", 3))
    store.close()
    wanted = json.loads(data) | {"preset": "classic", "opponents": 3}
    assert json.loads((tmp_path / "profile.json").read_bytes()) == wanted


@pytest.mark.parametrize(
    ("key", "value", "complaint"),
    [
        ("name", "R2D2", "the name of the player is refused"),
        ("badge", 4, '"badge"'),
        ("preset", "slow", '"preset" cannot be "slow"'),
        ("opponents", 0, '"opponents"'),
        ("games", {"a": "won"}, '"games" cannot hold "won"'),
        ("ratings", {"zoë": [{"round": "a", "before": 1, "after": -1}]}, '"after"'),
    ],
)
def test_a_damaged_profile_says_what_is_wrong(key, value, complaint):
    stored = json.loads((SAMPLES / "profile-1.json").read_bytes()) | {key: value}
    del stored["version"]
    with pytest.raises(BadInputError, match=complaint):
        SoloProfile.read(stored)
