"""What every game must do: the field game, and each table game that ships."""

import json
import random
from dataclasses import asdict, fields, is_dataclass, replace

import pytest

from components.field import Options
from components.lobby import Person
from components.world import EVERYTHING, PUBLIC
from game.bots import levels as field_bots
from game.bots.memory import Memory
from game.bots.table import thinking as table_bots
from game.bots.table.guesses import guess
from game.match import replays as field_replays
from game.match.any_replay import open_any_replay
from game.match.records import Records
from game.match.table import replays as table_replays
from game.match.table.games import deal_teams, game_of
from game.stored_file import as_bytes
from levels.table_games import game_texts
from systems.field.round import IllegalActionError, Round
from systems.table.table import IllegalChoiceError, Table
from tests.fields import other_secrets

PEOPLE = tuple(Person(name, None, colour=0) for name in ("Ann", "Bo", "Cy", "Di", "Ed", "Flo"))


class Field:
    most, refusal, options = 4, IllegalActionError, Options(turn_limit=120)

    def new(self, players, seed):
        return Round.new(players, seed, self.options)

    def at(self, position):
        return Round(position, self.options)

    def mover(self, game):
        return game.to_move

    def moves(self, game):
        return game.actions()

    def play(self, game, move, viewer):
        game.play(move)
        return game.beats(viewer)

    def disguise(self, game, viewer, rng):
        return other_secrets(rng, game.position(), viewer)

    def bot(self, game):
        seat = game.to_move
        return field_bots.choose("easy", Memory(seat, game.view(seat)), "seed", self.options)

    def file(self, players, seed, moves, result):
        people = tuple(replace(person, colour=n) for n, person in enumerate(PEOPLE[:players]))
        opening = self.new(players, seed).position()
        replay = field_replays.Replay(str(seed), people, self.options, opening, moves, result)
        return as_bytes(field_replays.FORMAT, field_replays.replay_json(replay))

    def rerun(self, replay):
        return replay.bout().view(EVERYTHING)


class Cards:
    refusal = IllegalChoiceError

    def __init__(self, text):
        self.text, self.rules = text, game_of(text)
        self.most = self.rules.players[1]

    def teams(self, players, seed):
        return deal_teams(self.rules, [None] * players, str(seed))

    def new(self, players, seed):
        return Table.new(self.rules, self.teams(players, seed), str(seed))

    def at(self, position):
        return Table(self.rules, position)

    def mover(self, game):
        return game.question.seat

    def moves(self, game):
        return game.question.choices if game.question else ()

    def play(self, game, move, viewer):
        return game.play(move, viewer)

    def disguise(self, game, viewer, rng):
        """Every card that the viewer cannot see is dealt again."""
        real, seen = game.position(), game.view(viewer)
        other = guess(self.rules, seen, rng)
        assert all(
            seat.hand.count(None) == len(seat.hand)
            for n, seat in enumerate(seen.seats)
            if n != viewer
        )
        assert not any(seen.deck)
        return replace(other, question=real.question)

    def bot(self, game):
        return table_bots.choose("easy", self.rules, game.view(game.question.seat), "seed")

    def file(self, players, seed, moves, result):
        teams = self.teams(players, seed)
        replay = table_replays.TableReplay(
            str(seed), self.text, PEOPLE[:players], teams, moves, result
        )
        return as_bytes(table_replays.FORMAT, table_replays.replay_json(replay))

    def rerun(self, replay):
        table = replay.opening()
        for choice in replay.choices():
            table.push(choice)
        return table.position()


KINDS = {"field": Field(), **{name: Cards(text) for name, text in game_texts().items()}}


@pytest.fixture(params=[(name, size) for name in KINDS for size in ("few", "many")], ids="-".join)
def setting(request):
    name, size = request.param
    return KINDS[name], 2 if size == "few" else KINDS[name].most


def walk(kind, game, rng):
    """Yields each move just before it is played."""
    while moves := kind.moves(game):
        assert game.depth < 3000
        yield (move := rng.choice(moves))
        game.push(move)


def test_it_ends_with_a_result_and_then_takes_no_move(setting):
    kind, players = setting
    game = kind.new(players, 1)
    last = list(walk(kind, game, random.Random(1)))[-1]
    assert game.result.winner in (None, *range(players))
    with pytest.raises(kind.refusal):
        kind.play(game, last, PUBLIC)


def test_undo_is_exact_and_changes_no_luck(setting):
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


def test_a_seed_gives_one_game_whether_or_not_anyone_is_watching(setting):
    kind, players = setting
    game, twin = kind.new(players, 3), kind.new(players, 3)
    for move in walk(kind, game, random.Random(3)):
        assert twin.position() == game.position()
        assert len(set(map(str, kind.moves(game)))) == len(kind.moves(game))
        kind.play(twin, move, 0)
    assert kind.new(players, 4).position() != kind.new(players, 3).position()


def test_a_position_is_all_that_there_is(setting):
    kind, players = setting
    game = kind.new(players, 4)
    for _ in walk(kind, game, random.Random(4)):
        if game.depth % 5 == 0:
            copy = kind.at(game.position())
            assert (copy.position(), kind.moves(copy)) == (game.position(), kind.moves(game))


def test_secrets_change_nothing_that_a_seat_sees_or_that_its_bot_does(setting):
    kind, players = setting
    game, rng = kind.new(players, 5), random.Random(5)
    for _ in walk(kind, game, rng):
        for viewer in (
            (PUBLIC, kind.mover(game), rng.randrange(players)) if game.depth % 4 == 3 else ()
        ):
            other = kind.at(kind.disguise(game, viewer, rng))
            assert other.view(viewer) == game.view(viewer)
            if viewer == kind.mover(game):
                assert kind.moves(other) == kind.moves(game)
                if game.depth % 20 == 3 and players == 2:
                    assert kind.bot(other) == kind.bot(game) in kind.moves(game)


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
    assert json.loads(path.read_text("utf-8"))["result"] == asdict(game.result)
    assert path.stat().st_size < 20_000
    replay = open_any_replay(path)
    assert kind.rerun(replay) == game.position()
    records.count(replay)
    assert [record.rounds for record in records.ranking()] == [1] * players
    with pytest.raises(ValueError, match="is against the rules"):
        kind.rerun(replace(replay, moves=("fly", *moves)))
