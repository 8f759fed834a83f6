"""A dialog that changes one counter: its name, its start, who has one and who sees it."""

from dataclasses import replace
from functools import partial
from typing import Any

from components.table.games import Game, NamedCounter
from game.desktop.core.app import App
from game.desktop.render.colours import BARK, WELL
from game.desktop.ui.containers import Column, Overlay, Row
from game.desktop.ui.cut_button import CutButton
from game.desktop.ui.panels import Panel, dialog
from game.desktop.ui.pictures import Art
from game.desktop.ui.spacing import Expand
from game.desktop.ui.text import Text
from game.desktop.ui.theme import HEADING, NOTE, SUBHEADING, Gap, PictureSize
from game.desktop.ui.widget import Widget
from game.desktop.workshop.base_scene import WorkshopBaseScene
from game.desktop.workshop.game.draft import GameDraft
from game.desktop.workshop.game.pieces.naming import type_name
from game.desktop.workshop.game.pieces.remove_or_done import remove_or_done
from game.desktop.workshop.game.steppers import number_stepper, stepper_rows, switch_stepper
from game.session.table.shipped_words import own_words
from game.session.table.wording.blank_words import word_text
from game.workshop import piece_edits
from resources.words import capital, say


def counter_face(counter: NamedCounter, game: Game) -> Widget:
    """Show a counter with the number that it starts at, and what the rules call it."""
    number = Text(str(counter.start), HEADING.in_colour(BARK), 0.5)
    words = Column(
        Text(capital(word_text("counter", counter.words, game)), SUBHEADING, cut=True),
        Text(say("pieces.counters.shared" if counter.shared else "pieces.counters.own"), NOTE),
        Text(say("pieces.counters.secret"), NOTE) if counter.secret else None,
        gap=Gap.NONE,
        align=0.5,
    )
    return Row(Overlay(Art("table/counter", PictureSize.LARGE), number), Expand(words))


class CounterScene(WorkshopBaseScene):
    """Each change is made at once, and a new name is carried into the rules."""

    overlay = True

    def __init__(self, app: App, draft: GameDraft, counter: NamedCounter) -> None:
        super().__init__(app)
        self._draft, self._counter = draft, counter

    def layout(self) -> Widget:
        counter, change = self._counter, self._change
        title = say("pieces.counters.ask_name")
        name = own_words(self._draft.game, counter.name)
        rename = partial(
            type_name, self.dialogs, title, name, lambda it: it != name and change(name=it)
        )
        start, secret = counter.start, "shared_secret" if counter.shared else "secret"
        rows = stepper_rows(
            CutButton("name", say("pieces.called", name=name), rename, "keyboard"),
            number_stepper(
                self.dialogs, "start", start, piece_edits.ANY_NUMBER, lambda it: change(start=it)
            ),
            switch_stepper("shared", counter.shared, lambda it: change(shared=it)),
            switch_stepper(secret, counter.secret, lambda it: change(secret=it)),
        )
        content = Column(
            Panel(counter_face(counter, self._draft.game), WELL, WELL),
            rows,
            remove_or_done(self._remove, self.back),
        )
        return dialog(say("pieces.counters.title"), content)

    def _change(self, **values: Any) -> None:
        counter = replace(self._counter, **values)
        if self._draft.edit(partial(piece_edits.with_counter, counter=counter, was=self._counter)):
            self._counter = counter

    def _remove(self) -> None:
        if self._draft.edit(partial(piece_edits.without_counter, counter=self._counter)):
            self.back()
