"""Describes how each player stands, as far as the game has Gems, points, counters and so on."""

from collections.abc import Iterator
from functools import lru_cache

from components.extras import PLAYER
from components.table.games import NamedCounter
from components.table.pieces import CounterValue
from components.table.views import SeatView
from game.phones.screens.drawings import Json, Picture
from game.phones.screens.table.pictures import pawn_picture
from game.phones.screens.table.pieces import SeenPieces
from game.rounds.mod_marks import TableMark, marks_on
from game.session.table.game_features import POINTS, goal_progress, hand_total
from game.session.table.labels import rule_label
from game.session.table.narration import sum_text
from game.session.table.pieces_used import uses_gems
from game.session.table.session import TableSession
from game.session.table.shipped_words import own_words
from resources.words import capital, say

_uses_gems = lru_cache(maxsize=4)(uses_gems)


def player(table: TableSession, pieces: SeenPieces, seat: int) -> Json:
    person, held = pieces.people[seat], pieces.view.seats[seat]
    status = "safe" if seat in pieces.view.safe else "out" if held.out else _status(table, seat)
    mood = {"safe": "cheer", "out": "gasp"}.get(status, "")
    return {
        "name": person.name,
        "portrait": pieces.drawings.portrait(person, mood),
        "status": status,
        "counters": counters(pieces, seat),
        "titles": list(_titles(pieces, held, own=seat == pieces.place)),
        "team": [pieces.shroom(it) | {"fighting": _is_picked(held, it)} for it in held.team],
        "row": [pieces.row_card(seat, slot + 1) for slot in range(pieces.parts.row)],
        "battle": _battle_card(pieces, held),
        "openHand": _open_hand(pieces, seat),
        "boxes": _boxes(pieces, held),
    }


def counter(picture: Picture, figure: object, words: str) -> Json:
    """Describe a count as a picture, a figure, and the same in words."""
    return {"picture": picture, "figure": str(figure), "words": words}


def named_counter(pieces: SeenPieces, tally: CounterValue) -> Json:
    name = capital(own_words(pieces.game, tally.name))
    value = "?" if tally.value is None else tally.value
    key = "hidden" if tally.value is None else "secret" if tally.secret else "open"
    picture = pieces.drawings.art("icon/eye-shut" if tally.secret else "table/coin")
    only_one = len(pieces.game.pieces.counters) == 1
    figure = value if only_one else say("phone_table.stat", name=name, value=value)
    return counter(picture, figure, say(f"phone_table.counter.{key}", name=name, value=value))


def mod_counter(pieces: SeenPieces, mark: TableMark) -> Json:
    words = f"{mark.name} {mark.number}".strip()
    return counter(pieces.drawings.art(mark.art), words, words)


def counters(pieces: SeenPieces, seat: int) -> list[Json]:
    """List what a player has. What wins a game comes first, since a small space shows only that."""
    return [*_scores(pieces, seat), *_holdings(pieces, seat)]


def _scores(pieces: SeenPieces, seat: int) -> Iterator[Json]:
    game, held, art = pieces.game, pieces.view.seats[seat], pieces.drawings.art
    goal = goal_progress(game, held)
    have, need, things = goal or (0, 0, "")
    for_points = things == POINTS
    aim = "phone_table.goal.points" if for_points else "phone_table.goal.gems"
    progress = say(aim, have=have, count=need)
    if track := pieces.parts.track:
        words = say("phone_table.space", space=held.space, spaces=track)
        yield counter(pawn_picture(seat, pieces.drawings), held.space, words)
    if pieces.parts.row:
        up = sum(card.up for card in held.row)
        words = say("phone_table.face_up", count=up, cards=len(held.row))
        yield counter(art("card/1"), f"{up}/{len(held.row)}", words)
    if held.points or for_points or pieces.parts.points:
        words = progress if for_points else say("table.points", count=held.points)
        yield counter(art("icon/star"), held.points, words)
    if len(pieces.view.cast) > len(pieces.view.seats):
        team = len(held.team) + len(held.hidden_team)
        yield counter(art("icon/cap"), team, say("phone_table.shroomiez", count=team))
    if held.gems or _uses_gems(game):
        words = progress if goal and not for_points else say("phone_table.gems", count=held.gems)
        yield counter(art("table/gem"), held.gems, words)


def _holdings(pieces: SeenPieces, seat: int) -> Iterator[Json]:
    held, art = pieces.view.seats[seat], pieces.drawings.art
    if shields := held.shields:
        yield counter(art("table/shield"), shields, say("phone_table.shields", count=shields))
    if seat != pieces.place and (cards := len(held.hand)):
        yield counter(art("card/back"), cards, say("phone_table.cards", count=cards))
    if seat == pieces.place and (total := _total(pieces, held)):
        yield counter(art("icon/cards"), hand_total(pieces.game, held), total)
    if pieces.parts.own_piles or held.pile:
        pile = len(held.pile)
        yield counter(art("icon/cards"), pile, say("phone_table.pile", count=pile))
    declared = {it.name: it for it in pieces.game.pieces.counters}
    for tally in held.counters:
        if _is_worth_showing(pieces, declared[tally.name], tally):
            yield named_counter(pieces, tally)
    for mark in marks_on(pieces.view.extras, PLAYER, seat):
        yield mod_counter(pieces, mark)


def _is_worth_showing(pieces: SeenPieces, declared: NamedCounter, tally: CounterValue) -> bool:
    """A game may only do its sums in a counter, so an open one appears once it holds something."""
    return bool(tally.value or tally.secret or declared.start or declared in pieces.parts.pots)


def _total(pieces: SeenPieces, held: SeatView) -> str:
    total = hand_total(pieces.game, held) if pieces.parts.totals else None
    return "" if total is None else say("phone_table.total", total=total)


def _open_hand(pieces: SeenPieces, seat: int) -> Json | None:
    held = pieces.view.seats[seat]
    if seat == pieces.place or not (held.open_hand and held.hand):
        return None
    return {"cards": pieces.hand(seat), "total": _total(pieces, held)}


def _boxes(pieces: SeenPieces, held: SeatView) -> list[Json]:
    """List a player's score sheet, with what each box that has been used scored."""
    scored, rules = dict(held.used), pieces.game.rules
    return [
        {
            "rule": number,
            "label": rule_label(rules[number], pieces.game)
            or own_words(pieces.game, rules[number].name),
            "used": number in scored,
            "figure": str(scored[number]) if number in scored and pieces.parts.points else "",
        }
        for number in pieces.parts.boxes
    ]


def _status(table: TableSession, seat: int) -> str:
    if seat in table.waiting_for:
        return "choosing"
    return "ready" if seat in table.ready else ""


def _titles(pieces: SeenPieces, held: SeatView, *, own: bool) -> Iterator[str]:
    yield from (own_words(pieces.game, title) for title in held.abilities)
    if own and held.open_hand and held.hand:
        yield say("phone_table.hand_shown")
    if held.turns_owed:
        key = "turns_owed" if held.turns_owed > 0 else "turns_missed"
        yield say(f"phone_table.{key}", count=abs(held.turns_owed))


def _is_picked(held: SeatView, shroom: int) -> bool:
    """A player's only Shroom always fights, so it needs no mark."""
    return len(held.team) > 1 and held.fighter == shroom


def _battle_card(pieces: SeenPieces, held: SeatView) -> Json | None:
    if not held.committed:
        return None
    card = pieces.card(held.committed[0])
    name = say("phone_table.in_battle", piece=card["name"])
    about = sum_text(held.strength, pieces.game) if held.strength else ""
    return card | {"name": name, "about": about}
