"""A round as data: its first position and its moves."""

from dataclasses import asdict, dataclass, field
from typing import Annotated, Any, ClassVar

from msgspec import Meta

from components.events import Collapsed, Died, Ended, Hardened
from components.field import LEADER, Options, Result
from components.lobby import SEATS, Person
from components.mods import Mods, ModUpdate
from components.views import Story, View
from components.world import EVERYTHING
from game.base.errors import BadInputError, impossible
from game.base.json_values import between, key_in
from game.base.mod_errors import replaying
from game.base.shapes import Shape, shaped
from game.formats.field.notation import position_json
from game.formats.field.positions import read_position
from game.formats.field.refitting import refitted
from game.formats.json_format import JsonFormat
from game.formats.mod_stamps import allowing_for, read_stamps, read_updates, stamps
from game.formats.refitting import Json, are_alike
from game.formats.replays import (
    PersonJson,
    ReplayJson,
    clean_name,
    known_bot,
    result_json,
    result_of,
    round_name,
)
from game.mods.plugins import rules_of
from game.rounds.history import RoundHistory
from game.rounds.replaying import play_through
from resources.words import say

FORMAT = 3
LARGEST_FILE = 1_000_000

SeatNumber = Annotated[int, Meta(ge=0, le=SEATS - 1)]


class _FieldPlayerJson(PersonJson):
    colour: SeatNumber


class _OptionsJson(Shape):
    leaders_may_hide: bool
    turn_limit: Annotated[int, Meta(ge=1, le=10**9)] | None


class _FieldReplayJson(ReplayJson):
    position: Any  # its mods' rules are needed to read it
    players: Annotated[list[_FieldPlayerJson], Meta(title="player")]
    options: _OptionsJson
    components: tuple[str, ...] | None = None  # the ids of all that its mods had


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
    reached: Json | None = field(default=None, compare=False)
    updates: tuple[ModUpdate, ...] = field(default=(), compare=False)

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
        with allowing_for(self.updates, self.mods), replaying(self.mods):
            history = play_through(self.opening, self.options, self.mods, self.moves, self.result)
            now = position_json(history.view(EVERYTHING)) if self.updates else None
            if now and self.reached and not are_alike(now, self.reached):
                raise BadInputError(say("bad_save.not_as_saved"))
        return history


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
        "result": result_json(replay.result),
        "abandoned": replay.abandoned,
        **(_for_updates(replay) if replay.reached else {}),
    }


def _for_updates(replay: FieldReplay) -> dict[str, Any]:
    return {"components": list(rules_of(replay.mods).components), "reached": replay.reached}


def read_options(stored: dict[str, Any]) -> Options:
    written = shaped(stored.get("options"), _OptionsJson, key_in("options", say("in_file.replay")))
    return Options(written.leaders_may_hide, written.turn_limit)


def _whole(position: Json, stored: dict[str, Any], mods: Mods) -> Json:
    """Fit one of a file's positions to its changed mods, which must have a place for all of it."""
    rules = rules_of(mods)
    known = stored.get("components") or rules.components  # an earlier file cannot tell what is new
    fitted, lost = refitted(position, rules, read_options(stored), known)
    if lost:
        raise BadInputError(say("bad_save.lost", thing=min(lost)[:60]))
    return fitted


def read_replay(stored: dict[str, Any]) -> FieldReplay:
    """Check its form. `FieldReplay.history` checks it against the rules."""
    mods = read_stamps(stored)
    written = shaped(stored, _FieldReplayJson, say("in_file.replay"))
    first, reached = written.position, written.reached
    if updates := read_updates(stored):
        with allowing_for(updates, mods):
            first, reached = _whole(first, stored, mods), reached and _whole(reached, stored, mods)
    opening = read_position(first, rules_of(mods))
    gangs, players = len(opening.gangs), []
    between(len(written.players), gangs, gangs, say("in_file.player_count"))
    for number, player in enumerate(written.players, 1):
        where = say("in_file.nth.player", number=number)
        name, bot = clean_name(player.name, where), known_bot(player.bot, where)
        players.append(Person(name, player.badge, colour=player.colour, bot=bot))
    if len({player.colour for player in players}) < gangs:
        raise impossible('"colour"', "two players have one colour")
    return FieldReplay(
        round_name(written.round),
        tuple(players),
        read_options(stored),
        opening,
        written.moves,
        result_of(written.result, gangs),
        written.abandoned,
        mods,
        reached,
        updates,
    )
