"""Asks for the parts of a rule through pick-lists, as before sentences were edited in place."""

import re
from collections.abc import Callable, Sequence
from functools import partial

from components.table.games import Game, Phrase, Rule
from game.desktop.dialogs.pick_list_scene import Option
from game.desktop.workshop.dialog_openers import DialogOpeners
from game.workshop import rulebook, vocabulary
from resources.words import capital, phrases, say

PARTS = {"if": "ifs", "unless": "unless", "do": "do"}  # each row of phrases, and its field
MOST_SHOWN, MOST_GOALS = 4, 3


def ask_when(
    dialogs: DialogOpeners, game: Game, rule: Rule | None, done: Callable[[str], object]
) -> None:
    """Ask when a rule happens. A rule that exists is offered only the occasions that suit it."""
    options = [
        (capital(rulebook.when_text(when)), partial(done, when))
        for when in vocabulary.occasions(game, rule)
    ]
    dialogs.pick_list(say("rule.ask.when"), options)


class PhraseBuilder:
    """Builds an action or a condition by asking for its form, and then for each blank in turn."""

    def __init__(
        self,
        dialogs: DialogOpeners,
        game: Game,
        when: str,
        done: Callable[[Phrase], object],
        *,
        action: bool,
    ) -> None:
        """`when` is the occasion of the phrase's rule. It is empty for a condition of the goal."""
        self._dialogs, self._game, self._when = dialogs, game, when
        self._done, self._action = done, action

    def ask(self, remove: Callable[[], object] | None = None) -> None:
        """Open the first list, which has the forms by topic."""
        topics = {}
        for topic, forms in vocabulary.forms(self._game, self._when, deed=self._action).items():
            options = [(_outline(form), partial(self.fill, form)) for form in forms]
            topics[say(f"phrase.topic.{topic}.name")] = options
        title = say("rule.ask.do" if self._action else "rule.ask.if")
        self._dialogs.pick_list(title, topics, remove)

    def fill(self, form: str, *values: str) -> None:
        """Ask for whatever a form lacks after the `values` so far, or else finish."""
        blanks_left = vocabulary.blanks_of(form)[len(values) :]
        if blanks_left:
            self._ask_for_blank(blanks_left[0], form, values)
        elif vocabulary.scales(form):
            self._ask_how_often(form, values)
        else:
            self._finish(form, values)

    def _ask_for_blank(self, blank: str, form: str, values: Sequence[str]) -> None:
        title = phrases().get(f"phrase.ask.{blank}", _outline(form))
        choose = partial(self.fill, form, *values)
        known = vocabulary.values(self._game, self._when, form, blank)
        options: list[Option] = [(capital(value), partial(choose, value)) for value in known]
        if blank == "name" and self._action:  # an action may bring a new name into the game
            suggested = [name for name in say("phrase.names").split() if name not in known]
            options += [(name, partial(choose, name)) for name in suggested]
            options.append((say("workshop.type_own"), partial(self._ask_for_name, title, choose)))
        self._dialogs.pick_list(title, options)

    def _ask_for_name(self, title: str, choose: Callable[[str], object]) -> None:
        def done(typed: str) -> None:
            if name := typed.strip(". "):
                choose(name)

        self._dialogs.text_entry(title, "", vocabulary.LONGEST_NAME, done)

    def _ask_how_often(self, form: str, values: Sequence[str]) -> None:
        """Ask whether the action happens just once, or once for each of something."""
        options: list[Option] = [(say("phrase.once"), partial(self._finish, form, values))]
        for each in vocabulary.values(self._game, self._when, form, "each"):
            choose = partial(self.fill, form + vocabulary.FOR_EACH, *values, each)
            options.append((say("phrase.each", each=each), choose))
        self._dialogs.pick_list(say("phrase.ask.each"), options)

    def _finish(self, form: str, values: Sequence[str]) -> None:
        self._done(vocabulary.phrase_of(form, values, deed=self._action, game=self._game))


def _outline(form: str) -> str:
    """Write a form for its button, with a placeholder in each `{blank}`."""
    words = re.sub(r"\{(\w+)\}", lambda blank: phrases().get(f"phrase.blank.{blank[1]}", "…"), form)
    return capital(" ".join(words.split()))
