"""Turns a question's choices into things to press: cards, dice, Shroomiez, players and buttons."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from components.table.agenda import GO, SKIP, Answer
from components.table.pieces import COLOURS
from game.desktop.tabletop.dice import TidyThrow
from game.desktop.tabletop.table_stage import Key, TableStage
from game.session.table.game_features import dice_to_keep, just_plays_a_card, stats_of
from game.session.table.labels import (
    answer_label,
    go_label,
    question_text,
    rule_icon,
    rule_label,
    skip_icon,
    skip_label,
    skip_text,
)
from game.session.table.narration import rule_text
from game.session.table.shipped_words import game_about, own_words, rank_name
from resources.words import capital, say


class AnswerButton(NamedTuple):
    label: str
    press: Callable[[], object]
    icon: str = ""
    lit: bool = False
    colour: int | None = None  # the button names this colour, and wears it


Target = tuple[Answer, Callable[[], None]]  # what is pointed at, and what a press on it does


class AnswerPicker:
    """Keeps track of an answer while it is put together, and plays it once it is complete."""

    def __init__(
        self,
        stage: TableStage,
        play: Callable[[Answer], None],
        changed: Callable[[], None],
        names: Sequence[str] = (),
    ) -> None:
        """`changed` is called whenever a different set of things can be pressed."""
        self._stage, self._play, self._changed, self._names = stage, play, changed, names
        self.choices: tuple[Answer, ...] = ()
        self.rule: int | None = None  # chosen from a menu, and waiting for its target
        self.picked: list[Key] = []  # some of the cards of a set, or the one to ask for
        self.whose: int | None = None  # chosen, to have a card picked from their hand
        self.kept: set[int] = set()  # the places of the dice that will not be rolled again
        self.page = 0  # of the buttons, when there are too many for the tray

    @property
    def begun(self) -> bool:
        """Whether part of an answer has been chosen."""
        return self.rule is not None or bool(self.picked) or self.whose is not None

    def offer(self, choices: tuple[Answer, ...]) -> None:
        self.choices = choices
        throws = self._stage.throws.values()  # dice that were kept once stay kept
        self.kept = {place for it in throws if isinstance(it, TidyThrow) for place in it.kept}
        self.cancel()

    def cancel(self) -> bool:
        """Drop the part that has been chosen. Returns whether there was any."""
        begun = self.begun
        self.rule, self.picked, self.whose = None, [], None
        self._move_on()
        return begun

    def turn_page(self) -> None:
        self.page += 1

    # Words

    def heading(self, focus: str) -> str:
        """Say what the focused button does, or else what is being asked."""
        game = self._stage.game
        if self._stage.spread is not None and self._names:
            return say("felt.ask.blind", name=self._names[self._stage.spread])
        if self._ways_to_ask():
            return say("felt.ask.whom", rank=rank_name(self.picked[0][1].rank))
        if self.rule is not None:
            return rule_text(game.rules[self.rule], game)
        for choice in self.choices:
            if choice.rule is not None and focus == menu_name(choice):
                rule = game.rules[choice.rule]
                if choice.skip:
                    return say("felt.ask.cross_out", label=own_words(game, rule.may))
                return rule_text(rule, game)
        if focus == "skip" and (text := skip_text(self._stage.view, game)):
            return text
        return question_text(self._stage.view, game)

    def advice(self) -> str:
        """Say where to press, when that is not a button. Before the deal, say what the aim is."""
        if (question := self._stage.view.question) and question.stage == "deal":
            return game_about(self._stage.game)
        choices = self._open_choices()
        kinds = {
            "blind": self._stage.spread is not None,
            "dice": self.keeping,
            "player": any(it.seat is not None and it.slot is None for it, _ in self.targets()),
            "rank": any(it.cards and it.seat is not None for it in choices),
            "sheet": bool(self.boxes()),
        }
        return next((say(f"felt.advice.{kind}") for kind, found in kinds.items() if found), "")

    # Buttons

    def buttons(self) -> dict[str, AnswerButton]:
        """Return the buttons to offer, by the names of their controls."""
        buttons = self._dice_buttons()
        for choice in self._open_choices():
            if choice.word or (choice.number is not None and choice.seat is None):
                buttons[value_name(choice)] = self._value_button(choice)
        if self.begun:
            return buttons | {"cancel": AnswerButton(say("field.cancel"), self.cancel, "close")}
        on_sheet = self.boxes()
        for choice in self.choices:
            if choice.rule is not None and menu_name(choice) not in on_sheet:
                buttons[menu_name(choice)] = self._menu_button(choice)
            elif choice == SKIP:
                label, alone = skip_label(self._stage.view, self._stage.game), not self.choices[1:]
                icon = skip_icon(self._stage.view, self._stage.game)
                buttons["skip"] = AnswerButton(label, partial(self._play, SKIP), icon, lit=alone)
            elif choice == GO and not self.keeping:
                label, icon = go_label(self._stage.view.question, self._stage.game)
                buttons["go"] = AnswerButton(label, partial(self._play, GO), icon, lit=True)
        return buttons

    def boxes(self) -> dict[str, Target]:
        """Return the choices that are lines of the score sheet, by the names of their controls."""
        rows = {rule for block in self._stage.layout.middle.sheet for rule in block.rows} - {None}
        choices = () if self.begun else (it for it in self.choices if it.rule in rows)
        return {menu_name(it): (it, partial(self._choose_from_menu, it)) for it in choices}

    @property
    def sheet_out_of_sight(self) -> bool:
        """Whether the choice is between lines of a score sheet that the felt has no room for."""
        layout = self._stage.layout
        lines = any(choice.rule in layout.parts.boxes for choice in self.choices)
        return lines and not (layout.middle.sheet or self.begun)

    def _menu_button(self, choice: Answer) -> AnswerButton:
        game, press = self._stage.game, partial(self._choose_from_menu, choice)
        if choice.skip:
            return AnswerButton(answer_label(choice, game), press)
        rule = game.rules[choice.rule or 0]
        return AnswerButton(rule_label(rule, game), press, rule_icon(rule, game))

    def _value_button(self, choice: Answer) -> AnswerButton:
        """Make the button for a colour, a number, or a number on the player's Shroom."""
        game, view = self._stage.game, self._stage.view
        label, play = answer_label(choice, game), partial(self._play, choice)
        team = view.seats[view.question.seat].team if view.question else ()
        if choice.word in game.pieces.stats and team:
            number = stats_of(game.pieces, view.cast[team[0]].shroom)[choice.word]
            return AnswerButton(say("felt.ask.stat", stat=capital(label), number=number), play)
        colour = COLOURS.index(choice.word) if choice.word in COLOURS else None
        return AnswerButton(label, play, colour=colour)

    def _choose_from_menu(self, choice: Answer) -> None:
        ways = [it for it in self.choices if (it.rule, it.skip) == (choice.rule, choice.skip)]
        if len(ways) == 1 and not ways[0].cards:
            self._play(ways[0])
        else:
            self.rule = choice.rule
            self._move_on()

    # Dice

    @property
    def keeping(self) -> bool:
        """Whether the player is choosing which dice to keep."""
        return any(choice.dice for choice in self._open_choices())

    def keep(self, place: int) -> None:
        """Keep a die, or let it be rolled again after all."""
        self.kept ^= {place}

    def _dice_buttons(self) -> dict[str, AnswerButton]:
        if not self.keeping:
            return {}
        places = range(1, len(dice_to_keep(self._stage.view)) + 1)
        loose, buttons = tuple(place for place in places if place not in self.kept), {}
        if loose:
            label = say(
                "felt.ask.roll_rest" if self.kept else "felt.ask.roll_all", count=len(loose)
            )
            roll = partial(self._play, Answer(self.rule, dice=loose))
            buttons["roll"] = AnswerButton(label, roll, "dice", lit=True)
        stop = partial(self._play, Answer(self.rule))
        return buttons | {"go": AnswerButton(say("table.go.keep"), stop, "check", lit=not loose)}

    # Things on the felt

    def targets(self) -> list[Target]:
        """List the answers that point at something on the felt, each with what plays it."""
        if ways := self._ways_to_ask():
            return [(choice, partial(self._play, choice)) for choice in ways]
        if (spread := self._stage.spread) is not None:
            cards = (choice for choice in self._blind_picks() if choice.seat == spread)
            return [(choice, partial(self._pick_blind, choice)) for choice in cards]
        if seats := dict.fromkeys(choice.seat for choice in self._blind_picks()):
            return [(Answer(seat=seat), partial(self._spread_hand, seat)) for seat in seats]
        pointed = (
            choice
            for choice in self._open_choices()
            if not choice.cards and (choice.seat, choice.shroom, choice.slot) != (None, None, None)
        )
        return [(choice, partial(self._play, choice)) for choice in pointed]

    def _blind_picks(self) -> list[Answer]:
        return [it for it in self._open_choices() if it.seat is not None and it.number is not None]

    def _spread_hand(self, seat: int | None) -> None:
        self.whose = seat
        self._move_on()

    def _pick_blind(self, choice: Answer) -> None:
        """A hand always loses its last sprite, so that one changes places with the one pressed."""
        sprites, places = self._stage.sprites, len(self._stage.view.seats[choice.seat or 0].hand)
        pressed = sprites["held", choice.seat, (choice.number or 1) - 1]
        last = sprites["held", choice.seat, places - 1]
        pressed.at, last.at = last.at, pressed.at
        self._play(choice)

    # The hand

    @property
    def wants_cards(self) -> bool:
        """Whether the question is about which cards to use, even if none of them will do."""
        return self.choices == (SKIP,) or bool(self._card_choices())

    def can_pick(self, card: Key) -> bool:
        """Whether a card of the hand can be picked, or put back."""
        others = [] if self._ways_to_ask() else self.picked
        return card in self.picked or bool(self._choices_with([*others, card]))

    def pick(self, card: Key) -> None:
        """Pick a card or put it back. The last card that an answer needs plays that answer."""
        if card in self.picked:
            self.picked.remove(card)
            return
        self.picked = [card] if self._ways_to_ask() else [*self.picked, card]
        complete = [
            it for it in self._choices_with(self.picked) if len(it.cards) == len(self.picked)
        ]
        if complete[1:]:  # they differ in who is asked
            self._move_on()
        elif complete:
            self._play(complete[0])

    def _ways_to_ask(self) -> list[Answer]:
        """Once a card has been picked to ask for, list the players who can be asked."""
        ways = self._choices_with(self.picked) if self.picked else []
        return [choice for choice in ways if choice.seat is not None]

    def _choices_with(self, keys: Sequence[Key]) -> list[Answer]:
        wanted = Counter(card for _, card, _ in keys)
        return [choice for choice in self._card_choices() if wanted <= Counter(choice.cards)]

    def _card_choices(self) -> list[Answer]:
        """If only one rule of a menu takes a card, and plays it, its button can be left out."""
        with_cards = [choice for choice in self.choices if choice.cards]
        rule, *others = {choice.rule for choice in with_cards} or (None,)
        if self.rule is None and rule is not None and not others:
            return with_cards if just_plays_a_card(self._stage.game.rules[rule]) else []
        return [choice for choice in with_cards if choice.rule == self.rule]

    def _open_choices(self) -> list[Answer]:
        """Return the choices under the chosen rule, if any, that have something more to say."""
        return [
            choice
            for choice in self.choices
            if choice.rule == self.rule and choice._replace(rule=None) not in (GO, SKIP)
        ]

    def _move_on(self) -> None:
        """Offer the next part of the answer. A hand to pick from is spread out."""
        stage, seats = self._stage, {choice.seat for choice in self._blind_picks()}
        spread = seats.pop() if len(seats) == 1 else self.whose
        if spread != stage.spread:
            stage.spread = spread
            if self.choices:  # otherwise the next event lays the table out
                stage.show(stage.view, stage.viewer)
        self.page = 0
        self._changed()


def menu_name(choice: Answer) -> str:
    return f"{'cross' if choice.skip else 'rule'} {choice.rule}"


def value_name(choice: Answer) -> str:
    return f"name {choice.word}" if choice.word else f"number {choice.number}"
