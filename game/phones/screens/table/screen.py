"""Describes a player's hand and choices at the table. `page/table/types.d.ts` gives the shape."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice

from components.events import Event
from components.table.agenda import Answer
from components.table.pieces import Shroom
from components.table.views import TableView
from game.phones.screens.drawings import Drawings, Json
from game.phones.screens.table import middle
from game.phones.screens.table.pictures import board_picture
from game.phones.screens.table.pieces import SeenPieces
from game.phones.screens.table.players import player
from game.phones.screens.table.question import asking
from game.session.table.game_features import as_told
from game.session.table.labels import ending
from game.session.table.narration import narrate
from game.session.table.session import TableSeat, TableSession
from game.session.table.shipped_words import game_about, game_name
from game.workshop.rulebook import how_to_play
from resources.grammar import listed
from resources.words import say

LOG_LINES = 12


def table_screen(
    table: TableSession, place: int, drawings: Drawings, home_made: tuple[Shroom, ...] = ()
) -> Json:
    game, seat, seats = table.game, table.seat_of(place), range(len(table.players))
    pieces = SeenPieces(table, place, drawings, home_made)
    view, notes = pieces.view, how_to_play(game)
    log = list(islice(_lines(table, view, reversed(table.log())), LOG_LINES))
    return {
        "game": {
            "name": game_name(game),
            "about": game_about(game),
            "notes": notes,
            "cards": pieces.own_cards(),
        },
        "turn": say("table.turn", turn=view.turns.count) if view.turns.count else "",
        "me": player(table, pieces, place),
        "others": [player(table, pieces, it) for it in seats if it != place],
        "piles": list(middle.piles(pieces)),
        "facts": list(middle.facts(pieces)),
        "board": board_picture(game, view, place, drawings) if pieces.parts.track else None,
        "dice": middle.dice(pieces),
        "statCard": middle.stat_card(pieces),
        "hand": pieces.hand(place),
        "question": asking(pieces, seat),
        "waiting": _waiting([table.players[it].name for it in table.waiting_for if it != place]),
        "log": log or [game_about(game)],
        "result": _result(table, pieces) if table.over else None,
    }


def table_preview(table: TableSession, seat: TableSeat, answer: Answer) -> Json:
    """Tell what is sure to follow from an answer."""
    return {"lines": list(_lines(table, seat.view(), seat.preview(answer) or ()))}


def _lines(table: TableSession, view: TableView, events: Iterable[Event]) -> Iterator[str]:
    names = [person.name for person in table.players]
    return filter(
        None, (narrate(as_told(event, table.game), view, names, table.game) for event in events)
    )


def _waiting(names: Sequence[str]) -> str:
    if not names:
        return say("phone_table.one_moment")
    return say("phone_table.choosing", names=listed(names), count=len(names))


def _result(table: TableSession, pieces: SeenPieces) -> Json:
    headline, about = ending(table, pieces.view)
    winner = pieces.view.result.winner if pieces.view.result else None
    scores = [
        {
            "name": person.name,
            "portrait": pieces.drawings.portrait(person, "cheer" if seat == winner else ""),
            "wins": say("card.wins", count=person.wins),
            "won": seat == winner,
        }
        for seat, person in enumerate(table.standings())
    ]
    headline = say("phone_table.you_win") if winner == pieces.place else headline
    return {"headline": headline, "about": about, "scores": scores}
