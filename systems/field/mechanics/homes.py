"""A home is dead wood that belongs to a gang: anyone may walk on it, and its gang deploys there."""

from components.field import DEADWOOD, Home
from components.tiles import Mask
from systems.field.rules import Choice, Rules


def empty_homes(choice: Choice) -> Mask:
    """The tiles of the mover's homes that nobody stands on."""
    return choice.where(Home, choice.gang) & ~choice.taken


def plugin(rules: Rules) -> None:
    rules.add_ground(DEADWOOD, word="dead wood")
    rules.secrets.reveal(Home)
