"""Describes what lies in front of a player besides their hand: piles, dice and a stat card."""

from collections.abc import Iterator

from game.phones.screens.drawings import Json
from game.phones.screens.table.pictures import with_named_colour
from game.phones.screens.table.pieces import SeenPieces, piece
from game.phones.screens.table.players import counter, mod_counter, named_counter
from game.rounds.mod_marks import shared_marks
from game.session.table.game_features import dice_to_keep, stats_of
from game.session.table.shipped_words import own_words
from resources.words import say


def die_target(place: int) -> str:
    return f"die {place}"


def word_target(word: str) -> str:
    return f"word {word}"


def piles(pieces: SeenPieces) -> Iterator[Json]:
    """Show the shared pile if its top card matters, and the deck if that can run out for good."""
    view, parts, empty = pieces.view, pieces.parts, pieces.drawings.art("card/slot")
    if parts.deck and (parts.shared_pile or not pieces.game.pieces.reshuffle):
        picture = pieces.card(None)["picture"] if view.deck else empty
        yield piece("pile", say("phone_table.deck", count=len(view.deck)), picture)
    if not parts.shared_pile:
        return
    if not view.discards:
        yield piece("pile", say("phone_table.no_top_card"), empty)
        return
    top = pieces.card(view.discards[-1][0])
    name, picture = say("phone_table.top_card"), top["picture"]
    if colour := view.named.colour:
        name = say("phone_table.named_colour", colour=say(f"colour.{colour}"))
        picture = with_named_colour(picture, colour, pieces.drawings)
    size = say("phone_table.cards", count=len(view.discards))
    yield piece("pile", name, picture, [it for it in (top["name"], top["about"], size) if it])


def facts(pieces: SeenPieces) -> Iterator[Json]:
    """List what holds for the whole table: the round, the way that play goes, and its counters."""
    view, art = pieces.view, pieces.drawings.art
    if view.round and (number := view.round.number):
        last = pieces.parts.last_round
        words = say(
            "phone_table.round_of" if last else "phone_table.round", number=number, last=last
        )
        yield counter(art("icon/flag"), number, words)
    step, seats = -1 if view.turns.backwards else 1, len(view.seats)
    in_order = [(pieces.place + step * along) % seats for along in range(1, seats)]
    later = [seat for seat in in_order if not view.seats[seat].out]
    if pieces.parts.direction and len(later) > 1 and not view.seats[pieces.place].out:
        name, turning = pieces.people[later[0]].name, "left" if step < 0 else "right"
        yield counter(art(f"icon/turn-{turning}"), name, say("phone_table.after_you", name=name))
    for tally in view.counters:
        yield named_counter(pieces, tally) | {"picture": art("icon/people")}
    for mark in shared_marks(view.extras):
        yield mod_counter(pieces, mark)


def dice(pieces: SeenPieces) -> list[Json]:
    """List the roll that someone is deciding about. Each die can be picked and put back."""
    return [
        piece(
            "die",
            say("phone_table.die", place=place, face=face),
            pieces.drawings.art(f"table/die-{face}"),
        )
        | {"target": die_target(place)}
        for place, face in enumerate(dice_to_keep(pieces.view), 1)
    ]


def stat_card(pieces: SeenPieces) -> Json | None:
    """Describe the player's top Shroom and its numbers, in a game that compares them."""
    held = pieces.view.seats[pieces.place]
    if not (pieces.parts.stat_cards and held.team):
        return None
    top = held.fighter if held.fighter in held.team else held.team[0]
    assert top is not None
    stats = stats_of(pieces.game.pieces, pieces.view.cast[top].shroom)
    lines = [
        piece("line", own_words(pieces.game, name), [], [str(value)])
        | {"target": word_target(name)}
        for name, value in stats.items()
    ]
    return {"shroom": pieces.shroom(top), "lines": lines}
