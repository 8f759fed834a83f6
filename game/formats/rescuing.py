"""Rescues a save or a replay that no longer comes out the same, since one of its mods has changed.

A file that holds the position that it reached goes on from there. An earlier file holds only its
moves, and goes on from the last of them that the rules still allow.
"""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Generic, NamedTuple, TypeVar

from components.lobby import Phase, Tally
from components.mods import ModUpdate
from components.world import EVERYTHING, PUBLIC
from game.base.errors import BadInputError
from game.base.json_values import expect
from game.base.mod_errors import ModError, blaming
from game.formats.field.notation import position_json
from game.formats.field.party_saves import SavedParty
from game.formats.field.positions import read_position
from game.formats.field.refitting import refitted
from game.formats.field.replays import FieldReplay, read_options
from game.formats.mod_stamps import read_stamps, read_updates, stamps
from game.formats.refitting import Json, as_read, kinds_in
from game.formats.table.games import game_of
from game.formats.table.positions import refitted_table
from game.formats.table.replays import TableReplay, play_written
from game.formats.table.saves import SavedTable
from game.mods.migrating import migrated
from game.mods.plugins import rules_of
from game.rounds.history import RoundHistory
from game.rounds.replaying import play_while_legal

T = TypeVar("T")


class Rescue(NamedTuple, Generic[T]):
    """Holds what could be made of a file, and what the player should know before choosing it."""

    contents: T
    updates: tuple[ModUpdate, ...]
    moves_kept: int | None  # None if it goes on from the very position that was saved
    moves: int
    lost: tuple[str, ...]  # the components, roles and tiles that the mods no longer have


def rescued_save(stored: Json) -> Rescue[SavedParty] | Rescue[SavedTable]:
    """Make a save that opens under the running mods. `stored` is left as it is."""
    written = expect(stored.get("replay"), dict, '"replay"')
    with blaming(read_stamps(written)):
        return _party(stored, written) if "guests" in stored else _table(stored, written)


def rescued_replay(stored: Json) -> Rescue[FieldReplay] | Rescue[TableReplay]:
    """Make a replay of as many of the moves as the running mods still allow."""
    with blaming(read_stamps(stored)):
        if "game" in stored:
            return _table_moves(stored, to_the_end=True)
        rescue, history = _field_moves(stored)
        return rescue._replace(contents=_replay_of(history, rescue.contents))


def _restamped(written: Json, **changes: object) -> Json:
    return written | {"mods": stamps(read_stamps(written)), "reached": None} | changes


def _rescue(contents: T, written: Json, kept: int | None, lost: set[str]) -> Rescue[T]:
    moves = len(written["moves"])
    return Rescue(contents, read_updates(written), kept, moves, tuple(sorted(lost)))


# The field


def _field_from(written: Json, key: str) -> tuple[FieldReplay, set[str]]:
    """Read a replay as if it began at the position under `key`, brought up to date."""
    mods = read_stamps(written)
    position = migrated(as_read({"extras": []} | written[key]), read_updates(written), mods)
    known = written.get("components") or kinds_in(written["position"])
    position, lost = refitted(position, rules_of(mods), read_options(written), known)
    return FieldReplay.read(_restamped(written, position=position)), lost


def _field_moves(written: Json) -> tuple[Rescue[FieldReplay], RoundHistory]:
    replay, lost = _field_from(written, "position")
    history = RoundHistory(replay.opening, replay.options, replay.mods)
    with suppress(ModError):  # the move is taken back, and those before it stand
        play_while_legal(history, replay.moves)
    return _rescue(replay, written, len(history.moves), lost), history


def _replay_of(history: RoundHistory, replay: FieldReplay) -> FieldReplay:
    result = history.view(PUBLIC).result
    return replace(
        replay,
        opening=history.opening,
        moves=tuple(history.moves),
        result=result,
        abandoned=replay.over and result is None,
        reached=position_json(history.view(EVERYTHING)),
    )


def _party(stored: Json, written: Json) -> Rescue[SavedParty]:
    saved = SavedParty.read(stored | {"replay": None})
    lobby = saved.register
    if written.get("reached") is not None:
        replay, lost = _field_from(written, "reached")
        rescue = _rescue(replay, written, None, lost)
        history = RoundHistory(replay.opening, replay.options, replay.mods)
    else:
        rescue, history = _field_moves(written)
        if lobby.stage.phase is Phase.OVER:
            history = _ended_as_it_did(history, rescue.contents)
        else:
            _leave_unfinished(history)
            rescue = rescue._replace(moves_kept=len(history.moves))
            _resign_the_absent(history, [here for _, _, here in lobby.seats])
        tally = Tally(*history.starts[-1])
        lobby = replace(lobby, tally=tally, spent=0)
    party = replace(saved, register=lobby, tallies=(), replay=_replay_of(history, rescue.contents))
    party.history()
    return Rescue(party, *rescue[1:])


def _leave_unfinished(history: RoundHistory) -> None:
    """Nobody wins by a move that did not win when it was played."""
    if history.moves and history.view(PUBLIC).result is not None:
        history.undo()


def _resign_the_absent(history: RoundHistory, here: Sequence[bool]) -> None:
    for gang, is_here in enumerate(here):
        to_move, fallen = history.starts[-1]
        if not is_here and gang not in fallen and to_move is not None:
            history.resign(gang)


def _ended_as_it_did(history: RoundHistory, replay: FieldReplay) -> RoundHistory:
    """A round that has been scored keeps its result, whatever its moves would now lead to."""
    ended = replace(history.view(EVERYTHING), result=replay.result, to_move=None)
    position = read_position(position_json(ended), rules_of(replay.mods))
    return RoundHistory(position, replay.options, replay.mods)


# The table


def _table_from(written: Json, key: str, **changes: object) -> tuple[TableReplay, set[str]]:
    """Read a replay as if it began at the position under `key`, or at the deal if there is none."""
    mods, stored = read_stamps(written), written.get(key)
    saved = as_read((stored or {"extras": []}) | {"game": written["game"]})
    position = migrated(saved, read_updates(written), mods)
    text = expect(position.pop("game", written["game"]), str, '"game"')
    start, lost = refitted_table(position, game_of(text, mods)) if stored else (None, set[str]())
    return TableReplay.read(_restamped(written, game=text, start=start, **changes)), lost


def _table_moves(written: Json, *, to_the_end: bool) -> Rescue[TableReplay]:
    replay, lost = _table_from(written, "start")
    table, kept = replay.opening(), 0
    with suppress(BadInputError), blaming(replay.mods):
        for number, move in enumerate(replay.moves, 1):
            play_written(table, number, move)
            if table.question is None and not to_the_end:
                break  # nobody wins by a move that did not win when it was played
            kept = number
    result = table.result if to_the_end and kept == table.depth else None
    abandoned = replay.over and result is None
    replay = replace(replay, moves=replay.moves[:kept], result=result, abandoned=abandoned)
    return _rescue(replay, written, kept, lost)


def _table(stored: Json, written: Json) -> Rescue[SavedTable]:
    if written.get("reached") is not None:
        replay, lost = _table_from(written, "reached", moves=[])
        rescue = _rescue(replay, written, None, lost)
    else:
        rescue = _table_moves(written, to_the_end=False)
    saved = SavedTable.read(stored | {"replay": rescue.contents.as_json()})
    saved.replay.check()
    return Rescue(saved, *rescue[1:])
