"""A table game as data: its rules, its seed and its moves."""

from dataclasses import dataclass, field
from typing import Annotated, Any, ClassVar, NamedTuple

from msgspec import Meta

from components.events import Event
from components.field import Result
from components.lobby import Person
from components.mods import Mods, ModUpdate
from components.table.agenda import Answer, Question, TurnTo
from components.table.games import Game
from components.world import PUBLIC
from game.base.errors import BadInputError, impossible
from game.base.json_values import between, quoted
from game.base.mod_errors import replaying
from game.base.shapes import shaped
from game.formats.json_format import JsonFormat
from game.formats.mod_stamps import allowing_for, read_stamps, read_updates, stamps
from game.formats.refitting import Json, are_alike
from game.formats.replays import (
    LARGEST_OF_ANY,
    PersonJson,
    ReplayJson,
    clean_name,
    known_bot,
    result_json,
    result_of,
    round_name,
)
from game.formats.shroom_files import read_shroom, shroom_json
from game.formats.table.games import MOST_SHROOMIEZ, Teams, game_of, new_table
from game.formats.table.positions import read_table, refitted_table, table_json
from resources.words import say
from systems.lobby.badges import told_apart
from systems.lobby.names import folded
from systems.table.table import Table

FORMAT = 3


class _TablePlayerJson(PersonJson):
    shroomiez: list[Any]  # `read_shroom` checks each


class _TableReplayJson(ReplayJson):
    game: str
    players: Annotated[list[_TablePlayerJson], Meta(title="player")]
    start: dict[str, Any] | None = None


class PlayedMove(NamedTuple):
    """One move, with the question that was open before it."""

    question: Question
    answer: Answer
    events: list[Event]  # those that everyone heard

    @property
    def was_a_choice(self) -> bool:
        """Whether the player had more than one answer to pick from."""
        return len(self.question.choices) > 1 and not isinstance(self.answer, TurnTo)


@dataclass(frozen=True, slots=True)
class TableReplay:
    """One table game, as it is stored."""

    file_format: ClassVar[JsonFormat] = JsonFormat(FORMAT, LARGEST_OF_ANY)

    name: str  # it is the seed too
    text: str  # the game's file, so that editing the game never spoils its replays
    players: tuple[Person, ...]
    teams: Teams
    moves: tuple[str, ...] = ()
    result: Result | None = None
    abandoned: bool = False
    mods: Mods = ()
    # The position that its moves begin at, if it went on from a save whose mods had changed.
    start: Json | None = field(default=None, hash=False)
    reached: Json | None = field(default=None, compare=False)
    updates: tuple[ModUpdate, ...] = field(default=(), compare=False)

    @property
    def game(self) -> Game:
        return game_of(self.text, self.mods)

    @property
    def over(self) -> bool:
        return self.abandoned or self.result is not None

    @property
    def game_name(self) -> str:
        return self.game.name

    @classmethod
    def read(cls, stored: dict[str, Any]) -> "TableReplay":
        return read_replay(stored)

    def as_json(self) -> dict[str, Any]:
        return replay_json(self)

    def check(self) -> None:
        self.play_through()

    def opening(self) -> Table:
        if self.start is not None:
            return read_table(self.start, self.game, self.teams)
        return new_table(self.game, self.teams, self.name)

    def choices(self) -> list[Answer]:
        """Return its moves, checked against the rules."""
        return [move.answer for move in self.play_through()[1]]

    def play_through(self) -> tuple[Table, list[PlayedMove]]:
        """Play the moves through the rules, which refuse any that could not have happened."""
        with allowing_for(self.updates, self.mods), replaying(self.mods):
            table = self.opening()
            played = [play_written(table, n, move) for n, move in enumerate(self.moves, 1)]
            if table.result != self.result:
                raise BadInputError(say("bad_save.wrong_result", turn=table.turn))
            if self.updates and self.reached and not are_alike(table_json(table), self.reached):
                raise BadInputError(say("bad_save.not_as_saved"))
        return table, played


def play_written(table: Table, number: int, move: str) -> PlayedMove:
    """Play a move as a replay writes it. Its `number` is for the message if it is refused."""
    question, written = table.question, " ".join(move.lower().split())
    offered = {str(answer): answer for answer in question.choices} if question else {}
    if written not in offered:
        offered = {str(turn_to): turn_to for turn_to in table.turns_to}
    if question is None or written not in offered:
        turn, move = max(1, table.turn), say("bad_save.quoted_move", move=quoted(move))
        raise BadInputError(say("bad_save.illegal_move", turn=turn, number=number, move=move))
    events = table.push(offered[written])
    return PlayedMove(question, offered[written], table.language.secrets.heard(events, PUBLIC))


def replay_json(replay: TableReplay) -> dict[str, Any]:
    players = [
        {"name": p.name, "badge": p.badge, "bot": p.bot, "shroomiez": list(map(shroom_json, team))}
        for p, team in zip(replay.players, replay.teams, strict=True)
    ]
    return {
        "round": replay.name,
        "mods": stamps(replay.mods),
        "game": replay.text,
        "players": players,
        "moves": list(replay.moves),
        "result": result_json(replay.result),
        "abandoned": replay.abandoned,
        **({"start": replay.start} if replay.start else {}),
        **({"reached": replay.reached} if replay.reached else {}),
    }


def _whole(position: Json | None, game: Game) -> Json | None:
    """Fit one of a file's positions to its changed mods, which must have a place for all of it."""
    if position is None:
        return None
    fitted, lost = refitted_table(position, game)
    if lost:
        raise BadInputError(say("bad_save.lost", thing=min(lost)[:60]))
    return fitted


def read_replay(stored: dict[str, Any]) -> TableReplay:
    """Check its form. `TableReplay.play_through` checks it against the rules."""
    mods = read_stamps(stored)
    written = shaped(stored, _TableReplayJson, say("in_file.replay"))
    start, reached, updates = written.start, written.reached, read_updates(stored)
    if start is not None and not mods:
        raise impossible('"start"', 'only a game with mods can have a "start"')
    with allowing_for(updates, mods):
        try:
            game = game_of(written.game, mods)
        except BadInputError as error:
            raise BadInputError(say("bad_save.bad_game", cause=error)) from None
        if updates:
            start, reached = _whole(start, game), _whole(reached, game)
    listed, players, teams = written.players, [], []
    between(len(listed), *game.players, say("in_file.player_count"))
    for number, player in enumerate(listed, 1):
        where = say("in_file.nth.player", number=number)
        name, bot = clean_name(player.name, where), known_bot(player.bot, where)
        players.append(Person(name, player.badge, bot=bot))
        team = player.shroomiez
        between(
            len(team), 0, MOST_SHROOMIEZ // len(listed), say("in_file.shroom_count", where=where)
        )
        teams.append(
            tuple(read_shroom(shroom, say("in_file.shroom_of", where=where)) for shroom in team)
        )
    if len({folded(player.name) for player in players}) < len(players):
        raise BadInputError(say("bad_save.same_name"))
    return TableReplay(
        round_name(written.round),
        written.game,
        told_apart(players),
        tuple(teams),
        written.moves,
        result_of(written.result, len(players)),
        written.abandoned,
        mods,
        start,
        reached,
        updates,
    )
