"""A gang may always pass, which forfeits its turn."""

from components.actions import PASS, Action
from systems.engine.world import World
from systems.field.rules import Choice, Rules, Turn


def offer_pass(choice: Choice) -> tuple[Action]:
    return (PASS,)


def do_nothing(world: World, turn: Turn) -> None:
    """A pass changes nothing on the field."""


def plugin(rules: Rules) -> None:
    rules.add_action("pass", offer_pass, do_nothing)
