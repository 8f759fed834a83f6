"""The referee answers every line, good or bad, as its protocol says."""

import copy
import json
import random
import subprocess
import sys

import pytest

from game.session.referee import Referee

POSITION = {
    "terrain": [
        *("ddmo.omdd", "dd.m.m.dd", "m...g...m", "om.mmm.mo", "..gmmmg.w"),
        *("om.mmm.mo", "m...g...m", "dd.m.m.dd", "ddmo.omdd"),
    ],
    "turn": 3,
    "to_move": 1,
    "result": None,
    "gangs": [
        {
            "out": False,
            "homes": ["a1", "a2", "b1", "b2"],
            "reserve": {"leader": 1, "trapper": 1, "stumpling": 2},
            "mushrooms": [{"at": "c3", "role": "leader", "frozen": False}],
            "traps": [],
            "patches": [],
        },
        {
            "out": False,
            "homes": ["h8", "h9", "i8", "i9"],
            "reserve": {"leader": 2, "trapper": 0, "stumpling": 2},
            "mushrooms": [{"at": "h8", "role": "trapper", "frozen": False}],
            "traps": [],
            "patches": [],
        },
    ],
}
FALLEN = {
    "out": True,
    "reserve": {"leader": 0, "trapper": 0, "stumpling": 0},
    **{key: [] for key in ("homes", "mushrooms", "traps", "patches")},
}
COMMAND = [sys.executable, "-m", "game", "referee"]


def changed(path, value):
    position = holder = copy.deepcopy(POSITION)
    *steps, last = (int(step) if step.isdigit() else step for step in path.split("."))
    for step in steps:
        holder = holder[step]
    holder[last] = value
    return {"do": "load", "position": position}


@pytest.fixture
def referee():
    made = Referee()
    assert made.answer({"do": "load", "position": POSITION}) == {"position": POSITION}
    return made


def test_play_view_and_undo(referee):
    reply = referee.answer({"do": "play", "action": "  STEP  h8\tG7 "})
    assert reply["events"] == [{"kind": "stepped", "gang": 1, "from": "h8", "to": "g7"}]
    assert (reply["position"]["turn"], reply["position"]["to_move"]) == (4, 0)
    seen = referee.answer({"do": "view", "seat": None})
    assert (seen["events"], seen["view"]["gangs"][0]["leaders"]) == (reply["events"], 2)
    assert referee.answer({"do": "undo"}) == {"position": POSITION}
    assert referee.answer({"do": "view", "seat": 0})["events"] == []


def test_load_resolves_no_deaths_and_clears_the_history(referee):
    referee.answer({"do": "play", "action": "pass"})
    request = changed("gangs.1.mushrooms.0.at", "d4")
    assert referee.answer(request)["position"] == request["position"]
    assert "nothing to undo" in referee.answer({"do": "undo"})["error"]
    assert referee.answer({"do": "play", "action": "pass"})["events"] == [
        {"kind": "died", "at": "d4", "gang": 1, "role": "trapper", "cause": "pores", "wave": 1}
    ]


def test_a_finished_round_loads_and_offers_nothing(referee):
    over = changed("gangs.1", FALLEN)
    over["position"] |= {"to_move": None, "result": {"winner": 0}}
    assert referee.answer(over)["position"] == over["position"]
    assert referee.answer({"do": "actions"}) == {"actions": []}
    assert referee.answer({"do": "play", "action": "pass"}) == {"error": "the round is over"}


def test_a_seed_repeats_and_a_missing_seed_varies():
    def fields(request):
        return {str(Referee().answer(request)) for _ in range(5)}

    assert len(fields({"do": "new", "players": 4, "seed": 7})) == 1
    assert len(fields({"do": "new", "players": 4})) > 1


def test_the_bot_names_a_legal_action_without_playing_it(referee):
    request = {"do": "bot", "level": "random", "seed": 1}
    reply = referee.answer(request)
    assert reply == referee.answer(request)
    assert reply["action"] in referee.answer({"do": "actions"})["actions"]
    assert referee.round.turn == 3


@pytest.mark.parametrize("name", ["actions", "play", "undo", "view", "bot"])
def test_a_request_before_any_game_is_refused(name):
    assert "no game yet" in Referee().answer({"do": name, "action": "pass", "seat": 0})["error"]


def playing(action):
    return {"do": "play", "action": action}


@pytest.mark.parametrize(
    ("request_", "cause"),
    [
        ([], "must be an object"),
        ({}, 'no "do"'),
        ({"do": "dance"}, 'unknown request "dance"'),
        ({"do": "new"}, 'no "players"'),
        ({"do": "new", "players": 5}, "from 2 to 4"),
        ({"do": "new", "players": True}, "whole number"),
        ({"do": "new", "players": 2, "seed": "x"}, '"seed"'),
        ({"do": "view"}, 'no "seat"'),
        ({"do": "view", "seat": -1}, "from 0 to 1"),
        ({"do": "view", "seat": 2}, "from 0 to 1"),
        ({"do": "bot", "level": "cheat"}, 'no bot level "cheat"'),
        (playing(7), "must be a string"),
        (playing(""), "the actions are"),
        (playing("step h8"), "step FROM TO"),
        (playing("step h8 j8"), "not a tile"),
        (playing("step c3 c4"), "no mushroom on c3"),
        (playing("step h8 h6"), "not next to"),
        (playing("tunnel h8 f9"), "h8 is not a hole"),
        (playing("drop h8"), "neither mud nor moss"),
        (playing("deploy king h9"), "the roles are"),
        (playing("deploy trapper h9"), "no trapper in reserve"),
        (playing("deploy leader a1"), "not a home"),
        (playing("deploy leader h8"), "h8 is taken"),
        (changed("terrain", ["." * 8] * 8), "9, 11 or 13"),
        (changed("terrain.0", "dd"), "row 9 has 2 tiles"),
        (changed("terrain.8", "ddmoxomdd"), 'letter "x"'),
        (changed("turn", -1), '"turn"'),
        (changed("to_move", None), 'no "result"'),
        (changed("result", {"winner": 0}), "must be null"),
        (changed("gangs", POSITION["gangs"][:1]), "number of gangs"),
        (changed("gangs.1", FALLEN), "to move, but it is out"),
        (changed("gangs.0", FALLEN), "only one gang"),
        (changed("gangs.0.out", True), "must be empty"),
        (changed("gangs.0.mushrooms.0.at", "h8"), "two mushrooms on h8"),
        (changed("gangs.0.mushrooms.0.at", "i5"), "on water"),
        (changed("gangs.0.mushrooms.0.at", "a10"), "not a tile"),
        (changed("gangs.0.mushrooms.0.role", None), "role null"),
        (changed("gangs.0.mushrooms.0", {"at": "e3", "role": "leader", "frozen": True}), "grass"),
        (changed("gangs.0.reserve.leader", 2), "3 leaders"),
        (changed("gangs.1.reserve.leader", 0), "no leader"),
        (changed("gangs.1.traps", ["c2", "d3", "b3"]), "3 traps"),
        (changed("gangs.1.traps", ["e3"]), "not on mud or moss"),
        (changed("gangs.1.patches", ["c2", "c2"]), "two patches"),
        (changed("gangs.1.homes", ["a1"]), "two homes"),
    ],
)
def test_a_bad_request_names_its_cause_and_changes_nothing(referee, request_, cause):
    referee.answer(playing("pass"))
    referee.answer(playing("step c3 c2"))
    before = referee.round.world.state(), referee.answer({"do": "view", "seat": 0})
    assert cause in referee.answer(request_)["error"]
    assert (referee.round.world.state(), referee.answer({"do": "view", "seat": 0})) == before


def test_any_value_anywhere_in_a_position_gets_an_answer():
    def paths(node, path):
        yield path
        if isinstance(node, dict | list):
            for key in node if isinstance(node, dict) else range(len(node)):
                yield from paths(node[key], f"{path}.{key}")

    rng = random.Random(1)
    for path in (path for key in POSITION for path in paths(POSITION[key], key)):
        for junk in (None, True, -1, 1, 1.5, 10**40, "", "c4", "\ud800", [], [[]], {}, {"a": 1}):
            referee = Referee()
            if "error" not in referee.answer(changed(path, junk)):
                action = rng.choice(referee.answer({"do": "actions"})["actions"])
                assert "position" in referee.answer(playing(action))


def converse(data):
    done = subprocess.run(COMMAND, input=data, capture_output=True, check=True)
    assert done.stderr == b""
    return [json.loads(line) for line in done.stdout.splitlines()]


def test_bad_lines_are_answered_and_the_referee_carries_on():
    actions = b'{"do": "actions"}'
    lines = [
        (b'{"do": "new", "players": 2}', "position"),
        (b"{nope", "bad JSON"),
        (b'"\xff\xfe\xfd"', "UTF-8"),
        (b"[" * 200_000, "nested"),
        (b"9" * 5000, "digits"),
        (actions.ljust(1_000_000), "pass"),
        (actions.ljust(1_000_001), "longer than 1,000,000"),
        (b"x" * 5_000_000, "longer than 1,000,000"),
        (actions, "pass"),
    ]
    replies = converse(b"\n \t\r\n\n".join(line for line, _ in lines))
    for reply, (_, word) in zip(replies, lines, strict=True):
        assert word in str(reply)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
def test_files_as_windows_saves_them_just_work(encoding):
    text = '{"do": "new", "players": 2}\r\n\r\n{"do": "actions"}\r\n'
    assert [list(reply) for reply in converse(text.encode(encoding))] == [["position"], ["actions"]]


def test_each_reply_is_flushed_before_the_next_request():
    with subprocess.Popen(COMMAND, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        for request, key in (({"do": "new", "players": 3}, "position"), ({}, "error")):
            process.stdin.write(json.dumps(request).encode() + b"\n")
            process.stdin.flush()
            assert key in json.loads(process.stdout.readline())
    assert process.returncode == 0
