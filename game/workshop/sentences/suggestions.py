"""Fills in every form that fits a place in a rule, and lists the whole phrases, best first."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import cache
from itertools import islice

from components.table.games import Game, Rule
from game.session.table.shipped_words import split_ideas
from game.session.table.wording.filled_forms import ALL, AS_MANY, FilledForm, stand_ins
from game.workshop import vocabulary
from game.workshop.sentences import missing_pieces
from game.workshop.sentences.fit import Fit
from game.workshop.sentences.habits import Habits, habits_of, shipped_habits
from game.workshop.sentences.places import RulePart, SentencePlace, phrase_at
from resources.words import say

BEST = "best"  # the topic that comes first
MOST_BEST = 12
MOST_OF_A_FORM, MOST_ALIKE = 2, 5
_ROLLED_A = "you rolled a {number}"
_PLAINNESS = 0.7  # how much a form's usual values are preferred to those of one other game
USUAL_GOAL, USUAL_TO_CHECK, USUAL_GROUP, USUAL_TOP_NUMBER = 10, 3, 3, 10


def suggestions(game: Game, rule: Rule, place: SentencePlace) -> dict[str, list[FilledForm]]:
    """List the few phrases that fit best, and then one for every form, by topic."""
    others = list(shipped_habits().values())
    filler, fit = _Filler(game, rule, place), Fit(game, rule, place, others)
    replaced = phrase_at(rule, place)
    beside = {FilledForm.of(phrase) for phrase in rule.phrases if phrase is not replaced}
    usual = filler.usual_phrases()
    scores = {
        it: fit.score(it) + _PLAINNESS * (it in usual) for it in filler.phrases(usual, others)
    }
    ranked = sorted(scores, key=scores.__getitem__, reverse=True)
    topics = {topic: dict[str, FilledForm]() for topic in vocabulary.TOPICS}
    for filled in ranked:
        topics[vocabulary.topic_of(filled.form)].setdefault(filled.form, filled)
    by_topic = {topic: list(forms.values()) for topic, forms in topics.items() if forms}
    return {
        BEST: list(islice(_varied(it for it in ranked if it not in beside), MOST_BEST)),
        **by_topic,
    }


def _varied(ranked: Iterable[FilledForm]) -> Iterator[FilledForm]:
    """Pass over any phrase that is too like those before it."""
    seen = Counter[object]()
    for filled in ranked:
        limits = {
            ("shape", _shape(filled)): 1,
            ("form", filled.form): MOST_OF_A_FORM,
            ("opening", *filled.form.split()[:2]): MOST_ALIKE,
        }
        if all(seen[trait] < most for trait, most in limits.items()):
            seen.update(limits.keys())
            yield filled


def _shape(filled: FilledForm) -> FilledForm:
    """Leave out a phrase's numbers, which only say how much, unless one is a face of the die."""
    values = tuple("" if value.isdecimal() else value for value in filled.values)
    return filled if filled.form == _ROLLED_A else filled._replace(values=values)


def words_for(game: Game, when: str, form: str, blank: str) -> Sequence[str]:
    """List the words for a blank that takes no number: the game's own, and then some new ones."""
    known = vocabulary.values(game, when, form, blank)
    if blank == "counter":
        return [*known, *(counter.words for counter in missing_pieces.unused_counters(game))]
    if blank == "name":
        return list(dict.fromkeys((*known, *split_ideas(say("phrase.names")))))
    return known


class _Filler:
    """Makes the phrases that are worth weighing for one place."""

    def __init__(self, game: Game, rule: Rule, place: SentencePlace) -> None:
        self._game, self._place, self._deed = game, place, place.part.holds_deeds
        self._words = cache(lambda form, blank: words_for(game, rule.when, form, blank))
        also = (*missing_pieces.ADDABLE, "name", *["counter"] * bool(self._words("", "counter")))
        topics = vocabulary.forms(game, rule.when, deed=self._deed, also=also)
        self._forms = dict.fromkeys(form for forms in topics.values() for form in forms)
        self._replaced = (phrase := phrase_at(rule, place)) and FilledForm.of(phrase)
        self._counters = [counter.words for counter in game.pieces.counters]
        language = vocabulary.language(game)
        given = set(language.occasions[rule.when].gives if rule.when else ())
        amounts = language.blanks["amount"].items()
        self._given_amounts = [words for words, needs in amounts if needs and given >= set(needs)]

    def usual_phrases(self) -> dict[FilledForm, None]:
        """Fill in each form with the values that it is most likely to be wanted with."""
        return dict.fromkeys(map(self._usual, self._forms))

    def phrases(self, usual: Collection[FilledForm], others: Iterable[Habits]) -> list[FilledForm]:
        """Add to the usual phrases some variants, and any from other games that make sense here."""
        varied = (variant for filled in usual for variant in self._variants(filled))
        in_goal, shapes = self._place.part is RulePart.GOAL, set(map(_shape, usual))
        seen = (
            use.filled
            for habits in (habits_of(self._game), *others)
            for use in habits.uses
            if (use.role == RulePart.GOAL) == in_goal and _shape(use.filled) not in shapes
        )
        kept = map(self._with_replaced_values, usual)
        whole = dict.fromkeys((*kept, *varied, *seen))
        return [*dict.fromkeys((*filter(self._makes_sense, whole), *usual))]

    def _usual(self, form: str) -> FilledForm:
        values = (self._usual_value(form, blank) for blank in vocabulary.blanks_of(form))
        return FilledForm(form, tuple(values))

    def _usual_value(self, form: str, blank: str) -> str:
        if blank in ("number", "value"):
            return str(self._usual_number(form))
        words = self._words(form if blank == "name" else "", blank)
        if blank == "things":
            goal = " ".join(phrase.text for phrase in self._game.goal)
            goal = goal.replace("the finish", "spaces moved")  # which is what a race counts
            return next((things for things in words if things in goal), words[0])
        # Every card is "a card", so that is not worth checking.
        return words[1] if blank == "kind" and not self._deed else words[0]

    def _usual_number(self, form: str) -> int:
        numbers = vocabulary.numbers(self._game, form)
        if "up to" in form:
            return USUAL_TOP_NUMBER
        if numbers != vocabulary.EVERY_NUMBER:
            if "{compare}" in form or "space" in form:
                return numbers[len(numbers) // 2]
            return 1 if 1 in numbers else min(USUAL_GROUP, numbers[-1])
        if self._place.part is RulePart.GOAL:
            return USUAL_GOAL
        return 1 if self._deed else USUAL_TO_CHECK

    def _variants(self, filled: FilledForm) -> Iterator[FilledForm]:
        """Try each counter, what has just happened, and the highest face of the die."""
        for place, (blank, _) in enumerate(filled.filling):
            if blank == "counter":
                yield from (filled.with_value(place, words) for words in self._counters)
            elif blank == "amount":
                amounts = (*self._counters, *self._given_amounts)
                yield from (filled.with_value(place, words) for words in amounts)
            elif blank == "value" and self._deed:
                yield from (filled.with_value(place, words) for words in self._given_amounts)
            elif blank == "number" and self._deed and AS_MANY in stand_ins(filled.form):
                if filled.form.startswith(("score", "move {", "gain")):
                    as_many = filled.with_value(place, AS_MANY)
                    yield from (as_many._replace(times=words) for words in self._given_amounts)
            elif filled.form == _ROLLED_A:
                yield filled.with_value(place, str(vocabulary.numbers(self._game, filled.form)[-1]))

    def _with_replaced_values(self, filled: FilledForm) -> FilledForm:
        """In place of "gain 3 Gems", it offers "lose 3 Gems" and not "lose 1 Gem"."""
        if not self._replaced:
            return filled
        old = dict(self._replaced.filling[: len(self._replaced.values)])
        values = tuple(old.get(blank, value) for blank, value in filled.filling)
        scaled = self._deed and vocabulary.scales(filled.form) and "number" in dict(filled.filling)
        same = filled.form == self._replaced.form
        return FilledForm(filled.form, values, self._replaced.times if scaled or same else "")

    def _makes_sense(self, filled: FilledForm) -> bool:
        return filled.form in self._forms and all(
            self._fits_blank(filled.form, blank, value) for blank, value in filled.filling
        )

    def _fits_blank(self, form: str, blank: str, value: str) -> bool:
        if value in (ALL, AS_MANY):
            return self._deed and value in stand_ins(form)
        if blank in ("number", "value") and value.isdecimal():
            return int(value) in vocabulary.numbers(self._game, form)
        if blank == "counter":  # only one new counter is suggested, and only to a game with none
            return value in (self._counters or self._words("", blank)[:1])
        words = "amount" if blank == "value" else blank
        return value in self._words(form if blank == "name" else "", words)
