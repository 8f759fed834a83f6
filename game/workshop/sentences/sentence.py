"""Makes each change to a game's goal or to one of its rules, with whatever that change needs."""

from collections.abc import Callable, Collection
from dataclasses import replace
from typing import Any, Protocol

from components.table.games import Game, NamedCounter, Once, Phrase, Rule
from game.formats.table.games import game_of
from game.session.table.wording.filled_forms import FilledForm
from game.session.table.wording.written import verb_of
from game.workshop import edits, vocabulary
from game.workshop.sentences import missing_pieces
from game.workshop.sentences.places import (
    PHRASE_FIELDS,
    RulePart,
    SentencePlace,
    end_of,
    phrase_at,
    phrases_in,
)
from resources.words import capital, say
from systems.table.needs import ROUNDS

_EMPTY = Rule("", ())
_LAST_DEEDS = ("end your turn", "end the round", "win")  # a deed after one would never be done
_ANY_DEED = Phrase("win", "win")  # it lets a rule with no deed yet be read like any other


class Draft(Protocol):
    """Holds a game's TOML, and takes any change to it that leaves a game which can be read."""

    @property
    def game(self) -> Game: ...

    def edit(self, change: Callable[[str], str]) -> bool: ...


class Sentence:
    """A sentence is the goal or one rule. Each method that changes it says whether it could.

    A new rule joins the game with its first deed. Until then, its other parts wait here.
    """

    def __init__(self, draft: Draft, number: int | None) -> None:
        """`number` is None for the goal, and one past the last rule for a new one."""
        self._draft, self.number = draft, number
        self._waiting, self._waiting_in = _EMPTY, draft.game
        self._made_counters: set[NamedCounter] = set()

    @property
    def game(self) -> Game:
        return self._draft.game

    @property
    def rule(self) -> Rule:
        game = self.game
        if self.number is None:
            return Rule("", (), game.goal)
        if self.number < len(game.rules):
            return game.rules[self.number]
        return self._waiting if game == self._waiting_in else _EMPTY  # an undo may take its pieces

    @property
    def next_place(self) -> SentencePlace:
        """This is what to choose next, when the player has not said."""
        if self.number is not None and not self.rule.when:
            return SentencePlace(RulePart.WHEN)
        place = end_of(self.rule, RulePart.GOAL if self.number is None else RulePart.DO)
        return place._replace(at=min(place.at, vocabulary.MOST_PHRASES - 1))

    def has(self, place: SentencePlace) -> bool:
        """Say whether a place is there to be chosen."""
        rule, part = self.rule, place.part
        if part not in PHRASE_FIELDS:
            return part is RulePart.WHEN or bool(rule.may if part is RulePart.STOP else rule.when)
        if phrase := phrase_at(rule, place):
            return (place.blank or 0) < max(1, len(FilledForm.of(phrase).filling))
        ready = rule.do if part is RulePart.OTHERWISE else rule.when or part is RulePart.GOAL
        return bool(ready) and place == end_of(rule, part) and place.at < vocabulary.MOST_PHRASES

    def change(self, **fields: Any) -> bool:
        """Set some of the rule's keys, and any others that must follow them."""
        rule = replace(self.rule, **fields)
        occasion = vocabulary.language().occasions[rule.when]
        if occasion.aside and rule.do and not rule.may:
            rule = replace(rule, may=button_for(rule.when, rule.do[0].form))
        if not rule.may:
            rule = replace(rule, stop="", must=False)
        return self._save(rule, (*occasion.needs, *[ROUNDS] * (rule.once is Once.ROUND)))

    def put(self, place: SentencePlace, filled: FilledForm) -> bool:
        """Add a phrase, or put it in place of another."""
        rule, phrases = self.rule, list(phrases_in(self.rule, place.part))
        if (
            place.part is RulePart.DO
            and not phrases
            and not rule.may
            and _is_a_choice(rule, filled)
        ):
            rule = replace(rule, may=button_for(rule.when, filled.form))
        if place.part is RulePart.OTHERWISE and not phrases and rule.may and not rule.must:
            rule = replace(rule, stop=rule.stop or button_for("", filled.form))
        phrase = Phrase(filled.form, filled.text)
        if place.at == len(phrases) and phrases and phrases[-1].form in _LAST_DEEDS:
            phrases.insert(-1, phrase)
        else:
            phrases[place.at : place.at + 1] = [phrase]
        wanted = missing_pieces.needs_of(self.game, filled, deed=place.part.holds_deeds)
        if place.blank is not None:  # whoever left the hands empty before still may
            wanted.discard(missing_pieces.HAND)
        counters = missing_pieces.new_counters(self.game, filled)
        return self._save(_with_phrases(rule, place.part, phrases), wanted, counters)

    def can_remove(self, place: SentencePlace) -> bool:
        """A rule must do something, so its only deed stays."""
        only_deed = place.part is RulePart.DO and len(self.rule.do) == 1
        return phrase_at(self.rule, place) is not None and not only_deed

    def remove(self, place: SentencePlace) -> bool:
        phrases = list(phrases_in(self.rule, place.part))
        del phrases[place.at]
        return self._save(_with_phrases(self.rule, place.part, phrases))

    def move(self, place: SentencePlace, to: int) -> bool:
        """Move a phrase among those of its part."""
        phrases = list(phrases_in(self.rule, place.part))
        phrases.insert(to, phrases.pop(place.at))
        return self._save(_with_phrases(self.rule, place.part, phrases))

    def _save(
        self, rule: Rule, wanted: Collection[str] = (), counters: Collection[NamedCounter] = ()
    ) -> bool:
        """Everything is done in one edit, so that one undo takes it all back."""

        def change(text: str) -> str:
            text = missing_pieces.with_needs(text, wanted)
            text = missing_pieces.with_counters(text, (*game_of(text).pieces.counters, *counters))
            return self._without_spare_counters(self._with_rule(text, rule))

        self._made_counters.update(counters)
        return self._draft.edit(change)

    def _with_rule(self, text: str, rule: Rule) -> str:
        if self.number is None:
            return edits.with_values(text, goal=[phrase.text for phrase in rule.ifs] or None)
        if rule.do:
            return edits.with_rule(text, self.number, rule)
        trial = replace(rule, do=(_ANY_DEED,), may=rule.may or _ANY_DEED.text)
        read = game_of(edits.with_rule(text, self.number, trial)).rules[self.number]
        self._waiting, self._waiting_in = replace(read, do=(), may=rule.may), game_of(text)
        return text

    def _without_spare_counters(self, text: str) -> str:
        """A counter that was made for this sentence goes again when nothing names it."""
        game = game_of(text)
        named = {words for phrase in game.phrases for words in (*phrase.words, phrase.each)}
        spare = {it for it in self._made_counters if named.isdisjoint((it.words, it.name))}
        kept = (counter for counter in game.pieces.counters if counter not in spare)
        return missing_pieces.with_counters(text, kept)


def button_for(when: str, form: str) -> str:
    """Name a deed's button after its verb: "Draw", or "Roll again" if it has just happened."""
    verb = capital(verb_of(form))[: vocabulary.LONGEST_NAME]
    return say("sentence.again", verb=verb) if when and _repeats(when, form) else verb


def _repeats(when: str, form: str) -> bool:
    occasion = vocabulary.language().occasions[when]
    return not occasion.aside and form.startswith(occasion.causes)


def _is_a_choice(rule: Rule, first_deed: FilledForm) -> bool:
    """Rolling whenever you have rolled would never stop, unless the player may choose not to."""
    asks = vocabulary.language().deeds[first_deed.form].always_asks
    endless = asks and _repeats(rule.when, first_deed.form) and not (rule.ifs or rule.unless)
    return endless or vocabulary.only_offered(rule.when)


def _with_phrases(rule: Rule, part: RulePart, phrases: list[Phrase]) -> Rule:
    fields: dict[str, Any] = {PHRASE_FIELDS[part]: tuple(phrases)}
    return replace(rule, **fields)
