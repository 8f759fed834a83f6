"""Describes a player's own view of the field, with their moves and what each would do."""

from components.actions import Action
from game.phones.big_screen import BigScreen
from game.phones.screens.drawings import Drawings, Json
from game.session.party.seats import MOVE, PartySeat


def field_screen(seat: PartySeat, screen: BigScreen, drawings: Drawings) -> Json:
    asked = seat.asked()
    return {"moves": list(map(str, asked.answers)) if asked and asked.topic == MOVE else []}


def field_preview(seat: PartySeat, action: Action, screen: BigScreen) -> Json:
    return {"move": str(action)}
