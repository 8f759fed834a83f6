"""Says what a save holds, for a list of saves. It needs neither the rules nor the save's mods."""

from typing import Any, NamedTuple

import msgspec

from components.lobby import BADGES, BOT_LEVELS, Person
from game.base.errors import BadInputError
from game.base.shapes import shaped
from game.formats.json_format import MOST_MOVES
from game.formats.mod_stamps import running_by_stamp
from resources.words import say

LONGEST_NAME = 24  # letters; a true name is shorter, but a file can hold anything


class _ListedPlayer(msgspec.Struct):
    name: str
    badge: int | None = None
    bot: str | None = None


class _ListedMod(msgspec.Struct):
    name: str
    version: str
    digest: str


class _ListedPosition(msgspec.Struct):
    terrain: tuple[str, ...]


class _ListedReplay(msgspec.Struct):
    round: str
    players: list[_ListedPlayer]
    moves: list[str]
    result: Any = None
    mods: list[_ListedMod] = []
    position: _ListedPosition | None = None
    game: str | None = None


class _ListedSave(msgspec.Struct):
    seed: int | None = None
    guests: list[_ListedPlayer] | None = None
    replay: _ListedReplay | None = None


class SaveSummary(NamedTuple):
    """What can be told of a party's save or a table's without playing its moves."""

    game_id: str  # the same as its session's
    players: tuple[Person, ...]
    moves: int  # of the round or the table game that it holds
    over: bool  # that round or game has its result
    missing_mods: tuple[str, ...]  # those that it needs, and that are not running
    terrain: tuple[str, ...]  # the field that the round began on, if there is a round
    game_text: str | None  # a table game's file; None for a party
    changed_mods: tuple[str, ...] = ()  # those that are running, but not as they were


def summary_of(stored: dict[str, Any]) -> SaveSummary:
    """Raises `BadInputError` if the JSON is not shaped like a save."""
    save = shaped(stored, _ListedSave, say("in_file.save"))
    replay = save.replay or _ListedReplay("", [], [])
    if save.guests is None and replay.game is None:
        raise BadInputError(say("bad_save.not_a_save"))
    found = running_by_stamp(replay.mods).items()
    here = {name: _ListedMod(mod.name, mod.version, mod.digest) for name, mod in found}
    return SaveSummary(
        game_id=replay.round if save.guests is None else str(save.seed),
        players=tuple(map(_person, replay.players if save.guests is None else save.guests)),
        moves=len(replay.moves),
        over=replay.result is not None or len(replay.moves) >= MOST_MOVES,
        missing_mods=tuple(_shown(mod.name) for mod in replay.mods if mod.name not in here),
        terrain=replay.position.terrain if replay.position else (),
        game_text=replay.game,
        changed_mods=tuple(mod.name for mod in replay.mods if here.get(mod.name, mod) != mod),
    )


def _person(listed: _ListedPlayer) -> Person:
    badge = listed.badge if listed.badge in range(BADGES) else None
    bot = listed.bot if listed.bot in BOT_LEVELS else None
    return Person(_shown(listed.name), badge, bot=bot)


def _shown(name: str) -> str:
    return "".join(filter(str.isprintable, name[:LONGEST_NAME]))
