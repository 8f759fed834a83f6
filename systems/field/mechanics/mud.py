"""Mud hides nothing, and is soft enough to take traps and patches."""

from components.field import MUD, Soft
from systems.field.rules import Rules


def plugin(rules: Rules) -> None:
    rules.add_ground(MUD, Soft(), word="mud")
    rules.secrets.reveal(Soft)
