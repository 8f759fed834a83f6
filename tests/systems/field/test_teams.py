"""Allies never harm each other, share their sight and win together."""

import ast
import json
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

from components.actions import PASS
from components.events import Allied, Ended, LeftTeam
from components.field import Dusk, Options, Result, Teams
from components.presets import CHARGE, PRESETS, TWO_AGAINST_TWO
from components.tiles import column_row
from components.world import EVERYTHING, PUBLIC
from game import api
from game.base.errors import BadInputError
from game.bots.field.chances import winning_chances
from game.bots.field.hints import hint
from game.bots.field.levels import choose
from game.bots.field.memory import Memory
from game.formats.field.actions import read_action
from game.formats.field.notation import position_json
from game.formats.field.positions import read_position
from game.rounds.event_json import event_json
from game.rounds.history import RoundHistory
from game.rounds.last_turn import why_it_ended
from game.rounds.narration import narrate
from levels.diagram import diagram
from systems.field.core import CORE, core_rules
from systems.field.mechanics import two_against_two
from systems.field.previews import Previewer
from systems.field.round import Round
from systems.field.threats import ThreatSearch
from systems.field.traits import chill, keen_sight, own_pores
from tests.fields import at, caps, dead, melee, play

PAIRS = Teams(((0, 2), (1, 3)))
NAMES = ("Ana", "Ben", "Cy", "Di")
WEB = "6 | S0 . .\n5 | T0 . {}\n4 | S0 . .\n d e f"  # a step to e5 keeps the web


def paired(picture, leaders=(2, 2, 2, 2), **changes):
    return replace(diagram(picture, gangs=4, leaders=leaders), teams=PAIRS, **changes)


def without_gangs(position, *fallen):
    def cleared(gang):
        reserve = tuple((role, 0) for role, _ in gang.reserve)
        return replace(gang, out=True, homes=(), reserve=reserve, leaders=0)

    gangs = (cleared(it) if n in fallen else it for n, it in enumerate(position.gangs))
    return replace(position, gangs=tuple(gangs))


@pytest.mark.parametrize(
    ("picture", "move", "optional_rules"),
    [
        (WEB.format("S{}"), "step d5 e5", ()),
        ("5 | L0 . T{}\n d e f", "step d5 e5", ()),
        ("5 | S0 . T{}\n d e f", "step d5 e5", (CHARGE,)),
    ],
    ids=["snare", "pores", "charge"],
)
def test_what_kills_an_enemy_spares_an_ally_and_the_preview_knows(picture, move, optional_rules):
    for gang, victims in ((1, "f5"), (2, "")):
        round_ = Round(paired(picture.format(gang), optional_rules=optional_rules))
        preview = Previewer(round_.view(0), Options()).preview(read_action(move, round_))
        assert dead(play(round_, move)) == victims
        assert len(preview.fates) == bool(victims)


def test_only_an_enemy_cuts_a_link_and_allies_do_not_link():
    def strengths(gang):
        view = paired(f"5 | S0 S{gang} S0\n d e f")
        return [it.strength for it in Previewer(view, Options()).groups]

    assert (strengths(1), strengths(2)) == ([], [2])


@pytest.mark.parametrize(("gang", "after"), [(1, "Se5*"), (2, "Se5")])
def test_a_trap_freezes_only_an_enemy(gang, after):
    round_ = play(Round(paired(f"5 | S0 t{gang}\n d e")), "step d5 e5")
    assert caps(round_, 0) == after
    assert bool(round_.position().gangs[gang].traps) == (gang == 2)


def test_allies_share_their_sight_so_they_never_bump():
    round_ = Round(paired("5 | S0 gT2 mt2\n4 | gS1 . .\n d e f"))
    assert [caps(round_, 2, viewer) for viewer in (0, 1, 3, PUBLIC)] == ["Te5", "", "", ""]
    assert [round_.view(it).gangs[2].traps for it in (0, 1)] == [(at("f5"),), ()]
    offered = set(map(str, round_.actions()))
    assert "step d5 d4" in offered
    assert "step d5 e5" not in offered


def test_the_traits_of_roles_know_allies_too():
    def traits(rules):
        chill.add(rules, "test", ["trapper"])
        own_pores.add(rules, "test", ["stumpling"])
        keen_sight.add(rules, {"trapper": 2})

    def after_a_step(picture):
        return play(Round(paired(picture), rules=core_rules(traits)), "step d5 e5")

    assert [caps(after_a_step(f"5 | T0 . T{it}\n d e f"), 0) for it in (1, 2)] == ["Te5*", "Te5"]
    assert [dead(after_a_step(f"5 | S0 . T{it}\n d e f")) for it in (1, 2)] == ["f5", ""]
    watching = after_a_step("5 | T0 . . gS1\n d e f g")
    assert [caps(watching, 1, viewer) for viewer in (0, 2, PUBLIC)] == ["Sg5", "Sg5", ""]


def test_a_hand_over_is_not_skipped_while_an_ally_hides():
    def nothing_to_hide(gang):
        history = RoundHistory(paired(f"5 | T{gang} g\n d e", to_move=gang))
        history.play(read_action("step d5 e5", Round(history.opening)), gang)
        known, view = history._public_knowledge(), history.view(PUBLIC)
        return not replace(known, bumped=(False,) * 4, traps=(0,) * 4).may_hold_secret(view, 0)

    assert (nothing_to_hide(1), nothing_to_hide(2)) == (True, False)


def test_an_ally_is_no_threat_and_no_danger():
    for gang in (1, 2):
        view = paired(f"5 | S0 . L{gang}\n d e f")
        assert bool(ThreatSearch(view, 0, Options()).advance()) == (gang == 1)
        assert bool(Previewer(view, Options()).dangers(0)) == (gang == 1)


def test_the_last_team_wins_with_its_fallen_member():
    history = RoundHistory(without_gangs(paired(WEB.format("L1"), (2, 1, 1, 1)), 2, 3))
    story = history.play(read_action("step d5 e5", Round(history.opening)), 0)[PUBLIC]
    assert story.after.result == Result(0, (2,))
    assert narrate(story, NAMES)[-1].text == "Ana and Cy win the round"
    assert "caught Ben’s last leader" in why_it_ended(story, NAMES, Options())
    assert event_json(story.events[-1]) == {"kind": "ended", "winner": 0, "winners": (0, 2)}
    assert event_json(Ended(1)) == {"kind": "ended", "winner": 1}


def test_the_winner_that_old_programs_see_is_one_that_stands():
    round_ = Round(without_gangs(paired("5 | L2\n d", to_move=1), 0, 3))
    round_.resign(1)
    assert (round_.result.winner, round_.result.winners) == (2, (0, 2))
    assert winning_chances(round_) == (1, 0, 1, 0)
    assert read_position(position_json(round_.position()), CORE) == round_.position()


@pytest.mark.parametrize(("leaders", "winners"), [((1, 2, 2, 2), (1, 3)), ((2, 2, 1, 1), ())])
def test_the_turn_limit_adds_up_a_teams_leaders(leaders, winners):
    round_ = play(Round(paired("5 | S0\n d", leaders), Options(turn_limit=1)), "pass")
    assert round_.result.winners == winners


@pytest.mark.parametrize(
    ("picture", "winners"),
    [
        ("6 | L0 . L2\n5 | . L3 .\n4 | L1 . .\n d e f", (1, 3)),
        ("6 | L0 . L2\n5 | . . .\n4 | L1 . .\n d e f", (0, 2)),
    ],
)
def test_at_nightfall_a_team_holds_the_middle_or_counts_its_mushrooms(picture, winners):
    round_ = play(Round(paired(picture, dusk=Dusk(3, 1))), "pass")
    assert round_.result.winners == winners


def test_losing_a_last_leader_loses_the_round_only_with_no_ally_left():
    position = paired("6 | . . S1\n5 | L0 . T1\n d e f", (1, 2, 2, 2))
    for view, lost in ((position, False), (without_gangs(position, 2), True)):
        step = read_action("step d5 e5", Round(view))
        assert Previewer(view, Options()).blunder(step).loses_round == lost


def with_verb(perform, **settings):
    def plugin(rules):
        rules.add_action("test:do", lambda choice: [api.Action("test:do")], perform)

    return Round(diagram("5 | L0 . S1\n d e f", **settings), rules=core_rules(plugin))


def test_gangs_can_ally_and_part_in_the_middle_of_a_round():
    def switch(world, turn):
        if turn.gang == 0:
            api.ally(world, turn, 0, 1)
        else:
            api.leave_team(world, turn, turn.gang)

    round_ = play(with_verb(switch, gangs=3), "test:do")
    assert round_.events(PUBLIC) == [Allied((0, 1))]
    assert dead(play(round_, "step f5 e5", "pass", "pass")) == ""
    play(round_, "test:do")
    assert (round_.events(PUBLIC)[0], dead(round_)) == (LeftTeam(1), "e5")
    round_.undo()
    assert round_.view(PUBLIC).teams == Teams(((0, 1),))


def test_an_alliance_that_leaves_no_enemy_ends_the_round():
    round_ = play(with_verb(lambda world, turn: api.ally(world, turn, 0, 1)), "test:do")
    assert (round_.result.winners, round_.to_move, round_.turn) == ((0, 1), None, 1)


def test_a_mod_can_name_several_winners_but_only_real_gangs():
    round_ = with_verb(lambda world, turn: api.end_round(world, turn, 2, 0), gangs=3)
    assert play(round_, "test:do").result.winners == (0, 2)
    with pytest.raises(ValueError, match="0 to 1, not 2"):
        play(with_verb(lambda world, turn: api.ally(world, turn, 0, 2)), "test:do")


def test_a_round_cannot_start_as_one_team():
    class Everyone(api.System):
        def process(self, world, turn):
            api.ally(world, turn, 0, 1)

    rules = core_rules(lambda rules: rules.schedule.add("setup", "test:all", Everyone()))
    with pytest.raises(ValueError, match="every gang in one team"):
        Round.new(2, 1, rules=rules)


@pytest.mark.parametrize("preset", PRESETS)
def test_two_against_two_pairs_opposite_corners_and_is_stored(preset):
    position = Round.new(4, 3, optional_rules=(*PRESETS[preset], TWO_AGAINST_TWO)).position()
    assert (position.teams, position.extras) == (PAIRS, None)
    for one, other in PAIRS.groups:
        here, there = (column_row(position.gangs[it].homes[0]) for it in (one, other))
        assert all(abs(a - b) > position.size // 2 for a, b in zip(here, there, strict=True))
    written = json.loads(json.dumps(position_json(position)))
    assert (written["preset"], written["optional_rules"]) == (preset, [TWO_AGAINST_TWO])
    assert read_position(written, CORE) == position


def test_two_against_two_uses_only_what_a_mod_can():
    tree = ast.parse(Path(two_against_two.__file__).read_text("utf-8"))
    used = {it.name for node in tree.body if type(node) is ast.ImportFrom for it in node.names}
    assert used - set(api.__all__) == {"TWO_AGAINST_TWO"}  # which is only the rule's name


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"teams": [[0, 4]]}, 'a gang in "teams"'),
        ({"teams": [[0, 1], [1, 2]]}, "twice"),
        ({"teams": [[0]]}, "two gangs or more"),
        ({"teams": [[0, 1, 2, 3]]}, "only one team"),
        ({"to_move": None, "result": {"winner": 0, "winners": [1, 2]}}, '"winners" must list'),
        ({"to_move": None, "result": {"winner": 0, "winners": [0, 9]}}, 'each of "winners"'),
        ({"to_move": None, "result": {"winner": None, "winners": [1]}}, '"winners" must list'),
    ],
)
def test_impossible_teams_and_winners_are_refused(change, message):
    with pytest.raises(BadInputError, match=message):
        read_position(position_json(paired("5 | S0\n d")) | change, CORE)


def test_nobody_is_killed_by_an_ally_in_random_melees():
    luck, deaths = Random(1), 0
    for _ in range(8):
        history = RoundHistory(replace(melee(luck, 4), teams=PAIRS, optional_rules=(CHARGE,)))
        while len(history.turns) < 8 and (gang := history.view(PUBLIC).to_move) is not None:
            for fate in history.play(luck.choice(history.actions(gang)), gang)[EVERYTHING].fates:
                assert not PAIRS.allied(fate.gang, fate.killer)
                deaths += 1
    assert deaths > 20


@pytest.mark.parametrize("level", ["easy", "normal"])
def test_a_bot_takes_the_enemys_leader_and_not_its_allys(level):
    view = paired("7 | . L2 . . .\n6 | . . S0 . .\n5 | . . . . L1\n4 | . . S0 . .\n b c d e f")
    round_ = Round(view)
    round_.play(choose(level, Memory(0, view), "seed"))
    assert dead(round_) == "e5 f5"  # the stumpling is spent on it


def test_a_bot_saves_its_allys_last_leader():
    """It could take a trapper, but takes the stumpling that would help to catch that leader."""
    picture = """
        6 | .  .  . S1 . .
        5 | .  L0 . .  . L2
        4 | .  .  . .  . .
        3 | T3 .  . .  . T1
            a  b  c d  e f
    """
    view = paired(picture, (2, 2, 1, 2))
    round_ = Round(view)
    assert ThreatSearch(view, 2, Options()).advance()
    round_.play(choose("normal", Memory(0, view), "seed"))
    assert not ThreatSearch(round_.position(), 2, Options()).advance()


def test_allies_have_one_chance_between_them():
    chances = winning_chances(Round(paired("5 | S0\n d", (2, 1, 2, 1))), PASS)
    assert chances[0] == chances[2] > 0.9
    assert chances[1] == chances[3] == pytest.approx(1 - chances[0])


def test_a_hint_is_given_in_two_against_two():
    view = paired("6 | S0 . .\n5 | . . L1\n4 | S0 . L2\n d e f", (2, 1, 2, 2))
    action, reason = hint(Memory(0, without_gangs(view, 3)), "seed", Options())
    assert "F5" in reason.upper()
    assert play(Round(without_gangs(view, 3)), str(action)).result.winners == (0, 2)
