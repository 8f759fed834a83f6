"""Saves and replays whose mods have changed since they were written."""

import json
import shutil
from pathlib import Path

import pytest

from components.lobby import HouseRules
from components.world import EVERYTHING, PUBLIC
from game.base.mod_errors import ModChangedError, ModError
from game.cli.main import main
from game.formats.field.party_saves import SavedParty
from game.formats.field.replays import FieldReplay
from game.formats.rescuing import rescued_replay, rescued_save
from game.formats.table.replays import TableReplay
from game.rounds.narration import a_role
from game.session.party.session import PartySession
from game.session.table.session import TableSession
from tests.mod_updates import DEARER, FEWER, edit, pay, play_on, pot_table, stored, toll_party
from tests.modding import marked, start, write

SAMPLES = Path(__file__).parents[2] / "samples"
GREEDY = ("pot.gems + now.amount", "pot.gems + now.amount + 1")
RENAME = """
def migrate(saved, old_version):
    assert old_version == "1.0"
    for extra in saved["extras"]:
        if "toll:paid" in extra["has"]:
            extra["has"]["toll:given"] = {"coins": 10 * extra["has"].pop("toll:paid")["coins"]}
"""


def resumed(save):
    return PartySession.resumed(SavedParty.read(save), HouseRules())


def held(view, kind):
    return [dict(p.values) for extra in view.extras for p in extra.parts if p.kind == kind]


def coins(party, kind="toll:paid"):
    return [it["coins"] for it in held(party.round.view(EVERYTHING), kind)]


@pytest.mark.parametrize(("version", "note"), [(2, "Every move still"), (3, "the same as before")])
def test_a_comment_changes_nothing_but_the_note(tmp_path, version, note):
    path, party = toll_party(tmp_path)
    save = stored(party, version=version)
    edit(path, more="# A comment.")
    again = resumed(save)
    assert again.round.view(EVERYTHING) == party.round.view(EVERYTHING)
    assert "“toll” has been edited" in again.notices[0] and note in again.notices[0]
    assert again.can_take_back == party.can_take_back
    assert resumed(stored(again)).notices == []


@pytest.mark.parametrize("version", [2, 3])
def test_a_table_opens_after_a_comment(tmp_path, version):
    path, table = pot_table(tmp_path)
    save = stored(table, version=version)
    edit(path, more="# A comment.")
    again = TableSession.read(save)
    assert again.seat_of(0).view() == table.seat_of(0).view()
    assert "“pot” has been edited" in again.notices[0]


def test_the_sample_of_version_2_opens_with_its_mod_edited(tmp_path):
    write(shutil.copytree(SAMPLES / "mod-1", tmp_path / "mod-1") / "more.py", "# A comment.")
    start(tmp_path / "mod-1")
    save = json.loads((SAMPLES / "party-2.json").read_text("utf-8"))
    assert resumed(save).round.moves == save["replay"]["moves"]


def test_a_new_field_and_a_new_component_are_filled_in(tmp_path):
    path, party = toll_party(tmp_path)
    save = stored(party)
    begin = ("        for gang in", "        world.put(Bank(7))\n        for gang in")
    more = "@api.component\nclass Bank:\n    coins: int"
    edit(path, ("coins: int", "coins: int\n    debts: tuple = (1, 2)"), begin, more=more)
    again = resumed(save)
    assert held(again.round.view(EVERYTHING), "toll:paid") == [{"coins": 3, "debts": (1, 2)}] * 2
    assert coins(again, "toll:bank") == [7]


@pytest.mark.parametrize("change", [DEARER, FEWER])
def test_a_party_goes_on_from_the_saved_position(tmp_path, change):
    path, party = toll_party(tmp_path)
    save = stored(party)
    edit(path, change)
    with pytest.raises(ModChangedError, match="toll"):
        resumed(save)
    rescue = rescued_save(save)
    again = resumed(stored(rescue.contents))
    assert (rescue.moves_kept, rescue.lost, again.notices) == (None, (), [])
    assert again.round.view(EVERYTHING) == party.round.view(EVERYTHING)
    assert again.lobby.people == party.lobby.people


def test_migrate_rewrites_the_position_and_play_goes_on(tmp_path):
    path, party = toll_party(tmp_path)
    save = stored(party)
    edit(path, ("Paid", "Given"), ('"1.0"', '"2.0"'))
    assert rescued_save(save).lost == ("toll:paid",)
    edit(path, more=RENAME)
    rescue = rescued_save(save)
    again = resumed(stored(rescue.contents))
    again.resume()
    pay(again, 1)
    assert (rescue.lost, coins(resumed(stored(again)), "toll:given")) == ((), [31, 30])


def test_a_migrate_that_fails_is_named_at_its_line(tmp_path):
    path, party = toll_party(tmp_path)
    save = stored(party)
    edit(path, DEARER, more="def migrate(saved, old_version):\n    saved['nothing']  # here")
    with pytest.raises(ModError) as caught:
        rescued_save(save)
    assert caught.value.where.line == marked(path)


def test_a_rule_that_is_called_migrate_is_left_alone(tmp_path):
    path, party = toll_party(tmp_path)
    save = stored(party)
    edit(path, DEARER, more="def migrate(world, turn):\n    world.one(api.Field)")
    assert coins(resumed(stored(rescued_save(save).contents))) == [3, 3]


def test_an_older_party_goes_on_from_the_last_move_that_is_allowed(tmp_path):
    path, party = toll_party(tmp_path)
    save = stored(party, version=2)
    edit(path, FEWER)
    with pytest.raises(ModChangedError, match="turn 5"):
        resumed(save)
    rescue = rescued_save(save)
    assert (rescue.moves_kept, rescue.moves) == (4, 6)
    assert coins(resumed(stored(rescue.contents))) == [2, 2]


@pytest.mark.parametrize("version", [2, 3])
def test_a_round_that_has_been_scored_keeps_its_result(tmp_path, version):
    path, party = toll_party(tmp_path)
    party.resign("Ann")
    save = stored(party, version=version)
    edit(path, FEWER)
    again = resumed(stored(rescued_save(save).contents))
    assert again.round.view(PUBLIC).result == party.round.view(PUBLIC).result is not None
    assert again.lobby.people == party.lobby.people


def test_a_table_goes_on_from_the_saved_position_with_the_same_cards_and_dice(tmp_path):
    path, table = pot_table(tmp_path)
    save = stored(table)
    edit(path, GREEDY)
    with pytest.raises(ModChangedError):
        TableSession.read(save)
    again = TableSession.read(stored(rescued_save(save).contents))
    assert again.replay().reached == table.replay().reached
    play_on(again, 500)
    ended = TableReplay.read(stored(again.finished[0]))
    assert ended.play_through()[0].result == again.replay().result is not None


@pytest.mark.parametrize("version", [2, 3])
def test_migrate_can_reword_a_table_game(tmp_path, version):
    path, table = pot_table(tmp_path)
    save = stored(table, version=version)
    shutil.rmtree(path.parent / "games")
    edit(path, ("take the pot", "grab the pot"))
    with pytest.raises(ModChangedError):
        TableSession.read(save)
    edit(path, more="def migrate(s, v):\n    s['game'] = s['game'].replace('take the', 'grab the')")
    again = TableSession.read(stored(rescued_save(save).contents))
    assert again.seat_of(0).view().seats == table.seat_of(0).view().seats
    play_on(again, 500)
    assert again.replay().result is not None


@pytest.mark.parametrize(("change", "kept"), [(DEARER, 7), (FEWER, 4)])
def test_a_replay_can_be_watched_as_far_as_it_still_plays(tmp_path, change, kept):
    path, party = toll_party(tmp_path)
    party.resign("Ann")
    replay = stored(party.finished[0])
    edit(path, change)
    with pytest.raises(ModChangedError):
        FieldReplay.read(replay).check()
    part = rescued_replay(replay).contents
    assert (len(part.history().moves), part.over) == (kept, True)


def test_a_table_replay_can_be_watched_as_far_as_it_still_plays(tmp_path):
    path, table = pot_table(tmp_path, 500)
    replay = stored(table.finished[0])
    edit(path, GREEDY)
    with pytest.raises(ModChangedError):
        TableReplay.read(replay).check()
    part = rescued_replay(replay).contents
    assert part.over and 0 < len(part.choices()) <= len(table.moves)


def test_the_commands_say_what_has_changed(tmp_path, capsys):
    path, party = toll_party(tmp_path)
    save = write(tmp_path / "save.json", json.dumps(stored(party)))
    party.resign("Ann")
    replay = write(tmp_path / "replay.json", json.dumps(stored(party.finished[0])))

    def run(*words):
        return main([*map(str, words), "--mod", str(path)]), "".join(capsys.readouterr())

    edit(path, more="# A comment.")
    for words in (("check", save), ("check", replay), ("review", replay)):
        status, said = run(*words)
        assert (status, "comes out the same as before" in said) == (0, True), said
    edit(path, FEWER)
    status, said = run("check", save)
    assert (status, "go on from where you stopped" in said, "toll:pay" in said) == (2, True, False)
    for words in (("replay",), ("review",), ("record", "--out", tmp_path / "a.gif")):
        status, said = run(*words, replay)
        assert (status, "allow 4 of its 7 moves" in said) == (2, True), said


@pytest.mark.parametrize("told", ["an archer", "a puffball", "a unicorn", "an heir", "an urchin"])
def test_a_role_gets_the_article_that_its_sound_needs(told):
    assert a_role(f"odd:{told.split()[1]}").lower() == told
