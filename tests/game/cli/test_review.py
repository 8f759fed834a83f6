"""`sporefield review` prints a verdict on each move, and refuses what it cannot review."""

import json
from dataclasses import replace
from pathlib import Path

import pytest

from game.bots.field import judging
from game.bots.field.judging import JudgeEffort, MoveVerdict
from game.cli.main import main
from levels.diagram import diagram
from tests.game.review.replays import HANGING, HUNG, hung_leader, replay_of
from tests.modding import one_file, start

SAMPLES = Path(__file__).parents[2] / "samples"


@pytest.fixture(autouse=True)
def small_budgets(monkeypatch):
    monkeypatch.setattr(judging, "FIRST_LOOK", JudgeEffort(1, 0))
    monkeypatch.setattr(judging, "SECOND_LOOK", JudgeEffort(1, 60))


def saved(folder, replay):
    path = folder / "round.json"
    path.write_text(json.dumps({"version": 3, **replay.as_json()}))
    return str(path)


def moves_of(capsys, *words):
    assert main(["review", *words, "--json"]) == 0
    report = json.loads(capsys.readouterr().out)
    assert list(report) == ["moves"]
    for move in report["moves"]:
        assert list(move) == ["turn", "gang", "played", "best", "verdict"]
        assert move["verdict"] in [verdict.value for verdict in MoveVerdict]
        if move["verdict"] != "unlucky":
            assert (move["verdict"] == "best") == (move["best"] == move["played"])
    return report["moves"]


def test_the_json_has_a_row_for_each_action(capsys, tmp_path):
    moves = moves_of(capsys, saved(tmp_path, hung_leader(3)))
    assert [(it["turn"], it["gang"], it["played"], it["verdict"]) for it in moves] == [
        (1, 0, HUNG[0], "blunder"),
        (2, 1, HUNG[1], "best"),
    ]


def test_the_text_gives_reasons_resignations_and_accuracy(capsys, tmp_path):
    assert main(["review", saved(tmp_path, hung_leader(3))]) == 0
    words = " ".join(capsys.readouterr().out.split())
    assert "1 Ann step c4 d5 blunder" in words
    assert "take the leader on d5: web of 2 beats no web." in words
    assert "3 Ann resigned 4 Cyd resigned" in words
    assert "Ben (gang 1): 100% accuracy; best 1, good 0, mistake 0, blunder 0, unlucky 0" in words
    assert words.endswith("Cyd (gang 2): no moves")


def test_a_round_with_no_moves_has_no_rows(capsys, tmp_path):
    assert moves_of(capsys, saved(tmp_path, replay_of(diagram(HANGING), []))) == []


@pytest.mark.parametrize(
    ("version", "mods"), [(3, ()), (2, ("--mod", str(SAMPLES / "mod-1"))), (1, ())]
)
@pytest.mark.slow_after(1)
def test_each_version_of_a_replay_is_reviewed(capsys, version, mods):
    path = SAMPLES / f"replay-{version}.json"
    written = json.loads(path.read_text("utf-8"))["moves"]
    moves = moves_of(capsys, str(path), *mods)
    assert len(moves) > 15
    assert all(written[it["turn"] - 1] in (it["played"], "time up") for it in moves)


def test_a_mods_rule_is_followed_and_named(capsys, tmp_path):
    code = """
    class Sink(api.System):
        def process(self, world, turn):
            for at in api.tiles_of(world.layers[api.Mushroom].all & api.mask_of([api.tile(2, 2)])):
                turn.doomed[at] = ("bog:sunk", at)

    def plugin(rules):
        rules.schedule.add("doom", "bog:sink", Sink())
    """
    mod, position = one_file(tmp_path, "bog", code), diagram("2 | L0\n b")
    assert moves_of(capsys, saved(tmp_path, replay_of(position, ["step b2 c3"])))[0]["verdict"] in (
        "best",
        "good",
    )
    path = saved(tmp_path, replay_of(position, ["step b2 c3"], mods=start(mod)))
    assert main(["review", path, "--mod", str(mod)]) == 0
    words = " ".join(capsys.readouterr().out.split())
    assert "step b2 c3 blunder" in words
    assert "The leader on c3 dies: sunk." in words


def test_a_mod_that_fails_on_a_guess_costs_only_a_warning(capsys, tmp_path):
    mod = one_file(tmp_path, "odd", "def plugin(rules):\n    rules.add_hint(lambda *_: 1 / 0)")
    path = saved(tmp_path, replay_of(diagram(HANGING), ["pass"], mods=start(mod)))
    assert main(["review", path, "--json", "--mod", str(mod)]) == 0
    out, err = capsys.readouterr()
    assert json.loads(out) == {"moves": []}
    assert "warning: turn 1 was not judged, since the mod odd failed" in err


def test_what_cannot_be_reviewed_is_refused_plainly(capsys, tmp_path):
    def refusal(path):
        assert main(["review", str(path)]) == 2
        out, err = capsys.readouterr()
        assert (out, err.count("\n"), str(path) in err) == ("", 1, True)
        return err

    replay = replay_of(diagram(HANGING), HUNG)
    assert "secrets stay shut" in refusal(saved(tmp_path, replace(replay, abandoned=False)))
    assert "against the rules" in refusal(saved(tmp_path, replace(replay, moves=("step a9 a8",))))
    assert "only the field game" in refusal(SAMPLES / "table-replay-3.json")
    assert "saved evening" in refusal(SAMPLES / "party-3.json")
    assert "gems" in refusal(SAMPLES / "replay-2.json")
    refusal(tmp_path / "missing.json")
