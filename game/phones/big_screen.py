"""Tells the phones what the shared screen is doing."""

from typing import NamedTuple

from components.mods import Mods
from components.table.pieces import Shroom
from game.session.party.session import PartySession
from game.session.table.session import TableSession


class BigScreen(NamedTuple):
    """Describes the shared screen in one frame. Phones follow it from game to game."""

    party: PartySession  # guests sign in to this, whichever game is showing
    at_party: bool = True  # it shows the party's lobby or field, perhaps under a dialog
    table: TableSession | None = None  # the table game that it shows, if any
    table_paused: bool = False
    revealing: bool = False  # it has yet to show a roll or a battle, which phones must not spoil
    warnings: bool = True  # the setting that warns of threats and blunders
    home_made: tuple[Shroom, ...] = ()  # a game's own cards may have these as pictures

    @property
    def mods(self) -> Mods:
        """These mods are running in the game that is showing."""
        return (self.table or self.party).mods
