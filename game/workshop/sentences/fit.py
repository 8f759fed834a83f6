"""Scores how well a phrase fits one place in a game, from signs that hold for any game.

Each sign adds or takes away up to about 4. The weights were set by eye, on the games that ship.
"""

import math
import re
from collections.abc import Iterable

from components.table.games import Game, Rule
from game.session.table.wording.filled_forms import FilledForm
from game.workshop import vocabulary
from game.workshop.sentences import missing_pieces
from game.workshop.sentences.habits import LATER, Habits, habits_of, role_of
from game.workshop.sentences.places import RulePart, SentencePlace, phrase_at
from systems.table import needs
from systems.table.words.cards import PLAYED
from systems.table.words.dice import ROLL_AGAIN
from systems.table.words.flow import THAT_WORKED, TURN_STARTS

# What a goal's conditions may say, and the deeds that take a player towards each.
_STEPS_TOWARDS = {
    "point": "score |bank ",
    "Gem": "gain |steal .* Gem",
    "finish|space": r"move \{",
    "no cards": r"play |discard \{|lay down ",
    "row|face-up": "turn up ",
    "Shroom": "capture |give your Shroom|battle |compare ",
    "last player": "go out",
}
# A counter is of use once it is filled, and then emptied, and then counts for something.
_FILLS, _EMPTIES = ("add ", "set ", "pick ", "put "), ("empty ", "take ")
# Every game starts with these, so having one says nothing of what its author wants.
_USUAL_PIECES = {needs.DICE, needs.CARDS, needs.BATTLES, needs.SHROOMIEZ}
_EVERY_GAME = 0.1  # a game that is nothing like this one still counts for this much
_OTHER_OCCASION, _OTHER_ROLE = 0.3, 0.5  # what a use elsewhere in a game counts for


class Fit:
    """Weighs phrases for one place in one rule. A higher score comes earlier in the lists."""

    def __init__(
        self, game: Game, rule: Rule, place: SentencePlace, others: Iterable[Habits]
    ) -> None:
        """`others` are the habits of the games to learn from."""
        self._game, self._rule, self._place = game, rule, place
        self._deed, self._own = place.part.holds_deeds, habits_of(game)
        self._replaced = phrase_at(rule, place)
        self._has = missing_pieces.pieces_of(game)
        self._given = set(vocabulary.language().occasions[rule.when].gives if rule.when else ())
        self._said = " ".join((*(it.text for it in game.phrases), "Gem" * bool(game.setup.gems)))
        self._in_use = self._pieces_in_use()
        self._by_form, self._by_phrase = self._tally(others)

    def score(self, filled: FilledForm) -> float:
        wanted = missing_pieces.needs_of(self._game, filled, deed=self._deed)
        return (
            self._habit(filled)
            + self._occasion(wanted)
            + self._pieces(filled, wanted)
            + self._special_pieces(filled)
            + self._course_of_the_turn(filled)
            + self._goal(filled)
            + self._unused_things(filled)
            + self._counters(filled)
            + self._repetition(filled)
            + self._kinship(filled)
        )

    def _pieces_in_use(self) -> set[str]:
        in_use = {needs.CARDS} if missing_pieces.has_hands(self._game) else set()
        for filled, _, role in self._own.uses:
            deed = role not in (RulePart.IF, RulePart.GOAL)
            in_use |= missing_pieces.needs_of(self._game, filled, deed=deed)
        return in_use

    def _tally(self, others: Iterable[Habits]) -> tuple[dict[str, float], dict[FilledForm, float]]:
        """Each game votes once for a form, and more strongly the more it is like this one."""
        by_form, by_phrase = dict[str, float](), dict[FilledForm, float]()
        role = role_of(self._place)
        for habits in others:
            weight, votes = _EVERY_GAME + habits.likeness(self._own), dict[FilledForm, float]()
            for use in habits.uses:
                vote = weight * (1 if use.when == self._rule.when else _OTHER_OCCASION)
                vote *= 1 if use.role == role else _OTHER_ROLE
                votes[use.filled] = max(votes.get(use.filled, 0), vote)
            for filled, vote in votes.items():
                by_phrase[filled] = by_phrase.get(filled, 0) + vote
            weakest_first = sorted(votes, key=votes.__getitem__)
            for form, vote in {filled.form: votes[filled] for filled in weakest_first}.items():
                by_form[form] = by_form.get(form, 0) + vote
        return by_form, by_phrase

    def _habit(self, filled: FilledForm) -> float:
        """Other games use it in such a place."""
        form, phrase = self._by_form.get(filled.form, 0), self._by_phrase.get(filled, 0)
        peculiar = "each" in dict(filled.filling)  # one game's "for each" is seldom another's
        return 3 * math.sqrt(form) + math.sqrt(phrase) - peculiar

    def _occasion(self, wanted: set[str]) -> float:
        """It uses what has just happened, such as the roll or the card."""
        return 1.5 * bool(wanted & self._given)

    def _pieces(self, filled: FilledForm, wanted: set[str]) -> float:
        """It uses the pieces that the game is about, and above all one that no rule uses yet."""
        pieces = wanted & {*missing_pieces.ADDABLE} - {missing_pieces.HAND}
        if filled.form == ROLL_AGAIN:  # it needs only a roll, but is of little use with one die
            pieces.add(needs.TWO_DICE)
        if not pieces <= self._has:
            return -4
        idle = pieces - self._in_use
        if idle - _USUAL_PIECES:
            return 2
        return -2 if idle else 0.7 * bool(pieces)

    def _special_pieces(self, filled: FilledForm) -> float:
        """It is what a top card or a wild card is for, though it can be said without one."""
        game, box = self._game, self._game.pieces
        wild = (box.wild_stars and box.stars) or any(card.wild for card in box.own_cards)
        if filled.form == "name a colour":
            return 3 * bool(wild and game.setup.top_card and self._rule.when == PLAYED)
        return 3 * (game.setup.top_card and filled.text == "play a matching card")

    def _course_of_the_turn(self, filled: FilledForm) -> float:
        """Once a rule has done something, it often ends the turn or earns another.

        Two words lean on other rules, and do nothing without them.
        """
        rules, when = (*self._game.rules, self._rule), self._rule.when
        if filled.form == "take another action":
            return 0 if any(it.may and it.when == TURN_STARTS for it in rules) else -3
        if filled.form == THAT_WORKED:
            return 1 if any(it.when == when and it != self._rule for it in rules) else -3
        later = role_of(self._place) == LATER
        return 2.5 * (later and filled.form in ("end your turn", "take another turn"))

    def _goal(self, filled: FilledForm) -> float:
        """It is about what the goal counts, and above all if nothing leads to the goal yet."""
        goal = " ".join(phrase.text for phrase in self._game.goal)
        if self._place.part is RulePart.GOAL and not filled.text.startswith("you"):
            return -2  # a goal that is not about the player is met by everyone at once
        if not self._deed:
            return 0.5 * any(it in goal for blank, it in filled.filling if blank == "things")
        steps = "|".join(deeds for said, deeds in _STEPS_TOWARDS.items() if re.search(said, goal))
        if not (steps and re.match(steps, filled.form)):
            return 0
        done = any(re.match(steps, deed.form) for rule in self._game.rules for deed in rule.deeds)
        return 1 if done else 2

    def _unused_things(self, filled: FilledForm) -> float:
        """Any game can have Gems, points or shields, but one without any seldom wants them."""
        about = (things for things in ("Gem", "point", "shield") if things in filled.text)
        return -1.5 * any(things not in self._said for things in about)

    def _counters(self, filled: FilledForm) -> float:
        """It does what no rule does yet with a counter: fill it, empty it or make it count."""
        if missing_pieces.new_counters(self._game, filled):
            return -0.5 if filled.form.startswith("add ") else -2
        for counter in self._game.pieces.counters:
            if job := _job(filled, counter.words):
                done = job in (_job(use.filled, counter.words) for use in self._own.uses)
                plainest = filled.form.startswith(("add ", "empty ", "bank ")) or not self._deed
                return 0.5 if done or not plainest else 3
        return 0

    def _repetition(self, filled: FilledForm) -> float:
        """The game says it elsewhere, so it may again, though seldom twice on one occasion."""
        same = [use for use in self._own.uses if use.filled == filled]
        twice = self._deed and any(use.when == self._rule.when for use in same)
        return -2 if twice else 0.7 * any(use.filled.form == filled.form for use in self._own.uses)

    def _kinship(self, filled: FilledForm) -> float:
        """It is much like the phrase that it would replace, so that only a word or two changes."""
        if self._replaced is None:
            return 0
        if filled.form == self._replaced.form and filled.text != self._replaced.text:
            return -10  # its blanks have menus of their own
        old, new = set(self._replaced.text.split()), set(filled.text.split())
        return 10 * len(old & new) / len(old | new)


def _job(filled: FilledForm, counter: str) -> str:
    """Say what a phrase does with a counter, if it names it."""
    if ("counter", counter) in filled.filling and filled.form.startswith(_FILLS + _EMPTIES):
        return "fills" if filled.form.startswith(_FILLS) else "empties"
    return "counts" if any(value == counter for _, value in filled.filling) else ""
