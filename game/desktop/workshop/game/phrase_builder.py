"""Builds a phrase from pick-lists: its form, and then each of its blanks in turn."""

import re
from collections.abc import Callable
from functools import partial

from components.table.games import Game, Phrase
from game.desktop.core.app import App
from game.desktop.dialogs.pick_list_scene import Option, PickListScene
from game.desktop.dialogs.text_entry_scene import TextEntryScene
from game.workshop import vocabulary
from resources.words import capital, phrases, say


def _outline(form: str) -> str:
    words = re.sub(r"\{(\w+)\}", lambda blank: phrases().get(f"phrase.blank.{blank[1]}", "…"), form)
    return capital(" ".join(words.split()))


class PhraseBuilder:
    def __init__(
        self, app: App, game: Game, when: str, done: Callable[[Phrase], object], *, deed: bool
    ) -> None:
        """A goal has no `when`."""
        self._app, self._game, self._when, self._done, self._deed = app, game, when, done, deed

    def ask(self, remove: Callable[[], object] | None = None) -> None:
        topics = {
            say(f"phrase.topic.{topic}.name"): [(_outline(f), partial(self.fill, f)) for f in forms]
            for topic, forms in vocabulary.forms(self._game, self._when, deed=self._deed).items()
        }
        self._app.stack.push(
            PickListScene(
                self._app, say("rule.ask.do" if self._deed else "rule.ask.if"), topics, remove
            )
        )

    def fill(self, form: str, *values: str) -> None:
        blanks = vocabulary.blanks_of(form)[len(values) :]
        if blanks:
            self._ask_for(blanks[0], form, values)
        elif vocabulary.scales(form):
            things = vocabulary.values(self._game, self._when, form, "each")
            more = partial(self.fill, form + vocabulary.FOR_EACH, *values)
            options: list[Option] = [(say("phrase.once"), partial(self._finish, form, *values))]
            options += [(say("phrase.each", each=each), partial(more, each)) for each in things]
            self._app.stack.push(PickListScene(self._app, say("phrase.ask.each"), options))
        else:
            self._finish(form, *values)

    def _ask_for(self, blank: str, form: str, values: tuple[str, ...]) -> None:
        title, then = (
            phrases().get(f"phrase.ask.{blank}", _outline(form)),
            partial(self.fill, form, *values),
        )
        known = vocabulary.values(self._game, self._when, form, blank)
        options: list[Option] = [(capital(value), partial(then, value)) for value in known]
        if blank == "name" and self._deed:

            def named(name: str) -> None:
                if name.strip(". "):
                    then(name.strip(". "))

            typing = partial(TextEntryScene, self._app, title, "", vocabulary.LONGEST_NAME, named)
            options += [
                (name, partial(then, name))
                for name in say("phrase.names").split()
                if name not in known
            ]
            options.append((say("workshop.type_own"), lambda: self._app.stack.push(typing())))
        self._app.stack.push(PickListScene(self._app, title, options))

    def _finish(self, form: str, *values: str) -> None:
        self._done(vocabulary.phrase_of(form, values, deed=self._deed))
