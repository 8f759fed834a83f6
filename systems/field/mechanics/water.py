"""Nobody can enter water, though links cross it."""

from components.field import WATER, Blocked, Ground
from components.tiles import Tile, holds, tile_name
from systems.field.rules import Choice, Rules


def why_blocked(choice: Choice, at: Tile) -> str | None:
    """The reason that a tile's ground cannot be entered, if it cannot."""
    ground = choice.seen_at(at, Ground)
    if ground is not None and holds(choice.where(Blocked), at):
        return f"{tile_name(at)} is {choice.rules.ground_words[ground.letter]}"
    return None


def plugin(rules: Rules) -> None:
    rules.add_ground(WATER, Blocked(), word="water")
    rules.secrets.reveal(Blocked)
