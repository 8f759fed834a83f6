"""A whole evening as data."""

from dataclasses import asdict, dataclass
from typing import Any

from components.lobby import BADGES, SEATS, PartyProgress, Phase, SavedLobby, SavedPlayer, Tally
from game.base.errors import BadInputError
from game.base.json_values import between, count, expect, maybe, member, needed, quoted
from game.formats.field.replays import FieldReplay, read_replay, replay_json
from game.formats.field.round_agreement import check_round
from game.formats.json_format import JsonFormat
from game.formats.replays import read_bot, read_name, read_result
from game.rounds.history import RoundHistory
from systems.lobby.lobby import MOST_PLAYERS
from systems.lobby.names import folded

FORMAT = 2
LARGEST_FILE = 3_000_000
PARTY_SAVE = JsonFormat(FORMAT, LARGEST_FILE)
_WHERE = "the evening"


@dataclass(frozen=True, slots=True)
class SavedParty:
    """The contents of `party.json` or `solo.json`."""

    seed: int
    rounds_begun: int
    register: SavedLobby
    tallies: tuple[Tally, ...]  # one for each action that can be taken back
    replay: FieldReplay | None

    @classmethod
    def read(cls, stored: dict[str, Any]) -> "SavedParty":
        """Check its form and its people. `history` checks its round."""
        return _read(stored)

    def as_json(self) -> dict[str, Any]:
        return _as_json(self)

    def history(self) -> RoundHistory | None:
        """Play its round through the rules, and check that the lobby agrees with the outcome."""
        history = self.replay.history() if self.replay else None
        check_round(self.register, self.tallies, history)
        return history


def _as_json(saved: SavedParty) -> dict[str, Any]:
    lobby, stage = saved.register, saved.register.stage
    return {
        "seed": saved.seed,
        "rounds_begun": saved.rounds_begun,
        "guests": [asdict(guest) for guest in lobby.guests],
        "seats": [{"name": n, "colour": colour, "here": here} for n, colour, here in lobby.seats],
        "phase": stage.phase,
        "round": stage.round,
        "result": stage.result and asdict(stage.result),
        "clock_ms": round(lobby.spent * 1000),
        "tallies": [[t.to_move, t.fallen, t.quiet] for t in (*saved.tallies, lobby.tally)],
        "replay": saved.replay and replay_json(saved.replay),
    }


def _read(stored: dict[str, Any]) -> SavedParty:
    listed = member(stored, "guests", list, _WHERE)
    between(len(listed), 0, MOST_PLAYERS, "the number of guests")
    guests = tuple(_guest(entry, f"guest {n}") for n, entry in enumerate(listed, 1))
    listed = member(stored, "seats", list, _WHERE)
    between(len(listed), 0, SEATS, "the number of seats")
    seats = tuple(_seat(entry, f"seat {n}") for n, entry in enumerate(listed, 1))
    phase = member(stored, "phase", str, _WHERE)
    if phase not in tuple(Phase):
        raise BadInputError(f'"phase" cannot be {quoted(phase)}')
    stage = PartyProgress(
        Phase(phase), count(stored, "round", _WHERE), read_result(stored, len(seats), _WHERE)
    )
    tallies = [_tally(entry) for entry in member(stored, "tallies", list, _WHERE)]
    between(len(tallies), 1, 10**6, "the number of tallies")
    lobby = SavedLobby(
        guests, seats, stage, count(stored, "clock_ms", _WHERE) / 1000, tallies.pop()
    )
    replay = None
    if needed(stored, "replay", _WHERE) is not None:
        replay = read_replay(member(stored, "replay", dict, _WHERE))
    seed, begun = count(stored, "seed", _WHERE, 2**64), count(stored, "rounds_begun", _WHERE)
    _check_people(lobby)
    return SavedParty(seed, begun, lobby, tuple(tallies), replay)


def _guest(data: object, where: str) -> SavedPlayer:
    entry = expect(data, dict, where)
    return SavedPlayer(
        read_name(entry, where),
        maybe(entry, "badge", 0, BADGES - 1, where),
        read_bot(entry, where),
        count(entry, "wins", where),
        count(entry, "streak", where),
        maybe(entry, "ticket", 0, 10**9, where),
        count(entry, "missed", where),
    )


def _seat(data: object, where: str) -> tuple[str, int, bool]:
    entry = expect(data, dict, where)
    colour = count(entry, "colour", where, SEATS - 1)
    return read_name(entry, where), colour, member(entry, "here", bool, where)


def _tally(data: object) -> Tally:
    where = "a tally"
    between(len(entry := expect(data, list, where)), 3, 3, f"the length of {where}")
    to_move = None if entry[0] is None else between(entry[0], 0, SEATS - 1, where)
    fallen = tuple(between(gang, 0, SEATS - 1, where) for gang in expect(entry[1], list, where))
    quiet = tuple(between(turns, 0, 10**9, where) for turns in expect(entry[2], list, where))
    between(len(quiet), SEATS, SEATS, f"the number of counts in {where}")
    return Tally(to_move, fallen, quiet)


def _check_people(lobby: SavedLobby) -> None:
    guests, seated = lobby.guests, [name for name, _, here in lobby.seats if here]
    for what, values in (
        ("name", [folded(guest.name) for guest in guests]),
        ("badge", [guest.badge for guest in guests if guest.badge is not None]),
        ("colour", [colour for _, colour, _ in lobby.seats]),
        ("seat", seated),
    ):
        if len(set(values)) < len(values):
            raise BadInputError(f"two players have one {what}")
    if not set(seated) <= {guest.name for guest in guests}:
        raise BadInputError("someone in a seat is not a guest")
    if any(guest.ticket is None and guest.name not in seated for guest in guests):
        raise BadInputError("a guest has neither a seat nor a place in the queue")
