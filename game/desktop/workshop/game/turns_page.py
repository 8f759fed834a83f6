"""The Turns page of Build-a-Game says how turns and battles go, and adds ready-made rules."""

from collections.abc import Callable
from functools import partial

from components.table.games import Order, Ties
from game.desktop.ui.buttons import Button
from game.desktop.ui.containers import Column, Grid
from game.desktop.ui.spacing import Expand, Margin
from game.desktop.ui.text import Text
from game.desktop.ui.theme import NOTE, SUBHEADING, Gap
from game.desktop.ui.widget import Widget
from game.desktop.workshop.game.draft import GameDraft
from game.desktop.workshop.game.steppers import value_stepper
from game.workshop import starters
from resources.words import say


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
    game = draft.game
    winner = "lowest" if game.lowest_wins else "highest"
    tie_breaks = [way.value for way in Ties if game.pieces.dice or way is not Ties.ROLL]
    return Column(
        value_stepper(draft, "", "turns", game.order.value, [order.value for order in Order]),
        value_stepper(draft, "battles", "winner", winner, ("highest", "lowest")),
        value_stepper(draft, "battles", "ties", game.ties.value, tie_breaks),
        gap=Gap.SMALL,
    )
