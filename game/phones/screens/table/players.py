"""Describes how each player stands, as far as the game has Gems, points, rows or a track."""

from collections.abc import Iterator
from functools import lru_cache

from components.table.games import Game
from components.table.views import SeatView
from game.phones.screens.drawings import Json
from game.phones.screens.table.pieces import SeenPieces
from game.session.table.game_features import POINTS, goal_progress, special_spaces
from game.session.table.narration import sum_text
from game.session.table.session import TableSession
from game.workshop.pieces_used import uses_gems
from resources.words import say

_uses_gems = lru_cache(maxsize=4)(uses_gems)


def player(table: TableSession, pieces: SeenPieces, seat: int) -> Json:
    game = table.game
    person, held = pieces.people[seat], pieces.view.seats[seat]
    return {
        "name": person.name,
        "portrait": pieces.drawings.portrait(person, "gasp" if held.out else ""),
        "status": "out" if held.out else _status(table, seat),
        "counters": counters(game, pieces, seat),
        "titles": list(_titles(held)),
        "team": [pieces.shroom(it) | {"fighting": _is_picked(held, it)} for it in held.team],
        "row": [pieces.row_card(seat, slot + 1) for slot in range(len(held.row))],
        "track": _track(game, held),
        "battle": _battle_card(pieces, held),
    }


def counters(game: Game, pieces: SeenPieces, seat: int) -> list[Json]:
    """List what a player has, each as a picture, a figure and the same in words."""
    return [
        {"picture": pieces.drawings.art(art), "figure": figure, "words": words}
        for art, figure, words in _counts(game, pieces, seat)
    ]


def _counts(game: Game, pieces: SeenPieces, seat: int) -> Iterator[tuple[str, str, str]]:
    """The ones that win a game come first, since a small space shows only those."""
    held, track = pieces.view.seats[seat], game.pieces.track
    goal = goal_progress(game, held)
    have, need, things = goal or (0, 0, "")
    progress = say("phone_table.progress", have=have, need=need, things=things)
    for_points = things == POINTS
    if track:
        words = say("phone_table.space", space=held.space, spaces=track)
        yield "table/finish", str(held.space), words
    if held.row:
        up = sum(card.up for card in held.row)
        words = say("phone_table.face_up", count=up, cards=len(held.row))
        yield "card/1", f"{up}/{len(held.row)}", words
    if held.points or for_points:
        words = progress if for_points else say("table.points", count=held.points)
        yield "icon/star", str(held.points), words
    if len(pieces.view.cast) > len(pieces.view.seats):
        yield "icon/cap", str(len(held.team)), say("phone_table.shroomiez", count=len(held.team))
    if held.gems or _uses_gems(game):
        words = progress if goal and not for_points else say("phone_table.gems", count=held.gems)
        yield "table/gem", str(held.gems), words
    if held.shields:
        yield "table/shield", str(held.shields), say("phone_table.shields", count=held.shields)
    if held.hand and seat != pieces.place:
        yield "card/back", str(len(held.hand)), say("phone_table.cards", count=len(held.hand))


def _status(table: TableSession, seat: int) -> str:
    if seat in table.waiting_for:
        return "choosing"
    return "ready" if seat in table.ready else ""


def _titles(held: SeatView) -> Iterator[str]:
    yield from held.abilities
    if held.turns_owed:
        key = "turns_owed" if held.turns_owed > 0 else "turns_missed"
        yield say(f"phone_table.{key}", count=abs(held.turns_owed))


def _is_picked(held: SeatView, shroom: int) -> bool:
    """A player's only Shroom always fights, so it needs no mark."""
    return len(held.team) > 1 and held.fighter == shroom


def _track(game: Game, held: SeatView) -> Json | None:
    if not game.pieces.track:
        return None
    return {"space": held.space, "last": game.pieces.track, "special": sorted(special_spaces(game))}


def _battle_card(pieces: SeenPieces, held: SeatView) -> Json | None:
    if not held.committed:
        return None
    card = pieces.card(held.committed[0])
    name = say("phone_table.in_battle", piece=card["name"])
    return card | {"name": name, "about": sum_text(held.strength) if held.strength else ""}
