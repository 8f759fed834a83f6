"""Words a Shroom's traits. The title screen imports this, so it must not import the rules."""

from components.table.pieces import Shroom
from resources.words import say


def shroom_traits(shroom: Shroom) -> tuple[str, ...]:
    """Tell a Shroom's colour, magic number, symbol and sign."""
    return (
        say("table.pick.team", colour=say(f"colour.{shroom.colour}")),
        say("table.pick.magic", magic=shroom.magic),
        say(f"symbol.{shroom.symbol}"),
        say(f"sign.{shroom.sign}"),
    )
