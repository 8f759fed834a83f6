"""A dialog that changes one home-made card, beside a large picture of it."""

from dataclasses import replace
from functools import partial
from typing import Any

from components.table.games import OwnCard
from game.desktop.core.app import App
from game.desktop.ui.buttons import Button
from game.desktop.ui.containers import Column, Grid, Row
from game.desktop.ui.panels import dialog
from game.desktop.ui.spacing import Expand
from game.desktop.ui.theme import Gap, Width
from game.desktop.ui.widget import Widget
from game.desktop.workshop.base_scene import WorkshopBaseScene
from game.desktop.workshop.game.draft import GameDraft
from game.desktop.workshop.game.pieces.card_face import OwnCardFace
from game.desktop.workshop.game.pieces.naming import type_name
from game.desktop.workshop.game.pieces.picture_scene import PictureScene
from game.desktop.workshop.game.pieces.remove_or_done import remove_or_done
from game.desktop.workshop.game.pieces.rule_button import rule_button
from game.desktop.workshop.game.steppers import number_stepper, stepper_rows, switch_stepper
from game.workshop import piece_edits, piece_rules
from resources.words import say


class OwnCardScene(WorkshopBaseScene):
    """Each change is made at once, and a new name is carried into the rules."""

    overlay = True

    def __init__(self, app: App, draft: GameDraft, card: OwnCard) -> None:
        super().__init__(app)
        self._draft, self._card = draft, card

    def layout(self) -> Widget:
        card, change, number = self._card, self._change, partial(number_stepper, self.dialogs)
        looks = [
            Button("name", say("pieces.own_cards.name"), self._ask_for_name, "keyboard"),
            Button("picture", say("pieces.own_cards.picture"), self._ask_for_picture, "picture"),
            Button("words", say("pieces.own_cards.words"), self._ask_for_words, "book"),
        ]
        copies = "coloured_copies" if card.coloured else "own_copies"
        opening = piece_rules.card_opening(self._draft.game, card)
        rows = stepper_rows(
            Grid(looks, gap=Gap.SMALL),
            switch_stepper("coloured", card.coloured, lambda it: change(coloured=it)),
            number(
                copies, card.copies, piece_edits.own_card_copies(), lambda it: change(copies=it)
            ),
            number("value", card.value, piece_edits.ANY_NUMBER, lambda it: change(value=it)),
            switch_stepper("wild", card.wild, lambda it: change(wild=it)),
            rule_button(self._draft, self.open_scene, "own_cards", opening),
        )
        face = OwnCardFace(card, self._draft.game.pieces.colours, self._draft.home_made)
        settings = Column(rows, remove_or_done(self._remove, self.back), gap=Gap.LARGE)
        content = Row(Expand(face), Expand(settings, 2), gap=Gap.LARGE)
        return dialog(say("pieces.own_cards.title"), content, Width.WIDE)

    def _ask_for_name(self) -> None:
        def done(name: str) -> None:
            """A card that is named for a number is worth that, unless it was given a value."""
            card, usual = self._card, piece_edits.usual_value
            value = usual(name) if card.value == usual(card.name) else card.value
            self._change(name=name, value=value)

        type_name(self.dialogs, say("pieces.own_cards.ask_name"), self._card.name, done)

    def _ask_for_picture(self) -> None:
        title, chosen = say("pieces.own_cards.ask_picture"), self._card.picture
        self.app.stack.push(
            PictureScene(self.app, title, chosen, lambda it: self._change(picture=it))
        )

    def _ask_for_words(self) -> None:
        title, longest = say("pieces.own_cards.ask_words"), piece_edits.LONGEST_CARD_WORDS
        self.dialogs.text_entry(title, self._card.words, longest, lambda it: self._change(words=it))

    def _change(self, **values: Any) -> None:
        card = replace(self._card, **values)
        if self._draft.edit(partial(piece_edits.with_own_card, card=card, was=self._card)):
            self._card = card

    def _remove(self) -> None:
        if self._draft.edit(partial(piece_edits.without_own_card, card=self._card)):
            self.back()
