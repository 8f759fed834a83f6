"""A home is dead wood that belongs to a gang: anyone may walk on it, and its gang deploys there."""

from components.field import DEADWOOD, Home
from systems.field.rules import Rules


def plugin(rules: Rules) -> None:
    rules.add_ground(DEADWOOD, word="dead wood")
    rules.secrets.reveal(Home)
