"""Describes a player's hand and choices at the table."""

from components.table.agenda import Answer
from game.phones.screens.drawings import Drawings, Json
from game.session.table.session import TableSeat, TableSession


def table_screen(table: TableSession, place: int, drawings: Drawings) -> Json:
    asked = table.seat_of(place).asked()
    return {"answers": list(map(str, asked.answers)) if asked else []}


def table_preview(table: TableSession, seat: TableSeat, answer: Answer) -> Json:
    return {"answer": str(answer)}
