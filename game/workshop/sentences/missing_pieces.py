"""Gives a game whatever a word needs and it lacks: a die, a track, rounds, a counter and so on."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import replace

from components.table.games import Game, NamedCounter, Pieces, Rounds
from game.formats.table.games import game_of
from game.session.table.shipped_words import split_ideas
from game.session.table.wording.filled_forms import FilledForm
from game.workshop import edits, vocabulary
from resources.grammar import with_commas
from resources.words import say
from systems.table import file_shape, needs
from systems.table.phrases import plain

HAND = "hand"  # no word needs one, but playing a card does nothing until someone is given some
# The editor can add these, in this order.
ADDABLE = (
    needs.DICE,
    needs.TWO_DICE,
    needs.CARDS,
    needs.BATTLES,
    HAND,
    needs.PILES,
    needs.SHROOMIEZ,
    needs.STATS,
    needs.ROW,
    needs.TRACK,
    needs.STAR_SPACES,
    needs.ROUNDS,
)
# Whoever is told of the first need not be told of the second.
_IMPLIED = {needs.TWO_DICE: needs.DICE, needs.PILES: needs.CARDS, HAND: needs.CARDS}
USUAL_HAND, USUAL_ROW, USUAL_TRACK, STAR_SPACING = 5, 6, 20, 5


def needs_of(game: Game, filled: FilledForm, *, deed: bool) -> set[str]:
    """Return all that a phrase needs, from the game and from its occasion."""
    language = vocabulary.language(game)
    word = (language.deeds if deed else language.conditions)[filled.form]
    wanted = set(word.needs)
    for blank, value in filled.filling:
        wanted.update(
            language.blanks.get("amount" if blank == "value" else blank, {}).get(value, ())
        )
    if deed and word.secret and needs.CARDS in wanted:
        wanted.add(HAND)
    return wanted


def has_hands(game: Game) -> bool:
    dealt = (game.setup.cards or game.setup.deal_all) and not game.setup.piles
    forms = (deed.form for rule in game.rules for deed in rule.deeds)
    return bool(dealt) or any(
        form.startswith(("draw", "take the top", "take the w")) for form in forms
    )


def pieces_of(game: Game) -> set[str]:
    """Return those of the needs that the game itself meets."""
    has = vocabulary.supplies(game, "")
    return has | {HAND} if has_hands(game) or game.setup.piles else has


def lacking(has: Collection[str], wanted: Collection[str]) -> tuple[str, ...]:
    """List what must be added to a game that `has` some pieces."""
    return tuple(need for need in ADDABLE if need in wanted and need not in has)


def with_needs(text: str, wanted: Collection[str]) -> str:
    for need in lacking(pieces_of(game_of(text)), wanted):
        if need not in pieces_of(game_of(text)):  # the one before may have brought it
            text = _with_need(text, game_of(text), need)
    return text


def _with_need(text: str, game: Game, need: str) -> str:
    box, usual = game.pieces, Pieces()
    if need in (needs.CARDS, needs.BATTLES):
        ranks = box if box.numbers or box.letters else usual
        box = replace(box, numbers=ranks.numbers, letters=ranks.letters, copies=box.copies or 1)
        return edits.with_pieces(text, replace(box, colours=box.colours or usual.colours))
    if need == needs.STAR_SPACES:
        stars = range(min(STAR_SPACING, box.track), box.track + 1, STAR_SPACING)
        return edits.with_values(text, "board", star_spaces=list(stars))
    settings: dict[str, tuple[str, dict[str, object]]] = {
        needs.DICE: ("pieces", {"dice": 1}),
        needs.TWO_DICE: ("pieces", {"dice": 2}),
        HAND: ("setup", {"cards": USUAL_HAND}),
        needs.PILES: ("setup", {"piles": True, "deal_all": not game.setup.cards}),
        needs.SHROOMIEZ: ("setup", {"shroomiez": 1}),
        needs.STATS: ("pieces", {"stats": split_ideas(say("sentence.names.stats"))}),
        needs.ROW: ("pieces", {"row": USUAL_ROW}),
        needs.TRACK: ("pieces", {"track": USUAL_TRACK}),
        needs.ROUNDS: ("", {"rounds": str(Rounds.ONE_TURN_EACH)}),
    }
    section, values = settings[need]
    return edits.with_values(text, section, **values)


def unused_counters(game: Game) -> Iterator[NamedCounter]:
    """Suggest counters that the game has room for, each for a player and then shared."""
    if len(game.pieces.counters) < file_shape.MOST_COUNTERS:
        taken = {*map(plain, vocabulary.language(game).counts)}
        for name in split_ideas(say("sentence.names.counters")):
            pair = (NamedCounter(name), NamedCounter(name, shared=True))
            if taken.isdisjoint(plain(words) for words in (name, *(it.words for it in pair))):
                yield from pair


def new_counters(game: Game, filled: FilledForm) -> tuple[NamedCounter, ...]:
    """List the counters that a phrase names and the game has not got."""
    known = {plain(counter.words) for counter in game.pieces.counters}
    named = (value for blank, value in filled.filling if blank == "counter")
    split = (words.split(maxsplit=1) for words in named if plain(words) not in known)
    return tuple(NamedCounter(name, shared=whose == "the") for whose, name in split)


def with_counters(text: str, counters: Iterable[NamedCounter]) -> str:
    """Give a game exactly these counters."""
    box, counters = game_of(text).pieces, tuple(counters)
    if counters == box.counters:
        return text
    return edits.with_pieces(text, replace(box, counters=counters))


def note(missing: Collection[str], counters: Collection[NamedCounter] = ()) -> str:
    """Tell the player what a choice will add to their game, if anything."""
    implied = {_IMPLIED.get(need) for need in missing}
    keys = [need.lower().replace(" ", "_") for need in missing if need not in implied]
    things = [say(f"sentence.piece.{key}") for key in keys]
    if counters:
        things.append(say("sentence.new_counter"))
    return say("sentence.adds", things=with_commas(dict.fromkeys(things))) if things else ""
