"""A whole evening as data.

Version 3 added backing, sitting out, stand-ins, declined votes, silhouettes, the pace and the
rounds' summaries. Each is left out while there is nothing to say, as it is in an older version.
"""

from dataclasses import asdict, dataclass
from typing import Annotated, Any

from msgspec import Meta, structs, to_builtins

from components.lobby import (
    SEATS,
    Motion,
    Pace,
    PartyProgress,
    Phase,
    SavedLobby,
    SavedPlayer,
    Tally,
)
from game.base.errors import BadInputError, impossible
from game.base.json_values import between, key_in, quoted
from game.base.shapes import Shape, WholeCount, shaped
from game.formats.field.replays import FieldReplay, SeatNumber, read_replay, replay_json
from game.formats.field.round_agreement import check_course, check_round
from game.formats.field.round_summaries import SilhouetteNumber, read_summaries, summaries_json
from game.formats.json_format import JsonFormat
from game.formats.mod_stamps import allowing_for
from game.formats.replays import (
    PersonJson,
    ResultJson,
    clean_name,
    known_bot,
    result_json,
    result_of,
)
from game.rounds.history import RoundHistory
from game.rounds.summaries import RoundSummary
from resources.words import say
from systems.lobby.lobby import MOST_PLAYERS
from systems.lobby.names import folded

FORMAT = 3
LARGEST_FILE = 3_000_000
PARTY_SAVE = JsonFormat(FORMAT, LARGEST_FILE)

_OPTIONAL_KEYS = (
    "backing",
    "backer_points",
    "sits_out",
    "stand_in",
    "declined",
    "pace",
    "summaries",
)
_NO_PACE = Pace()

_Total = Annotated[int, Meta(ge=0, le=10**15)]
_QuietTurns = Annotated[tuple[WholeCount, ...], Meta(min_length=SEATS, max_length=SEATS)]
_TallyJson = tuple[SeatNumber | None, tuple[SeatNumber, ...], _QuietTurns]


class _GuestJson(PersonJson):
    wins: WholeCount
    streak: WholeCount
    ticket: WholeCount | None
    missed: WholeCount
    backing: str | None = None
    backer_points: WholeCount = 0
    sits_out: WholeCount | None = None
    stand_in: str | None = None
    silhouette: SilhouetteNumber | None = None


class _PaceJson(Shape):
    turns: _Total
    milliseconds: _Total
    under_way: _Total = 0


class _SeatJson(Shape):
    name: str
    colour: SeatNumber
    here: bool


class _PartyJson(Shape):
    guests: Annotated[list[_GuestJson], Meta(max_length=MOST_PLAYERS, title="guest")]
    seats: Annotated[list[_SeatJson], Meta(max_length=SEATS, title="seat")]
    phase: str
    round: WholeCount
    result: ResultJson | None
    tallies: Annotated[list[_TallyJson], Meta(min_length=1, max_length=10**6, title="tally")]
    clock_ms: WholeCount
    replay: dict[str, Any] | None
    seed: int  # its limit is more than msgspec can check
    rounds_begun: WholeCount
    declined: tuple[str, ...] = ()
    pace: _PaceJson | None = None
    summaries: tuple[Any, ...] = ()
    version: Any = None  # whoever opens the file checks this


@dataclass(frozen=True, slots=True)
class SavedParty:
    """The contents of `party.json` or `solo.json`."""

    seed: int
    rounds_begun: int
    register: SavedLobby
    tallies: tuple[Tally, ...]  # one for each action that can be taken back
    replay: FieldReplay | None
    summaries: tuple[RoundSummary, ...] = ()  # of the rounds that have ended
    pace: Pace = _NO_PACE

    @classmethod
    def read(cls, stored: dict[str, Any]) -> "SavedParty":
        """Check its form and its people. `history` checks its round."""
        return _read(stored)

    def as_json(self) -> dict[str, Any]:
        return _as_json(self)

    def history(self) -> RoundHistory | None:
        """Play its round through the rules, and check that the lobby agrees with the outcome."""
        history = self.replay.history() if self.replay else None
        updates = self.replay.updates if self.replay else ()
        with allowing_for(updates, history.mods if history else ()):
            check_round(self.register, self.tallies, history)
            if history and updates and self.replay and self.replay.reached is None:
                check_course((*self.tallies, self.register.tally), history)
        return history


def _as_json(saved: SavedParty) -> dict[str, Any]:
    lobby, stage = saved.register, saved.register.stage
    written = {
        "seed": saved.seed,
        "rounds_begun": saved.rounds_begun,
        "guests": [_guest_json(guest) for guest in lobby.guests],
        "seats": [{"name": n, "colour": colour, "here": here} for n, colour, here in lobby.seats],
        "phase": stage.phase,
        "round": stage.round,
        "result": result_json(stage.result),
        "clock_ms": round(lobby.spent * 1000),
        "tallies": [[t.to_move, t.fallen, t.quiet] for t in (*saved.tallies, lobby.tally)],
        "replay": saved.replay and replay_json(saved.replay),
        "summaries": summaries_json(saved.summaries),
        "declined": list(lobby.declined),
        "pace": None if saved.pace == _NO_PACE else asdict(saved.pace),
    }
    return _without_blanks(written)


def _guest_json(guest: SavedPlayer) -> dict[str, Any]:
    # Not `asdict`, whose deep copies of a crowd would hold up the frame of every move.
    written = _without_blanks(to_builtins(guest))
    if guest.silhouette is None:  # zero is a silhouette, so it is no blank
        del written["silhouette"]
    return written


def _without_blanks(written: dict[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in written.items() if value or key not in _OPTIONAL_KEYS}


def _read(stored: dict[str, Any]) -> SavedParty:
    written = shaped(stored, _PartyJson, say("in_file.evening"))
    guests = tuple(
        _guest(guest, say("in_file.nth.guest", number=n))
        for n, guest in enumerate(written.guests, 1)
    )
    seats = tuple(
        (clean_name(seat.name, say("in_file.nth.seat", number=number)), seat.colour, seat.here)
        for number, seat in enumerate(written.seats, 1)
    )
    if written.phase not in tuple(Phase):
        raise BadInputError(say("bad_file.cannot_be", where='"phase"', value=quoted(written.phase)))
    result = result_of(written.result, len(seats))
    stage = PartyProgress(Phase(written.phase), written.round, result)
    *undoable, tally = (Tally(*entry) for entry in written.tallies)
    if unknown := [motion for motion in written.declined if motion not in tuple(Motion)]:
        raise BadInputError(
            say("bad_file.cannot_hold", where='"declined"', value=quoted(unknown[0]))
        )
    declined = tuple(map(Motion, written.declined))
    lobby = SavedLobby(guests, seats, stage, written.clock_ms / 1000, tally, declined)
    replay = None if written.replay is None else read_replay(written.replay)
    seed = between(written.seed, 0, 2**64, key_in("seed", say("in_file.evening")))
    _check_people(lobby)
    _check_parts(lobby)
    pace = Pace(*structs.astuple(written.pace)) if written.pace else _NO_PACE
    summaries = read_summaries(written.summaries)
    return SavedParty(seed, written.rounds_begun, lobby, tuple(undoable), replay, summaries, pace)


def _guest(guest: _GuestJson, where: str) -> SavedPlayer:
    name, bot = clean_name(guest.name, where), known_bot(guest.bot, where)
    return SavedPlayer(
        name,
        guest.badge,
        bot,
        guest.wins,
        guest.streak,
        guest.ticket,
        guest.missed,
        None
        if guest.backing is None
        else clean_name(guest.backing, say("in_file.backed_by", where=where)),
        guest.backer_points,
        guest.sits_out,
        known_bot(guest.stand_in, say("in_file.stand_in", where=where)),
        guest.silhouette,
    )


def _check_parts(lobby: SavedLobby) -> None:
    """Check that each guest is in a place to back a gang, have a stand-in or sit out."""
    seated = {name for name, _, here in lobby.seats if here}
    begun = lobby.stage.phase in (Phase.PLAYING, Phase.OVER)
    for guest in lobby.guests:
        if guest.backing not in (None, *(name for name, _, _ in lobby.seats)):
            raise impossible('"backing"', f"{guest.name} backs someone who has no seat")
        if guest.backing and guest.name in seated:
            raise impossible('"backing"', f"{guest.name} both plays and backs a gang")
        if guest.stand_in and (guest.bot or guest.name not in seated or not begun):
            raise impossible(
                '"stand_in"', f"{guest.name} has a stand-in, but no gang to hand to one"
            )
        if (guest.sits_out or 0) > lobby.stage.round + begun:
            raise impossible('"sits_out"', f"{guest.name} sits out a round that is not the next")


def _check_people(lobby: SavedLobby) -> None:
    guests, seated = lobby.guests, [name for name, _, here in lobby.seats if here]
    for what, values in (
        ("name", [folded(guest.name) for guest in guests]),
        ("badge", [guest.badge for guest in guests if guest.badge is not None]),
        ("colour", [colour for _, colour, _ in lobby.seats]),
        ("seat", seated),
    ):
        if len(set(values)) < len(values):
            raise impossible(quoted(what), f"two players have one {what}")
    if not set(seated) <= {guest.name for guest in guests}:
        raise impossible('"seats"', "someone in a seat is not a guest")
    if any(guest.ticket is None and guest.name not in seated for guest in guests):
        raise impossible('"ticket"', "a guest has neither a seat nor a place in the queue")
