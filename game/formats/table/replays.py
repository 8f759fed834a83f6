"""A table game as data: its rules, its seed and its moves."""

from dataclasses import asdict, dataclass
from typing import Any, ClassVar, NamedTuple

from components.events import Event
from components.field import Result
from components.lobby import BADGES, Person
from components.mods import Mods
from components.table.agenda import Answer, Question
from components.table.games import Game
from components.world import PUBLIC
from game.base.errors import BadInputError
from game.base.json_values import between, expect, maybe, member, quoted
from game.base.mod_errors import replaying
from game.formats.json_format import JsonFormat
from game.formats.mod_stamps import read_stamps, stamps
from game.formats.replays import (
    LARGEST_OF_ANY,
    read_bot,
    read_moves,
    read_name,
    read_result,
    read_round_name,
)
from game.formats.shroom_files import read_shroom, shroom_json
from game.formats.table.games import MOST_SHROOMIEZ, Teams, game_of, new_table
from systems.lobby.names import folded
from systems.table.table import Table

FORMAT = 2
_WHERE = "the replay"


class PlayedMove(NamedTuple):
    question: Question
    answer: Answer
    events: list[Event]  # those that everyone heard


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
        return new_table(self.game, self.teams, self.name)

    def choices(self) -> list[Answer]:
        """Return its moves, checked against the rules."""
        return [move.answer for move in self.play_through()[1]]

    def play_through(self) -> tuple[Table, list[PlayedMove]]:
        """Play the moves through the rules, which refuse any that could not have happened."""
        with replaying(self.mods):
            table = self.opening()
            played = [_play(table, number, move) for number, move in enumerate(self.moves, 1)]
            if table.result != self.result:
                raise BadInputError(f'after turn {table.turn}, the rules do not give its "result"')
        return table, played


def _play(table: Table, number: int, move: str) -> PlayedMove:
    question, written = table.question, " ".join(move.lower().split())
    offered = {str(answer): answer for answer in question.choices} if question else {}
    if question is None or written not in offered:
        turn = max(1, table.turn)
        raise BadInputError(f"turn {turn}, move {number}, {quoted(move)}, is against the rules")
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
        "result": replay.result and asdict(replay.result),
        "abandoned": replay.abandoned,
    }


def read_replay(stored: dict[str, Any]) -> TableReplay:
    """Check its form. `TableReplay.play_through` checks it against the rules."""
    text, mods = member(stored, "game", str, _WHERE), read_stamps(stored)
    try:
        game = game_of(text, mods)
    except BadInputError as error:
        raise BadInputError(f'its "game" is at fault: {error}') from None
    listed, players, teams = member(stored, "players", list, _WHERE), [], []
    between(len(listed), *game.players, "the number of players")
    for number, entry in enumerate(listed, 1):
        where = f"player {number}"
        badge = maybe(expect(entry, dict, where), "badge", 0, BADGES - 1, where)
        players.append(Person(read_name(entry, where), badge, bot=read_bot(entry, where)))
        team = member(entry, "shroomiez", list, where)
        between(len(team), 0, MOST_SHROOMIEZ // len(listed), f"the number of Shroomiez of {where}")
        teams.append(tuple(read_shroom(shroom, f"a Shroom of {where}") for shroom in team))
    if len({folded(player.name) for player in players}) < len(players):
        raise BadInputError("two players have one name")
    return TableReplay(
        read_round_name(stored),
        text,
        tuple(players),
        tuple(teams),
        read_moves(stored),
        read_result(stored, len(players), _WHERE),
        member(stored, "abandoned", bool, _WHERE),
        mods,
    )
