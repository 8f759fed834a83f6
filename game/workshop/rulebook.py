"""Writes a game's rulebook from its rules."""

from collections.abc import Iterator

from components.table.games import Game, Order, Rule, Ties
from components.table.pieces import RANKS
from game.formats.table.games import has_battles
from game.session.table.narration import listed
from resources.words import capital, phrases, say
from systems.table.setup import full_deck

# Each entry of the glossary, and the words of the rule language that call for it.
GLOSSARY = {
    "deck": "draw",
    "shield": "shield",
    "run": "lay down",
    "lock": "lock",
    "action": "another action",
    "event": "random event",
    "shroom": "your Shroom",
}


def when_text(when: str) -> str:
    """Say when a rule applies. A mod's occasion goes by its own name."""
    return phrases().get(f"when.{when.replace(' ', '_')}", when)


def sentence(rule: Rule) -> str:
    """Write a rule as one sentence."""
    parts = [when_text(rule.when)]
    if rule.ifs:
        parts.append(say("book_of.if", conditions=listed([phrase.text for phrase in rule.ifs])))
    if rule.unless:
        exceptions = say("book_of.or").join(phrase.text for phrase in rule.unless)
        parts.append(say("book_of.unless", conditions=exceptions))
    deeds = say("book_of.then").join(deed.text for deed in rule.do)
    if rule.cost:
        deeds = say("book_of.pay", count=rule.cost, deeds=deeds)
    parts.append(say("book_of.may", deeds=deeds) if rule.may else deeds)
    text, name = f"{capital(', '.join(parts))}.", rule.name or rule.may
    return say("book_of.named", name=capital(name), text=text) if name else text


def _all_phrases(game: Game) -> str:
    said = (p.text for rule in game.rules for p in (*rule.ifs, *rule.unless, *rule.do))
    return " ".join((*said, *(phrase.text for phrase in game.goal)))


def uses_gems(game: Game) -> bool:
    return bool(
        game.setup.gems or "Gem" in _all_phrases(game) or any(rule.cost for rule in game.rules)
    )


def goal(game: Game) -> Iterator[str]:
    if game.goal:
        yield say("book_of.goal", conditions=listed([phrase.text for phrase in game.goal]))
    if not game.goal or ("go out" in _all_phrases(game) and "last player" not in game.goal[0].text):
        yield say("book_of.last_left")


def pieces(game: Game) -> Iterator[str]:
    box = game.pieces
    ranks = ", ".join(rank for rank in RANKS if rank in (*box.numbers, *box.letters))
    if deck := full_deck(box):
        kinds = []
        if len(deck) > box.stars:
            colours = listed([say(f"colour.{colour}") for colour in box.colours])
            kinds.append(say("book_of.ranks", count=box.copies, ranks=ranks, colours=colours))
        if box.stars:
            kinds.append(say("book_of.stars", count=box.stars))
        yield say("book_of.deck", count=len(deck), kinds=say("book_of.plus").join(kinds))
    if box.wild_stars and box.stars:
        yield say("book_of.wild")
    for key, count in (("dice", box.dice), ("row", box.row), ("track", box.track)):
        if count:
            yield say(f"book_of.{key}", count=count)
    if game.setup.shroomiez or game.setup.shared_shroomiez:
        yield say("book_of.shroomiez")
    if uses_gems(game):
        yield say("book_of.gems")


def setup(game: Game) -> Iterator[str]:
    (fewest, most), start = game.players, game.setup
    yield say("book_of.players" if fewest < most else "book_of.exactly", fewest=fewest, most=most)
    counts = {
        "pick": start.shroomiez,
        "share": start.shared_shroomiez,
        "take": start.gems,
        "deal": start.cards,
    }
    yield from (say(f"book_of.{key}", count=count) for key, count in counts.items() if count)


def turns(game: Game) -> Iterator[str]:
    yield say("book_of.together" if game.order is Order.TOGETHER else "book_of.in_turn")
    if has_battles(game):
        yield say("book_of.lowest" if game.lowest_wins else "book_of.highest")
        yield say(f"book_of.ties.{Ties(game.ties).name.lower()}")


def glossary(game: Game) -> Iterator[str]:
    """Explain each idea that the game's rules use."""
    said = _all_phrases(game)
    for entry, words in GLOSSARY.items():
        if words in said:
            yield say(f"book_of.word.{entry}.means")


def how_to_play(game: Game) -> list[str]:
    """Return the author's own notes or, failing those, the goal and the rules."""
    return list(game.notes) or [*goal(game), *map(sentence, game.rules)]


def chapters(game: Game) -> list[tuple[str, list[str]]]:
    """Return each heading of the rulebook, with its paragraphs."""
    rules = [f"{number}. {sentence(rule)}" for number, rule in enumerate(game.rules, 1)]
    found = {
        "how_to_win": list(goal(game)),
        "pieces": list(pieces(game)),
        "setup": list(setup(game)),
        "turns": list(turns(game)),
        "rules": [say("book_of.in_order"), *rules],
        "words": list(glossary(game)),
        "notes": list(game.notes),
    }
    return [(say(f"book_of.heading.{key}"), lines) for key, lines in found.items() if lines]
