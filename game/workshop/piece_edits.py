"""Changes a game's deck, counters and Shroom numbers, whose names its rules may use.

A new name is carried into the rules. A change that a rule could not survive is refused with a
`BadInputError` that names the rule.
"""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from functools import partial
from typing import get_args

from msgspec.structs import FieldInfo

from components.table.games import Game, NamedCounter, OwnCard, Phrase, Pieces
from components.table.pieces import STAR, STRENGTHS, Card, Shroom
from game.base.errors import BadInputError
from game.formats.table.games import game_of
from game.mods.plugins import language_of
from game.session.table.shipped_words import own_words
from game.session.table.wording.written import written
from game.workshop import edits
from resources.picture_library import shroom_named, shroom_picture
from resources.words import say
from systems.table import file_shape, phrases, reading_pieces, setup, values
from systems.table.own_words import with_own_words
from systems.table.sections import fields_of
from systems.table.words.cards import with_article

# The editor's screens may not import `systems`, so they get these from here.
MOST_COUNTERS, MOST_OWN_CARDS = file_shape.MOST_COUNTERS, file_shape.MOST_OWN_CARDS
MOST_STATS = file_shape.MOST_STATS
LONGEST_OWN_NAME, LONGEST_CARD_WORDS = file_shape.LONGEST_OWN_NAME, file_shape.LONGEST_CARD_WORDS
ANY_NUMBER = range(phrases.LARGEST_NUMBER + 1)
usual_value = reading_pieces.usual_value
full_deck, card_value, stats_of = setup.full_deck, values.card_value, values.stats_of

# What a rule has in a blank, and what it is to have instead. None means that the thing has gone.
Rewording = Mapping[str, str | None]
_BLANKS_FOR_NAMES = ("counter", "things", "amount", "value", "kind")


def numbers_for(key: str) -> range:
    """Return the numbers that a key under `[pieces]` or `[setup]` may hold."""
    return _limits({**fields_of(file_shape.SetupToml), **fields_of(file_shape.PiecesToml)}[key])


def own_card_copies() -> range:
    return _limits(fields_of(file_shape.OwnCardToml)["copies"])


def _limits(field: FieldInfo) -> range:
    _, limits = get_args(field.type)
    return range(limits.ge, limits.le + 1)


def without_deck(text: str) -> str:
    """Take out the usual cards. If no home-made ones are left either, none are dealt."""
    box = replace(game_of(text).pieces, copies=0, stars=0)
    text = edits.with_pieces(text, box)
    if box.own_cards:
        return text
    dealing = ("cards", "deal_all", "piles", "top_card", "each_round")
    return edits.with_values(text, "setup", **dict.fromkeys(dealing))


def with_counter(text: str, counter: NamedCounter, was: NamedCounter | None = None) -> str:
    """Add a counter, or put it in place of the one that it `was`."""
    game = game_of(text)
    box = game.pieces
    _check_name(counter.name, (it.name for it in box.counters if it != was))
    if was is None:
        return edits.with_pieces(text, replace(box, counters=(*box.counters, counter)))
    counters = (replace(counter, name=was.name) if it == was else it for it in box.counters)
    text = edits.with_pieces(text, replace(box, counters=tuple(counters)))
    if counter.name != was.name:
        text = edits.with_key_renamed(text, "counters", was.name, counter.name)
    # Rules count a player's own counter by its bare name, which a shared one does not have.
    words = {was.words: counter.words, was.name: None if counter.shared else counter.name}
    refusal = partial(say, "pieces.refused.own", name=own_words(game, was.name))
    return _reworded(text, game, words, refusal)


def without_counter(text: str, counter: NamedCounter) -> str:
    game = game_of(text)
    left = tuple(it for it in game.pieces.counters if it != counter)
    box = replace(game.pieces, counters=left)
    return _without(text, box, counter.name, counter.words, counter.name)


def with_own_card(text: str, card: OwnCard, was: OwnCard | None = None) -> str:
    """Add a home-made card, or put it in place of the one that it `was`."""
    game = game_of(text)
    box = game.pieces
    _check_name(card.name, (*STRENGTHS, *(it.name for it in box.own_cards if it != was)))
    if was is None:
        return edits.with_pieces(text, replace(box, own_cards=(*box.own_cards, card)))
    cards = (replace(card, name=was.name) if it == was else it for it in box.own_cards)
    text = edits.with_pieces(text, replace(box, own_cards=tuple(cards)))
    if card.name != was.name:
        text = edits.with_key_renamed(text, "own_cards", was.name, card.name)
    return _reworded(text, game, {with_article(was.name): with_article(card.name)})


def can_name_a_card(text: str, name: str) -> bool:
    """Say whether a new card may be called this."""
    try:
        game_of(with_own_card(text, OwnCard(name)))
    except BadInputError:
        return False
    return True


def without_own_card(text: str, card: OwnCard) -> str:
    box = game_of(text).pieces
    left = tuple(it for it in box.own_cards if it != card)
    return _without(text, replace(box, own_cards=left), card.name, with_article(card.name))


def with_card_value(text: str, rank: str, value: int) -> str:
    """Say what one of the usual cards is worth. Its usual value needs no line in the file."""
    box = game_of(text).pieces
    worth = dict(box.card_values) | {rank: value}
    if value == card_value(Pieces(), Card(rank)):
        del worth[rank]
    return edits.with_pieces(text, replace(box, card_values=tuple(worth.items())))


def usual_ranks(box: Pieces) -> list[str]:
    """List the ranks in a deck that are not home-made."""
    in_deck = {card.rank for card in full_deck(box)}
    return [rank for rank in (*box.numbers, *box.letters, STAR) if rank in in_deck]


def with_stat(text: str, name: str, was: str | None = None) -> str:
    """Add a number to every Shroom, or rename the one that `was`."""
    game = game_of(text)
    box = game.pieces
    _check_name(name, (it for it in box.stats if it != was))
    if was is None:
        if not (game.setup.shroomiez or game.setup.shared_shroomiez):
            text = edits.with_values(text, "setup", shroomiez=1)
        return edits.with_pieces(text, replace(box, stats=(*box.stats, name)))
    stats = tuple(name if it == was else it for it in box.stats)
    text = edits.with_pieces(text, replace(box, stats=stats))
    return _reworded(text, game, {_stat_words(was): _stat_words(name)})


def without_stat(text: str, name: str) -> str:
    box = game_of(text).pieces
    place = box.stats.index(name)
    rows = ((whose, (*row[:place], *row[place + 1 :])) for whose, row in box.shroom_stats)
    stats = tuple(it for it in box.stats if it != name)
    box = replace(box, stats=stats, shroom_stats=tuple(row for row in rows if row[1]))
    return _without(text, box, name, _stat_words(name))


def with_shroom_number(text: str, shroom: Shroom, stat: str, number: int) -> str:
    """Set one number on one Shroom. Its other numbers are written down as they are."""
    box = game_of(text).pieces
    rows = dict(box.shroom_stats)
    name = next((it for it in rows if it.casefold() == shroom.name.casefold()), shroom.name)
    rows[name] = tuple((stats_of(box, shroom) | {stat: number}).values())
    return edits.with_pieces(text, replace(box, shroom_stats=tuple(rows.items())))


def with_shroom_renamed(text: str, old: str, shroom: Shroom) -> str:
    """Make a game's pictures and numbers follow one Shroom to its new name."""
    game = game_of(text)

    def follow(picture: str) -> str:
        is_it = shroom_named(picture).casefold() == old.casefold()
        return shroom_picture(shroom) if is_it else picture

    cards = tuple(replace(it, picture=follow(it.picture)) for it in game.pieces.own_cards)
    text = edits.with_pieces(text, replace(game.pieces, own_cards=cards))
    for name, _ in game.pieces.shroom_stats:
        if name.casefold() == old.casefold():
            text = edits.with_key_renamed(text, "shroom_stats", name, shroom.name)
    return edits.with_values(text, cover=follow(game.cover) or None)


def _stat_words(name: str) -> str:
    return f"your Shroom's {name}"


def _check_name(name: str, taken: Iterable[str]) -> None:
    if not reading_pieces.is_own_name(name):
        raise BadInputError(say("pieces.refused.name", most=LONGEST_OWN_NAME))
    if phrases.plain(name) in map(phrases.plain, taken):
        raise BadInputError(say("pieces.refused.taken", name=name))


def _without(text: str, box: Pieces, name: str, *words: str) -> str:
    """Change to a box that lacks something, unless a rule uses one of its `words`."""
    game = game_of(text)
    refusal = partial(say, "pieces.refused.used", name=own_words(game, name))
    _reworded(text, game, dict.fromkeys(words), refusal)
    return edits.with_pieces(text, box)


def _reworded(text: str, game: Game, words: Rewording, refusal: Callable[..., str] = str) -> str:
    """Rewrite the goal and the rules of `game`, as it was before `text` was changed.

    If one of them uses a word that has gone, `refusal` is given its `where` and its `phrase`.
    """
    language = with_own_words(language_of(game.mods), game.pieces)

    def reword(phrase: Phrase, where: str, *, deed: bool) -> Phrase:
        wording, said = phrases.taken_apart(language, phrase.text, deed=deed)
        pairs = zip(phrases.blanks_of(wording.written), said, strict=True)
        now = [words.get(it, it) if blank in _BLANKS_FOR_NAMES else it for blank, it in pairs]
        if None in now:
            raise BadInputError(refusal(where=where, phrase=written(phrase, game)))
        return phrase._replace(text=phrases.fill(wording.written, filter(None, now)))

    def each(said: Iterable[Phrase], where: str, *, deed: bool = False) -> tuple[Phrase, ...]:
        return tuple(reword(phrase, where, deed=deed) for phrase in said)

    if (goal := each(game.goal, say("pieces.refused.goal"))) != game.goal:
        texts = [phrase.text for phrase in goal]
        text = edits.with_values(text, goal=texts if len(texts) > 1 else texts[0])
    for number, rule in enumerate(game.rules):
        called = own_words(game, rule.name or rule.may)
        kind = "named_rule" if called else "rule"
        where = say(f"pieces.refused.{kind}", number=number + 1, name=called)
        changed = replace(
            rule,
            ifs=each(rule.ifs, where),
            unless=each(rule.unless, where),
            do=each(rule.do, where, deed=True),
            otherwise=each(rule.otherwise, where, deed=True),
        )
        if changed != rule:
            text = edits.with_rule(text, number, changed)
    return text
