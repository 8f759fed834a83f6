"""A round as data: its first position and its moves. Reading one plays it through the rules."""

import re
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

from components.actions import PASS
from components.events import Collapsed, Died, Ended, Hardened
from components.field import LEADER, Options, Result
from components.lobby import BADGES, SEATS, Person, RefusedError
from components.mods import Mods
from components.views import Story, View
from components.world import EVERYTHING, PUBLIC
from game.base.errors import BadInputError
from game.base.files import read_at_most
from game.base.json_values import (
    between,
    count,
    expect,
    json_object,
    maybe,
    member,
    needed,
    no_newer,
    quoted,
)
from game.base.mod_errors import replaying
from game.bots.field.levels import LEVELS
from game.formats.field.notation import position_json
from game.formats.field.positions import read_position
from game.formats.mod_stamps import read_stamps, stamps
from game.mods.plugins import rules_of
from game.rounds.history import DRAW, RESIGN, TIME_UP, RoundHistory
from systems.lobby.names import clean

FORMAT = 2
LARGEST_FILE = 1_000_000
LARGEST_OF_ANY = 8_000_000  # a table game's holds the paint of every Shroom in it
MOST_MOVES = 20_000
_WHERE = "the replay"


@dataclass(frozen=True, slots=True)
class FieldReplay:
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
        """Only then may its secrets be shown."""
        return self.abandoned or self.result is not None

    def bout(self) -> RoundHistory:
        with replaying(self.mods):
            return self._bout()

    def _bout(self) -> RoundHistory:
        bout = RoundHistory(self.opening, self.options, self.mods)
        for number, move in enumerate(self.moves, 1):
            if not _play(bout, " ".join(move.lower().split())):
                raise BadInputError(f"turn {number}, {quoted(move)}, is against the rules")
        if bout.view(PUBLIC).result != self.result:
            raise BadInputError(f'after turn {len(self.moves)}, the rules do not give its "result"')
        return bout


def _play(bout: RoundHistory, move: str) -> bool:
    view = bout.view(PUBLIC)
    if view.result is not None:
        return False
    if move == DRAW:
        return bool(bout.agree_draw())
    if move == TIME_UP:
        return bool(bout.play(PASS, EVERYTHING, "time_up"))
    for gang, its in enumerate(view.gangs):
        if move == f"{RESIGN} {gang}" and not its.out:
            return bool(bout.resign(gang))
    for viewer in (EVERYTHING, PUBLIC):  # Crowd play offers a few moves of its own
        for action in bout.actions(viewer):
            if str(action) == move:
                return bool(bout.play(action, viewer))
    return False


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


def read_name(holder: dict[str, Any], where: str) -> str:
    try:
        return clean(member(holder, "name", str, where))
    except RefusedError as refusal:
        raise BadInputError(f"the name of {where} is refused: {refusal}") from None


def read_bot(holder: dict[str, Any], where: str) -> str | None:
    level = needed(holder, "bot", where)
    if level is not None and expect(level, str, f'"bot" in {where}') not in LEVELS:
        raise BadInputError(f"{where} is an unknown kind of bot, {quoted(level)}")
    return level and str(level)


def read_result(holder: dict[str, Any], gangs: int, where: str) -> Result | None:
    if needed(holder, "result", where) is None:
        return None
    return Result(maybe(member(holder, "result", dict, where), "winner", 0, gangs - 1, '"result"'))


def read_moves(stored: dict[str, Any]) -> tuple[str, ...]:
    moves = member(stored, "moves", list, _WHERE)
    between(len(moves), 0, MOST_MOVES, "the number of moves")
    return tuple(expect(move, str, f"turn {n}") for n, move in enumerate(moves, 1))


def read_round_name(stored: dict[str, Any]) -> str:
    name = member(stored, "round", str, _WHERE)
    if not re.fullmatch(r"[0-9a-f-]{1,40}", name):
        raise BadInputError(f'"round" cannot be {quoted(name)}')
    return name


def read_replay(stored: dict[str, Any]) -> FieldReplay:
    """Checks its form. `FieldReplay.bout` checks it against the rules."""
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


def replay_file(path: Path) -> dict[str, Any]:
    data = read_at_most(path, LARGEST_OF_ANY)
    stored = json_object(data, LARGEST_OF_ANY)
    if "position" in stored and len(data) > LARGEST_FILE:
        raise BadInputError(f"it is larger than {LARGEST_FILE:,} bytes")
    if "guests" in stored or "wins" in stored:
        raise BadInputError("it is a saved evening, whose secrets stay shut; use Continue")
    return stored


def open_replay(path: Path) -> FieldReplay:
    return read_replay(no_newer(replay_file(path), FORMAT))
