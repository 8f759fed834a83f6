import random
from dataclasses import dataclass

import pytest

from components.field import Mushroom, Options, Result
from components.tiles import tiles_of
from game.bots.field.hints import hint
from game.bots.field.levels import LEVELS, choose
from game.bots.field.memory import Memory
from game.bots.field.thinking import HUNT_TURNS, deliberate
from game.formats.field.notation import position_json
from game.session.referee import Referee
from game.session.simulation import Simulation
from levels.diagram import diagram
from levels.puzzles import puzzle_book
from systems.engine.world import System
from systems.field.core import CORE, core_rules
from systems.field.round import Round
from tests.fields import at, melee, other_secrets, start

FREE_LEADER = """
5 | .  .  L1
3 | L0 S0 .
    c  d  e"""
IN_DANGER = """
7 | .  .  .  T1
6 | .  .  S1 .
4 | L0 .  .  .
    c  d  e  f"""


def memory_of(picture, **settings):
    return Memory(0, start(picture, **settings).view(0))


@pytest.mark.parametrize("level", LEVELS)
def test_every_level_takes_a_free_leader(level):
    round_ = start(FREE_LEADER)
    round_.play(choose(level, memory_of(FREE_LEADER), "1"))
    assert [gang.leaders for gang in round_.position().gangs] == [2, 1]


def hangs_its_leader(level, seed):
    round_ = start(IN_DANGER)
    round_.play(choose(level, memory_of(IN_DANGER), str(seed)))
    for reply in round_.actions():
        round_.push(reply)
        if round_.position().gangs[0].leaders < 2:
            return True
        round_.undo()
    return False


def test_only_easy_leaves_its_leader_to_be_taken():
    assert any(hangs_its_leader("easy", seed) for seed in range(20))
    assert not any(hangs_its_leader("normal", seed) for seed in range(10))
    assert not hangs_its_leader("hard", 0)
    assert not hangs_its_leader("expert", 0)


@pytest.mark.parametrize(
    ("level", "seeds"), [("easy", 9), ("normal", 9), ("hard", 3), ("expert", 3)]
)
@pytest.mark.slow_after(1)
def test_secrets_change_nothing_and_a_seed_repeats(level, seeds):
    for seed in range(seeds):
        rng = random.Random(seed)
        position = melee(rng, 2 + seed % 3)
        replies = []
        for world in (position, other_secrets(rng, position, position.to_move)):
            referee = Referee()
            referee.answer({"do": "load", "position": position_json(world)})
            replies.append(referee.answer({"do": "bot", "level": level, "seed": seed}))
            assert replies[-1]["action"] in referee.answer({"do": "actions"})["actions"]
        assert replies[0] == replies[1]


def test_undo_takes_back_what_a_bot_remembers():
    referee, request = Referee(), {"do": "bot", "level": "normal", "seed": 4}
    referee.answer({"do": "new", "players": 2, "seed": 2})
    actions = []
    for _ in range(24):
        actions.append(referee.answer(request)["action"])
        referee.answer({"do": "play", "action": actions[-1]})
    for action in reversed(actions[-8:]):
        referee.answer({"do": "undo"})
        assert referee.answer(request) == {"action": action}


def test_a_gang_with_fewer_than_five_can_be_played_against():
    position = position_json(diagram("5 | mL0 . . mS1 g\nc d e f g"))
    for gang in position["gangs"]:
        gang["reserve"] |= {"stumpling": 0, "trapper": 0}
    referee = Referee()
    referee.answer({"do": "load", "position": position})
    for level in LEVELS:
        assert "action" in referee.answer({"do": "bot", "level": level, "seed": 1})


@dataclass
class Quicksand(System):
    def process(self, world, turn):
        for spot in tiles_of(world.layers[Mushroom].all & 1 << at("d4")):
            turn.doomed[spot] = ("quicksand", spot)


def test_a_bot_follows_changed_rules():
    rules = core_rules(lambda rules: rules.schedule.add("doom", "test:quicksand", Quicksand()))
    memory = memory_of(FREE_LEADER, leaders=(1, 2))
    assert str(choose("normal", memory, "1")) == "step c3 d4"
    assert str(choose("normal", memory, "1", Options(), rules)) != "step c3 d4"


@pytest.mark.parametrize("bots", [("easy", "random"), ("normal", "easy")])
@pytest.mark.slow
def test_each_rung_beats_the_one_below(bots):
    results = [Simulation(bots, 0, 300).play(number)[0] for number in range(4)]
    assert results.count(Result(0)) >= 3


@pytest.mark.slow
def test_hard_solves_more_of_the_longest_puzzles_than_normal():
    """Each answer is proved in test_puzzles.py. Equal levels would solve equally many."""
    longest = [it for it in puzzle_book().values() if it.moves == 3][:12]  # from real games

    def solves(level, puzzle):
        memory = Memory(puzzle.position.to_move, puzzle.position)
        return str(choose(level, memory, "1")) == puzzle.answer

    normal, hard = (sum(solves(level, it) for it in longest) for level in ("normal", "hard"))
    assert hard > normal


def test_a_hint_gives_its_reason():
    action, reason = hint(memory_of(FREE_LEADER), "1", Options())
    assert (str(action), reason) == ("step c3 d4", "it takes the leader on e5")
    memory = Memory(0, Round(diagram(IN_DANGER)).view(0))
    assert hint(memory, "1", Options())[1] == "it gets your leader out of danger"


def test_a_normal_bot_stops_guarding_against_quiet_replies_only_when_a_crowds_round_drags():
    def looks_deeper(gangs, calm):
        memory = Memory(0, Round.new(gangs, 1).view(0), calm=calm)
        search = deliberate(LEVELS["normal"], memory, "1", Options(), CORE).search
        return search.left < LEVELS["normal"].positions

    assert looks_deeper(3, HUNT_TURNS - 1)
    assert not looks_deeper(3, HUNT_TURNS)
    assert looks_deeper(2, HUNT_TURNS)
