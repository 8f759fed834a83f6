import json
from pathlib import Path

import pytest

from components.field import Options
from components.lobby import Person
from components.presets import PRESETS, QUICK
from components.world import PUBLIC
from game.cli.main import main
from game.formats.field.replays import FieldReplay
from game.formats.replay_files import open_replay
from game.formats.settings_reading import read_settings
from game.rounds.history import RoundHistory
from game.session.referee import Referee
from systems.field.round import Round

NEW = {"do": "new", "players": 3, "seed": 4}


def new(**more):
    return Referee().answer(NEW | more)


def test_the_referee_starts_a_quick_round_and_its_position_carries_that_through_load():
    first, second = Referee(), Referee()
    position = first.answer(NEW | {"preset": " Quick "})["position"]
    assert (position["preset"], position["dusk"]["turns_left"]) == ("quick", 7)
    assert second.answer({"do": "load", "position": position}) == {"position": position}
    while actions := first.answer({"do": "actions"})["actions"]:
        play = {"do": "play", "action": actions[-1]}
        assert first.answer(play) == second.answer(play)
    assert first.answer({"do": "view", "seat": None})["view"]["preset"] == "quick"


def test_classic_is_the_default_and_a_mix_is_listed():
    assert new(preset="classic") == new()
    assert new(optional_rules=["Dusk", "charge"])["position"]["optional_rules"] == [
        "charge",
        "dusk",
    ]


@pytest.mark.parametrize(
    ("more", "cause"),
    [
        ({"preset": "fast"}, 'no preset "fast"; the presets are classic, quick'),
        ({"preset": 1}, '"preset"'),
        ({"optional_rules": ["fog"]}, 'no optional rule "fog"'),
    ],
)
def test_a_bad_preset_is_refused_with_its_cause(more, cause):
    assert cause in new(**more)["error"]


@pytest.mark.parametrize(
    ("dusk", "cause"),
    [
        ({"rings": 4, "turns_left": 1}, '"rings"'),
        ({"rings": 0, "turns_left": 0}, '"turns_left"'),
        ({"rings": 0, "turns_left": 1, "after": 3}, '"after"'),
        ({"rings": 2, "turns_left": 1}, "in the dark"),
    ],
)
def test_a_dusk_that_cannot_be_is_refused(dusk, cause):
    position = new(preset="quick")["position"] | {"dusk": dusk}
    assert cause in Referee().answer({"do": "load", "position": position})["error"]


def test_a_position_that_names_only_the_preset_gets_its_dusk():
    position = new()["position"] | {"preset": "quick"}
    assert Referee().answer({"do": "load", "position": position})["position"]["dusk"]["rings"] == 0


def test_simulate_plays_quick_rounds_to_their_end(capsys):
    assert main(["simulate", "field", "--preset", "quick", "--games", "10", "--json"]) == 0
    counts = json.loads(capsys.readouterr().out)
    assert counts["unfinished"] == 0
    assert counts["mean_turns"] <= 2 * 28


@pytest.mark.parametrize(("game", "preset"), [("field", "fast"), ("war", "quick")])
def test_simulate_refuses_a_preset_that_does_not_fit(game, preset, capsys):
    assert main(["simulate", game, "--preset", preset]) == 2
    assert "preset" in capsys.readouterr().err


@pytest.mark.parametrize("rules", [(), PRESETS[QUICK]])
def test_a_replay_carries_its_preset_or_its_called_dusk(rules):
    history = RoundHistory(Round.new(2, 1, optional_rules=rules).position())
    if not rules:
        history.call_dusk()
    while (gang := history.view(PUBLIC).to_move) is not None:
        history.play(history.actions(gang)[-1], gang)
    players, result = (Person("A", 0), Person("B", 1, colour=1)), history.view(PUBLIC).result
    replay = FieldReplay(
        "00000001-1", players, Options(), history.opening, tuple(history.moves), result
    )
    again = FieldReplay.read(json.loads(json.dumps(replay.as_json()))).history()
    assert again.view(PUBLIC) == history.view(PUBLIC)
    assert again.view(PUBLIC).dusk.rings


def test_the_sample_of_a_version_3_replay_opens():
    view = (
        open_replay(Path(__file__).parents[2] / "samples" / "replay-3.json").history().view(PUBLIC)
    )
    assert (view.optional_rules, view.result is None) == (PRESETS[QUICK], False)


def test_the_settings_keep_optional_rules_however_they_are_typed():
    settings, faults = read_settings({"optional_rules": [" DUSK", "charge"]})
    assert (settings.house.optional_rules, faults) == (("charge", "dusk"), [])
    assert "fog" in read_settings({"optional_rules": ["fog"]})[1][0]
