"""A round as data: its first position and its moves."""

from dataclasses import asdict, dataclass
from typing import Any, ClassVar

from components.events import Collapsed, Died, Ended, Hardened
from components.field import LEADER, Options, Result
from components.lobby import BADGES, SEATS, Person
from components.mods import Mods
from components.views import Story, View
from game.base.errors import BadInputError
from game.base.json_values import (
    between,
    count,
    expect,
    maybe,
    member,
    needed,
)
from game.base.mod_errors import replaying
from game.formats.field.notation import position_json
from game.formats.field.positions import read_position
from game.formats.json_format import JsonFormat
from game.formats.mod_stamps import read_stamps, stamps
from game.formats.replays import read_bot, read_moves, read_name, read_result, read_round_name
from game.mods.plugins import rules_of
from game.rounds.history import RoundHistory
from game.rounds.replaying import play_through

FORMAT = 2
LARGEST_FILE = 1_000_000
_WHERE = "the replay"


@dataclass(frozen=True, slots=True)
class FieldReplay:
    """One round of the field game, as it is stored."""

    file_format: ClassVar[JsonFormat] = JsonFormat(FORMAT, LARGEST_FILE)

    name: str
    players: tuple[Person, ...]
    options: Options
    opening: View
    moves: tuple[str, ...]
    result: Result | None
    abandoned: bool = False
    mods: Mods = ()

    @property
    def over(self) -> bool:
        return self.abandoned or self.result is not None

    @property
    def game_name(self) -> None:
        return None

    @classmethod
    def read(cls, stored: dict[str, Any]) -> "FieldReplay":
        return read_replay(stored)

    def as_json(self) -> dict[str, Any]:
        return replay_json(self)

    def check(self) -> None:
        self.history()

    def history(self) -> RoundHistory:
        """Play the moves through the rules, which refuse any that could not have happened."""
        with replaying(self.mods):
            return play_through(self.opening, self.options, self.mods, self.moves, self.result)


def is_turning_point(story: Story) -> bool:
    return any(
        isinstance(event, Hardened | Collapsed | Ended)
        or (isinstance(event, Died) and event.role == LEADER)
        for event in story.events
    )


def replay_json(replay: FieldReplay) -> dict[str, Any]:
    players = [
        {"name": p.name, "colour": p.colour, "badge": p.badge, "bot": p.bot} for p in replay.players
    ]
    return {
        "round": replay.name,
        "mods": stamps(replay.mods),
        "players": players,
        "options": asdict(replay.options),
        "position": position_json(replay.opening),
        "moves": list(replay.moves),
        "result": replay.result and asdict(replay.result),
        "abandoned": replay.abandoned,
    }


def read_replay(stored: dict[str, Any]) -> FieldReplay:
    """Check its form. `FieldReplay.history` checks it against the rules."""
    mods = read_stamps(stored)
    opening = read_position(needed(stored, "position", _WHERE), rules_of(mods))
    listed, players = member(stored, "players", list, _WHERE), []
    between(len(listed), len(opening.gangs), len(opening.gangs), "the number of players")
    for number, entry in enumerate(listed):
        where = f"player {number + 1}"
        badge = maybe(expect(entry, dict, where), "badge", 0, BADGES - 1, where)
        colour, bot = count(entry, "colour", where, SEATS - 1), read_bot(entry, where)
        players.append(Person(read_name(entry, where), badge, colour=colour, bot=bot))
    if len({player.colour for player in players}) < len(players):
        raise BadInputError("two players have one colour")
    rules = member(stored, "options", dict, _WHERE)
    options = Options(
        member(rules, "leaders_may_hide", bool, '"options"'),
        maybe(rules, "turn_limit", 1, 10**9, '"options"'),
    )
    return FieldReplay(
        read_round_name(stored),
        tuple(players),
        options,
        opening,
        read_moves(stored),
        read_result(stored, len(players), _WHERE),
        member(stored, "abandoned", bool, _WHERE),
        mods,
    )
