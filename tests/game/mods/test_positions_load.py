"""Whatever a mod does through the documented calls, its position and its save load again."""

from contextlib import suppress
from random import Random

import pytest

from components.events import Tunnelled
from components.field import Mushroom
from components.tiles import mask_of
from components.world import EVERYTHING
from game.base.mod_errors import ModError
from game.formats.field.notation import position_json
from game.formats.field.positions import read_position
from game.formats.refitting import as_read
from game.formats.rescuing import rescued_save
from game.formats.table.games import deal_teams, find_game, new_table
from game.formats.table.positions import read_table, table_json
from game.mods.plugins import rules_of
from levels.table_games import game_texts
from systems.field.rules import Choice
from tests.fields import play
from tests.mod_updates import begun_party, edit, play_on, pot_table, stored
from tests.modding import modded, one_file, start, with_system

TOP = """
import numpy

@api.component
class Note:
    gang: int
    value: object

@api.component
class Slick:
    pass

def pick(world, items):
    items = list(items)
    return items[api.roll(world, len(items))] if items else None

def deep(depth):
    return (deep(depth - 1),) if depth else ()

VALUES = (None, True, -1, 2**70, 0.5, 2.0, float("inf"), "é\\n", (), deep(12))
"""
BEFORE = """
gangs = world.one(api.Field).gangs
gang, role = pick(world, world.one(api.Standing).gangs), pick(world, turn.rules.roles)
ground, taken = world.layers[api.Ground].all, world.layers[api.Mushroom].all
free = pick(world, api.tiles_of(api.without(ground, taken)))
tile = pick(world, api.tiles_of(ground))
used = pick(world, {at.tile for kind in (api.Home, api.Patch, api.Trap, api.Mushroom)
                    for _, at, _ in world.query(api.At, kind)} or [tile])
cap = pick(world, [entity for entity, _ in world.every(api.Mushroom)])
note = Note(gang, pick(world, VALUES))
"""
CALLS = {
    "restock": "api.restock(world, gang, role, pick(world, (-3, -1, 1, 9)))",
    "restock by numpy": "api.restock(world, gang, role, numpy.int64(1))",
    "change_ground": "api.change_ground(world, turn.rules, used, pick(world, turn.rules.grounds))",
    "move": "cap and api.move(world, turn, world.get(cap, api.At).tile, free)",
    "spawn a mushroom": "world.spawn(api.Mushroom(gang), api.Role(role), api.At(free))",
    "spawn a trap": "world.spawn(api.Trap(gang), api.At(used))",
    "spawn a patch": "world.spawn(api.Patch(gang), api.At(used))",
    "spawn off the field": "world.spawn(note, api.At(pick(world, (9, 13, 14 * 16))))",
    "spawn nowhere": "world.spawn(note)",
    "despawn": "cap and world.despawn(cap)",
    "set a role": "cap and world.set(cap, api.Role(role))",
    "set a gang": "cap and world.set(cap, api.Mushroom(gang))",
    "freeze": "cap and world.set(cap, api.Frozen())",
    "set a home": "world.set(world.on(tile, api.Ground), api.Home(gang))",
    "remove a home": "world.remove(world.on(used, api.Ground), api.Home)",
    "set leaders": "world.set(gangs[gang], api.Leaders(pick(world, (1, 3, 7))))",
    "set a component": "world.set(pick(world, [*dict(world.every(api.At)), *gangs]), note)",
    "put a component": "world.put(note)",
    "choose the mover": "world.put(api.Progress(world.one(api.Progress).turn, gang))",
    "shuffled": "world.put(Note(gang, api.shuffled(world, range(4))))",
}
MORE = (
    "rules.add_role('odd:imp', 2); rules.secrets.reveal(Note); "
    "rules.add_ground('x', api.Soft(), Slick(), name='odd:oil', share=0.1); "
    "rules.add_drop('odd:imp', Note, lambda w, g, at: w.spawn(Note(g, 0), api.At(at))); "
)
ALSO_AT_SETUP = "rules.schedule.add('setup', 'odd:first', Odd())"


def play_and_reload(path, seed, turns):
    """Play at random, and load each position. Then load the save, and go on from it as well."""
    rules, party, luck = rules_of(start(path)), begun_party(seed), Random(seed)
    assert party.round.mods, party.next_field.fault
    for _ in range(turns):
        if party.mover is not None:
            seat = party.seat_of(party.mover)
            with suppress(ModError):  # it is taken back
                seat.submit(luck.choice(seat.asked().answers), seat.version)
        position = party.round.view(EVERYTHING)
        loaded = read_position(as_read(position_json(position)), rules)
        assert position_json(loaded) == position_json(position)
        assert loaded.gangs == position.gangs
    assert party.round.moves
    party.check_saveable()
    save = stored(party)
    edit(path, more="# A comment.")
    assert party.snapshot().read(save).history().view(EVERYTHING).gangs == position.gangs
    assert rescued_save(save).contents.history().view(EVERYTHING).gangs == position.gangs
    return position


@pytest.mark.parametrize("call", CALLS)
def test_each_call_leaves_a_position_that_loads(tmp_path, call):
    path = with_system(tmp_path, "end", BEFORE + CALLS[call], TOP, MORE + ALSO_AT_SETUP)
    play_and_reload(path, seed=1, turns=6)


@pytest.mark.parametrize("seed", range(3))
def test_so_do_the_calls_at_random(tmp_path, seed):
    lines = (f"if api.roll(world, 3) == 0: {call}" for call in CALLS.values())
    body = "".join(f"{BEFORE}{line}" for line in lines)
    play_and_reload(with_system(tmp_path, "end", body, TOP, MORE + ALSO_AT_SETUP), seed, turns=10)


@pytest.mark.parametrize("winner", [None, 0, 1])
def test_a_round_that_a_mod_ends_loads(tmp_path, winner):
    body = f"world.put(api.Standing((0,)))\napi.end_round(world, turn, {winner})"
    assert play_and_reload(with_system(tmp_path, "end", body), 1, 1).result.winner == winner


def test_a_trapper_can_be_swapped_for_a_stumpling(tmp_path):
    body = "api.restock(world, 0, api.TRAPPER, -1)\napi.restock(world, 0, api.STUMPLING, 1)"
    position = play_and_reload(with_system(tmp_path, "setup", body), 1, 1)
    assert dict(position.gangs[0].reserve)["trapper"] == 0


def test_every_position_at_a_table_loads(tmp_path):
    _, session = pot_table(tmp_path, 0)
    while not session.over:
        play_on(session, 1)
        replay = session.replay()
        table = read_table(as_read(replay.reached), replay.game, replay.teams)
        assert table.position() == replay.play_through()[0].position()
        assert table_json(table) == replay.reached


@pytest.mark.parametrize("name", game_texts())
def test_a_position_of_each_game_goes_on_the_same_once_it_is_loaded(name):
    game, luck = find_game(name), Random(1)
    teams = deal_teams(game, [None] * game.players[0], "1")
    table = new_table(game, teams, "1")
    for _ in range(25):
        if table.question is not None:
            loaded = read_table(as_read(table_json(table)), game, teams)
            answer = luck.choice(table.question.choices)
            assert loaded.push(answer) == table.push(answer)
            assert loaded.position() == table.position()


def test_where_with_no_value_gives_every_such_tile():
    round_ = modded("5 | S0 . L1\n c d e")
    choice = Choice(round_.world, round_.rules, 0, 0)
    assert choice.where(Mushroom) == mask_of(round_.view(0).caps()) != 0


def test_a_mods_mouth_is_tunnelled_through(tmp_path):
    code = "def plugin(rules):\n    rules.add_ground('i', api.Mouth(), name='well:well')"
    round_ = modded("5 | iS0 . . i\n c d e f", one_file(tmp_path, "well", code))
    assert Tunnelled in map(type, play(round_, "tunnel c5 f5").events(None))
