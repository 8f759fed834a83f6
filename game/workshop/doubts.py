"""Points out the conditions in a game that are doubled, or that can never hold."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from components.table.games import Game, Phrase, Rounds
from components.table.pieces import Card
from game.session.table.wording.written import written
from game.workshop.number_ranges import NumberRange, has_deed, range_allowed, range_reached
from resources.grammar import run_on
from resources.words import capital, say
from systems.table.language import listeners_of
from systems.table.setup import full_deck, own_cards
from systems.table.words.cards import kinds_among
from systems.table.words.dice import SIDES
from systems.table.words.flow import SURPRISE, THAT_WORKED
from systems.table.words.patterns import LAID
from systems.table.words.track import LANDED


class Doubt(NamedTuple):
    """A doubt is something in a game that its author can hardly have meant."""

    rule: int | None  # None is the goal
    phrase: Phrase | None
    text: str


def doubts(game: Game) -> list[Doubt]:
    found = [Doubt(None, *it) for it in _among(game, "", game.goal, ())]
    for number, rule in enumerate(game.rules):
        found += [Doubt(number, *it) for it in _among(game, rule.when, rule.ifs, rule.unless)]
        if number in listeners_of(game)[rule.when][0] or rule.when == SURPRISE:
            asking = (it for it in (*rule.ifs, *rule.unless) if it.form == THAT_WORKED)
            found += [Doubt(number, it, _said(game, "nothing_above", it)) for it in asking]
    if game.rounds is Rounds.BY_RULE and not has_deed(game, "end the round"):
        found.append(Doubt(None, None, say("doubt.endless_round")))
    return found


def doubt_lines(game: Game) -> Iterator[str]:
    """Word each doubt with its place in the game."""
    for rule, _, text in doubts(game):
        if rule is None:
            yield say("doubt.in_goal", text=text)
        else:
            yield say("doubt.in_rule", number=rule + 1, text=text)


def _said(game: Game, kind: str, phrase: Phrase, other: Phrase | None = None) -> str:
    this = capital(written(phrase, game))
    return say(f"doubt.{kind}", this=this, other=written(other, game) if other else "")


def _among(
    game: Game, when: str, ifs: Sequence[Phrase], unless: Sequence[Phrase]
) -> Iterator[tuple[Phrase, str]]:
    """Yield one doubt at most for each condition of a rule, or of the goal."""
    for conditions, wanted in ((ifs, True), (unless, False)):
        for place, phrase in enumerate(conditions):
            faults = (
                *_alone(game, when, phrase, wanted),
                *_beside_others(game, when, phrase, conditions[:place], wanted),
                *(
                    _said(game, "undone", phrase, it)
                    for it in ifs
                    if not wanted and _implies(it, phrase)
                ),
            )
            if faults:
                yield phrase, faults[0]


def _alone(game: Game, when: str, phrase: Phrase, wanted: bool) -> Iterator[str]:
    jumps = dict(game.pieces.board.jumps)
    # A pawn can rest on a jump's start if another jump ends there.
    leaves = jumps.keys() - jumps.values()
    if when == LANDED and phrase.form.startswith("you are on space") and phrase.number in leaves:
        yield _said(game, "jumps_away", phrase)
    elif (
        phrase.form == "you rolled a {number}" and SIDES < phrase.number <= SIDES * game.pieces.dice
    ):
        yield say("doubt.one_die", this=capital(written(phrase, game)), number=phrase.number)
    elif "{standing}" in phrase.form and phrase.words[0] in _shared_amounts(game):
        yield _said(game, "shared", phrase)
    elif (allowed := range_allowed(phrase)) is not None:
        reached = range_reached(game, allowed.amount, when)
        if allowed.shared_with(reached).empty:
            yield _never(game, phrase, allowed, reached)
        elif reached.within(allowed):
            yield _said(game, "always" if wanted else "always_unless", phrase)
    elif (cards := _cards_of_kind(game, phrase)) is not None and not cards:
        yield _said(game, "no_such_card", phrase)
    elif phrase.form.endswith(("the title {name}", "knows {name}")):
        pattern = "^earn" if "title" in phrase.form else "^teach"
        if not has_deed(game, pattern, phrase.words[-1]):
            yield _said(game, "never_given", phrase)


def _shared_amounts(game: Game) -> set[str]:
    table_wide = {
        "the round",
        "the number of players",
        "the size of the pile",
        "the top card's value",
    }
    return table_wide | {counter.words for counter in game.pieces.counters if counter.shared}


def _never(game: Game, phrase: Phrase, allowed: NumberRange, reached: NumberRange) -> str:
    if allowed.empty:
        return _said(game, "never", phrase)
    if allowed.high < reached.low:
        return run_on(_said(game, "never", phrase), say("doubt.least", number=int(reached.low)))
    if not reached.high:
        return _said(game, "never_given", phrase)
    return run_on(_said(game, "never", phrase), say("doubt.most", number=int(reached.high)))


def _beside_others(
    game: Game, when: str, phrase: Phrase, earlier: Sequence[Phrase], wanted: bool
) -> Iterator[str]:
    for other in earlier:
        if other.text == phrase.text:
            yield _said(game, "twice", phrase)
        elif _implies(other, phrase) or _implies(phrase, other):
            yield _said(game, "overlaps", phrase, other)
        elif wanted and _exclude_each_other(game, when, phrase, other):
            yield _said(game, "clashes", phrase, other)


def _implies(first: Phrase, second: Phrase) -> bool:
    one, two = range_allowed(first), range_allowed(second)
    if one is None or two is None:
        return first.text == second.text
    return one.amount == two.amount and one.within(two)


def _exclude_each_other(game: Game, when: str, first: Phrase, second: Phrase) -> bool:
    one, two = range_allowed(first), range_allowed(second)
    if one is not None and two is not None:
        one_die = game.pieces.dice == 1 and first.form == second.form == "you rolled a {number}"
        return (one_die or one.amount == two.amount) and one.shared_with(two).empty
    if first.form != second.form or first.form.startswith("you hold") or when == LAID:
        return False  # with several cards, each may meet one of the conditions
    cards, others = _cards_of_kind(game, first), _cards_of_kind(game, second)
    return cards is not None and others is not None and cards.isdisjoint(others)


def _cards_of_kind(game: Game, phrase: Phrase) -> frozenset[Card] | None:
    """Return the deck's cards of the kind that a phrase names, if that is a fixed kind."""
    kinds = kinds_among(own_cards(game.pieces))
    if "{kind}" not in phrase.form or phrase.words[-1] not in kinds:
        return None
    return kinds[phrase.words[-1]].intersection(full_deck(game.pieces))
