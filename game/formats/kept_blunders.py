"""One of the player's own blunders, as `puzzles.json` holds it.

The file has a whole position, whose secrets are made up from the mover's view. So it is checked
like any other position, and cannot give away a secret of a round that is still going on.
"""

import hashlib
import json
from dataclasses import dataclass
from functools import cached_property
from typing import Annotated, Any

from msgspec import Meta

from components.actions import Action
from components.field import Options, Veil
from components.tiles import Tile, parse_tile, tile_name
from components.views import View
from game.base.errors import BadInputError, impossible
from game.base.json_values import quoted
from game.base.shapes import Shape, shaped
from game.bots.field.possible_positions import possible_positions, with_roles
from game.formats.field.actions import read_action
from game.formats.field.notation import position_json, view_json
from game.formats.field.positions import read_position
from levels.puzzles import PuzzleGoal
from systems.field.core import CORE
from systems.field.round import Round

LONGEST_GOAL = 2


class _BlunderJson(Shape):
    position: Any  # `read_position` checks it
    played: str
    better: str
    remembered: tuple[str, ...] = ()  # the caps in the moss whose roles the mover knew
    leaders_may_hide: bool = False
    goal: str | None = None
    moves: Annotated[int, Meta(ge=1, le=LONGEST_GOAL)] = 1
    solved: bool = False


@dataclass(frozen=True)
class KeptBlunder:
    """A blunder is a puzzle once it has a `goal`, which `better` is then proved to reach."""

    view: View  # the mover's, with the roles that they remembered
    played: Action
    better: Action
    options: Options
    goal: PuzzleGoal | None = None
    moves: int = 1
    solved: bool = False

    @cached_property
    def name(self) -> str:
        """Two blunders in the same place have the same name, on whichever turn they came."""
        seen = json.dumps(view_json(self.view) | {"turn": 0})
        return f"own-{hashlib.sha256(seen.encode()).hexdigest()[:10]}"

    @cached_property
    def position(self) -> View:
        """This is one position that would give the view."""
        for position in possible_positions(self.view):
            return position
        raise impossible('"position"', "no position fits what the mover saw")

    @property
    def remembered(self) -> tuple[tuple[Tile, str], ...]:
        return tuple(
            (at, cap.role)
            for at, (_, cap) in self.view.caps().items()
            if cap.role and CORE.has_trait(self.view.ground(at), Veil)
        )

    def as_json(self) -> dict[str, Any]:
        return {
            "position": position_json(self.position),
            "remembered": [tile_name(at) for at, _ in self.remembered],
            "leaders_may_hide": self.options.leaders_may_hide,
            "played": str(self.played),
            "better": str(self.better),
            "goal": self.goal,
            "moves": self.moves,
            "solved": self.solved,
        }

    @classmethod
    def read(cls, stored: object, where: str) -> "KeptBlunder":
        written = shaped(stored, _BlunderJson, where)
        try:
            options = Options(leaders_may_hide=written.leaders_may_hide)
            round_ = Round(read_position(written.position, CORE), options)
            played, better = (read_action(it, round_) for it in (written.played, written.better))
            roles = [_role_on(name, round_.position()) for name in written.remembered]
            view = with_roles(round_.view(round_.to_move), roles)
            goal = None if written.goal is None else _goal(written.goal)
        except BadInputError as error:
            raise impossible(where, f"in {where}, {error}") from None
        return cls(view, played, better, options, goal, written.moves, written.solved)


def _role_on(name: str, position: View) -> tuple[Tile, str]:
    try:
        at = parse_tile(name, position.size)
    except ValueError as error:
        raise BadInputError(str(error)) from None
    if (role := position.role_at(at)) is None:
        raise BadInputError(f'"remembered" has {tile_name(at)}, where there is no mushroom')
    return at, role


def _goal(text: str) -> PuzzleGoal:
    try:
        return PuzzleGoal(text.strip().lower())
    except ValueError:
        known = " or ".join(PuzzleGoal)
        raise BadInputError(f'"goal" must be {known}, not {quoted(text)}') from None
