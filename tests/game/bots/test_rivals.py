"""The rivals: their styles, their ratings, and the script that measures them."""

import re
from collections import defaultdict
from dataclasses import replace
from itertools import pairwise
from pathlib import Path

import pytest

from components.field import Options
from components.lobby import BOT_LEVELS, MOST_LETTERS, Person
from components.rivals import RIVAL_OF_LEVEL, RIVALS, rival_of, rival_person
from game.bots.field.levels import LEVELS
from game.bots.field.memory import Memory
from game.bots.field.remembered_round import RememberedRound
from game.bots.field.rivals.ratings import (
    ANCHOR,
    ANCHOR_RATING,
    GAMES_FILE,
    RivalMatch,
    StyleCount,
    closest_rivals,
    fit,
    ladder,
    measured_games,
    rival_ratings,
)
from game.bots.field.rivals.roster import RIVAL_LEVELS, choose_as_rival
from game.formats.field.actions import read_action
from resources import art
from resources.figure_layers import badge_layers
from resources.words import say
from scripts import rate_rivals
from systems.field.round import Round
from tests.fields import start

ROOT = Path(__file__).parents[3]
WIN_IN_ONE = "5 | .  .  .  L1\n4 | .  S0 .  .\n3 | .  S0 .  .\n    b  c  d  e"


def choice(rival, round_, seed="", **remembered):
    memory = replace(Memory(round_.to_move, round_.view(round_.to_move)), **remembered)
    return choose_as_rival((), rival, memory, seed, Options())


def feats_alone(rival, turns, field=0):
    """What a rival gets up to against someone who only passes."""
    game, feats = RememberedRound(Round.new(2, field)), set()
    for _ in range(turns):
        action = choose_as_rival((), rival, game.mover, "", Options())
        feats |= {feat for _, feat in rate_rivals.feats_of_turn(game.round, action)}
        game.play(action)
        game.play(read_action("pass", game.round))
    return feats, game.round.view(0)


def test_every_rival_has_a_level_a_name_of_its_own_and_a_portrait():
    plain_names = {name for it in BOT_LEVELS for name in say(f"bot.{it}.names").split()}
    assert list(RIVAL_LEVELS) == list(RIVALS)
    assert len({art.source(f"rival/{rival}") for rival in RIVALS}) == len(RIVALS) >= 10
    for rival in RIVALS:
        person = rival_person(rival)
        assert rival_of(person) == rival
        assert len(person.name) <= MOST_LETTERS
        assert person.name not in plain_names | set(say("sign_in.suggested").split())
        for mood in ("", "cheer", "gasp"):
            assert all(map(art.exists, badge_layers(person, mood).split(" + ")))


def test_a_person_with_a_rivals_name_is_no_rival_even_when_a_bot_stands_in():
    assert rival_of(Person("Flit", 0)) is None
    assert rival_of(Person("Flit", 0, bot="normal", stand_in="normal")) is None


@pytest.mark.parametrize("level", ["normal", "hard", "expert"])
def test_three_rivals_are_exactly_the_plain_levels(level):
    assert RIVAL_LEVELS[RIVAL_OF_LEVEL[level]] is LEVELS[level]


def test_the_builder_makes_a_home():
    assert "home" in feats_alone("timber", 12)[0]


@pytest.mark.parametrize("rival", ["hopkin", "delve"])
def test_a_tunneller_goes_underground(rival):
    assert "tunnel" in feats_alone(rival, 9)[0]


def test_the_trapper_hides_two_traps_in_the_moss():
    _, view = feats_alone("tangle", 12)
    assert [view.ground(at) for at in view.gangs[0].traps] == ["m", "m"]


def test_the_ambusher_takes_cover():
    round_ = start(
        "8 | .  .  .  L1\n4 | g  .  .  .\n3 | .  S0 .  .\n2 | L0 .  .  .\n    b  c  d  e"
    )
    assert {str(choice("puddock", round_, seed)) for seed in "abc"} == {"step c3 b4"}


def test_the_weakest_lets_a_leader_be_on_three_turns_in_four_and_the_next_does_not():
    def takes(rival, calm):
        round_ = start(WIN_IN_ONE)
        round_.push(choice(rival, round_, calm=calm))
        return round_.view(0).gangs[1].leaders == 1

    assert [takes("dawdle", calm) for calm in range(4)] == [False, False, False, True]
    assert all(takes("flit", calm) for calm in range(4))


@pytest.mark.parametrize(
    ("picture", "move", "feats"),
    [
        ("4 | S0 t1\n c d", "step c4 d4", {(1, "trap")}),
        ("4 | S0 t0\n c d", "step c4 d4", set()),
        ("4 | p0 p0\n3 | p0 S0\n c d", "drop d3", {(0, "home")}),
        ("4 | oS0 . o\n c d e", "tunnel c4 e4", {(0, "tunnel")}),
        ("4 | gL0 . S1\n c d e", "step c4 d4", {(0, "ambush")}),
        ("4 | L0 . S1\n c d e", "step c4 d4", set()),
        ("4 | S0 . gL1\n c d e", "step c4 d4", {(1, "ambush")}),
    ],
)
def test_the_script_counts_each_style(picture, move, feats):
    round_ = start(picture)
    assert set(rate_rivals.feats_of_turn(round_, read_action(move, round_))) == feats


def test_the_script_plays_a_match_and_writes_the_file_as_it_is_read():
    styles = defaultdict(StyleCount)
    match = rate_rivals.play_match("flit", "dawdle", "quick", 2, styles)
    assert match.won + match.lost + match.drawn == styles["flit"].games == 2
    assert rate_rivals.as_toml(measured_games()) == GAMES_FILE.read_text("utf-8")


def test_the_fit_finds_planted_ratings_and_leaves_out_whoever_has_no_games_to_the_anchor():
    fitted = fit(
        [
            RivalMatch("up", ANCHOR, "classic", 60_000, 6_000, 0),
            RivalMatch("up", ANCHOR, "quick", 40_000, 4_000, 0),
            RivalMatch("up", "level", "classic", 0, 0, 1000),
            RivalMatch(ANCHOR, "swept", "classic", 49, 0, 0),
            RivalMatch("far", "away", "classic", 5, 5, 0),
        ]
    )
    above = {name: round(rating - ANCHOR_RATING) for name, (rating, _) in fitted.items()}
    assert above == {ANCHOR: 0, "up": 400, "level": 400, "swept": -798}
    assert fitted["up"][1] < fitted["level"][1] < fitted["swept"][1]
    assert fit([]) == {ANCHOR: (ANCHOR_RATING, 0)}


def test_the_ladder_has_a_rival_near_every_rating():
    ratings = rival_ratings()
    assert set(ratings) == set(RIVALS)
    assert (ladder()[0], ladder()[-1], len(ladder())) == ("dawdle", "hoolet", len(RIVALS))
    assert all(0 <= higher - lower <= 450 for lower, higher in pairwise(ratings.values()))
    assert closest_rivals(ratings["russet"] + 1)[0] == "russet"


@pytest.mark.parametrize(
    ("rival", "feat"),
    [("tangle", "trap"), ("timber", "home"), ("hopkin", "tunnel"), ("puddock", "ambush")],
)
def test_each_style_showed_more_in_the_measured_games_than_the_normal_bots(rival, feat):
    def share(name):
        counts = [by_rival[name] for by_rival in measured_games().styles.values()]
        return sum(getattr(it, feat) for it in counts) / sum(it.games for it in counts)

    assert share(rival) > 1.5 * share(ANCHOR)


def test_the_manual_gives_the_ratings_that_the_game_shows():
    rows = re.findall(
        r"^\| (\w+) \|[^|]+\| (\d+)", (ROOT / "docs/solo.md").read_text("utf-8"), re.M
    )
    assert {name.lower(): int(rating) for name, rating in rows} == rival_ratings()
