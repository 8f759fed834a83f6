"""Answers the referee protocol's requests. docs/referee.md is the contract."""

import json
import secrets
from collections.abc import Callable
from typing import Annotated, Any

from msgspec import Meta, Struct

from components.mods import Mods
from components.presets import CLASSIC
from components.world import EVERYTHING
from game.base.errors import BadInputError
from game.base.json_values import between, quoted
from game.base.mod_errors import ModError, blaming
from game.base.shapes import shaped
from game.bots.field.levels import choose, known_level
from game.bots.field.remembered_round import RememberedRound
from game.formats.field.actions import read_action
from game.formats.field.notation import position_json, view_json
from game.formats.field.optional_rules import known_rules, rules_of_preset
from game.formats.field.positions import read_position
from game.formats.field.teams import check_gang_count
from game.rounds.event_json import event_json
from systems.field.core import CORE
from systems.field.round import Round
from systems.field.rules import Rules

Json = dict[str, Any]
LONGEST_LINE = 1_000_000
_REQUEST = "the request"


# A request may hold keys of its sender's own, so these are not kinds of `Shape`.
class _AnyRequest(Struct):
    do: str


class _NewRequest(Struct):
    players: Annotated[int, Meta(ge=2, le=4)]
    seed: int | None = None
    preset: str = CLASSIC
    optional_rules: tuple[str, ...] = ()


class _LoadRequest(Struct):
    position: Any


class _PlayRequest(Struct):
    action: str


class _ViewRequest(Struct):
    seat: int | None


class _BotRequest(Struct):
    level: str
    seed: int | None = None


class Referee:
    """Holds one round for an outside program, and answers its requests one at a time."""

    def __init__(self, rules: Rules = CORE, mods: Mods = ()) -> None:
        """`mods` are those that the rules were made with."""
        self._rules, self._mods = rules, mods
        self._game: RememberedRound | None = None
        self._requests: dict[str, Callable[[object], Json]] = {
            "new": self._new,
            "load": self._load,
            "actions": self._actions,
            "play": self._play,
            "undo": self._undo,
            "view": self._view,
            "bot": self._bot,
        }

    def answer_line(self, line: bytes) -> Json:
        if len(line) > LONGEST_LINE:
            return {"error": f"the line is longer than {LONGEST_LINE:,} bytes"}
        try:
            request = json.loads(line.decode("utf-8-sig"))
        except UnicodeDecodeError as error:
            return {"error": f"bad JSON: byte {error.start + 1} is not UTF-8"}
        except json.JSONDecodeError as error:
            return {"error": f"bad JSON: {error.msg} at column {error.colno}"}
        except RecursionError:
            return {"error": "bad JSON: it is nested too deeply"}
        except ValueError:
            return {"error": "bad JSON: a number has too many digits"}
        return self.answer(request)

    def answer(self, request: object) -> Json:
        try:
            name = shaped(request, _AnyRequest, _REQUEST).do
            if name not in self._requests:
                known = ", ".join(self._requests)
                raise BadInputError(f"unknown request {quoted(name)}; the requests are {known}")
            return self._carry_out(name, request)
        except BadInputError as error:
            return {"error": str(error)}

    def _carry_out(self, name: str, request: object) -> Json:
        game, depth = self._game, self._game.round.depth if self._game else 0
        try:
            with blaming(self._mods):
                reply = self._requests[name](request)
                if self._mods and name in ("new", "load", "play"):
                    json.dumps(reply)  # a mod that is going to fail on these had better do it now
                    self.round.actions()
                return reply
        except ModError:
            self._game = game
            if game is not None and name == "play":
                game.recover(depth)
            raise

    @property
    def game(self) -> RememberedRound:
        if self._game is None:
            raise BadInputError('there is no game yet: send "new" or "load" first')
        return self._game

    @property
    def round(self) -> Round:
        return self.game.round

    def _position(self) -> Json:
        return {"position": position_json(self.round.position())}

    def _new(self, request: object) -> Json:
        asked = shaped(request, _NewRequest, _REQUEST)
        names = known_rules((*rules_of_preset(asked.preset), *asked.optional_rules))
        check_gang_count(names, asked.players)
        round_ = Round.new(
            asked.players, _seed(asked.seed), rules=self._rules, optional_rules=names
        )
        self._game = RememberedRound(round_)
        return self._position()

    def _load(self, request: object) -> Json:
        position = read_position(shaped(request, _LoadRequest, _REQUEST).position, self._rules)
        self._game = RememberedRound(Round(position, rules=self._rules))
        return self._position()

    def _actions(self, request: object) -> Json:
        return {"actions": sorted(map(str, self.round.actions()))}

    def _play(self, request: object) -> Json:
        self.game.play(read_action(shaped(request, _PlayRequest, _REQUEST).action, self.round))
        return self._position() | {"events": list(map(event_json, self.round.events(EVERYTHING)))}

    def _undo(self, request: object) -> Json:
        if not self.round.depth:
            raise BadInputError("nothing has been played, so there is nothing to undo")
        self.game.undo()
        return self._position()

    def _view(self, request: object) -> Json:
        gangs = len(self.round.position().gangs)
        seat = shaped(request, _ViewRequest, _REQUEST).seat
        if seat is not None:
            between(seat, 0, gangs - 1, '"seat"')
        events = list(map(event_json, self.round.events(seat)))
        return {"view": view_json(self.round.view(seat)), "events": events}

    def _bot(self, request: object) -> Json:
        if self.round.to_move is None:
            raise BadInputError("the round is over")
        asked = shaped(request, _BotRequest, _REQUEST)
        level, seed = known_level(asked.level), str(_seed(asked.seed))
        return {"action": str(choose(level, self.game.mover, seed, rules=self._rules))}


def _seed(given: int | None) -> int:
    return secrets.randbits(32) if given is None else given
