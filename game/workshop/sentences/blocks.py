"""Sets a sentence out as blocks of words, each of which says what pressing it chooses."""

from collections.abc import Iterator
from typing import NamedTuple

from components.table.games import Game, Phrase, Rule
from game.session.table.wording.blank_words import authors_name
from game.session.table.wording.filled_forms import FilledForm
from game.session.table.wording.written import CLAUSE, written_runs
from game.workshop import rulebook, vocabulary
from game.workshop.sentences.places import (
    PHRASE_FIELDS,
    RulePart,
    SentencePlace,
    end_of,
    phrase_at,
    phrases_in,
)
from resources.words import capital, say


class Word(NamedTuple):
    """A word, or a few that belong together. One with no text is where a phrase can be added."""

    text: str
    place: SentencePlace | None = None  # None if it only joins blocks together
    control: str = ""  # the name by which a screen knows it
    is_value: bool = False  # it fills a blank


class Block(NamedTuple):
    """A block is one phrase, one of a rule's plain keys, or the words that join two of those."""

    words: tuple[Word, ...]
    phrase: Phrase | None = None


Clause = list[Block]  # a screen with room to spare starts a new line for each


def control_for(rule: Rule, place: SentencePlace) -> str:
    """Name the control that chooses a place."""
    if phrase_at(rule, place) is None:
        return f"add {place.part}" if place.part in PHRASE_FIELDS else str(place.part)
    name = f"{place.part} {place.at}"
    return name if place.blank is None else f"{name} word {place.blank}"


def absent_parts(rule: Rule, chosen: SentencePlace) -> list[SentencePlace]:
    """List where to add each part that a rule's blocks do not show."""
    shown = {word.place.part for word in words_in(rule_clauses(rule, chosen)) if word.place}
    parts = (
        RulePart.IF,
        RulePart.UNLESS,
        RulePart.OTHERWISE,
        RulePart.MAY,
        RulePart.COST,
        RulePart.ONCE,
        RulePart.NAME,
    )
    return [SentencePlace(part) for part in parts if part not in shown]


def words_in(clauses: list[Clause]) -> Iterator[Word]:
    return (word for clause in clauses for block in clause for word in block.words)


def goal_clauses(goal: tuple[Phrase, ...], game: Game | None = None) -> list[Clause]:
    opening = say("sentence.join.goal" if goal else "sentence.join.no_goal")
    rule, chosen = Rule("", (), goal), SentencePlace(RulePart.GOAL)
    return [list(_phrases(game, rule, RulePart.GOAL, chosen, opening))]


def rule_clauses(
    rule: Rule, chosen: SentencePlace | None = None, game: Game | None = None
) -> list[Clause]:
    """While a place is `chosen`, the rule is being edited, and shows where it can be added to.

    `game` tells which of its words are names that the author made up.
    """

    def shown(part: RulePart, value: object) -> bool:
        return bool(value) or (chosen is not None and chosen.part is part)

    when = capital(rulebook.when_text(rule.when)) if rule.when else say("sentence.when")
    opening = [_key(RulePart.WHEN, when)]
    if shown(RulePart.NAME, rule.name):
        opening.insert(0, _value(RulePart.NAME, capital(authors_name(rule.name, game))))
    if shown(RulePart.ONCE, rule.once):
        often = say(f"sentence.once.{rule.once}") if rule.once else say("sentence.not_once")
        opening.append(_key(RulePart.ONCE, often))
    checks = [
        *_phrases(game, rule, RulePart.IF, chosen, say("sentence.join.if")),
        *_phrases(game, rule, RulePart.UNLESS, chosen, say("sentence.join.unless")),
    ]
    deeds: Clause = []
    if may := shown(RulePart.MAY, rule.may):
        deeds += [
            _joiner(say("sentence.join.may")),
            _value(RulePart.MAY, authors_name(rule.may, game)),
        ]
    if shown(RulePart.COST, rule.cost):
        deeds += [_joiner(say("sentence.join.and"))] * may
        deeds.append(_key(RulePart.COST, say("sentence.pay", count=rule.cost)))
    if rule.when:
        deeds += _phrases(game, rule, RulePart.DO, chosen, say("sentence.join.to") if deeds else "")
    clauses = [opening, checks, deeds, _closing(game, rule, chosen)]
    return [clause for clause in clauses if clause]


def _closing(game: Game | None, rule: Rule, chosen: SentencePlace | None) -> Clause:
    """Say what happens if the rule is turned down, or does not work."""
    otherwise = say("sentence.join.otherwise")
    if rule.must:
        must = _key(RulePart.STOP, say("sentence.must"))
        return [must, *_phrases(game, rule, RulePart.OTHERWISE, chosen, otherwise)]
    if not rule.may or not (rule.stop or chosen):
        return list(_phrases(game, rule, RulePart.OTHERWISE, chosen, otherwise))
    return [
        _joiner(say("sentence.join.stop")),
        _value(RulePart.STOP, authors_name(rule.stop, game) or say("sentence.skip")),
        *_phrases(game, rule, RulePart.OTHERWISE, chosen, say("sentence.join.to")),
    ]


def _phrases(
    game: Game | None, rule: Rule, part: RulePart, chosen: SentencePlace | None, opening: str
) -> Iterator[Block]:
    phrases = phrases_in(rule, part)
    between = "then" if part.holds_deeds else "or" if part is RulePart.UNLESS else "and"
    if not phrases and (chosen is None or part not in (chosen.part, RulePart.DO)):
        return
    if opening:
        yield _joiner(opening)
    for at, phrase in enumerate(phrases):
        if at:
            yield _joiner(say(f"sentence.join.{between}"))
        yield Block(tuple(_words(game, rule, SentencePlace(part, at), phrase)), phrase)
    if chosen is not None and len(phrases) < vocabulary.MOST_PHRASES:
        end = end_of(rule, part)
        yield Block((Word("", end, control_for(rule, end)),))


def _words(game: Game | None, rule: Rule, place: SentencePlace, phrase: Phrase) -> Iterator[Word]:
    fixed = 0
    for text, blank in written_runs(FilledForm.of(phrase), game, CLAUSE):
        control = control_for(rule, place._replace(blank=blank))
        if blank is None:
            control, fixed = f"{control} part {fixed}" if fixed else control, fixed + 1
        yield Word(text, place._replace(blank=blank), control, blank is not None)


def _joiner(text: str) -> Block:
    return Block((Word(text),))


def _key(part: RulePart, text: str) -> Block:
    return Block((Word(text, SentencePlace(part), part),))


def _value(part: RulePart, text: str) -> Block:
    return Block((Word(text or "…", SentencePlace(part), part, is_value=True),))
