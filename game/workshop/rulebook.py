"""Writes a game's rulebook from its rules."""

import re
from collections.abc import Iterable, Iterator

from components.table.games import Finish, Game, NamedCounter, Order, Phrase, Rounds, Rule, Ties
from components.table.pieces import RANKS, Card
from game.formats.table.games import has_battles
from game.session.table.pieces_used import uses_card_values, uses_gems, without_unused_pieces
from game.session.table.shipped_words import own_words, rank_name
from game.session.table.wording.blank_words import word_text
from game.session.table.wording.spoken import spoken_together
from game.session.table.wording.written import CLAUSE, written
from game.workshop import rule_prose
from resources.grammar import listed, run_on
from resources.words import say
from systems.table.setup import full_deck
from systems.table.values import card_value
from systems.table.words.fighting import COMPARE

when_text = rule_prose.when_text

# Each entry of the glossary, and a pattern for the words of the rule language that call for it.
GLOSSARY = {
    "matching": "matching card",
    "named_colour": "name a colour",
    "shield": "shield",
    "set": r"lay down (a|every) (pair|set)",
    "run": "lay down a run",
    "lock": r"\block",
    "safe": "go out safe",
    "shroom": "your Shroom",
}


def sentence(rule: Rule, game: Game | None = None) -> str:
    """Write a rule on its own, word for word as the editor has it."""
    ifs = listed([written(it, game, CLAUSE) for it in rule.ifs], "rule_list.conditions")
    unless = say("book_of.or").join(written(it, game, CLAUSE) for it in rule.unless)
    deeds, instead = (
        say("book_of.then").join(written(deed, game) for deed in part)
        for part in (rule.do, rule.otherwise)
    )
    rest = rule_prose.on_terms(rule, deeds, ifs, unless, optional=bool(rule.may))
    text = rule_prose.as_sentence(say("book_of.join.when", term=when_text(rule.when), rest=rest))
    if instead:
        text = run_on(text, say("book_of.otherwise", deeds=instead))
    return rule_prose.named(rule.name or rule.may, text, game)


def _mentions(game: Game, pattern: str) -> bool:
    return any(re.search(pattern, phrase.text) for phrase in game.phrases)


def _winner(ending: Phrase, game: Game) -> str:
    """Say what the winner has, such as "the most points", when a deed ends the game."""
    form, text = (it.partition("won by ")[2] for it in (ending.form, ending.text))
    return written(ending._replace(form=form, text=text), game)


def goal(game: Game) -> Iterator[str]:
    if game.goal:
        yield say("book_of.goal", conditions=spoken_together(game.goal, game))
    endings = (deed for rule in game.rules for deed in rule.deeds if "won by" in deed.form)
    by_count = dict.fromkeys(_winner(deed, game) for deed in endings)
    yield from (say("book_of.by_count", best=best) for best in by_count)
    if _mentions(game, "go out safe"):
        yield say("book_of.last_loses")
    elif _mentions(game, "go out") and not _mentions(game, "last player"):
        yield say("book_of.last_left")
    elif not (game.goal or by_count):
        yield say("book_of.by_rule" if _mentions(game, "^win$") else "book_of.last_left")


def pieces(game: Game) -> Iterator[str]:
    """Describe all that is in the game's box, whether or not a rule uses it yet."""
    yield from _deck(game)
    box = game.pieces
    for key, count in (("dice", box.dice), ("row", box.row), ("track", box.track)):
        if count:
            yield say(f"book_of.{key}", count=count)
    if box.stats:
        yield say("book_of.stats", stats=listed(own_words(game, it) for it in box.stats))
    elif game.setup.shroomiez or game.setup.shared_shroomiez:
        yield say("book_of.shroomiez")
    if uses_gems(game):
        yield say("book_of.gems")
    yield from (_counter(counter, game) for counter in box.counters)


def _deck(game: Game) -> Iterator[str]:
    box, kinds = game.pieces, []
    ranks = [rank for rank in RANKS if rank in (*box.numbers, *box.letters)]
    colours = listed([word_text("trait", colour, form="noun") for colour in box.colours])
    if ranks and box.colours and box.copies:
        kinds.append(say("book_of.ranks", count=box.copies, ranks=listed(ranks), colours=colours))
    if box.stars:
        kinds.append(say("book_of.stars", count=box.stars))
    for card in box.own_cards:
        key = "book_of.own_coloured" if card.coloured else "book_of.own"
        kinds.append(say(key, count=card.copies, name=own_words(game, card.name)))
    if deck := full_deck(box):
        yield say("book_of.deck", count=len(deck), kinds=say("book_of.plus").join(kinds))
        yield from _card_notes(game, deck)


def _card_notes(game: Game, deck: tuple[Card, ...]) -> Iterator[str]:
    box = game.pieces
    if box.wild_stars and box.stars and _mentions(game, "lay down"):
        yield say("book_of.wild")
    wild = [word_text("kind", "a Star")] * bool(box.wild_stars and box.stars)
    if wild := wild + [own_words(game, card.name) for card in box.own_cards if card.wild]:
        yield say("book_of.matches_anything", cards=listed(wild, "language.or"))
    if uses_card_values(game):
        worth = {card.rank: card_value(box, card) for card in deck}
        odd = [
            say("book_of.worth", rank=rank_name(rank), value=value)
            for rank, value in worth.items()
            if rank != str(value)
        ]
        yield say("book_of.values", others=listed(odd)) if odd else say("book_of.face_values")
    for card in box.own_cards:
        if card.words:
            name, words = own_words(game, card.name), own_words(game, card.words)
            yield say("book_of.named", name=name, text=words)


def _counter(counter: NamedCounter, game: Game) -> str:
    whose, seen = "shared" if counter.shared else "own", "secret" if counter.secret else "open"
    name = own_words(game, counter.name)
    return say(f"book_of.counter.{whose}_{seen}", name=name, start=counter.start)


def setup(game: Game) -> Iterator[str]:
    (fewest, most), start = game.players, game.setup
    yield say("book_of.players" if fewest < most else "book_of.exactly", fewest=fewest, most=most)
    if start.shroomiez:
        yield say(
            "book_of.pick" if start.shroomiez > 1 else "book_of.pick_one", count=start.shroomiez
        )
    counts = {"share": start.shared_shroomiez, "take": start.gems}
    yield from (say(f"book_of.{key}", count=count) for key, count in counts.items() if count)
    if start.hidden_shroomiez:
        yield say("book_of.hidden_shroomiez")
    if start.deal_all or start.cards:
        dealt = (
            say("book_of.deal_all") if start.deal_all else say("book_of.deal", count=start.cards)
        )
        yield run_on(dealt, say("book_of.to_piles" if start.piles else "book_of.to_hands"))
    if start.top_card:
        yield say("book_of.top_card")
    if game.pieces.track:
        yield say("book_of.pawns")


def _battles_with_cards(game: Game) -> bool:
    return has_battles(game) and not _mentions(game, COMPARE)


def turns(game: Game) -> Iterator[str]:
    yield say("book_of.together" if game.order is Order.TOGETHER else "book_of.in_turn")
    if game.rounds is not Rounds.NONE:
        again = [say("book_of.deal_again")] * game.setup.each_round
        yield run_on(say(f"book_of.rounds.{game.rounds.name.lower()}"), *again)
    if has_battles(game):
        fought = say("book_of.with_cards" if _battles_with_cards(game) else "book_of.with_stats")
        best = say("book_of.lowest" if game.lowest_wins else "book_of.highest")
        yield run_on(fought, best, say(f"book_of.ties.{Ties(game.ties).name.lower()}"))
    if _mentions(game, r"draw(?!.* your pile)|from the deck"):
        key = "reshuffle_under" if game.setup.top_card else "reshuffle"
        yield say(f"book_of.{key}" if game.pieces.reshuffle else "book_of.no_reshuffle")
    yield from _board(game)


def _board(game: Game) -> Iterator[str]:
    board = game.pieces.board
    if any(end > start for start, end in board.jumps):
        yield say("book_of.ladders")
    if any(end < start for start, end in board.jumps):
        yield say("book_of.snakes")
    if game.pieces.track and board.finish is not Finish.REACH:
        yield say(f"book_of.finish.{board.finish.name.lower()}")


def glossary(game: Game) -> Iterator[str]:
    """Explain each idea that the game's rules use."""
    several_shroomiez = game.setup.shroomiez > 1 or game.setup.shared_shroomiez
    for entry, pattern in GLOSSARY.items():
        if _mentions(game, pattern) and (entry != "shroom" or several_shroomiez):
            yield say(f"book_of.word.{entry}.means")


def _notes(game: Game) -> list[str]:
    return [own_words(game, note) for note in game.notes]


def how_to_play(game: Game) -> list[str]:
    """Return the author's own notes or, failing those, the goal and the rules."""
    return _notes(game) or [*goal(game), *(sentence(rule, game) for rule in game.rules)]


def chapters(game: Game) -> list[tuple[str, list[str]]]:
    """Return each heading of the rulebook, with its paragraphs."""
    used = without_unused_pieces(game)

    def headed(**paragraphs: Iterable[str]) -> list[tuple[str, list[str]]]:
        listed_out = ((key, list(lines)) for key, lines in paragraphs.items())
        return [(say(f"book_of.heading.{key}"), lines) for key, lines in listed_out if lines]

    return [
        *headed(how_to_win=goal(game), pieces=pieces(used), setup=setup(used), turns=turns(used)),
        *rule_prose.rule_chapters(game),
        *headed(words=glossary(game), notes=_notes(game)),
    ]
