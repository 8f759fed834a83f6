"""What every game must do: the field game, and each table game that ships."""

import json
import random
from dataclasses import fields, is_dataclass

import pytest

from components.world import PUBLIC
from game.conformance.checked_game import CheckedGame
from game.conformance.checks import CHECKS
from game.conformance.field import FieldSubject
from game.conformance.table import TableSubject
from game.formats.records import Records
from game.formats.replay_files import open_any_replay
from levels.table_games import game_texts
from systems.field.round import IllegalActionError, Round
from systems.table.table import IllegalChoiceError
from tests.fields import other_secrets

KINDS = {
    "field": FieldSubject(),
    **{name: TableSubject(text) for name, text in game_texts().items()},
}


@pytest.fixture(params=[(name, size) for name in KINDS for size in ("few", "many")], ids="-".join)
def setting(request):
    name, size = request.param
    return KINDS[name], KINDS[name].sizes[size == "many"]


def walk(kind, game, rng):
    """Yields each move just before it is played."""
    while moves := kind.moves(game):
        assert game.depth < 3000
        yield (move := rng.choice(moves))
        game.push(move)


@pytest.mark.parametrize("check", ["determinism", "save and load", "secrecy"])
def test_it_passes_the_checks_that_mods_must(setting, check):
    run = CheckedGame(*setting, seed=2)
    CHECKS[check](run)
    assert run.game.depth > 5


def test_it_ends_with_a_result_and_then_takes_no_move(setting):
    kind, players = setting
    game = kind.new(players, 1)
    last = list(walk(kind, game, random.Random(1)))[-1]
    assert game.result.winner in (None, *range(players))
    with pytest.raises((IllegalActionError, IllegalChoiceError)):
        kind.play(game, last)
    assert kind.new(players, 4).position() != kind.new(players, 8).position()


def test_undo_goes_all_the_way_back_and_changes_no_luck(setting):
    kind, players = setting
    game = kind.new(players, 2)
    history = [(game.world.state(), move) for move in walk(kind, game, random.Random(2))]
    end = game.world.state()
    for state, _ in reversed(history):
        game.undo()
        assert game.world.state() == state
    for _, move in history:
        game.push(move)
    assert game.world.state() == end


def test_hidden_cards_are_blank_and_secrets_change_nothing_that_a_bot_does(setting):
    kind, players = setting
    game, rng = kind.new(players, 5), random.Random(5)
    for _ in walk(kind, game, rng):
        mover = kind.mover(game)
        for viewer in (PUBLIC, mover, rng.randrange(players)) if game.depth % 4 == 3 else ():
            seen = game.view(viewer)
            if isinstance(kind, TableSubject):
                others = (seat for n, seat in enumerate(seen.seats) if n != viewer)
                hands = (seat.hand for seat in others if not seat.open_hand)
                assert not any(map(any, (seen.deck, *hands)))
                other = kind.with_other_secrets(game, viewer, rng)
            else:
                other = Round(other_secrets(rng, game.position(), viewer), game.options)
            assert other.view(viewer) == seen
            if viewer == mover and game.depth % 20 == 3 and players == 2:
                assert (
                    kind.bot_move(other, "easy") == kind.bot_move(game, "easy") in kind.moves(game)
                )


def test_views_cannot_be_changed(setting):
    def frozen(value):
        if is_dataclass(value):
            return (
                all(frozen(getattr(value, f.name)) for f in fields(value))
                and hash(value) is not None
            )
        if isinstance(value, tuple):
            return all(map(frozen, value))
        return isinstance(value, str | bytes | int | None)

    kind, players = setting
    game = kind.new(players, 6)
    assert all(
        frozen(game.view(0))
        for _ in zip(range(20), walk(kind, game, random.Random(6)), strict=False)
    )


def test_its_replay_is_small_json_plays_back_and_is_counted(setting, tmp_path):
    kind, players = setting
    game, path, records = kind.new(players, 7), tmp_path / "replay.json", Records()
    moves = tuple(map(str, walk(kind, game, random.Random(7))))
    path.write_bytes(kind.file(players, 7, moves, game.result))
    assert json.loads(path.read_text("utf-8"))["result"] == {"winner": game.result.winner}
    assert path.stat().st_size < 20_000
    replay = open_any_replay(path)
    stored = json.loads(path.read_bytes())
    assert kind.rerun(stored) == game.position()
    records.count(replay)
    assert [record.rounds for record in records.ranking()] == [1] * players
    with pytest.raises(ValueError, match="is against the rules"):
        kind.rerun(stored | {"moves": ["fly", *moves]})
