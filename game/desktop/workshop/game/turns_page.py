"""The Turns page of Build-a-Game sets turns, rounds and battles, and adds ready-made rules."""

from collections.abc import Callable
from functools import partial

from components.table.games import Order, Rounds, Ties
from game.desktop.ui.buttons import Button
from game.desktop.ui.containers import Column, Grid
from game.desktop.ui.spacing import Expand, Margin
from game.desktop.ui.text import Text
from game.desktop.ui.theme import NOTE, SUBHEADING, Gap
from game.desktop.ui.widget import Widget
from game.desktop.workshop.game.draft import GameDraft
from game.desktop.workshop.game.steppers import choice_stepper, stepper_rows
from game.formats.table.games import has_battles
from game.workshop import edits, starters
from resources.words import say

WINNERS = ("highest", "lowest")


def turns_page(draft: GameDraft, notify: Callable[[str], object]) -> Widget:
    """`notify` shows the player a short message."""

    def add(name: str) -> None:
        if draft.edit(partial(starters.with_turn, name=name)):
            notify(say("editor.add.added"))

    ready_made = [
        Button(f"add {name}", say(f"editor.add.{name}"), partial(add, name), icon)
        for name, icon in starters.TURNS.items()
    ]
    return Column(
        _steppers(draft),
        Margin(Text(say("editor.add.title"), SUBHEADING), left=Gap.TINY, top=Gap.MEDIUM),
        Expand(Grid(ready_made, columns=3, gap=Gap.SMALL)),
        Text(say("editor.rules_so_far", count=len(draft.game.rules)), NOTE, 0.5),
    )


def _steppers(draft: GameDraft) -> Widget:
    """How battles go is asked only of a game that has some."""
    game = draft.game
    rows = [
        choice_stepper("turns", game.order, list(Order), lambda it: draft.set(turns=it)),
        choice_stepper("rounds", game.rounds, list(Rounds), partial(_set_rounds, draft)),
    ]
    if has_battles(game):
        winner, battles = WINNERS[game.lowest_wins], partial(draft.set, "battles")
        tie_breaks = [way for way in Ties if game.pieces.dice or way is not Ties.ROLL]
        rows += [
            choice_stepper("winner", winner, WINNERS, lambda it: battles(winner=it)),
            choice_stepper("ties", game.ties, tie_breaks, lambda it: battles(ties=it)),
        ]
    return stepper_rows(*rows)


def _set_rounds(draft: GameDraft, rounds: str) -> bool:
    """With no rounds, there is no new deal for each."""

    def change(text: str) -> str:
        if rounds == Rounds.NONE:
            text = edits.with_values(text, "setup", each_round=None)
        return edits.with_values(text, rounds=rounds)

    return draft.edit(change)
